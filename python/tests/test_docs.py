"""The manual says what is so: its examples run, and its lists of names agree with the program."""

import json
import os
import pty
import re
import select
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import naiad
import pytest

ROOT = Path(__file__).parents[2]
PROGRAM = Path(sys.prefix) / "bin" / "naiad"
PAGES = {path: path.read_text() for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]}
REFERENCE = PAGES[ROOT / "docs/reference.md"]
EXAMPLES = [code for text in PAGES.values() for code in re.findall(r"```python\n(.*?)```", text, re.S)]

# What the manual's placeholders stand for.
STAND_INS = {
    "replay FILE": "replay tests/samples/format_1/sample.replay",
    "options [FILE]": "options docs/example.nethackrc",
    "FILE": "scenes/excalibur.toml",
    "SCENE": "scenes/excalibur.toml",
    "[ITEM]": "long sword",
    "RING": "ring of warning",
    "TOPIC": "wands",
    "NAME": "newt",
    "OUT": "game.cast",
    "ARGS": "--version",
}


def commands_in(text):
    blocks = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.S))
    found = re.findall(r"(?:^|build/|(?<=\s)(?=\./run))(?:naiad|\./run) +([^#\n]*)", blocks, re.M)
    for command in found + re.findall(r"`(?:naiad|\./run) ([^`]+)`", text):
        command = command.split(" | ")[0].strip()
        for placeholder, value in STAND_INS.items():
            command = command.replace(placeholder, value)
        command = re.sub(r"--(games|steps) \d{3,}", r"--\1 3", command)
        choice = re.search(r"\w+(\|\w+)+", command)
        yield from (command.replace(choice[0], one) for one in choice[0].split("|")) if choice else [command]


COMMANDS = sorted({command for text in PAGES.values() for command in commands_in(text)} - {""})


def printed_by(*arguments):
    return subprocess.check_output([PROGRAM, *arguments], text=True)


def first_screen_of(arguments, **setting):
    master, slave = pty.openpty()
    with subprocess.Popen([PROGRAM, *arguments], stdin=slave, stdout=slave, **setting) as game:
        screen = b""
        while b"Dlvl" not in screen and b"Enter" not in screen and select.select([master], [], [], 60)[0]:
            screen += os.read(master, 4096)
        game.kill()
    os.close(master)
    os.close(slave)
    return screen


@pytest.mark.parametrize("code", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs(code):
    names = {}
    exec(code, names)
    assert "naiad" in names


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(command, tmp_path):
    for folder in ("scenes", "docs", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    shutil.copy(ROOT / "tests/samples/format_1/sample.save", tmp_path / "naiad.save")
    environment = {"HOME": str(tmp_path), "TERM": "xterm", "LINES": "24", "COLUMNS": "80"}
    arguments = shlex.split(command)
    if re.fullmatch(r"(--(explore|wizard|tutorial)|play .*|bot --watch|replay \S+)", command):
        assert re.search(b"Dlvl|Enter", first_screen_of(arguments, cwd=tmp_path, env=environment))
        return
    if command in ("odds", "advise", "identify", "spoilers", "serve", "bench"):
        arguments.append("--help")  # the manual only names these
    subprocess.run([PROGRAM, *arguments], cwd=tmp_path, env=environment, input=b"", stdout=subprocess.PIPE, check=True)


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            assert target.exists(), (page, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], page


def test_the_reference_lists_every_command_and_flag():
    rows = dict(re.findall(r"^\| `(\w+)`[^|]*\|([^|]*)\| \[", REFERENCE, re.M))
    assert set(rows) == set(re.findall(r"^  (\w+) ", printed_by("--help").split("Subcommands:")[1], re.M))
    rows["advise"] += rows["odds"]
    for command, flags in rows.items():
        offered = set(re.findall(r"^  (?:-\w,)?(--[\w-]+)", printed_by(command, "--help"), re.M)) - {"--help"}
        assert set(re.findall(r"--[\w-]+", flags)) == offered, command


def test_the_reference_lists_the_fields_of_tables(tmp_path, monkeypatch):
    (tmp_path / "naiad").mkdir()
    shutil.copy(ROOT / "tests/samples/format_1/xlogfile", tmp_path / "naiad/xlogfile")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    rows = re.findall(r"^\| `naiad ([^`]* --json)` \|(.*)\|", REFERENCE, re.M)
    assert rows
    for command, fields in rows:
        printed = json.loads(printed_by(*command.split()))
        assert list(printed[0] if isinstance(printed, list) else printed) == re.findall(r"`(\w+)`", fields)


def fields_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(fields_in, value.values()))
    return set().union(*map(fields_in, value)) if isinstance(value, list) else set()


def test_every_field_for_programs_is_described():
    scene = {"here": "sink", "hero": {"carrying": ["apple"]}, "place": [{"at": [2, 0], "monster": "newt"}]}
    game = naiad.Game(scene=scene)
    game.do("drop")
    report = subprocess.check_output([PROGRAM, "try", "-", "--json"], input=json.dumps(scene), text=True)
    odds = printed_by("odds", "fountain", "quaff", "--repeat", "--of", "wish", "--json")
    fight = printed_by("odds", "fight", "newt", "--json")
    advice = printed_by("advise", "fountain", "--want", "attributes", "--json")
    answers = [json.loads(answer) for answer in (odds, fight, advice)]
    for page, value in (("python", game.knowledge()), ("scenes", json.loads(report)), ("odds", answers)):
        assert fields_in(value) <= set(re.findall(r'[`"](\w+)(?=[`"])', PAGES[ROOT / f"docs/{page}.md"]))
    assert naiad.__all__ == [
        "Advice",
        "Env",
        "Game",
        "Sampled",
        "VectorEnv",
        "advise",
        "nethack",
        "odds",
        "stand_in_for_nle",
    ]


def test_the_listed_events_are_those_of_the_rules():
    rules = "".join(path.read_text() for path in ROOT.glob("src/**/*.cpp") if path.name != "events.cpp")
    noted = set(re.findall(r'"([a-z_]+(?:\.[a-z_]+)+)(?<!\.hpp)"', rules) + re.findall(r'note\("(\w+)"\)', rules))
    assert {row["name"] for row in json.loads(printed_by("spoilers", "events", "--json"))} == noted


def test_coverage_names_tests_that_exist():
    tests = "".join(path.read_text() for path in ROOT.glob("tests/**/*_test.cpp"))
    cases = re.findall(r"TEST(?:_[FP])?\((\w+),\s*(\w+)\)", tests)
    known = {suite for suite, _ in cases} | {".".join(case) for case in cases}
    known |= {f"Switch/{key}" for key in re.findall(r'\{"(\w+)",', tests)}
    rows = [line for line in PAGES[ROOT / "docs/coverage.md"].splitlines() if line.startswith("|")]
    assert set(re.findall(r"`([^`]+)`", "".join(rows))) <= known
