#include "session/queries/advice_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "player/notebook/notebook.hpp"
#include "protocol/usage.hpp"
#include "session/queries/situations.hpp"
#include "world/play/inventory.hpp"
#include "world/query/perception.hpp"

namespace naiad {
namespace {

constexpr std::size_t most_tactics = 12;
constexpr int level_for_excalibur = 5;

double read_risk(const std::string& typed) {
    std::string text(trimmed(typed));
    const bool is_percent = text.ends_with('%');
    if (is_percent) text.pop_back();
    char* end = nullptr;
    const double risk = std::strtod(text.c_str(), &end) / (is_percent ? 100 : 1);
    if (text.empty() || *end != '\0' || !(risk >= 0 && risk <= 1))
        throw UsageError(
            fmt::format(R"(--risk: expected a chance such as 5% or 0.05, not "{}")", printable(typed, 40)));
    return risk;
}

Tactic tactic(std::string words, std::initializer_list<Command> commands) {
    Tactic made{.words = std::move(words)};
    for (const Command& command : commands) made.steps.push_back({.command = command});
    return made;
}

Tactic kicking_from_beside() {
    return tactic("Kick it", {{.verb = Verb::move, .direction = Direction::west},
                              {.verb = Verb::kick, .direction = Direction::east}});
}

/// Either it has made itself known, or the notebook has only one kind left for it.
bool knows_ring(const SceneRun& run) {
    const std::vector<Clue>& clues = run.game.discoveries.clues;
    const auto clue = std::ranges::find(clues, Evidence::sink, &Clue::evidence);
    if (clue == clues.end()) return false;
    const Game& game = run.game;
    const bool is_known = std::ranges::any_of(game.catalogue().of(ItemClass::ring), [&](const ItemInfo& ring) {
        return ring.exists() && knows_kind(game, ring.id) && game.appearances[ring.id] == clue->look;
    });
    return is_known ||
           weigh(game.catalogue().kinds_that_look_like(clue->look), std::span(&*clue, 1), game.rules).size() == 1;
}

void set_goal(Query& query, const std::string& want) {
    constexpr std::pair<std::string_view, std::string_view> events[] = {
        {"attributes", "fountain.quaff.magic"}, {"excalibur", "fountain.dip.excalibur"}, {"ring", "sink.ring.found"}};
    if (want == "identify") {
        query.enquiry.goal = knows_ring;
        query.goal_words = "you learn the ring's kind";
        return;
    }
    const auto* named = std::ranges::find(events, want, [](const auto& event) { return event.first; });
    query.aim_at(named == std::end(events) ? want : named->second);
}

Scene feature_scene(Terrain feature, const std::string& want, const AdviceRequest& request) {
    Scene scene{.here = Tile{.terrain = feature}, .hero = {.role = Role::valkyrie, .gender = Gender::female}};
    outfit(scene.hero);
    const auto is_sword = [](const std::string& name) { return folded(name).find("long sword") != std::string::npos; };
    if (want == "excalibur") {
        scene.hero.level = level_for_excalibur;
        scene.hero.alignment = Alignment::lawful;
        if (std::ranges::none_of(request.carrying, is_sword)) scene.hero.carrying = {item_described("long sword")};
    }
    if (want == "identify") {
        scene.hero.carrying = {item_described("unknown ring")};
        scene.hero.carrying.front().looks_plain = true;
    }
    scene.hero.carrying.push_back(item_described("rock"));
    return scene;
}

std::string item_words(const SceneItem& item) {
    return item.description == "rock" ? "something that water does not harm" : "the " + printable(item.description, 60);
}

/// `letters` are those of the items, in order.
std::vector<Tactic> tactics_at(const Scene& scene, const std::string& letters) {
    const bool is_sink = scene.here->terrain == Terrain::sink;
    std::vector<Tactic> tactics{tactic("Drink", {{.verb = Verb::quaff}})};
    if (is_sink) tactics.push_back(kicking_from_beside());
    std::vector<std::string> named;
    for (std::size_t index = 0; index < letters.size() && (!is_sink || scene.rules.sink_dipping); ++index) {
        const SceneItem& item = scene.hero.carrying[index];
        if (item.worn || (item.description == "rock" && std::ranges::count(named, item_words(item)) > 0)) continue;
        const bool is_another = std::ranges::count(named, item_words(item)) > 0;
        named.push_back(item_words(item));
        tactics.push_back(
            tactic("Dip " + named.back() +
                       (is_another ? fmt::format(" (number {})", std::ranges::count(named, named.back())) : ""),
                   {{.verb = Verb::dip, .item = letters[index]}}));
    }
    return tactics;
}

std::vector<Tactic> ways_to_identify() {
    const Command drop_ring{.verb = Verb::drop, .item = short_form_letter(0)};
    return {tactic("Drop the ring down the sink", {drop_ring}),
            tactic("Put some junk on the sink, then drop the ring",
                   {{.verb = Verb::drop, .item = short_form_letter(1)}, drop_ring})};
}

std::vector<Tactic> tactics_in(const Scene& scene) {
    std::vector<Tactic> tactics;
    for (const Step& step : scene.steps) {
        const std::string words = capitalised(printable(step.text, 60));
        if (std::ranges::find(tactics, words, &Tactic::words) == tactics.end()) tactics.push_back({words, {step}});
    }
    if (!tactics.empty()) return tactics;
    if (!scene.here || !is_any_of(scene.here->terrain, Terrain::fountain, Terrain::sink))
        throw SceneError("advise: list the commands to choose from in `do`, or put the hero on a fountain or a sink");
    // After a kit the letters are a matter of chance.
    std::string letters;
    for (const SceneItem& item : scene.hero.carrying) {
        const bool is_gold = item.request.kinds.front() == ItemKind::gold_piece;
        const auto lettered = std::ranges::count_if(letters, [](char letter) { return letter != gold_letter; });
        if (!scene.hero.kit) letters += is_gold ? gold_letter : inventory_letters[lettered];
    }
    return tactics_at(scene, letters);
}

std::vector<Tactic> tactics_for(const Scene& scene, const std::string& want, const AdviceRequest& request) {
    if (request.scene) return tactics_in(scene);
    if (want == "identify") return ways_to_identify();
    std::string letters;
    for (const SceneItem& item : scene.hero.carrying) letters += item.letter;
    return tactics_at(scene, letters);
}

Terrain read_feature(const AdviceRequest& request) {
    const std::vector<std::string> features{"fountain", "sink"};
    if (request.words.size() != 1) throw UsageError("advise: give fountain, sink or a scene, and then --want");
    return read_choice("advise", request.words.front(), features) == 0 ? Terrain::fountain : Terrain::sink;
}

std::string read_want(const AdviceRequest& request, std::optional<Terrain> feature) {
    const int goals = (request.want ? 1 : 0) + (request.event ? 1 : 0) + (request.says ? 1 : 0);
    if (goals > 1) throw UsageError("advise: give only one of --want, --of and --says");
    std::string_view usual = "an event";
    if (feature) usual = feature == Terrain::fountain ? "wish, excalibur or attributes" : "ring or identify";
    if (goals == 0) throw UsageError(fmt::format("advise: say what you --want: {}", usual));
    std::string want = lower_case(trimmed(request.want.value_or("")));
    if (want == "identify" && feature != Terrain::sink) throw UsageError("--want identify is for advise sink");
    return want;
}

}  // namespace

Consultation consultation_of(const AdviceRequest& request) {
    const std::optional<Terrain> feature = request.scene ? std::nullopt : std::optional(read_feature(request));
    const std::string want = read_want(request, feature);
    Query query{.scene = feature ? feature_scene(*feature, want, request) : *request.scene,
                .enquiry = {.repeat = true}};
    if (request.want) set_goal(query, want);
    OddsRequest flags = request;
    if (feature == Terrain::fountain && !flags.magic) flags.magic = Magic::unknown;
    complete(query, flags);

    Dilemma dilemma{.enquiry = query.enquiry,
                    .tactics = tactics_for(query.scene, want, request),
                    .most_death = request.risk ? read_risk(*request.risk) : 1};
    if (dilemma.tactics.size() > most_tactics)
        throw SceneError(fmt::format("advise: there are more than {} commands to choose from", most_tactics));
    for (Possibility& possibility : dilemma.enquiry.possibilities) {
        std::vector<Step>& steps = possibility.scene.steps;
        steps.clear();
        for (const Tactic& one : dilemma.tactics) steps.insert(steps.end(), one.steps.begin(), one.steps.end());
    }
    return {std::move(dilemma), std::move(query)};
}

}  // namespace naiad
