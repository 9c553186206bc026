"""Options as scripts give them: settings, lines of settings, and files as `@path`."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from naiad import _engine
from naiad._arguments import as_json

LARGEST_FILE = 128 * 1024

# A file goes to the engine as its text, so that a copy of an environment does not need it.
Setting = str | dict[str, str]


def _file(name: str) -> Setting:
    with Path(name).expanduser().open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError(f"the options file {name!r} is larger than {LARGEST_FILE // 1024} KiB")
    text, faults = _engine.check_options_file(data)
    for line, fault in faults:
        warnings.warn(f"{name!r}, line {line}: {fault}", stacklevel=2)
    return {"text": text}


def _names_a_file(option: object) -> bool:
    return isinstance(option, str) and option.startswith("@")


def with_files(options: Iterable[str] | str | None) -> list[Setting]:
    listed = [options] if isinstance(options, str) else options or ()
    return [_file(option[1:]) if _names_a_file(option) else option for option in listed]


def _known_in(line: str) -> Iterator[str]:
    for option in filter(None, (part.strip() for part in line.split(","))):
        try:
            _engine.Simulator(1, as_json({"options": [option]}))
        except ValueError as error:
            warnings.warn(f"the option {option!r} is ignored: {error}", stacklevel=2)
        else:
            yield option


def known_options(options: Iterable[str] | str | None) -> list[Setting]:
    """A script's list may have options of NetHack's that Naiad lacks, and should still run."""
    return [
        known for given in with_files(options) for known in (_known_in(given) if isinstance(given, str) else [given])
    ]
