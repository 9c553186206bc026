"""The keys of the NetHack Learning Environment, under its names."""

import enum


def M(key: str | int) -> int:
    """With Meta."""
    return 0x80 | (key if isinstance(key, int) else ord(key))


def C(key: str | int) -> int:
    """With Control."""
    return 0x1F & (key if isinstance(key, int) else ord(key))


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


class CompassCardinalDirectionLonger(enum.IntEnum):
    N = CompassDirectionLonger.N
    E = CompassDirectionLonger.E
    S = CompassDirectionLonger.S
    W = CompassDirectionLonger.W


class CompassIntercardinalDirectionLonger(enum.IntEnum):
    NE = CompassDirectionLonger.NE
    SE = CompassDirectionLonger.SE
    SW = CompassDirectionLonger.SW
    NW = CompassDirectionLonger.NW


class MiscDirection(enum.IntEnum):
    UP = ord("<")
    DOWN = ord(">")
    WAIT = ord(".")


class MiscAction(enum.IntEnum):
    MORE = C("m")


class Command(enum.IntEnum):
    EXTCMD = ord("#")
    EXTLIST = M("?")
    ADJUST = M("a")
    ANNOTATE = M("A")
    APPLY = ord("a")
    ATTRIBUTES = C("x")
    AUTOPICKUP = ord("@")
    CALL = ord("C")
    CAST = ord("Z")
    CHAT = M("c")
    CLOSE = ord("c")
    CONDUCT = M("C")
    DIP = M("d")
    DROP = ord("d")
    DROPTYPE = ord("D")
    EAT = ord("e")
    ENGRAVE = ord("E")
    ENHANCE = M("e")
    ESC = 27
    FIGHT = ord("F")
    FIRE = ord("f")
    FORCE = M("f")
    GLANCE = ord(";")
    HISTORY = ord("V")
    INVENTORY = ord("i")
    INVENTTYPE = ord("I")
    INVOKE = M("i")
    JUMP = M("j")
    KICK = C("d")
    KNOWN = ord("\\")
    KNOWNCLASS = ord("`")
    LOOK = ord(":")
    LOOT = M("l")
    MONSTER = M("m")
    MOVE = ord("m")
    MOVEFAR = ord("M")
    OFFER = M("o")
    OPEN = ord("o")
    OPTIONS = ord("O")
    OVERVIEW = C("o")
    PAY = ord("p")
    PICKUP = ord(",")
    PRAY = M("p")
    PUTON = ord("P")
    QUAFF = ord("q")
    QUIT = M("q")
    QUIVER = ord("Q")
    READ = ord("r")
    REDRAW = C("r")
    REMOVE = ord("R")
    RIDE = M("R")
    RUB = M("r")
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
    SIT = M("s")
    SWAP = ord("x")
    TAKEOFF = ord("T")
    TAKEOFFALL = ord("A")
    TELEPORT = C("t")
    THROW = ord("t")
    TIP = M("T")
    TRAVEL = ord("_")
    TURN = M("t")
    TWOWEAPON = ord("X")
    UNTRAP = M("u")
    VERSION = M("v")
    VERSIONSHORT = ord("v")
    WEAR = ord("W")
    WHATDOES = ord("&")
    WHATIS = ord("/")
    WIELD = ord("w")
    WIPE = M("w")
    ZAP = ord("z")


class UnsafeActions(enum.IntEnum):
    HELP = ord("?")
    PREVMSG = C("p")


class WizardCommand(enum.IntEnum):
    WIZDETECT = C("e")
    WIZGENESIS = C("g")
    WIZIDENTIFY = C("i")
    WIZLEVELPORT = C("v")
    WIZMAP = C("f")
    WIZWHERE = C("o")
    WIZWISH = C("w")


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
    "ANNOTATE AUTOPICKUP CONDUCT EXTCMD EXTLIST GLANCE HISTORY KNOWN KNOWNCLASS OPTIONS OVERVIEW "
    "TELEPORT QUIT REDRAW SAVE SEEALL TRAVEL VERSION WHATDOES WHATIS"
)
_ALSO_TEXT = ("SEEAMULET", "SEEGOLD", "SEESPELLS")

NON_RL_ACTIONS = tuple(Command[name] for name in _USELESS.split())
ACTIONS = (*_MOVES, *MiscAction, *Command, *TextCharacters)
USEFUL_ACTIONS = (
    *_MOVES,
    *MiscAction,
    *(command for command in Command if command not in NON_RL_ACTIONS and command.name not in _ALSO_TEXT),
    *(TextCharacters[name] for name in ("PLUS", "QUOTE", "DOLLAR", "SPACE")),
)
TASK_ACTIONS = (*MiscAction, *_MOVES, Command.KICK, Command.EAT, Command.SEARCH)


def action_id_to_type(action: int) -> str:
    """Such as "Command.KICK". A key that has several names goes by the first."""
    for named in (*_MOVES, *MiscAction, *Command, *UnsafeActions, *TextCharacters):
        if named == action:
            return f"{type(named).__name__}.{named.name}"
    raise KeyError(action)
