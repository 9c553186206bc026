"""Pickles of format 1, which must always open. They are never made anew."""

import json
import pickle
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"


def load(name):
    return pickle.loads((SAMPLES / f"format_1_{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", ["walk", "question"])
def test_a_pickle_opens_whole(name):
    then = json.loads((SAMPLES / "format_1_knowledge.json").read_text())
    now = load(name).knowledge()
    del then["status"]["score"]  # the rules work it out, and no save holds it
    assert now["status"].items() >= then["status"].items()
    as_drawn_now = [row.replace("`", "d") for row in then["map"]]  # its one statue is of a canine
    assert (now["map"], now["at"]) == (as_drawn_now, then["at"])
    for part in ("inventory", "monsters"):
        assert all(new.items() >= old.items() for new, old in zip(now[part], then[part], strict=True))


def test_a_pickle_plays_on():
    game = load("walk")
    game.press("sss")
    assert game.status["turn"] == 32


def test_a_pickle_at_a_question_takes_the_answer():
    game = load("question")
    assert game.question["prompt"] == "What do you want to drop?"
    game.press("d")
    assert [item["text"] for item in game.knowledge()["underfoot"]] == ["an uncursed food ration"]
    assert game.status["turn"] == 30
