"""What a ruleset is tested with: the conformance kit, and scenarios written as data."""

from warledger.testing.conformance import CHECKS, Trial
from warledger.testing.running import Stage, run_scenario
from warledger.testing.scenarios import Scenario, load_scenarios, rule_ids

__all__ = ["CHECKS", "Scenario", "Stage", "Trial", "load_scenarios", "rule_ids", "run_scenario"]
