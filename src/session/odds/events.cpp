#include "session/odds/events.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "protocol/usage.hpp"

namespace naiad {
namespace {

constexpr EventInfo known_events[] = {
    {"altar.converted", "the altar turns to your god"},
    {"altar.hero_converted", "you change your god"},
    {"altar.own_kind", "you offer your own kind"},
    {"altar.wait_shortened", "you may pray again sooner"},
    {"amulet.pulled_back", "the Amulet pulls you back"},
    {"death.life_saved", "a life is saved"},
    {"demon.bribed", "the demon takes your bribe"},
    {"djinni.hostile", "a djinni attacks"},
    {"djinni.leaves", "a djinni leaves at once"},
    {"djinni.peaceful", "a djinni stays in peace"},
    {"djinni.tame", "a djinni serves you"},
    {"djinni.wish", "a djinni grants a wish"},
    {"door.kicked_open", "the door is kicked open"},
    {"door.trap", "the door's trap goes off"},
    {"drawbridge.lowered", "the drawbridge comes down"},
    {"drawbridge.raised", "the drawbridge goes up"},
    {"drawbridge.wrecked", "the drawbridge is wrecked"},
    {"fight.fled", "the foe gets away"},
    {"fight.lost", "you lose the fight"},
    {"fight.undecided", "neither wins"},
    {"fight.won", "you win the fight"},
    {"fountain.dip.bath", "you bathe, and may lose gold"},
    {"fountain.dip.chill", "you feel a harmless chill"},
    {"fountain.dip.coins", "coins turn up, unless it is looted"},
    {"fountain.dip.curse", "what you dip is cursed"},
    {"fountain.dip.curse_lifted", "a curse is lifted from what you dip"},
    {"fountain.dip.demon", "a water demon comes"},
    {"fountain.dip.excalibur", "you get Excalibur"},
    {"fountain.dip.gem", "a gem turns up, unless it is looted"},
    {"fountain.dip.gush", "water gushes out"},
    {"fountain.dip.mist", "the sword is cursed, and the fountain goes"},
    {"fountain.dip.nothing", "the fountain does nothing"},
    {"fountain.dip.nymph", "a water nymph comes"},
    {"fountain.dip.only_wet", "it only gets wet"},
    {"fountain.dip.snakes", "water moccasins come"},
    {"fountain.dip.tingle", "you feel a harmless tingle"},
    {"fountain.dip.uncurse", "any curse on it is lifted"},
    {"fountain.dries_up", "the fountain dries up"},
    {"fountain.dug", "the fountain is dug away"},
    {"fountain.kick.splash", "the water splashes"},
    {"fountain.quaff.breath", "your breath scares monsters"},
    {"fountain.quaff.contaminated", "the water is poisonous"},
    {"fountain.quaff.curse", "items in your pack may be cursed"},
    {"fountain.quaff.demon", "a water demon comes"},
    {"fountain.quaff.detect", "you sense monsters"},
    {"fountain.quaff.foul", "you vomit"},
    {"fountain.quaff.gem", "a gem turns up, or a nymph if it is looted"},
    {"fountain.quaff.gush", "water gushes out"},
    {"fountain.quaff.knowledge", "you learn about yourself"},
    {"fountain.quaff.magic", "the magic raises your attributes"},
    {"fountain.quaff.nymph", "a water nymph comes"},
    {"fountain.quaff.refresh", "you get a cool draught"},
    {"fountain.quaff.see_invisible", "you can see the invisible"},
    {"fountain.quaff.snakes", "water moccasins come"},
    {"fountain.quaff.tepid", "the water is tepid"},
    {"fountain.warning", "you get a last warning"},
    {"god.crowning", "you are crowned"},
    {"god.favour", "your god grants a favour"},
    {"god.gift", "your god gives an artifact"},
    {"god.pleased", "your god hears you"},
    {"god.wrath", "a god punishes you"},
    {"hero.dies", "you die"},
    {"hero.doomed", "you die unless cured"},
    {"hero.leaves", "you leave the dungeon"},
    {"hero.polymorphs", "you change form"},
    {"kick.ouch", "you hurt your foot"},
    {"monster.killed", "you kill a monster"},
    {"quest.banished", "your leader banishes you"},
    {"quest.done", "the Quest is done"},
    {"quest.given", "the Quest is given"},
    {"quest.refused", "the Quest is refused"},
    {"ritual.invocation", "the last stair opens"},
    {"shop.robbed", "you rob the shop"},
    {"sink.dip.pipes_break", "the sink becomes a fountain"},
    {"sink.fall", "you fall on the sink"},
    {"sink.kick.dish_washer", "a foocubus comes"},
    {"sink.kick.klunk", "the pipes only rattle"},
    {"sink.kick.pudding", "a black pudding comes"},
    {"sink.kick.waste", "waste comes up, the first time with a ring"},
    {"sink.quaff.clanking", "the pipes clank"},
    {"sink.quaff.elemental", "a water elemental comes"},
    {"sink.quaff.hard_water", "you gain a little experience"},
    {"sink.quaff.pipes_break", "the sink becomes a fountain"},
    {"sink.quaff.potion", "you drink a random potion"},
    {"sink.quaff.rat", "a sewer rat comes"},
    {"sink.quaff.ring", "a ring turns up, unless it is looted"},
    {"sink.quaff.scalding", "the water scalds you"},
    {"sink.quaff.sewage", "you drink sewage, and vomit"},
    {"sink.quaff.sip", "you take a harmless sip"},
    {"sink.quaff.song", "you hear singing"},
    {"sink.quaff.stench", "a cloud of gas rises"},
    {"sink.quaff.toxic", "the water polymorphs you"},
    {"sink.quaff.very_cold", "the water is very cold"},
    {"sink.quaff.very_warm", "the water is very warm"},
    {"sink.ring.buried", "the ring is buried below"},
    {"sink.ring.found", "you find a ring"},
    {"sink.ring.lost", "the ring is lost"},
    {"sink.ring.returned", "the ring comes back"},
    {"throne.acid", "acid burns you"},
    {"throne.banish", "you are teleported, or monsters wake"},
    {"throne.confuse", "you are confused"},
    {"throne.court", "a hostile court appears"},
    {"throne.curse", "you are cursed, or blinded if lucky"},
    {"throne.demons", "demons come"},
    {"throne.drain", "you lose a level"},
    {"throne.ennoble", "an attribute rises"},
    {"throne.genocide", "you may genocide a species"},
    {"throne.grease", "your pack is greased"},
    {"throne.insight", "items are identified"},
    {"throne.intrinsic", "you lose an intrinsic"},
    {"throne.muddle", "your wits are muddled"},
    {"throne.nothing", "the throne does nothing"},
    {"throne.polymorph", "you are polymorphed"},
    {"throne.restore", "you are healed and cured"},
    {"throne.sap", "an attribute drops"},
    {"throne.shock", "you get a shock"},
    {"throne.shuffle", "your attributes are shuffled"},
    {"throne.tax", "your gold goes"},
    {"throne.vanishes", "the throne vanishes"},
    {"throne.vision", "you see the invisible, or the map"},
    {"throne.wish", "you get a wish, or Luck if unlucky"},
    {"trap.magic.charm", "you gain charisma, and tame those beside you"},
    {"trap.magic.fire", "a tower of flame bursts up"},
    {"trap.magic.invisibility", "your invisibility changes"},
    {"trap.magic.nothing", "the magic does nothing"},
    {"trap.magic.roar", "monsters come in a blinding flash"},
    {"trap.magic.shiver", "you only shiver"},
    {"trap.magic.uncurse", "curses are lifted"},
    {"trap.sprung", "the trap goes off"},
    {"watch.angered", "the watch attacks"},
    {"watch.warning", "the watch warns you"},
    {"wish", "you get a wish"},
    {"wish.lessened", "you get less than you wished for"},
    {"wish.slips_away", "the artifact slips away"},
    {"wish.whole", "you get just what you wished for"},
    {"wizard.aggravates", "the Wizard wakes the level"},
    {"wizard.curses", "the Wizard curses your pack"},
    {"wizard.returns", "the Wizard returns"},
    {"wizard.summons", "the Wizard sends monsters"},
    {"wizard.unsettles", "the Wizard only unsettles you"},
};
static_assert(std::ranges::is_sorted(known_events, {}, &EventInfo::name));

[[noreturn]] void refuse_event(std::string_view name) {
    std::vector<std::string> names;
    for (const EventInfo& event : known_events) {
        names.emplace_back(event.name);
        names.emplace_back(event.name.substr(event.name.rfind('.') + 1));
    }
    throw UsageError(fmt::format(R"(there is no event called "{}"; the nearest is "{}")", printable(name, 80),
                                 nearest_word(printable(name, 80), names)));
}

}  // namespace

std::span<const EventInfo> all_events() { return known_events; }

bool goes_by_name(std::string_view event, std::string_view name) {
    return ("." + std::string(event) + ".").find("." + replaced(folded(name), ' ', '_') + ".") != std::string::npos;
}

std::string event_words(std::string_view name) {
    if (const auto* same = std::ranges::find(known_events, name, &EventInfo::name); same != std::end(known_events))
        return std::string(same->words);
    std::set<std::string_view> wordings;
    for (const EventInfo& event : known_events) {
        if (goes_by_name(event.name, name)) wordings.insert(event.words);
    }
    if (wordings.empty()) refuse_event(name);
    return wordings.size() == 1 ? std::string(*wordings.begin()) : fmt::format(R"("{}" comes about)", folded(name));
}

bool tells_outcome(std::string_view event) {
    constexpr std::string_view tables[] = {"djinni.", "fight.",  "fountain.",  "kick.",
                                           "sink.",   "throne.", "trap.magic."};
    return std::ranges::any_of(tables, [=](std::string_view table) { return event.starts_with(table); });
}

}  // namespace naiad
