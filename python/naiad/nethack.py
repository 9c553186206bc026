"""The constants and helpers of `nle.nethack`, under the same names."""

import enum
from typing import Any, NamedTuple

import numpy as np

from naiad import _engine
from naiad._rendering import tty_render as tty_render


def _meta(key: str) -> int:
    return 0x80 | ord(key)


def _control(key: str) -> int:
    return 0x1F & ord(key)


class CompassDirection(enum.IntEnum):
    N = ord("k")
    E = ord("l")
    S = ord("j")
    W = ord("h")
    NE = ord("u")
    SE = ord("n")
    SW = ord("b")
    NW = ord("y")


class CompassCardinalDirection(enum.IntEnum):
    N = CompassDirection.N
    E = CompassDirection.E
    S = CompassDirection.S
    W = CompassDirection.W


class CompassIntercardinalDirection(enum.IntEnum):
    NE = CompassDirection.NE
    SE = CompassDirection.SE
    SW = CompassDirection.SW
    NW = CompassDirection.NW


class CompassDirectionLonger(enum.IntEnum):
    N = ord("K")
    E = ord("L")
    S = ord("J")
    W = ord("H")
    NE = ord("U")
    SE = ord("N")
    SW = ord("B")
    NW = ord("Y")


class MiscDirection(enum.IntEnum):
    UP = ord("<")
    DOWN = ord(">")
    WAIT = ord(".")


class MiscAction(enum.IntEnum):
    MORE = _control("m")


class Command(enum.IntEnum):
    EXTCMD = ord("#")
    EXTLIST = _meta("?")
    ADJUST = _meta("a")
    ANNOTATE = _meta("A")
    APPLY = ord("a")
    ATTRIBUTES = _control("x")
    AUTOPICKUP = ord("@")
    CALL = ord("C")
    CAST = ord("Z")
    CHAT = _meta("c")
    CLOSE = ord("c")
    CONDUCT = _meta("C")
    DIP = _meta("d")
    DROP = ord("d")
    DROPTYPE = ord("D")
    EAT = ord("e")
    ENGRAVE = ord("E")
    ENHANCE = _meta("e")
    ESC = 27
    FIGHT = ord("F")
    FIRE = ord("f")
    FORCE = _meta("f")
    GLANCE = ord(";")
    HISTORY = ord("V")
    INVENTORY = ord("i")
    INVENTTYPE = ord("I")
    INVOKE = _meta("i")
    JUMP = _meta("j")
    KICK = _control("d")
    KNOWN = ord("\\")
    KNOWNCLASS = ord("`")
    LOOK = ord(":")
    LOOT = _meta("l")
    MONSTER = _meta("m")
    MOVE = ord("m")
    MOVEFAR = ord("M")
    OFFER = _meta("o")
    OPEN = ord("o")
    OPTIONS = ord("O")
    OVERVIEW = _control("o")
    PAY = ord("p")
    PICKUP = ord(",")
    PRAY = _meta("p")
    PUTON = ord("P")
    QUAFF = ord("q")
    QUIT = _meta("q")
    QUIVER = ord("Q")
    READ = ord("r")
    REDRAW = _control("r")
    REMOVE = ord("R")
    RIDE = _meta("R")
    RUB = _meta("r")
    RUSH = ord("g")
    RUSH2 = ord("G")
    SAVE = ord("S")
    SEARCH = ord("s")
    SEEALL = ord("*")
    SEEAMULET = ord('"')
    SEEARMOR = ord("[")
    SEEGOLD = ord("$")
    SEERINGS = ord("=")
    SEESPELLS = ord("+")
    SEETOOLS = ord("(")
    SEETRAP = ord("^")
    SEEWEAPON = ord(")")
    SHELL = ord("!")
    SIT = _meta("s")
    SWAP = ord("x")
    TAKEOFF = ord("T")
    TAKEOFFALL = ord("A")
    TELEPORT = _control("t")
    THROW = ord("t")
    TIP = _meta("T")
    TRAVEL = ord("_")
    TURN = _meta("t")
    TWOWEAPON = ord("X")
    UNTRAP = _meta("u")
    VERSION = _meta("v")
    VERSIONSHORT = ord("v")
    WEAR = ord("W")
    WHATDOES = ord("&")
    WHATIS = ord("/")
    WIELD = ord("w")
    WIPE = _meta("w")
    ZAP = ord("z")


class TextCharacters(enum.IntEnum):
    PLUS = ord("+")
    MINUS = ord("-")
    SPACE = ord(" ")
    APOS = ord("'")
    QUOTE = ord('"')
    NUM_0 = ord("0")
    NUM_1 = ord("1")
    NUM_2 = ord("2")
    NUM_3 = ord("3")
    NUM_4 = ord("4")
    NUM_5 = ord("5")
    NUM_6 = ord("6")
    NUM_7 = ord("7")
    NUM_8 = ord("8")
    NUM_9 = ord("9")
    DOLLAR = ord("$")


