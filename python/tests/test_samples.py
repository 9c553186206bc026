"""Pickles of every format, which must always open. They are never made anew."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from naiad import nethack

SAMPLES = Path(__file__).parent / "samples"


def load(name, number=1):
    return pickle.loads((SAMPLES / f"format_{number}_{name}.pickle").read_bytes())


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


def test_a_game_of_format_2_opens_at_its_question():
    game = load("game", 2)
    then = json.loads((SAMPLES / "format_2_knowledge.json").read_text())
    assert game.status.items() >= then["status"].items()
    assert game.knowledge()["map"] == then["map"]
    game.press("d")
    assert [item["text"] for item in game.knowledge()["underfoot"]] == ["an uncursed food ration"]


def test_an_environment_of_format_2_takes_the_steps_that_were_left():
    env = load("environment", 2)
    turn = env.unwrapped.game.status["turn"]
    search = env.unwrapped.actions.index(nethack.Command.SEARCH)
    steps = [env.step(search) for _ in range(3)]
    assert steps[0][0]["blstats"][nethack.NLE_BL_TIME] == turn + 1
    assert [truncated for _, _, _, truncated, _ in steps] == [False, False, True]


def test_a_vector_environment_of_format_2_goes_on():
    envs = load("vector", 2)
    observations, *_ = envs.step(np.zeros(2, dtype=int))
    assert observations["blstats"][:, nethack.NLE_BL_TIME].tolist() == [7, 7]
