import pytest

from rulesets.mortal_realm import MortalRealm
from warledger.testing import CHECKS, Trial

RULES = MortalRealm()
SMALL = {"starting_cash": 9000}
TRIALS = {
    "three, a nomad among them, and an umpire": Trial(
        RULES, 3, SMALL | {"turn_limit": 6, "nomads": ["blue"]}, umpire=True
    ),
    "two, with no sea or gates": Trial(
        RULES, 2, SMALL | {"turn_limit": 3, "sea": False, "otherworld": False}
    ),
}


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("trial", TRIALS.values(), ids=TRIALS)
def test_the_ruleset_conforms(trial, check):
    check(trial)
