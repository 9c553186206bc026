#include "world/make/site_tenants.hpp"

#include "base/text.hpp"
#include "lore/words/item_request.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/monster_maker.hpp"
#include "world/make/site_items.hpp"
#include "world/make/site_words.hpp"
#include "world/make/species_choice.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

struct Tenant {
    std::optional<Species> species;  // nothing if all that would do are gone
    std::optional<Attitude> attitude;
    EnumSet<Mood> moods;
    std::string belongings;
    std::string name;
    std::string guise;
    std::string god;
};

/// Returns false if the words name none.
bool read_species(Play& play, std::string_view words, Tenant& tenant) {
    const Quest& quest = play.game.role().quest;
    if (words == "quest leader" || words == "quest guardian") {
        tenant.species = words == "quest leader" ? quest.leader : quest.guardian;
        tenant.attitude = Attitude::peaceful;
        if (words == "quest leader") tenant.belongings = play.game.catalogue().leader_gear[play.you.role];
    } else if (words == "quest nemesis") {
        tenant = {.species = quest.nemesis,
                  .attitude = Attitude::hostile,
                  .moods = tenant.moods,
                  .belongings = "uncursed Bell of Opening"};
    } else if (words == "random monster") {
        tenant.species = random_species(play);
    } else if (words.starts_with("random ") && words.size() == std::string_view("random X").size()) {
        tenant.species = random_of_class(play, family_usually_drawn(words.back()).value());
    } else {
        tenant.species = species_named(words);
        return tenant.species.has_value();
    }
    return true;
}

std::optional<Tenant> read_tenant(Play& play, std::string words) {
    Tenant tenant;
    tenant.belongings = take_clause(words, " carrying ");
    tenant.name = take_clause(words, " named ");
    tenant.guise = take_clause(words, " as ");
    tenant.god = take_clause(words, " serving ");
    if (strip_word(words, "peaceful")) tenant.attitude = Attitude::peaceful;
    if (strip_word(words, "hostile")) tenant.attitude = Attitude::hostile;
    tenant.moods.set(Mood::asleep, strip_word(words, "asleep"));
    tenant.moods.set(Mood::unencountered, strip_word(words, "waiting"));
    return read_species(play, words, tenant) ? std::optional(tenant) : std::nullopt;
}

void lay_quest_artifact(Play& play, Point at) {
    const Artifact artifact = play.game.role().quest.artifact;
    if (!play.game.can_make(artifact)) return;
    Item& item = make_plain_item(play, info(artifact).kind);
    item.beatitude = Beatitude::blessed;
    make_artifact(play, item, artifact);
    play.level.put_on_floor(item, at);
}

void put_on_guise(Play& play, Body& mimic, std::string_view guise) {
    if (guise.empty() || !mimic.is(Mood::hidden)) return;
    mimic.scenery = from_words<Ground>(guise);
    mimic.disguise = mimic.scenery ? std::nullopt : std::optional(site_item_kind(guise));
    play.level.touch(mimic);
}

void characterise(Play& play, Body& monster, const Tenant& tenant) {
    monster.attitude = tenant.attitude.value_or(monster.attitude);
    monster.moods |= tenant.moods;
    monster.moods.set(Mood::born_peaceful, !monster.hostile());
    if (!tenant.name.empty()) monster.name = play.game.texts.keep(tenant.name);
    if (!tenant.god.empty()) monster.god = god_named(play, tenant.god);
    monster.moods.set(Mood::sent, monster.god && monster.species().family == Family::angel);
    if (!monster.hostile() && is_any_of(monster.species().voice, Voice::leader, Voice::oracle))
        monster.post = monster.at;
    if (monster.form == Species::prisoner) monster.post = monster.at;
    put_on_guise(play, monster, tenant.guise);
}

}  // namespace

bool settle_tenant(Play& play, std::string words, Point at) {
    const std::optional<Tenant> tenant = read_tenant(play, std::move(words));
    if (!tenant) return false;
    if (tenant->species == play.game.role().quest.nemesis && play.level.site == Site::quest_goal)
        lay_quest_artifact(play, at);
    if (!tenant->species || play.game.census.gone(*tenant->species) || !play.game.catalogue().has(*tenant->species)) {
        // The game may need what it would have carried.
        for (Item* item : make_site_items(play, tenant->belongings)) play.level.put_on_floor(*item, at);
        return true;
    }
    if (Body* occupant = play.level.body_at(at)) play.level.destroy(*occupant);
    Body& monster = make_monster(play, *tenant->species, at);
    characterise(play, monster, *tenant);
    for (Item* item : make_site_items(play, tenant->belongings)) give(play, monster, *item);
    dress_monster(play.level, monster);
    return true;
}

std::optional<Alignment> god_named(Play& play, std::string_view word) {
    if (word == "own") return play.you.alignment_under_helm.value_or(play.you.alignment);
    if (word != "any" && word != "foreign") return from_words<Alignment>(word);
    std::vector<Alignment> gods(three_alignments.begin(), three_alignments.end());
    if (word == "foreign") std::erase(gods, god_named(play, "own"));
    else if (play.level.squares_of(Terrain::altar) < std::ssize(gods))
        whole_map.for_each([&](Point at) { std::erase(gods, play.level.tile(at).alignment); });
    return play.detail.pick(gods);
}

}  // namespace naiad
