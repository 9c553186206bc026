#include "session/save/clue_migration.hpp"

#include <algorithm>

#include "session/save/field_reader.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

/// As format 1 has them, whatever the game says today. `{}` stands for any words, and the first that fits counts.
constexpr std::pair<std::string_view, Sign> stored_sentences[] = {
    {"", Sign::none},
    {"The sink quivers upward for a moment.", Sign::sink_quivers},
    {"You smell rotten {}.", Sign::rotten_smell},
    {"Static electricity surrounds the sink.", Sign::static_electricity},
    {"You hear loud noises coming from the drain.", Sign::drain_noises},
    {"You hear loud snores coming from the drain.", Sign::drain_snores},
    {"The {} flow seems fixed.", Sign::flow_fixed},
    {"The {} flow seems stronger now.", Sign::flow_stronger},
    {"The {} flow seems weaker now.", Sign::flow_weaker},
    {"The {} flow seems greater now.", Sign::flow_greater},
    {"The {} flow seems lesser now.", Sign::flow_lesser},
    {"The {} flow seems faster now.", Sign::flow_faster},
    {"The {} flow seems slower now.", Sign::flow_slower},
    {"The {} flow seems quicker now.", Sign::flow_quicker},
    {"The {} flow seems duller now.", Sign::flow_duller},
    {"The {} flow hits the drain.", Sign::flow_hits},
    {"The {} flow misses the drain.", Sign::flow_misses},
    {"The water's force seems greater now.", Sign::force_greater},
    {"The water's force seems smaller now.", Sign::force_smaller},
    {"Several flies buzz around the sink.", Sign::flies},
    {"Several {} buzz angrily around the sink.", Sign::angry_flies},
    {"You thought {} got lost in the sink, but there it is!", Sign::ring_found},
    {"The ring is regurgitated!", Sign::ring_regurgitated},
    {"The sink looks groovy.", Sign::sink_groovy},
    {"The faucets flash brightly for a moment.", Sign::faucets_flash},
    {"The hot {} faucet flashes brightly for a moment.", Sign::hot_faucet_flashes},
    {"The cold {} faucet flashes brightly for a moment.", Sign::cold_faucet_flashes},
    {"The sink looks as good as new.", Sign::sink_like_new},
    {"You don't see anything happen to the sink.", Sign::nothing_seen},
    {"You see the ring slide right down the drain!", Sign::ring_slides},
    {"You see some {} in the sink.", Sign::air_seen},
    {"The sink seems to blend into the floor for a moment.", Sign::sink_blends},
    {"The sink looks nothing like a fountain.", Sign::sink_unlike_fountain},
    {"The sink momentarily looks like a fountain.", Sign::sink_like_fountain},
    {"The sink momentarily looks like a regularly erupting geyser.", Sign::sink_like_geyser},
    {"The sink looks like it is being beamed aboard somewhere.", Sign::sink_beamed},
    {"The sink glows silver for a moment.", Sign::glows_silver},
    {"The sink glows black for a moment.", Sign::glows_black},
    {"The sink glows white for a moment.", Sign::glows_white},
    {"The sink glows red for a moment.", Sign::glows_red},
    {"The sink glows {} for a moment.", Sign::glows_strangely},
    {"Suddenly, {} from the sink!", Sign::things_vanish},
    {"The sink vanishes.", Sign::sink_vanishes},
    {"The sink momentarily vanishes.", Sign::sink_flickers},
    {"The sink transforms into {}.", Sign::sink_transforms},
    {"The wand unsuccessfully fights your attempt to write!", Sign::wand_fights},
    {"The bugs on the ground slow down!", Sign::bugs_slow},
    {"The bugs on the ground speed up!", Sign::bugs_speed},
    {"The bugs on the ground stop moving!", Sign::bugs_stop},
    {"The ground is riddled by bullet holes!", Sign::bullet_holes},
    {"A few ice cubes drop off your wand.", Sign::ice_cubes},
    {"The engraving now reads: \"{}\".", Sign::engraving_changes},
    {"The engraving vanishes!", Sign::engraving_vanishes},
    {"Gravel flies up from the floor.", Sign::gravel},
    {"Flames fly from the wand.", Sign::flames},
    {"Lightning arcs from the wand.", Sign::lightning},
};

struct StoredClue {
    std::string text;

    static void fields(auto& self, auto&& visit) { visit("text", self.text); }
};

struct StoredDiscoveries {
    std::vector<StoredClue> clues;

    static void fields(auto& self, auto&& visit) { visit("clues", self.clues); }
};

struct StoredGame {
    StoredDiscoveries discoveries;

    static void fields(auto& self, auto&& visit) { visit("discoveries", self.discoveries); }
};

bool fits_sentence(std::string_view text, std::string_view sentence) {
    const std::size_t gap = sentence.find("{}");
    if (gap == std::string_view::npos) return text == sentence;
    return text.starts_with(sentence.substr(0, gap)) && text.substr(gap).ends_with(sentence.substr(gap + 2));
}

/// Nothing for a sentence that no release has said, since a guess might rule out the truth.
std::optional<Clue> with_sign(const Game& game, Clue clue, std::string_view text) {
    if (clue.evidence == Evidence::wish) {
        // A wish left a clue only if it gave what it named, so the name need not be read.
        clue.wished = kind_with_look(game, clue.look);
        return clue.wished ? std::optional(clue) : std::nullopt;
    }
    for (const auto& [sentence, sign] : stored_sentences) {
        if (!fits_sentence(text, sentence)) continue;
        clue.sign = sign;
        return clue;
    }
    return std::nullopt;
}

}  // namespace

void migrate_clues(Game& game, std::string_view document) {
    StoredGame stored;
    FieldReader reader(document);
    reader.read_fields([&](auto&& visit) { visit("game", stored); });
    std::vector<Clue> clues;
    for (std::size_t index = 0; const Clue& old : game.discoveries.clues) {
        const std::optional<Clue> clue = with_sign(game, old, stored.discoveries.clues.at(index++).text);
        // Sentences that differed only in their gaps are one clue now.
        if (clue && std::ranges::find(clues, *clue) == clues.end()) clues.push_back(*clue);
    }
    game.discoveries.clues = std::move(clues);
}

}  // namespace naiad
