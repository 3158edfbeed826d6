"""The file of signed statements that `warledger verify --receipts` reads."""

import json
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from warledger.client.proofs import canonical


class ReceiptFile:
    """One game's receipts and checkpoints, one a line and each once."""

    def __init__(self, path: Path, game: str) -> None:
        self._path, self._lock = path, threading.Lock()
        self._append(b"")  # a file that cannot be written fails now, and not after an order is given
        held = path.read_bytes()
        lines = enumerate(held.splitlines(), 1)
        self._signatures = {self._signature(line, number, game) for number, line in lines if line.strip()}
        if held and not held.endswith(b"\n"):
            self._append(b"\n")

    def keep(self, signed: Mapping[str, Any]) -> None:
        line = canonical({"statement": signed["statement"], "signature": signed["signature"]})
        with self._lock:
            if signed["signature"] not in self._signatures:
                self._append(f"{line}\n".encode())
                self._signatures.add(signed["signature"])

    def _append(self, line: bytes) -> None:
        # Receipts hold secret orders, so the file is its owner's alone.
        with open(self._path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(line)
            file.flush()
            os.fsync(file.fileno())

    def _signature(self, line: bytes, number: int, game: str) -> str:
        try:
            signed = json.loads(line)
            kept_for, signature = signed["statement"]["game"], str(signed["signature"])
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{self._path}, line {number}: this is not a signed statement.") from None
        if kept_for != game:
            raise ValueError(f"{self._path} holds receipts of another game, {kept_for}. Use a file for each.")
        return signature
