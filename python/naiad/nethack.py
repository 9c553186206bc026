"""The constants and helpers of `nle.nethack`, under the same names."""

from naiad._actions import *  # noqa: F403
from naiad._constants import *  # noqa: F403
from naiad._glyphs import *  # noqa: F403
from naiad._rendering import tty_render as tty_render
from naiad._symbols import class_sym as class_sym
from naiad._symbols import symdef as symdef
from naiad._tables import OBJ_DESCR as OBJ_DESCR
from naiad._tables import OBJ_NAME as OBJ_NAME
from naiad._tables import objclass as objclass
from naiad._tables import objdescr as objdescr
from naiad._tables import permonst as permonst
from naiad._tiles import glyph2tile as glyph2tile
