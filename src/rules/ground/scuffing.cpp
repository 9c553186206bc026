#include "rules/ground/scuffing.hpp"
#include "base/text.hpp"
#include "lore/dungeon/rumours.hpp"
#include "world/query/footing.hpp"

namespace naiad {
namespace {

/// Blurs one letter, at random.
void smudge(Dice& dice, std::string& text) {
    char& letter = dice.pick(text);
    // A letter of several bytes is left whole.
    if (static_cast<unsigned char>(letter) < 0x80) letter = blurred(letter);
}

}  // namespace

void scuff(Play& play, Point at, int letters) {
    Engraving* engraving = play.level.engravings.empty() ? nullptr : play.level.engraving_at(at);
    if (engraving == nullptr || (engraving->lettering == Lettering::burnt && play.level.terrain(at) != Terrain::ice))
        return;
    if (engraving->lettering > Lettering::blood) letters = play.dice.chance(1, 1 + 50 / (letters + 1)) ? 1 : 0;
    for (; letters > 0; --letters) smudge(play.detail, engraving->text);
    engraving->text = std::string(trimmed(engraving->text));
    if (engraving->text.empty()) play.level.erase_engraving(at);
}

void hammer_engraving(Play& play, Point at, int letters) {
    Engraving* engraving = play.level.engraving_at(at);
    if (engraving->lettering != Lettering::burnt) return scuff(play, at, letters);
    if (!play.dice.chance(1, 2)) return;
    engraving->lettering = Lettering::carved;
    scuff(play, at, letters);
    if (Engraving* left = play.level.engraving_at(at)) left->lettering = Lettering::burnt;
}

std::string random_graffiti(Dice& dice) { return std::string(dice.pick(sayings())); }

void carry_off_engraving(Play& play, Point at) {
    SquareSet squares = free_squares(play.level, walker);
    for (const Engraving& other : play.level.engravings) squares.remove(other.at);
    if (Engraving* engraving = play.level.engraving_at(at); engraving != nullptr && !squares.empty())
        engraving->at = play.detail.pick(squares);
}

}  // namespace naiad
