"""The constants, where programs that reach behind `nle.nethack` look for them."""

from naiad.nethack import *  # noqa: F403
