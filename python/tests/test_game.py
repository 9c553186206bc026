import copy
import json
import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import naiad
import pytest

PROGRAM = Path(sys.executable).parent / "naiad"


def test_a_seed_decides_the_game():
    games = [naiad.Game(seed, role="valkyrie") for seed in (5, 5, 6)]
    for game in games:
        game.press("20s")
    assert games[0].knowledge() == games[1].knowledge() != games[2].knowledge()
    assert games[0].status["role"] == "valkyrie"


def test_keys_and_commands_do_the_same():
    by_keys = naiad.Game(scene={"here": "fountain"})
    by_words = by_keys.clone()
    by_keys.press("qy")
    by_words.do("quaff")
    assert by_words.question["prompt"] == "Drink from the fountain?"
    by_words.do("y")
    assert by_keys.to_bytes() == by_words.to_bytes()


def test_a_menu_is_data():
    game = naiad.Game(scene="place = [{items = ['apple', 'dagger']}]")
    game.do("pickup")
    assert [option["text"] for option in game.question["options"]] == ["a dagger", "an apple"]
    game.do("2")
    assert [item["text"] for item in game.knowledge()["inventory"]] == ["an apple"]
    assert "Here: floor of a room; a dagger." in game.text()


@pytest.mark.parametrize("begun", range(8))
def test_it_can_be_copied_between_any_two_keys(begun, tmp_path):
    keys = "E-abc\r3s"
    game = naiad.Game(3, role="monk")
    game.press(keys[:begun])
    game.save(tmp_path / "game")
    copies = [copy.deepcopy(game), pickle.loads(pickle.dumps(game)), naiad.Game.load(tmp_path / "game")]
    for each in (game, *copies):
        each.press(keys[begun:])
    assert {each.to_bytes() for each in copies} == {game.to_bytes()}


def test_a_reseeded_clone_has_the_same_present_and_another_future():
    game = naiad.Game(scene={"here": "fountain"})
    draughts = set()
    for seed in range(30):
        clone = game.clone(seed)
        assert clone.knowledge() == game.knowledge()
        clone.press("qy")
        draughts.add(clone.messages[0])
    assert len(draughts) > 3
    game.press("q")
    assert game.clone(1).question == game.question


def test_a_fair_clone_looks_the_same():
    for seed in range(6):
        game = naiad.Game(seed)
        for _ in range(12):
            if game.over or game.question:
                break
            clone = game.fair_clone(seed)
            assert clone.knowledge() == game.knowledge()
            assert clone.text() == game.text()
            seen, original = clone.observation(), game.observation()
            assert all((seen[key] == original[key]).all() for key in original)
            assert clone.to_bytes() != game.to_bytes()
            game.do("explore")


def test_a_fair_clone_does_not_know_what_a_wand_is():
    game = naiad.Game(scene={"hero": {"known": False, "carrying": ["wand of wishing"]}})
    wishes = 0
    for seed in range(40):
        clone = game.fair_clone(seed)
        clone.press("za")
        wishes += clone.question is not None and clone.question["topic"] == "wish"
    assert wishes <= 2
    game.press("za")
    assert game.question["topic"] == "wish"
    with pytest.raises(ValueError, match="a question is open"):
        game.fair_clone(1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": -1}, "a seed is from"),
        ({"seed": 1.5}, "whole number"),
        ({"role": "baker"}, "baker"),
        ({"role": "valkyrie", "race": "elf"}, "no such hero"),
        ({"rules": "slashm"}, "slashem"),
        ({"scene": "hear = 'sink'"}, "here"),
    ],
)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        naiad.Game(**arguments)


def test_a_wrong_command_leaves_the_game_as_it_was():
    game = naiad.Game()
    before = game.to_bytes()
    for command in ("fly", "wish wand of death", "travel the moon", "", "x" * 5000):
        with pytest.raises(ValueError):
            game.do(command)
    assert game.to_bytes() == before
    with pytest.raises(ValueError, match="cannot be opened"):
        naiad.Game.from_bytes(before[:100])


def test_short_forms_take_the_flags_of_the_command():
    assert naiad.odds("pray", since=500, trouble="major") == Fraction(14009, 16000)
    assert naiad.odds("eat kobold", has=["poison resistance"], of="hero.dies") == 0
    assert naiad.odds("enchant +4 plate mail")["your armor is destroyed"] == Fraction(3, 4)
    assert isinstance(naiad.odds("fight jackal", role="valkyrie"), naiad.Sampled)


def test_advice_has_its_chance_its_policy_and_its_risks():
    advice = naiad.advise("fountain", want="wish")
    assert advice.chance == Fraction(57, 3038)
    assert str(advice).splitlines()[1] == "Dip something that water does not harm, again and again."
    assert 0 < advice.alive < advice.chance
    careful = naiad.advise("fountain", want="wish", risk=advice.risks["death"] / 2)
    assert careful.most_tries == 1
    assert careful.risks["death"] <= advice.risks["death"] / 2
    with pytest.raises(ValueError, match="--want"):
        naiad.advise("sink")


