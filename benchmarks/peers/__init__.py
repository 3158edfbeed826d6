"""What warledger is measured against. Peers come from their registries, on the first run."""

import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.rig import PEERS

HERE = Path(__file__).parent


def install() -> None:
    PEERS.mkdir(exist_ok=True)
    if not (PEERS / "python").exists():
        pip = [sys.executable, "-m", "pip", "install", "-q", "--target", str(PEERS / "python")]
        subprocess.run([*pip, "eventsourcing==9.5.*", "psycopg[binary,pool]"], check=True)
    if not (PEERS / "node_modules").exists():
        npm = shutil.which("npm") or sys.exit("Node.js is not installed, and boardgame.io needs it.")
        subprocess.run([npm, "install", "--silent", "--prefix", str(PEERS), "boardgame.io@0.50"], check=True)
