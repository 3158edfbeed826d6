"""Going through the parts of effects."""

from collections.abc import Iterator
from dataclasses import fields

from domain.sdk import cached_in_first
from rulesets.campaign.program import effects as fx
from rulesets.campaign.program.blocks import Program
from rulesets.campaign.program.expressions import Expression


def inner_effects(effect: fx.Effect) -> fx.Effects:
    if isinstance(effect, fx.If):
        return (*effect.then, *effect.otherwise)
    return effect.then if isinstance(effect, fx.For | fx.Choose) else ()


def all_effects(effects: fx.Effects) -> Iterator[fx.Effect]:
    for effect in effects:
        yield effect
        yield from all_effects(inner_effects(effect))


def own_expressions(effect: fx.Effect) -> Iterator[Expression]:
    """Without those of the effects inside it."""
    for field in fields(effect):
        value = getattr(effect, field.name)
        yield from (
            it for it in (value if isinstance(value, tuple) else [value]) if isinstance(it, Expression)
        )


def expressions_in(effects: fx.Effects, *, but_for_me: bool = False) -> Iterator[Expression]:
    """`but_for_me` leaves out loops that have a `me` of their own, and the `me` that is only implied."""
    for effect in effects:
        implied = isinstance(effect, fx.RollOn) or (
            isinstance(effect, fx.Note) and effect.lasts != "next_battle"
        )
        own = own_expressions(effect)
        yield from (
            it for it in own if not (but_for_me and implied and it is getattr(effect, "player", None))
        )
        if not (but_for_me and isinstance(effect, fx.For) and "me" in effect.names):
            yield from expressions_in(inner_effects(effect), but_for_me=but_for_me)


def all_parts(it: Expression) -> Iterator[Expression]:
    yield it
    for part in it.parts:
        yield from all_parts(part)


def joined_by(op: str, it: Expression) -> Iterator[Expression]:
    """The conditions of a chain of `and`, or of `or`."""
    if it.op == op:
        for part in it.parts:
            yield from joined_by(op, part)
    else:
        yield it


@cached_in_first
def secrets_changed(program: Program, effects: fx.Effects) -> frozenset[Expression]:
    """The secret counters that they could change, themselves or by a table."""
    found = set[Expression]()
    for effect in all_effects(effects):
        if isinstance(effect, fx.Add | fx.Set) and program.counters[effect.counter.name].secret:
            found.add(effect.counter)
        elif isinstance(effect, fx.RollOn):
            found |= secrets_changed(program, program.tables[effect.table].effects)
    return frozenset(found)


def effects_of(program: Program) -> Iterator[fx.Effect]:
    """Every effect in a file."""
    actions, armies, battles = program.actions.values(), program.armies, program.battles
    lists = (
        program.start,
        *(it.effects for it in program.steps),
        *(it.effects for it in actions),
        *(it.challenge.refused for it in actions if it.challenge),
        *(table.effects for table in program.tables.values()),
        (armies.trapped or ()) if armies else (),
        battles.after if battles else (),
    )
    for effects in lists:
        yield from all_effects(effects)
