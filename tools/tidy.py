"""Runs clang-tidy on the sources' folders. Called by tools/lint, from the project's root.

What has passed before with the same contents, headers, flags and checks is skipped.

Most of clang-tidy's time goes on the standard headers, so those are precompiled, and it reads a folder's sources as
one file. They are joined, and not included, since some checks look only at the main file.
"""

import argparse
import bisect
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import Lock

COMPILER = "clang++-22"
LINTER = "clang-tidy-22"
# Each of its files has a main().
PROGRAMS = Path("tests/programs")
# The project's own lowest headers bring these in anyway, so parsing them once hides no missing include.
COMMON_HEADERS = ("algorithm", "array", "functional", "optional", "span", "string", "utility", "vector")
TEST_HEADERS = (*COMMON_HEADERS, "gtest/gtest.h")
HEAVY_HEADERS = (
    "support/experiments.hpp",
    "session/driver/session.hpp",
    "world/play/play.hpp",
    "world/state/game.hpp",
    "protocol/view.hpp",
)


@dataclass(frozen=True)
class Unit:
    sources: tuple[Path, ...]
    flags: tuple[str, ...]


def run(*command: str | Path) -> str:
    """What it has printed, if it has failed."""
    done = subprocess.run(command, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return (done.stdout or f"{command[0]} failed\n") if done.returncode else ""


def flags_by_source(build: Path) -> dict[Path, tuple[str, ...]]:
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags[Path(os.path.relpath(entry["file"]))] = (*words[1 : words.index("-o")], "-Wno-unknown-warning-option")
    return flags


def joined_with(source: Path, *, alone: bool) -> tuple[Path, ...]:
    """Itself included. Where each is also to be compiled alone, a whole layer's tests would take too long."""
    if source.parent == PROGRAMS:
        return (source,)
    if source.parts[0] == "tests" and not alone:
        return tuple(sorted(Path(*source.parts[:2]).rglob("*.cpp")))
    return tuple(sorted(source.parent.glob("*.cpp")))


def units_of(groups: set[tuple[Path, ...]], flags: dict[Path, tuple[str, ...]]) -> list[Unit]:
    """The largest first, so that no core is left waiting at the end."""
    units = [Unit(group, flags[group[0]]) for group in groups]
    return sorted(units, key=lambda unit: -sum(source.stat().st_size for source in unit.sources))


def join(sources: tuple[Path, ...]) -> tuple[str, list[int]]:
    """With the number of lines before each source. An include that an earlier source has is left blank."""
    lines: list[str] = []
    starts = []
    included: set[str] = set()
    for source in sources:
        own = source.read_text().splitlines()
        starts.append(len(lines))
        lines += ["" if line in included else line for line in own]
        included.update(line for line in own if line.startswith("#include"))
    return "\n".join(lines) + "\n", starts


class Checker:
    def __init__(self, build: Path, passed: Path, *, alone: bool) -> None:
        self._build = build
        self._alone = alone
        self._passed = passed
        self._lock = Lock()
        self._precompiled: dict[tuple[str, ...], Path] = {}

    def check(self, unit: Unit) -> str:
        text, starts = join(unit.sources)
        joined = self._build / "joined" / unit.sources[0]
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text(text)
        mark = self._passed / (fingerprint(unit, joined) + ("-alone" if self._alone else ""))
        findings = "" if mark.exists() else self._tidy(unit, joined, starts) + self._compile_each_alone(unit)
        if not findings:
            mark.touch()
        return findings

    def _tidy(self, unit: Unit, joined: Path, starts: list[int]) -> str:
        def place_in_source(match: re.Match[str]) -> str:
            line = int(match[1])
            index = bisect.bisect_left(starts, line) - 1
            return f"{unit.sources[index]}:{line - starts[index]}"

        heaviest = heaviest_header(*unit.sources)
        # The checks of macros and includes see nothing of a precompiled header, so its own folder reads it as text.
        is_its_own = str(unit.sources[0].parent).endswith(str(Path(heaviest).parent))
        flags = unit.flags if is_its_own else self._flags_with_precompiled(unit, heaviest)
        findings = run(LINTER, "--quiet", "--config-file=.clang-tidy", joined, "--", *flags)
        findings = re.sub(r"(?m)^\d+ (warning|error).* generated\.\n", "", findings)
        return re.sub(rf"\S*{re.escape(str(joined))}:(\d+)", place_in_source, findings)

    def _compile_each_alone(self, unit: Unit) -> str:
        """Among its neighbours, a source that lacks an include goes unnoticed."""
        if not self._alone or len(unit.sources) == 1:
            return ""
        findings = ""
        for heaviest, sources in groupby(sorted(unit.sources, key=heaviest_header), heaviest_header):
            findings += run(COMPILER, *self._flags_with_precompiled(unit, heaviest), "-w", "-fsyntax-only", *sources)
        return findings

    def _flags_with_precompiled(self, unit: Unit, heaviest: str) -> tuple[str, ...]:
        usual = TEST_HEADERS if unit.sources[0].parts[0] == "tests" else COMMON_HEADERS
        header = self._precompile(unit.flags, (*usual, heaviest) if heaviest else usual)
        return (*unit.flags, "-include-pch", str(header))

    def _precompile(self, flags: tuple[str, ...], names: tuple[str, ...]) -> Path:
        with self._lock:
            if flags + names not in self._precompiled:
                header = self._build / f"common_{len(self._precompiled)}.hpp"
                header.write_text("".join(f"#include <{name}>\n" for name in names))
                compiled = self._precompiled[flags + names] = header.with_suffix(".pch")
                command = [COMPILER, *flags, "-w", "-fpch-instantiate-templates", str(header), "-o", str(compiled)]
                subprocess.run(command, check=True)
            return self._precompiled[flags + names]


@cache
def headers_of(path: Path) -> frozenset[str]:
    """The project's own, however indirectly they are included."""
    names = set(re.findall(r'(?m)^#include "(.*)"', path.read_text()))
    places = [Path(root, name) for name in names for root in ("src", "apps", "tests", "include")]
    return frozenset(names.union(*(headers_of(place) for place in places if place.is_file())))


def heaviest_header(*sources: Path) -> str:
    """To precompile one that they include anyway hides no missing include."""
    return next((name for name in HEAVY_HEADERS if any(name in headers_of(source) for source in sources)), "")


@cache
def digest_of(path: str) -> bytes:
    return hashlib.sha256(Path(path).read_bytes()).digest()


@cache
def linter_version() -> str:
    return re.sub(r"Host CPU.*", "", subprocess.check_output([LINTER, "--version"], text=True))


def fingerprint(unit: Unit, joined: Path) -> str:
    """It leaves out where the project lies, so that every clone shares the cache."""
    command = [COMPILER, *unit.flags, "-M", "-MT", "", str(joined)]
    headers = subprocess.run(command, check=False, capture_output=True, text=True).stdout.replace("\\\n", " ")
    digest = hashlib.sha256((linter_version() + " ".join(unit.flags).replace(str(Path.cwd()), "")).encode())
    for path in [".clang-tidy", __file__, *map(str, unit.sources), *shlex.split(headers)[1:]]:
        digest.update(digest_of(path))
    return digest.hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--alone", action="store_true", help="also check that each source compiles alone")
    parser.add_argument("build", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    checker = Checker(arguments.build, arguments.cache, alone=arguments.alone)
    groups = {joined_with(source, alone=arguments.alone) for source in arguments.sources}
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for findings in pool.map(checker.check, units_of(groups, flags_by_source(arguments.build))):
            print(findings, end="", flush=True)
            failed = failed or bool(findings)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
