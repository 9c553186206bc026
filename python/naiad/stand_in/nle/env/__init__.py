"""The tasks, under their Gymnasium ids."""

import gymnasium

from nle.env.base import DUNGEON_SHAPE, NLE

__all__ = ["DUNGEON_SHAPE", "NLE"]

# Programs seed an environment before its first reset, which the wrapper that enforces an order would forbid.
gymnasium.register("NetHack-v0", entry_point="nle.env.base:NLE", order_enforce=False)
for _task in ("Score", "Staircase", "StaircasePet", "Oracle", "Gold", "Eat", "Scout", "Challenge"):
    gymnasium.register(f"NetHack{_task}-v0", entry_point=f"nle.env.tasks:NetHack{_task}", order_enforce=False)
