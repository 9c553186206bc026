"""The vector environment beside Gymnasium's own."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers import vector as wrappers

KEYS = ("glyphs", "blstats")


def make(mode="vector_entry_point", **arguments):
    return gymnasium.make_vec("Naiad/Score-v0", 2, vectorization_mode=mode, observation_keys=KEYS, **arguments)


def search(envs):
    return envs.step(np.full(2, 22))


def test_an_observation_is_the_callers_own():
    envs = make()
    first, _ = envs.reset(seed=1)
    kept = first["blstats"].copy()
    first["glyphs"][:] = 0
    second = search(envs)[0]
    assert np.array_equal(first["blstats"], kept)
    assert not np.array_equal(second["blstats"], kept)
    assert second["glyphs"].all()


def test_without_copies_it_is_read_only_and_overwritten():
    envs = make(copy=False)
    first, _ = envs.reset(seed=1)
    assert np.shares_memory(first["blstats"], search(envs)[0]["blstats"])
    assert not first["blstats"].flags.writeable


@pytest.mark.parametrize(
    "wrap",
    [
        lambda envs: wrappers.FilterObservation(envs, ["blstats"]),
        wrappers.FlattenObservation,
        wrappers.DictInfoToList,
        wrappers.RecordEpisodeStatistics,
        wrappers.NormalizeReward,
        lambda envs: wrappers.ClipReward(envs, -1, 1),
    ],
)
def test_wrappers_give_what_they_give_around_gymnasiums_own(wrap):
    ours, theirs = wrap(make()), wrap(make("sync"))
    np.testing.assert_equal(ours.reset(seed=1), theirs.reset(seed=1))
    np.testing.assert_equal(search(ours), search(theirs))


def test_a_game_without_a_seed_draws_one_from_its_last():
    ours, theirs = make(), make("sync")
    for seed in (5, [1, None], None, [None, 2], (None, None)):
        np.testing.assert_equal(ours.reset(seed=seed), theirs.reset(seed=seed))


def test_a_game_that_never_had_a_seed_is_random():
    one, other = make(), make()
    for envs in (one, other):
        envs.reset(seed=[1, None])
    assert one.game(0).to_bytes() == other.game(0).to_bytes()
    assert one.game(1).to_bytes() != other.game(1).to_bytes()


@pytest.mark.parametrize("seed", [[], [1], [1, None, 3]])
def test_a_wrong_number_of_seeds_is_refused(seed):
    with pytest.raises(ValueError, match=f"each of the 2 games, not {len(seed)}"):
        make().reset(seed=seed)


@pytest.mark.parametrize("duplicate", [copy.copy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_through_the_same_episodes(duplicate):
    envs = gymnasium.make_vec("Naiad/Score-v0", 3, max_episode_steps=10)
    envs.reset(seed=1)
    twins = [envs]
    for actions in np.random.default_rng(1).integers(23, size=(25, 3)):
        twins.append(duplicate(envs))
        first, *others = (twin.step(actions) for twin in twins)
        for other in others:
            np.testing.assert_equal(other, first)
