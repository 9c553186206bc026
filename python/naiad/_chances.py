"""Odds and advice, from the rules that play."""

import json
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from naiad import _engine
from naiad._arguments import Scene, as_json, given, names_a_file, scene_text


class Sampled(Fraction):
    """A chance that could only be estimated, with its 95% interval."""

    interval: tuple[float, float]

    # Those of `Fraction` would make a new one without its interval.
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.numerator, self.denominator), {"interval": self.interval}

    def __copy__(self) -> "Sampled":
        return self

    def __deepcopy__(self, _memo: object) -> "Sampled":
        return self


def _chance(entry: dict[str, Any]) -> Fraction:
    if entry["exact"]:
        return Fraction(entry["probability"])
    chance = Sampled(entry["probability"])
    chance.interval = tuple(entry["interval"])
    return chance


def _request(what: Scene, flags: dict[str, Any]) -> str:
    is_short = isinstance(what, str) and not names_a_file(what) and "=" not in what and "{" not in what
    subject = {"what": what} if is_short else {"scene": scene_text(what)}
    if isinstance(flags.get("magic"), bool):
        flags = flags | {"magic": "yes" if flags["magic"] else "no"}
    return as_json(given(**subject, **flags))


def _by_row(rows: list[dict[str, Any]]) -> dict[Any, Fraction]:
    return {row.get("depth", row.get("rules")): _chance(row) for row in rows}


def odds(what: Scene, **flags: Any) -> Fraction | dict[Any, Fraction]:
    """The odds of a scene, or of a short form such as "fountain dip cursed luckstone".

    The flags are those of `naiad odds`. A question with a goal, by `of`, by `says` or of its own as "pray" has, gives
    one chance. With `by` it is a dict by depth or ruleset, and otherwise a dict of every outcome.
    """
    answer = json.loads(_engine.odds(_request(what, flags)))
    if isinstance(answer, list):
        return _by_row(answer)
    if "probability" in answer:
        return _chance(answer)
    return {row["name"]: _chance(row) for row in answer["outcomes"]}


@dataclass(frozen=True)
class Advice:
    """The best play for a goal. docs/odds.md describes the fields."""

    answer: str
    chance: Fraction
    policy: list[str]
    steps: list[dict[str, Any]]
    most_tries: int | None
    tries: float
    risks: dict[str, float]
    alternatives: list[dict[str, Any]]
    assumptions: list[str]
    alive: float | None = None  # None only in a pickle of the first release

    def __str__(self) -> str:
        return "\n".join([self.answer, *self.policy])


def advise(what: Scene, *, risk: float | None = None, **flags: Any) -> Advice | dict[Any, Fraction]:
    """The best play at "fountain" or "sink", or among the commands of a scene, for the goal `want`.

    The flags are those of `naiad advise`. With `by` it is a dict of the chances by depth or ruleset.
    """
    answer = json.loads(_engine.advise(_request(what, flags | {"risk": None if risk is None else str(float(risk))})))
    if isinstance(answer, list):
        return _by_row(answer)
    return Advice(chance=_chance(answer), **{name: answer[name] for name in Advice.__annotations__ if name != "chance"})
