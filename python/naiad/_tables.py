"""The game's monsters and objects, in the fields and bits that programs written for NetHack read."""

import json
import operator
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

from naiad import _engine
from naiad._symbols import COLOURS, MONSTER_SYMBOLS, checked_index

# Each list is in the order of the numbers or bits. A dash is one that nothing has.
_BODY = (
    "flies swims amorphous phases clings tunnels needs-pick hides-under-items hides amphibious breathless "
    "takes-nothing eyeless handless limbless headless mindless humanoid animal slithers unsolid thick-hide lays-eggs "
    "regenerates sees-invisible teleports teleport-control acidic poisonous carnivore herbivore eats-metal"
)
_NATURE = (
    "no-polymorph-form undead were human elf dwarf gnome orc demon mercenary lord prince minion giant shapeshifter - "
    "male female neuter proper-name hostile peaceful domestic wanders follows nasty strong throws-boulders "
    "likes-gold likes-gems collects-gear likes-magic"
)
_AIMS = (
    "wants-amulet wants-bell wants-book wants-candelabrum wants-quest-artifact - waits lets-approach infravision "
    "warm displaces"
)
_RESISTANCES = "fire cold sleep disintegration shock poison acid stoning"
_GENERATION = "- - - - no-corpse genocidable large-group small-group - not-random gehennom-only not-in-gehennom unique"
_VOICES = (
    "silent bark mew roar growl squeak squawk hiss buzz grunt neigh wail gurgle burble - shriek rattle laugh mumble "
    "imitate speech arrest soldier guard djinni nurse seduce vampire bribe cuss rider leader nemesis guardian "
    "shopkeeper oracle priest spell were boast"
)
_SIZES = "tiny small medium large huge - - gigantic"
_CLASSES = "- other weapon armor ring amulet tool food potion scroll spellbook wand coin gem rock ball chain venom"
CLASS_NAMES = _CLASSES.split()
_PROPERTIES = (
    "- fire-resistance cold-resistance sleep-resistance disintegration-resistance shock-resistance poison-resistance "
    "acid-resistance - - - - magic-resistance - confusion blindness - - - strangulation - - - hallucination - "
    "fumbling - restful-sleep hunger see-invisible telepathy warning - - searching clairvoyance - - adornment "
    "invisibility displacement stealth aggravate-monster conflict jumping teleportitis teleport-control levitation - "
    "water-walking - magical-breathing - slow-digestion - - regeneration - protection protection-from-shape-changers "
    "polymorphitis polymorph-control unchanging speed reflection free-action sustain-ability life-saving"
)


def _bits(order: str, words: str) -> int:
    return sum(1 << bit for bit, word in enumerate(order.split()) if word in words.split())


def _number(order: str, words: Iterable[str]) -> int:
    """Of the first of the words that has one, or else 0."""
    numbered = order.split()
    return next((numbered.index(word) for word in words if word in numbered), 0)


def _rows(topic: str, absent: str) -> Sequence[dict[str, Any]]:
    return [row for row in json.loads(_engine.figures(topic)) if row["name"] != absent]


_MONSTER_ROWS = _rows("monsters", "mail daemon")
_OBJECT_ROWS = _rows("items", "mail")


def object_number(name: str) -> int:
    return [row["name"] for row in _OBJECT_ROWS].index(name)


class permonst:
    def __init__(self, number: SupportsIndex) -> None:
        row = _MONSTER_ROWS[checked_index(number, len(_MONSTER_ROWS), "NUMMONS")]
        self.mname: str = row["name"]
        self.symbol: str = " " if row["symbol"] == "space" else row["symbol"]
        self.mlet = chr(MONSTER_SYMBOLS.index(self.symbol))
        self.mlevel: int = row["level"]
        self.mmove: int = row["speed"]
        self.ac: int = row["ac"]
        self.mr: int = row["magic_resistance"]
        self.difficulty: int = row["difficulty"]
        self.geno: int = row["frequency"] | _bits(_GENERATION, row["generation"])
        self.cwt: int = row["weight"]
        self.cnutrit: int = row["nutrition"]
        self.msound = _number(_VOICES, [row["voice"]])
        self.msize = _number(_SIZES, [row["size"]])
        self.mcolor = COLOURS.index(row["colour"])
        self.mresists = _bits(_RESISTANCES, row["resists"])
        self.mconveys = _bits(_RESISTANCES, row["corpse_conveys"])
        self.mflags1, self.mflags2, self.mflags3 = (_bits(order, row["traits"]) for order in (_BODY, _NATURE, _AIMS))


class objdescr:
    def __init__(self, row: dict[str, Any]) -> None:
        self.oc_name: str | None = row["name"] or None
        self.oc_descr: str | None = row["appearance"] or None

    @staticmethod
    def from_idx(number: SupportsIndex) -> "objdescr":
        return _DESCRIPTIONS[checked_index(number, len(_DESCRIPTIONS), "NUM_OBJECTS")]

    def __repr__(self) -> str:
        return f"<nethack.objdescr oc_name={self.oc_name!r} oc_descr={self.oc_descr!r}>"


_DESCRIPTIONS = [objdescr(row) for row in _OBJECT_ROWS]


class objclass:
    def __init__(self, number: SupportsIndex) -> None:
        description = objdescr.from_idx(number)
        row = _OBJECT_ROWS[operator.index(number)]
        self.oc_name, self.oc_descr = description.oc_name, description.oc_descr
        self.oc_name_idx = self.oc_descr_idx = operator.index(number)
        self.oc_class = chr(_number(_CLASSES, [row["class"]]))
        self.oc_color = COLOURS.index(row["colour"])
        self.oc_oprop = _number(_PROPERTIES, row["confers"].split())
        self.oc_prob: int = row["probability"]
        self.oc_weight: int = row["weight"]
        self.oc_cost: int = row["cost"]
        self.oc_delay: int = row["delay"] or 0


def OBJ_NAME(kind: objclass) -> str | None:
    return kind.oc_name


def OBJ_DESCR(kind: objclass) -> str | None:
    return kind.oc_descr
