#include "rules/items/setting_down.hpp"
#include "rules/ground/arrival.hpp"
#include "rules/items/breakage.hpp"
#include "world/play/hallucination.hpp"
#include "world/play/needs.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

void test_on_altar(Play& play, Item& item) {
    if (play.rules.altars_bless_water && item.kind == ItemKind::potion_of_water) {
        constexpr Beatitude by_alignment[] = {Beatitude::blessed, Beatitude::uncursed, Beatitude::cursed,
                                              Beatitude::cursed};
        item.beatitude = by_alignment[index_of(play.level.tile(play.hero().at).alignment)];
    }
    if (item.kind != ItemKind::gold_piece) ++play.you.deeds[Deed::prayed];
    if (play.blind() || item.kind == ItemKind::gold_piece) return;
    if (item.beatitude != Beatitude::uncursed) {
        play.say("There is {a} flash as {1:the} {1:~land} on the altar.",
                 colour_word(play, item.blessed() ? "amber" : "black"), item);
    } else {
        play.say("{The} {~land} on the altar.", item);
    }
    if (!play.hallucinating()) item.known.add(Known::beatitude);
}

}  // namespace

void set_down(Play& play, Item& item) {
    const Point at = play.hero().at;
    const Terrain terrain = play.level.terrain(at);
    if (terrain == Terrain::altar) test_on_altar(play, item);
    const bool from_high = !is_liquid(terrain) && !has_means(play, Need::floor) && has_ceiling(play.level);
    if (!from_high || !maybe_break(play, item, at)) drop_item(play, item, at);
}

}  // namespace naiad
