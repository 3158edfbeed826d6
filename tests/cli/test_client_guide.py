"""The guide to writing a client, run as it is printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.conftest import unavailable
from tests.support.commands import ROOT, serving


def test_every_command_in_the_guide_runs(tmp_path):
    for program in ("bash", "curl", "jq"):
        shutil.which(program) or unavailable(program)
    script = "\n".join(
        re.findall(r"^```bash\n(.*?)^```", (ROOT / "docs/clients.md").read_text(), re.M | re.S)
    )
    with serving(cwd=tmp_path) as server:
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        environment = os.environ | {"SERVER": server.url, "PATH": path}
        command = ["bash", "-euo", "pipefail", "-c", script]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=240
        )
    assert done.returncode == 0, done.stderr
    for shown in (
        '"rule": "NM-14"',
        "A signed receipt",
        "A proved roll",
        "The log holds.",
        "Pinned to its last record",
    ):
        assert shown in done.stdout
    assert "No receipt covers" not in done.stdout
