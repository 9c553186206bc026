"""The keys, where programs import them as a module."""

from naiad._actions import *  # noqa: F403
