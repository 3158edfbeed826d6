"""Finding the installed rulesets, the built-in ones included, through their entry points."""

import logging
import sys
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from domain.ruleset import AnyRuleset, Ruleset

GROUP = "warledger.rulesets"

logger = logging.getLogger("warledger")


@cache
def installed_rulesets() -> dict[str, AnyRuleset]:
    """Those that load, by name. One that does not is logged, and takes no other with it."""
    found: dict[str, AnyRuleset] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            rules = entry.load()()
            if not isinstance(rules, Ruleset) or rules.name != entry.name:
                raise TypeError(f"it is not a Ruleset whose name is {entry.name}")
            rules.vocabulary  # noqa: B018 - two terms of one name should fail here, not in mid-game
        except (Exception, SystemExit) as error:
            logger.error("The ruleset %s (%s) cannot be loaded: %s", entry.name, entry.value, error)
        else:
            found[entry.name] = rules
    return found


def rulebook(rules: AnyRuleset) -> str:
    """A ruleset's rules in Markdown: `rulebook.md` beside its module, or one of ours."""
    here = Path(__file__).parent
    places = [
        Path(sys.modules[type(rules).__module__].__file__ or "").with_name("rulebook.md"),
        here / "rulebooks" / f"{rules.name}.md",  # in a wheel
        here.parent / "docs" / "rules" / f"{rules.name}.md",  # in a checkout
    ]
    return next((place.read_text(encoding="utf-8") for place in places if place.is_file()), "")
