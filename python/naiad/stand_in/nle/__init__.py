"""The interface of the NetHack Learning Environment, on Naiad. See `naiad.stand_in_for_nle`."""

from nle import env as env
from nle import nethack as nethack
from nle.version import __version__ as __version__
