"""The JSON Schema of a file says what the reader does."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from rulesets.campaign.authoring.schema import file_schema
from rulesets.campaign.reading.document import Node, word
from rulesets.campaign.reading.effects import VERBS
from rulesets.campaign.reading.file import read_afresh
from rulesets.campaign.reading.rounds import STEP_KEYS
from rulesets.campaign.setup import templates
from tests.support.campaign_files import TOLLS
from tests.support.commands import ROOT

VALIDATOR = Draft202012Validator(file_schema())
RARE = TOLLS.replace(
    "  - battles: as declared\n",
    "  - battles: as declared\n  - umpire: Look.\n  - {orders: work, in turn: {most: gold}}\n",
)
"""With what no template need have."""


def loaded(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def closed_blocks(schema):
    if isinstance(schema, dict) and schema.get("additionalProperties") is False:
        yield schema["properties"], schema.get("required", ())
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from closed_blocks(inner)


@pytest.mark.parametrize("name", templates())
def test_it_accepts_every_template(name):
    VALIDATOR.validate(loaded(templates()[name]))


@pytest.mark.parametrize("key", ["map", "join", "spaces", "roll", "else", "limit", "after", "orders"])
def test_it_rejects_an_unknown_key(key):
    assert VALIDATOR.is_valid(loaded(TOLLS))
    assert not VALIDATOR.is_valid(loaded(TOLLS.replace(f"{key}:", f"{key}x:")))


def test_it_has_the_keys_that_the_reader_takes_and_needs_in_each_block(monkeypatch):
    asked, fields = set(), Node.fields

    def block(keys, needs):
        return frozenset(map(word, keys)), frozenset(needs) - {*VERBS, *STEP_KEYS}

    def noting(node, *allowed, needs=()):
        asked.add(block((*allowed, *needs), needs))
        return fields(node, *allowed, needs=needs)

    monkeypatch.setattr(Node, "fields", noting)
    for text in (RARE, *templates().values()):
        read_afresh(text)
    assert {block(*it) for it in closed_blocks(file_schema())} == asked


def test_it_is_a_schema_that_describes_every_key():
    Draft202012Validator.check_schema(file_schema())
    assert all(it["description"] for keys, _ in closed_blocks(file_schema()) for it in keys.values())


def test_the_published_one_is_current():
    published = json.loads((ROOT / "docs/campaign.schema.json").read_text())
    assert published == file_schema(), "Run: warledger campaign schema > docs/campaign.schema.json"
