"""Makes `import nle` give Naiad."""

import importlib
import sys
from pathlib import Path

# A folder on the path, unlike a hook, also reaches the processes that `multiprocessing` spawns.
_FOLDER = Path(__file__).parent / "stand_in"


def stand_in_for_nle() -> None:
    """From now on `nle`, its submodules and the ids `NetHack…-v0` are Naiad's, in this process and its workers."""
    loaded = sys.modules.get("nle")
    if loaded is not None and not Path(loaded.__file__ or "").is_relative_to(_FOLDER):
        raise RuntimeError(f"another nle is imported already, from {loaded.__file__}: call stand_in_for_nle() first")
    if str(_FOLDER) in sys.path:
        sys.path.remove(str(_FOLDER))
    sys.path.insert(0, str(_FOLDER))
    importlib.import_module("nle")