_MOVES = (*CompassDirection, *CompassDirectionLonger, *MiscDirection)
_USELESS = (
    "EXTCMD EXTLIST ANNOTATE AUTOPICKUP CONDUCT GLANCE HISTORY KNOWN KNOWNCLASS OPTIONS OVERVIEW "
    "QUIT REDRAW SAVE SEEALL SEEAMULET SEEGOLD SEESPELLS TELEPORT TRAVEL VERSION WHATDOES WHATIS"
)

ACTIONS = (*_MOVES, *MiscAction, *Command, *TextCharacters)
USEFUL_ACTIONS = (
    *_MOVES,
    *MiscAction,
    *(command for command in Command if command.name not in _USELESS.split()),
    *(TextCharacters[name] for name in ("PLUS", "QUOTE", "DOLLAR", "SPACE")),
)
TASK_ACTIONS = (*MiscAction, *_MOVES, Command.KICK, Command.EAT, Command.SEARCH)

DUNGEON_SHAPE = (21, 79)
NLE_BLSTATS_SIZE = 27
BLSTATS_SHAPE = (NLE_BLSTATS_SIZE,)
MESSAGE_SHAPE = (256,)
INV_SIZE = (55,)
INV_STRS_SHAPE = (55, 80)
SCREEN_DESCRIPTIONS_SHAPE = (*DUNGEON_SHAPE, 80)
TERMINAL_SHAPE = (24, 80)
ROWNO, COLNO = 21, 80
NUMMONS = 381
NUM_OBJECTS = 453
MAXOCLASSES = 18
MAX_GLYPH = NO_GLYPH = 5976

NLE_BL_X = 0
NLE_BL_Y = 1
NLE_BL_STR25 = 2
NLE_BL_STR125 = 3
NLE_BL_DEX = 4
NLE_BL_CON = 5
NLE_BL_INT = 6
NLE_BL_WIS = 7
NLE_BL_CHA = 8
NLE_BL_SCORE = 9
NLE_BL_HP = 10
NLE_BL_HPMAX = 11
NLE_BL_DEPTH = 12
NLE_BL_GOLD = 13
NLE_BL_ENE = 14
NLE_BL_ENEMAX = 15
NLE_BL_AC = 16
NLE_BL_HD = 17
NLE_BL_XP = 18
NLE_BL_EXP = 19
NLE_BL_TIME = 20
NLE_BL_HUNGER = 21
NLE_BL_CAP = 22
NLE_BL_DNUM = 23
NLE_BL_DLEVEL = 24
NLE_BL_CONDITION = 25
NLE_BL_ALIGN = 26

BL_MASK_STONE = 1 << 0
BL_MASK_SLIME = 1 << 1
BL_MASK_STRNGL = 1 << 2
BL_MASK_FOODPOIS = 1 << 3
BL_MASK_TERMILL = 1 << 4
BL_MASK_BLIND = 1 << 5
BL_MASK_DEAF = 1 << 6
BL_MASK_STUN = 1 << 7
BL_MASK_CONF = 1 << 8
BL_MASK_HALLU = 1 << 9
BL_MASK_LEV = 1 << 10
BL_MASK_FLY = 1 << 11
BL_MASK_RIDE = 1 << 12

ILLOBJ_CLASS = 1
WEAPON_CLASS = 2
ARMOR_CLASS = 3
RING_CLASS = 4
AMULET_CLASS = 5
TOOL_CLASS = 6
FOOD_CLASS = 7
POTION_CLASS = 8
SCROLL_CLASS = 9
SPBOOK_CLASS = 10
WAND_CLASS = 11
COIN_CLASS = 12
GEM_CLASS = 13
ROCK_CLASS = 14
BALL_CLASS = 15
CHAIN_CLASS = 16
VENOM_CLASS = 17

GLYPH_MON_OFF = 0
GLYPH_PET_OFF = 381
GLYPH_INVIS_OFF = 762
GLYPH_DETECT_OFF = 763
GLYPH_BODY_OFF = 1144
GLYPH_RIDDEN_OFF = 1525
GLYPH_OBJ_OFF = 1906
GLYPH_CMAP_OFF = 2359
GLYPH_EXPLODE_OFF = 2446
GLYPH_ZAP_OFF = 2509
GLYPH_SWALLOW_OFF = 2541
GLYPH_WARNING_OFF = 5589
GLYPH_STATUE_OFF = 5595
_FIRST_TRAP = GLYPH_CMAP_OFF + 42
_TRAPS = 23

# Each of these takes a glyph, or an array of them.


def _within(glyph: Any, first: int, end: int) -> Any:
    return (glyph >= first) & (glyph < end)


