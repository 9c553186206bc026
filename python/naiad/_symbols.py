"""The symbols of the map, and of the classes of monsters and objects, by NetHack's numbers."""

import operator
from typing import NamedTuple, SupportsIndex

COLOURS = [
    *("black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "plain", "orange"),
    *("bright-green", "yellow", "bright-blue", "bright-magenta", "bright-cyan", "white"),
]
MONSTER_SYMBOLS = "\0abcdefghijklmnopqrstuvwxyzABCDEFGH\0JKLMNOPQRSTUVWXYZ@ '&;:~]"
OBJECT_SYMBOLS = '\0])[="(%!?+/$*`0_.'

_MONSTER_CLASSES = (
    ";ant or other insect;blob;cockatrice;dog or other canine;eye or sphere;cat or other feline;gremlin;humanoid;"
    "imp or minor demon;jelly;kobold;leprechaun;mimic;nymph;orc;piercer;quadruped;rodent;arachnid or centipede;"
    "trapper or lurker above;unicorn or horse;vortex;worm;xan or other mythical/fantastic insect;light;zruty;"
    "angelic being;bat or bird;centaur;dragon;elemental;fungus or mold;gnome;giant humanoid;invisible monster;"
    "jabberwock;Keystone Kop;lich;mummy;naga;ogre;pudding or ooze;quantum mechanic;rust monster or disenchanter;"
    "snake;troll;umber hulk;vampire;wraith;xorn;apelike creature;zombie;human or elf;ghost;golem;major demon;"
    "sea monster;lizard;long worm tail;mimic"
)
_OBJECT_CLASSES = (
    ":;illegal objects:strange object;weapons:weapon;armor:suit or piece of armor;rings:ring;amulets:amulet;"
    "tools:useful item (pick-axe, key, lamp...);food:piece of food;potions:potion;scrolls:scroll;spellbooks:spellbook;"
    "wands:wand;coins:pile of coins;rocks:gem or rock;large stones:boulder or statue;iron balls:iron ball;"
    "chains:iron chain;venoms:splash of venom"
)
# Symbols that follow each other, and the name and the colour that they share.
_MAP_SYMBOLS = [
    (" ", "dark part of a room", "plain"),
    ("|--------||", "wall", "gray"),
    (".", "doorway", "gray"),
    ("-|", "open door", "brown"),
    ("++", "closed door", "brown"),
    ("#", "iron bars", "cyan"),
    ("#", "tree", "green"),
    (".", "floor of a room", "gray"),
    (".", "dark part of a room", "black"),
    ("#", "corridor", "gray"),
    ("#", "lit corridor", "gray"),
    ("<", "staircase up", "gray"),
    (">", "staircase down", "gray"),
    ("<", "ladder up", "brown"),
    (">", "ladder down", "brown"),
    ("_", "altar", "gray"),
    ("|", "grave", "white"),
    ("\\", "opulent throne", "yellow"),
    ("#", "sink", "gray"),
    ("{", "fountain", "bright-blue"),
    ("}", "water", "blue"),
    (".", "ice", "cyan"),
    ("}", "molten lava", "red"),
    ("..", "lowered drawbridge", "brown"),
    ("##", "raised drawbridge", "brown"),
    (" ", "air", "cyan"),
    ("#", "cloud", "gray"),
    ("}", "water", "blue"),
    ("^", "arrow trap", "cyan"),
    ("^", "dart trap", "cyan"),
    ("^", "falling rock trap", "gray"),
    ("^", "squeaky board", "brown"),
    ("^", "bear trap", "cyan"),
    ("^", "land mine", "red"),
    ("^", "rolling boulder trap", "gray"),
    ("^", "sleeping gas trap", "bright-blue"),
    ("^", "rust trap", "blue"),
    ("^", "fire trap", "orange"),
    ("^", "pit", "black"),
    ("^", "spiked pit", "black"),
    ("^", "hole", "brown"),
    ("^", "trap door", "brown"),
    ("^", "teleportation trap", "magenta"),
    ("^", "level teleporter", "magenta"),
    ("^", "magic portal", "bright-magenta"),
    ('"', "web", "gray"),
    ("^", "statue trap", "gray"),
    ("^", "magic trap", "bright-blue"),
    ("^", "anti-magic field", "bright-blue"),
    ("^", "polymorph trap", "bright-green"),
    ("~", "vibrating square", "magenta"),
    ("|-\\/", "", "gray"),
    ("*!", "", "white"),
    (")(", "", "brown"),
    ("0#@*", "", "bright-blue"),
    ("#", "poison cloud", "bright-green"),
    ("?", "valid position", "bright-green"),
    ("/-\\||\\-/", "", "green"),
    ("/-\\| |\\-/", "", "orange"),
]


def checked_index(number: SupportsIndex, count: int, name: str) -> int:
    index = operator.index(number)
    if not 0 <= index < count:
        raise IndexError(f"the number should be between 0 and {name} ({count}) but got {index}")
    return index


class symdef(NamedTuple):
    sym: int
    explanation: str
    color: int

    @staticmethod
    def from_idx(number: SupportsIndex) -> "symdef":
        return _SYMDEFS[checked_index(number, len(_SYMDEFS), "MAXPCHARS")]

    def __repr__(self) -> str:
        return f"<nethack.symdef sym={chr(self.sym)!r} explanation={self.explanation!r}>"


_SYMDEFS = [symdef(ord(symbol), name, COLOURS.index(colour)) for run, name, colour in _MAP_SYMBOLS for symbol in run]


class class_sym(NamedTuple):
    sym: str
    name: str
    explain: str

    @staticmethod
    def from_mlet(mlet: str) -> "class_sym":
        number = checked_index(ord(mlet), len(MONSTER_SYMBOLS), "MAXMCLASSES")
        return class_sym(MONSTER_SYMBOLS[number], "", _MONSTER_CLASSES.split(";")[number])

    @staticmethod
    def from_oc_class(oc_class: str) -> "class_sym":
        number = checked_index(ord(oc_class), len(OBJECT_SYMBOLS), "MAXOCLASSES")
        name, explanation = _OBJECT_CLASSES.split(";")[number].split(":")
        return class_sym(OBJECT_SYMBOLS[number], name, explanation)

    def __repr__(self) -> str:
        return f"<nethack.class_sym sym={self.sym!r} explain={self.explain!r}>"
