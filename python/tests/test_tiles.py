import re
from collections import defaultdict
from pathlib import Path

import naiad
import numpy as np
import pytest
from naiad import _art, _tiles, nethack

ART = Path(_art.__file__).parent / "art"


def tile_of(glyph):
    return _tiles._tile_names()[nethack.glyph2tile[glyph]]


def test_no_two_tiles_are_alike_unless_one_is_said_to_be_the_other():
    aliases = {
        f"{path.stem}/{name}"
        for path in ART.glob("*.txt")
        for name in re.findall(r"^([\w-]+) = [a-z][\w/-]*$", path.read_text(), re.MULTILINE)
    }
    names_by_picture = defaultdict(list)
    for name, picture in _art.tiles().items():
        if name not in aliases and not name.startswith(("ground/", "corpse/", "statue/")):
            names_by_picture[picture].append(name)
    assert [names for names in names_by_picture.values() if len(names) > 1] == []


def test_monsters_differ_by_more_than_a_few_pixels():
    names = [name for name in _art.tiles() if name.startswith("monster/")]
    pictures = np.array([np.frombuffer(_art.tiles()[name], np.uint8).reshape(256, 4) for name in names], np.int16)
    for number, name in enumerate(names[1:], 1):
        differing = (np.abs(pictures[:number] - pictures[number]).sum(axis=2) > 40).sum(axis=1)
        assert differing.min() >= 12, (name, names[differing.argmin()])


def test_a_dog_a_wolf_and_a_jackal_have_shapes_of_their_own():
    shapes = [np.frombuffer(_art.tiles()[f"monster/{name}"], np.uint8)[3::4] for name in ("dog", "wolf", "jackal")]
    assert all(np.count_nonzero(shapes[one] != shapes[one - 1]) > 30 for one in range(3))


def test_what_has_another_symbol_or_name_has_another_ground_tile():
    tiles = _tiles.tiled_map(np.arange(nethack.GLYPH_CMAP_OFF, nethack.GLYPH_CMAP_OFF + 65)[:, None]).reshape(65, -1)
    meanings = defaultdict(set)
    for number, tile in enumerate(tiles):
        meanings[tile.tobytes()].add(nethack.symdef.from_idx(number)[:2])
    assert all(len(meaning) == 1 for meaning in meanings.values())


def test_glyphs_lead_to_the_tiles_of_what_they_show():
    assert set(_tiles._tile_names()) <= set(_art.tiles())
    assert max(nethack.glyph2tile) == len(_tiles._tile_names()) - 1
    assert tile_of(nethack.GLYPH_PET_OFF + 16) == "monster/little-dog"
    assert tile_of(nethack.GLYPH_CMAP_OFF + 31) == "ground/fountain"
    assert tile_of(nethack.GLYPH_CMAP_OFF + 64) == "trap/vibrating-square"
    assert tile_of(nethack.GLYPH_EXPLODE_OFF + 9 * 5) == "effect/blast-north-west.fire"
    assert tile_of(nethack.GLYPH_ZAP_OFF + 4 * 2 + 1) == "effect/ray-level.frost"
    assert tile_of(nethack.GLYPH_SWALLOW_OFF + 8 * 9 + 4) == "effect/stomach-east"
    assert tile_of(nethack.GLYPH_WARNING_OFF + 3) == "mark/warning-3"


def test_an_environment_renders_the_hero_by_role():
    env = naiad.Env(render_mode="pixel", character="val-hum-fem-law")
    x, y = env.reset(seed=1)[0]["blstats"][:2]
    square = env.render()[16 * y : 16 * y + 16, 16 * x : 16 * x + 16]
    valkyrie = np.frombuffer(_art.tiles()["monster/valkyrie"], np.uint8).reshape(16, 16, 4)
    drawn = valkyrie[..., 3] > 0
    assert np.array_equal(square[drawn], valkyrie[drawn][:, :3])


def test_a_shape_is_mirrored_coloured_shifted_and_outlined(tmp_path):
    art = "colour ff0000 red\ncolour 00ff00 green\n\n[_dot] red mirrored top=3\na.\n\ndots = _dot:green@0,1\n"
    (tmp_path / "things.txt").write_text("\ufeff" + art.replace("\n", "\r\n"), "utf-8")
    [(name, picture)] = _art.Art(tmp_path).tiles().items()
    assert name == "things/dots"
    assert sorted(at for at, colour in picture.items() if colour == (0, 255, 0)) == [(6, 4), (9, 4)]
    assert len(picture) == 10


@pytest.mark.parametrize(
    ("art", "complaint"),
    [
        ("\n[dot] mauve\na", 'things.txt:2: there is no colour "mauve"'),
        ("dot = _spot", 'things.txt:1: "_spot" is no shape'),
        ("dot = dot", "things.txt:1: things/dot is made of itself"),
        ("[dot]\n" + "." * 17, "things.txt:1: the shape is 17 by 1"),
        ("[dot]\n\n", "things.txt:1: the shape is 0 by 0"),
        ("[dot]\n.\n\ndot = dot", "things.txt:4: things/dot is already at things.txt:1"),
        ("aaa", "things.txt:1: expected"),
    ],
)
def test_a_mistake_in_the_art_is_named_with_its_place(tmp_path, art, complaint):
    (tmp_path / "things.txt").write_text(art)
    with pytest.raises(_art.ArtError, match=re.escape(complaint)):
        _art.Art(tmp_path).tiles()
