"""`python -m naiad.as_nle SCRIPT [ARGUMENT...]` runs a script that was written for NLE, unedited."""

import runpy
import sys
from pathlib import Path

from naiad import stand_in_for_nle


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] in ("-h", "--help"):
        sys.exit("Usage: python -m naiad.as_nle SCRIPT [ARGUMENT...]")
    script = Path(sys.argv[1])
    if not script.exists():
        sys.exit(f"naiad.as_nle: there is no script {str(script)!r}")
    # As Python itself would have it, had it been given the script.
    sys.argv.pop(0)
    sys.path[0] = str(script.resolve().parent)
    stand_in_for_nle()
    runpy.run_path(str(script), run_name="__main__")


if __name__ == "__main__":
    main()
