"""The constants and the tables, and the game without a task around it."""

from naiad.nethack import *  # noqa: F403

from nle.nethack import actions as actions
from nle.nethack.nethack import NETHACKOPTIONS as NETHACKOPTIONS
from nle.nethack.nethack import OBSERVATION_DESC as OBSERVATION_DESC
from nle.nethack.nethack import TTYREC_VERSION as TTYREC_VERSION
from nle.nethack.nethack import Nethack as Nethack
