"""Matching JSON against the partial patterns that scenarios are written in."""

from typing import Any


def mismatch(pattern: Any, value: Any, path: str = "") -> str | None:
    """Why a value does not fit a pattern, or None if it does."""
    if isinstance(pattern, dict):
        found = (_member(key, wanted, value, path) for key, wanted in pattern.items())
        return next(filter(None, found), None) if pattern else _differs({}, value, path)
    if isinstance(pattern, list) and isinstance(value, list) and len(pattern) == len(value):
        found = (mismatch(wanted, value[index], f"{path}/{index}") for index, wanted in enumerate(pattern))
        return next(filter(None, found), None)
    return _differs(pattern, value, path)


def _differs(wanted: Any, value: Any, path: str) -> str | None:
    same = wanted == value and isinstance(wanted, bool) == isinstance(value, bool)
    return None if same else f"{path} is {value!r}, not {wanted!r}"


def _member(key: str, wanted: Any, value: Any, path: str) -> str | None:
    if key == "$is":
        return _differs(wanted, value, path)
    if not isinstance(value, list | dict):
        return f"{path} is {value!r}, so has no {key}"
    if key == "$count":
        return _differs(wanted, len(value), f"the size of {path}")
    if key in ("$has", "$lacks"):
        members = list(value.values()) if isinstance(value, dict) else value
        for item in wanted:
            if any(mismatch(item, member) is None for member in members) != (key == "$has"):
                return f"{path} {'lacks' if key == '$has' else 'has'} {item!r}: it is {value!r}"
        return None
    if isinstance(value, list):
        return f"{path} is a list, so has no {key}"
    return mismatch(wanted, value.get(str(key)), f"{path}/{key}")
