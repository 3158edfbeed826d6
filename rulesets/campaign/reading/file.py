"""A whole campaign file."""

from collections.abc import Mapping
from threading import Lock
from weakref import WeakValueDictionary

from cachetools import LRUCache, cached

from domain.sdk import Map
from rulesets.campaign.program import limits
from rulesets.campaign.program.blocks import ARMIES, START, Action, Armies, Program
from rulesets.campaign.program.expressions import Type
from rulesets.campaign.program.walking import all_parts
from rulesets.campaign.reading.actions import read_action
from rulesets.campaign.reading.battles import read_battles
from rulesets.campaign.reading.declarations import ARMY_KEYS, read_declarations
from rulesets.campaign.reading.document import Faults, Node, read_document
from rulesets.campaign.reading.effects import EffectReader
from rulesets.campaign.reading.expressions import read, read_condition
from rulesets.campaign.reading.rounds import read_step, read_timetable
from rulesets.campaign.reading.scope import Scope, local
from rulesets.campaign.reading.tables import checked_together, read_table
from rulesets.campaign.reading.victory import read_victory
from rulesets.campaign.reading.work import ensure_bounded

NEEDED = ("name", "rounds", "round", "victory")
BLOCKS = (
    *("format", "says", "seasons", "timetable", "teams", "players", "land_belongs_to", "map", "kinds"),
    *("counters", "armies", "start", "actions", "battle", "tables"),
)
SIZE_KEPT = 12_000
"""Of the programs that no game holds, in spaces. An effect counts as five, and the rest of a file as 100."""

_in_use = WeakValueDictionary[tuple[str, Map | None], Program]()


def _size(program: Program) -> int:
    return len(program.land.spaces) + 5 * len(program.effect_lines) + 100


@cached(LRUCache(SIZE_KEPT, getsizeof=_size), lock=Lock())
def read_file(text: str, map: Map | None = None) -> Program:
    """Raises `Faulty`. A `map` takes the place of the file's own. All who read the same share one program."""
    return _in_use.get((text, map)) or _in_use.setdefault((text, map), read_afresh(text, map))


def read_afresh(text: str, map: Map | None = None) -> Program:
    document = read_document(text)
    _ensure_format(document)
    blocks = document.fields(*BLOCKS, needs=NEEDED)
    scope, faults = Scope(read_declarations(blocks, map)), Faults()
    named = {
        it: blocks[it].named(most) if it in blocks else {}
        for it, most in (("actions", limits.ACTIONS), ("tables", limits.TABLES))
    }
    effects, places = EffectReader(list(named["tables"]), faults), dict(blocks)
    actions: dict[str, Action | None] = dict.fromkeys(named["actions"])
    tables, steps = {}, []
    for number, (name, (key, body)) in enumerate(named["actions"].items(), 1):
        with faults.noted():
            actions[name], places[f"ACTION-{number}"] = (
                read_action(key, body, scope, f"ACTION-{number}", effects),
                key,
            )
    for number, (name, (key, body)) in enumerate(named["tables"].items(), 1):
        with faults.noted():
            tables[name] = read_table(key, body, scope, f"TABLE-{number}", effects)
    for number, node in enumerate(blocks["round"].items(limits.STEPS), 1):
        with faults.noted():
            steps.append(read_step(node, scope, f"ROUND-{number}", actions, effects))
            places[f"ROUND-{number}"] = node
    with faults.noted():
        armies = _armies(blocks["armies"], scope, effects) if "armies" in blocks else None
    with faults.noted():
        start = effects.read(blocks.get("start"), scope.as_me(), START)
    with faults.noted():
        battles = read_battles(blocks["battle"], scope, effects) if "battle" in blocks else None
    with faults.noted():
        victory = read_victory(blocks["victory"], scope)
    with faults.noted():
        timetable = tuple(read_timetable(blocks["timetable"])) if "timetable" in blocks else ()
    faults.raise_any()
    program = Program(
        **{name: getattr(scope.known, name) for name in scope.known.__dataclass_fields__},
        name=blocks["name"].text(120),
        says=blocks["says"].text(2000) if "says" in blocks else None,
        timetable=timetable,
        armies=armies,
        start=start,
        steps=tuple(steps),
        actions={name: action for name, action in actions.items() if action},
        battles=battles,
        tables=checked_together(tables, effects.rolls_on),
        victory=victory,
        choices=effects.choices,
        effect_lines=tuple(node.line for node in effects.nodes),
    )
    _ensure_playable(program, places)
    ensure_bounded(program, places)
    return program


def _ensure_format(document: Node) -> None:
    """First, since a later format may have other blocks. A file that names none is of format 1."""
    _, given = document.named().get("format", (None, None))
    if given and given.number(1, 1000) > limits.FORMAT:
        given.fail(
            f"This server reads campaign files up to format {limits.FORMAT}.",
            "Ask its operator to upgrade it.",
        )


def _armies(block: Node, scope: Scope, effects: EffectReader) -> Armies:
    parts, known = block.fields(*ARMY_KEYS), scope.known
    of_two = scope.as_me().naming(foe=local("foe", Type.PLAYER))
    of_army = scope.as_me().about(local("army", Type.ARMY, mine=True), "army")
    enemies = read_condition(parts["enemies"], of_two) if "enemies" in parts else None
    if enemies and any(it.op == "enemies" for it in all_parts(enemies)):
        parts["enemies"].fail(
            "This says who `enemies` are, so it cannot use that word.", "Compare `me` and `foe`."
        )
    if enemies and (enemies.work + enemies.work_once > 20 or not enemies.is_public):
        parts["enemies"].fail(
            "Who are enemies must be simple, and known to all.", "Compare a few counters that are not secret."
        )
    return Armies(
        most=known.most_armies,
        seen_within=known.seen_within,
        enemies=enemies,
        retreat=read(parts["retreat"], of_army, Type.SPACE, many=True) if "retreat" in parts else None,
        trapped=effects.read(parts["trapped"], of_army, ARMIES) if "trapped" in parts else None,
    )


def _ensure_playable(program: Program, places: Mapping[str, Node]) -> None:
    faults, listed = Faults(), {name for step in program.steps for name in step.actions}
    for action in program.actions.values():
        with faults.noted():
            if action.key not in listed and not action.any_time:
                places[action.rule].fail(
                    "No step of the round offers this action.",
                    "List it under `orders` or `play`, or add `any time: yes`.",
                )
    fights = [it.rule for it in program.actions.values() if it.challenge] + [
        it.rule for it in program.steps if it.kind == "battles"
    ]
    with faults.noted():
        if fights and not program.battles:
            places[fights[0]].fail("Nothing says how a battle is fought.", "Add a `battle` block.")
        if not listed:
            places["round"].fail("The players never get to do anything.", "Add an `orders` or a `play` step.")
    faults.raise_any()
