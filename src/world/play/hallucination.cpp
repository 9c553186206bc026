#include "world/play/hallucination.hpp"

#include "lore/words/delusions.hpp"
#include "lore/words/english.hpp"

namespace naiad {

Species imagined_species(const Catalogue& catalogue, Dice& dice) { return dice.pick(catalogue.imaginable); }

std::string_view liquid_word(Play& play, std::string_view truth) {
    static constexpr std::string_view liquids[] = {"custard", "lemonade", "gravy",  "moonlight", "treacle",  "eggnog",
                                                   "borscht", "varnish",  "nectar", "seltzer",   "porridge", "lava"};
    return play.hallucinating() ? play.cosmetic.pick(liquids) : truth;
}

std::string_view colour_word(Play& play, std::string_view truth) {
    static constexpr std::string_view colours[] = {"tartan",  "chartreuse", "velvety", "loud",
                                                   "marbled", "minty",      "puce",    "glittering",
                                                   "dappled", "wobbly",     "mauve",   "herringbone"};
    return play.hallucinating() ? play.cosmetic.pick(colours) : truth;
}

std::string creatures_word(Play& play, std::string_view truth) {
    return play.hallucinating() ? plural_of(play.species(imagined_species(play.game.catalogue(), play.cosmetic)).name)
                                : std::string(truth);
}

std::string_view imagined_figment(Dice& dice) { return dice.chance(1, 4) ? dice.pick(figments) : ""; }

}  // namespace naiad
