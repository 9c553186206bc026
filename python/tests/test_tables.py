"""The figures are those that the NetHack Learning Environment gives."""

import numpy as np
import pytest
from naiad import nethack


def test_a_monster_has_nethacks_fields_and_bits():
    lichen, monk = nethack.permonst(155), nethack.permonst(333)
    assert (lichen.mname, lichen.mlet, lichen.geno, lichen.cwt, lichen.cnutrit) == ("lichen", " ", 36, 20, 200)
    assert (lichen.mflags1, lichen.mflags2, lichen.msize, lichen.mcolor) == (130048, 1310720, 1, 10)
    assert (monk.mflags1, monk.mflags2, monk.mflags3, monk.msound) == (1073872896, 1140916233, 512, 20)
    assert nethack.class_sym.from_mlet(lichen.mlet).sym == "F"


def test_an_object_has_its_class_as_a_character_and_may_lack_a_name():
    potion = nethack.objclass(280)
    assert (nethack.OBJ_NAME(potion), potion.oc_oprop, potion.oc_prob, potion.oc_color) == ("invisibility", 39, 40, 12)
    assert potion.oc_class == chr(nethack.POTION_CLASS)
    assert nethack.class_sym.from_oc_class(potion.oc_class).sym == "!"
    assert nethack.objdescr.from_idx(0).oc_descr is None
    assert (nethack.objdescr.from_idx(407).oc_name, nethack.objdescr.from_idx(407).oc_descr) == (None, "forked")


def test_the_symbols_of_the_map_are_numbered_as_their_glyphs():
    assert nethack.symdef.from_idx(18) == (ord("#"), "tree", 2)
    assert nethack.symdef.from_idx(64).explanation == "vibrating square"
    assert nethack.symdef.from_idx(nethack.MAXPCHARS - 1).sym == ord("/")


@pytest.mark.parametrize("table", [nethack.permonst, nethack.objclass, nethack.symdef.from_idx])
@pytest.mark.parametrize("number", [-1, 1000])
def test_a_number_outside_a_table_is_refused(table, number):
    with pytest.raises(IndexError, match=f"but got {number}"):
        table(number)


def test_one_glyph_gives_a_number_and_an_array_gives_an_array():
    assert type(nethack.glyph_to_mon(np.int16(400))) is int
    assert nethack.glyph_to_pet(np.array([400, 19])).tolist() == [19, nethack.NO_GLYPH]
    assert nethack.glyph_to_swallow(nethack.GLYPH_SWALLOW_OFF + 9) == 1


def test_every_glyph_has_a_tile_and_a_pet_has_that_of_its_kind():
    assert len(nethack.glyph2tile) == nethack.MAX_GLYPH
    assert nethack.glyph2tile[nethack.GLYPH_PET_OFF + 16] == nethack.glyph2tile[16] != nethack.glyph2tile[17]


def test_a_key_is_named_by_its_first_kind():
    assert nethack.action_id_to_type(4) == "Command.KICK"
    assert nethack.action_id_to_type(ord("$")) == "Command.SEEGOLD"
