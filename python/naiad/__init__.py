"""NetHack, written anew: seeded, copyable games, exact odds, and Gymnasium environments."""

from naiad import _engine, nethack
from naiad._chances import Advice, Sampled, advise, odds
from naiad._env import Env
from naiad._game import Game
from naiad._registry import register_all
from naiad._stand_in import stand_in_for_nle
from naiad._vector import VectorEnv

__version__: str = _engine.version
__all__ = ["Advice", "Env", "Game", "Sampled", "VectorEnv", "advise", "nethack", "odds", "stand_in_for_nle"]

register_all()
