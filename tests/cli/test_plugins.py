"""Rulesets that others install."""

import os

from tests.support.commands import ROOT, serving


def test_a_plugin_that_fails_to_import_is_reported_and_the_others_run(tmp_path):
    (metadata := tmp_path / "plugins-1.0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: plugins\nVersion: 1.0\n")
    entries = [
        "beacons = beacons:Beacons",
        "broken = broken:Rules",
        "quits = quits:Rules",
        "odd = json:dumps",
    ]
    (metadata / "entry_points.txt").write_text("\n".join(["[warledger.rulesets]", *entries]))
    (tmp_path / "broken.py").write_text("import a_library_that_is_not_there")
    (tmp_path / "quits.py").write_text("raise SystemExit(3)")
    path = os.pathsep.join(map(str, (ROOT, tmp_path, ROOT / "examples" / "beacons")))
    with serving(cwd=tmp_path, PYTHONPATH=path) as server:
        names = [each["name"] for each in server.http.get("/v1/rulesets").json()["items"]]
        assert {"beacons", "non-managed"} <= set(names)
        assert not {"broken", "quits", "odd"} & set(names)
        said = server.output.read_text()
        assert "broken (broken:Rules) cannot be loaded: No module named 'a_library_that_is_not_there'" in said
        game = server.create("beacons", options={"turn_limit": 2})
        game.play()
        assert game.red.get()["status"] == "ended"
