"""Exact odds, from the rules that play."""

import json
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


def odds(what: Scene, **flags: Any) -> Fraction | dict[Any, Fraction]:
    """The odds of a scene, or of a short form such as "fountain dip cursed luckstone".

    The flags are those of `naiad odds`. With `of` or `says` the answer is one chance, with `by` a dict by depth or
    ruleset, and otherwise a dict of every outcome.
    """
    is_short = isinstance(what, str) and not names_a_file(what) and "=" not in what and "{" not in what
    subject = {"what": what} if is_short else {"scene": scene_text(what)}
    if isinstance(flags.get("magic"), bool):
        flags["magic"] = "yes" if flags["magic"] else "no"
    answer = json.loads(_engine.odds(as_json(given(**subject, **flags))))
    if isinstance(answer, list):
        return {row.get("depth", row.get("rules")): _chance(row) for row in answer}
    if "probability" in answer:
        return _chance(answer)
    return {row["name"]: _chance(row) for row in answer["outcomes"]}