def glyph_is_normal_monster(glyph: Any) -> Any:
    return _within(glyph, GLYPH_MON_OFF, GLYPH_PET_OFF)


def glyph_is_pet(glyph: Any) -> Any:
    return _within(glyph, GLYPH_PET_OFF, GLYPH_INVIS_OFF)


def glyph_is_invisible(glyph: Any) -> Any:
    return _within(glyph, GLYPH_INVIS_OFF, GLYPH_DETECT_OFF)


def glyph_is_detected_monster(glyph: Any) -> Any:
    return _within(glyph, GLYPH_DETECT_OFF, GLYPH_BODY_OFF)


def glyph_is_body(glyph: Any) -> Any:
    return _within(glyph, GLYPH_BODY_OFF, GLYPH_RIDDEN_OFF)


def glyph_is_ridden_monster(glyph: Any) -> Any:
    return _within(glyph, GLYPH_RIDDEN_OFF, GLYPH_OBJ_OFF)


def glyph_is_normal_object(glyph: Any) -> Any:
    return _within(glyph, GLYPH_OBJ_OFF, GLYPH_CMAP_OFF)


def glyph_is_cmap(glyph: Any) -> Any:
    return _within(glyph, GLYPH_CMAP_OFF, GLYPH_EXPLODE_OFF)


def glyph_is_swallow(glyph: Any) -> Any:
    return _within(glyph, GLYPH_SWALLOW_OFF, GLYPH_WARNING_OFF)


def glyph_is_warning(glyph: Any) -> Any:
    return _within(glyph, GLYPH_WARNING_OFF, GLYPH_STATUE_OFF)


def glyph_is_statue(glyph: Any) -> Any:
    return _within(glyph, GLYPH_STATUE_OFF, MAX_GLYPH)


def glyph_is_trap(glyph: Any) -> Any:
    return _within(glyph, _FIRST_TRAP, _FIRST_TRAP + _TRAPS)


def glyph_is_monster(glyph: Any) -> Any:
    return _within(glyph, 0, GLYPH_INVIS_OFF) | glyph_is_detected_monster(glyph) | glyph_is_ridden_monster(glyph)


def glyph_is_object(glyph: Any) -> Any:
    return glyph_is_normal_object(glyph) | glyph_is_body(glyph) | glyph_is_statue(glyph)


def _number(glyph: Any, count: int, *firsts: int) -> Any:
    """Counted from the start of whichever range it is in, or else `NO_GLYPH`."""
    ranges = [_within(glyph, first, first + count) for first in firsts]
    return np.select(ranges, [glyph - first for first in firsts], NO_GLYPH)[()]


def glyph_to_mon(glyph: Any) -> Any:
    return _number(glyph, NUMMONS, GLYPH_MON_OFF, GLYPH_PET_OFF, GLYPH_DETECT_OFF, GLYPH_RIDDEN_OFF, GLYPH_STATUE_OFF)


def glyph_to_obj(glyph: Any) -> Any:
    names = [row.oc_name for row in _OBJECTS]
    others = [glyph_is_body(glyph), glyph_is_statue(glyph)]
    plain = _number(glyph, NUM_OBJECTS, GLYPH_OBJ_OFF)
    return np.select(others, [names.index("corpse"), names.index("statue")], plain)[()]


def glyph_to_cmap(glyph: Any) -> Any:
    return _number(glyph, GLYPH_EXPLODE_OFF - GLYPH_CMAP_OFF, GLYPH_CMAP_OFF)


def glyph_to_trap(glyph: Any) -> Any:
    return np.where(glyph_is_trap(glyph), glyph - _FIRST_TRAP + 1, NO_GLYPH)[()]


def glyph_to_warning(glyph: Any) -> Any:
    return _number(glyph, GLYPH_STATUE_OFF - GLYPH_WARNING_OFF, GLYPH_WARNING_OFF)


class Monster(NamedTuple):
    mname: str
    symbol: str
    mlevel: int
    mmove: int
    ac: int
    mr: int
    difficulty: int


class Object(NamedTuple):
    oc_name: str
    oc_descr: str
    oc_class: int
    oc_weight: int
    oc_cost: int


_MONSTERS = [Monster(*row) for row in _engine.monsters()]
_OBJECTS = [Object(*row) for row in _engine.objects()]


def permonst(number: int) -> Monster:
    if not 0 <= number < NUMMONS:
        raise IndexError(f"a monster's number is from 0 to {NUMMONS - 1}, not {number}")
    return _MONSTERS[number]


def objclass(number: int) -> Object:
    if not 0 <= number < NUM_OBJECTS:
        raise IndexError(f"an object's number is from 0 to {NUM_OBJECTS - 1}, not {number}")
    return _OBJECTS[number]