def test_odds_are_fractions():
    assert naiad.odds("fountain quaff", of="wish", repeat=True) == Fraction(57, 3038)
    assert sum(naiad.odds("sink kick").values()) == 1
    assert naiad.odds({"here": "fountain", "do": "quaff"}, says="tepid") == Fraction(3, 10)
    assert naiad.odds("fountain quaff", by="depth")[20] == 0
    with pytest.raises(ValueError, match="depth"):
        naiad.odds("fountain quaff", depth=0)


def test_the_program_serves_lines():
    lines = ["search 2", "fly", json.dumps({"new": {"role": "wizard"}, "seed": 4, "keys": "d"})]
    served = subprocess.run([PROGRAM, "serve", "--stdio"], input="\n".join(lines), capture_output=True, text=True)
    _, searched, refused, asked = map(json.loads, served.stdout.splitlines())
    assert searched["status"]["turn"] > 1
    assert "fly" in refused["error"]
    assert asked["question"]["form"] == "item"
    assert "What do you want to drop?" in asked["text"]


def test_a_request_that_fails_halfway_changes_nothing():
    requests = [{"new": {"role": "wizard"}, "do": "fly"}, {"keys": 5}, {"seed": 9}, {"do": "search"}]
    lines = "\n".join(map(json.dumps, requests))
    command = [PROGRAM, "serve", "--stdio", "--rules", "3.0", "--role", "elf"]
    _, *refused, last = map(json.loads, subprocess.check_output(command, input=lines, text=True).splitlines())
    assert [list(reply) for reply in refused] == [["error"]] * 3
    assert (last["status"]["role"], last["status"]["race"]) == ("ranger", "elf")


def test_a_save_with_half_a_command_typed_can_be_imported(tmp_path):
    game = naiad.Game(role="elf", rules="3.0", options=["playmode:explore"])
    assert "wand of wishing" in game.text()
    game.press("2")
    game.save(tmp_path / "half.save")
    environment = {"HOME": str(tmp_path)}
    assert b"now among the saves" in subprocess.check_output(
        [PROGRAM, "import", tmp_path / "half.save"], env=environment
    )


@pytest.mark.parametrize(
    ("what", "flags"), [("fountain hunt", {}), ("fountain quaff", {"of": "wish", "says": "tepid"})]
)
def test_odds_refuses_what_it_would_not_answer(what, flags):
    with pytest.raises(ValueError, match="hunt|excludes"):
        naiad.odds(what, **flags)


def test_arguments_recast_the_hero_of_a_scene():
    game = naiad.Game(role="valkyrie", name="Ada", scene={"hero": {"level": 5}}, rules={"base": "3.7"})
    assert [game.status[key] for key in ("role", "name", "level")] == ["valkyrie", "Ada", 5]


def test_a_page_is_told_and_swallows_no_keys():
    game = naiad.Game(role="valkyrie")
    game.press("i")
    assert any("long sword" in line for line in game.messages)
    twin = pickle.loads(pickle.dumps(game))
    for one in (game, twin):
        one.press("ssss")
    assert game.status["turn"] > 1
    assert game.to_bytes() == twin.to_bytes()


def test_a_menu_for_one_choice_refuses_two():
    game = naiad.Game(scene={"hero": {"spells": ["light", "knock"]}})
    game.press("Z")
    with pytest.raises(ValueError, match="one number"):
        game.do("1 2")
    assert game.question["form"] == "pick_one"


def test_a_sampled_chance_keeps_its_interval():
    chance = naiad.Sampled(1, 3)
    chance.interval = (0.3, 0.4)
    for twin in (pickle.loads(pickle.dumps(chance)), copy.deepcopy(chance)):
        assert (twin, twin.interval) == (chance, (0.3, 0.4))


def test_lines_carry_meta_keys_scenes_and_the_largest_seed():
    request = {"new": {"scene": {"depth": 4}}, "seed": str(2**64 - 1), "keys": "\xf0"}
    served = subprocess.check_output([PROGRAM, "serve", "--stdio"], input=json.dumps(request), text=True)
    reply = json.loads(served.splitlines()[1])
    assert (reply["status"]["depth"], reply["question"]["prompt"]) == (4, "Are you sure you want to pray?")


def test_the_server_answers_help_and_goes_on():
    served = subprocess.check_output([PROGRAM, "serve", "--stdio"], input="help\nsearch", text=True)
    _, helped, searched = map(json.loads, served.splitlines())
    assert '{"keys": "20s"}' in helped["help"]
    assert searched["status"]["turn"] == 2
