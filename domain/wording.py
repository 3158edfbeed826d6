"""Saying a JSON value in a sentence."""

from domain.seats import listed


def plain(value: object) -> str:
    if isinstance(value, dict):
        return listed((f"{key} {plain(member)}" for key, member in value.items()), "none")
    if isinstance(value, list | tuple):
        return listed(map(plain, value), "none")
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
