"""`python -m tests.faults 200`: a long run of the harness, with its figures."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from time import monotonic

from tests.faults.harness import Run, rigged
from tests.support.postgres import find_binaries

parser = ArgumentParser("python -m tests.faults", description="Play games on three servers under faults.")
parser.add_argument("faults", type=int, help="how many")
parser.add_argument("--seed", default="1")
parser.add_argument("--rulesets", nargs="*", default=["non-managed", "warbands"], help="beside the toy")
wanted = parser.parse_args()

binaries, began = find_binaries() or sys.exit("PostgreSQL (initdb) is not installed."), monotonic()
folder = Path(mkdtemp(prefix="warledger-faults-"))
with rigged(binaries, folder, wanted.rulesets) as (cluster, fleet):
    run = Run(cluster, fleet, wanted.seed)
    complaints = run.suffer(wanted.faults)
figures = [*sorted(run.struck.items()), *run.figures.items(), ("seconds", round(monotonic() - began))]
sys.stdout.writelines(f"{name:22}{count:>10,}\n" for name, count in figures)
if complaints:
    sys.exit("\n".join([*complaints, f"The servers' logs are in {folder}."]))
sys.stdout.write("No promise was broken.\n")
rmtree(folder)
