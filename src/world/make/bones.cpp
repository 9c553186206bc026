#include "world/make/bones.hpp"
#include <algorithm>
#include <utility>
#include "world/make/item_maker.hpp"
#include "world/make/monster_gear.hpp"
#include "world/make/monster_maker.hpp"
#include "world/play/inventory.hpp"
#include "world/query/places.hpp"

namespace naiad {
namespace {

using enum ItemKind;

/// A level that opens into another branch is one game's own. So is a first level, but for those of the Mines and
/// Gehennom, whose stairs can be led anew.
bool can_hold_bones(const Atlas& atlas, Address address) {
    const auto opens_here = [&](const BranchPlan& plan) {
        return plan.bottom > 0 && !plan.adrift && plan.entrance == address;
    };
    return atlas.has(address) && !info(atlas.site_at(address)).traits.has(SiteTrait::no_bones) &&
           (address != atlas.entry_of(address.branch) || is_any_of(address.branch, Branch::mines, Branch::gehennom)) &&
           std::ranges::none_of(atlas.branches, opens_here);
}

/// A special level's bones fit it at whatever depth it is.
Address address_in(const Atlas& atlas, const Level& level) {
    if (!fills_gaps(level.site)) return atlas.address_of(level.site);
    return level.exits.empty() ? level.address() : atlas.entry_of(level.branch);
}

void shift_turns(Level& level, int shift) {
    const auto move = [shift](int& turn) { turn = turn == 0 ? 0 : std::max(1, turn + shift); };
    for (Item& item : level.items) {
        if (!item.is(ItemFlag::frozen)) item.made_on_turn += shift;
        move(item.rests_until);
        move(item.due_turn);
    }
    for (Thaw& ice : level.thaws) move(ice.turn);
}

void make_ordinary(Item& item) {
    constexpr std::pair<ItemKind, ItemKind> lookalikes[] = {{amulet_of_yendor, imitation_amulet},
                                                            {bell_of_opening, bell},
                                                            {book_of_the_dead, book_of_blank_paper},
                                                            {candelabrum_of_invocation, wax_candle}};
    for (const auto& [unique, lookalike] : lookalikes) {
        if (item.kind != unique) continue;
        item.kind = lookalike;
        item.charges = 0;
        item.beatitude = Beatitude::cursed;
    }
    item.known = {};
    if (!is_any_of(item.kind, corpse, statue)) item.name = {};
    item.letter = 0;
    for (const ItemFlag flag : {ItemFlag::attached, ItemFlag::own, ItemFlag::was_pet, ItemFlag::prize})
        item.flags.remove(flag);
}

Species mummy_of(Race race) {
    switch (race) {
        case Race::elf: return Species::elf_mummy;
        case Race::dwarf: return Species::dwarf_mummy;
        case Race::gnome: return Species::gnome_mummy;
        case Race::orc: return Species::orc_mummy;
        case Race::human: break;
    }
    return Species::human_mummy;
}

/// Some of the undead make more of their kind.
Species afterlife(const Game& game) {
    const Ending& ending = *game.ending;
    if (ending.fate == Fate::slimed) return Species::green_slime;
    switch (game.species(ending.killer.value_or(Species::human)).family) {
        case Family::wraith: return Species::wraith;
        case Family::mummy: return mummy_of(game.hero.race);
        case Family::vampire: return game.hero.race == Race::human ? Species::vampire : Species::ghost;
        default: return ending.killer == Species::ghoul ? Species::ghoul : Species::ghost;
    }
}

void dig_grave(Play& play, Point at) {
    Item& corpse = make_corpse(play, info(play.you.race).corpse);
    corpse.name = play.game.texts.keep(play.you.name);
    play.level.put_on_floor(corpse, at);
    if (!play.rules.has_graves || play.level.terrain(at) != Terrain::floor || play.level.trap_at(at) != nullptr) return;
    play.level.set_terrain(at, Terrain::grave);
    play.level.epitaphs.push_back({at, play.game.texts.keep(play.you.name + ", " + play.game.ending->cause)});
}

void lay_hero_to_rest(Play& play) {
    Body& hero = play.hero();
    const Point at = hero.at;
    const TextId name = play.game.texts.keep(play.you.name);
    play.level.move(hero, nowhere);
    Item* stone = nullptr;
    Body* risen = nullptr;
    if (play.game.ending->fate == Fate::petrified) {
        stone = &play.level.put_on_floor(make_plain_item(play, statue), at);
        stone->species = hero.form;
        stone->name = name;
    } else {
        risen = &make_monster(play, afterlife(play.game), at, Outfit::unarmed);
        risen->name = name;
        risen->level = hero.level;
        risen->gender = hero.gender;
        if (risen->species().family == Family::mummy) give(play, *risen, make_plain_item(play, mummy_wrapping));
        risen->hit_points = risen->max_hit_points = hero.max_hit_points;
        risen->moods.add(Mood::asleep);
        if (risen->form == Species::ghost && play.game.ending->fate != Fate::burnt) dig_grave(play, at);
    }
    for (Item& item : play.level.pack(hero)) {
        if (item.kind != gold_piece && play.detail.chance(4, 5)) item.beatitude = Beatitude::cursed;
        if (const std::optional<Point> counter = play.game.ending->heir; counter && on_map(*counter))
            play.level.put_on_floor(item, *counter);
        else if (stone != nullptr) play.level.put_in_container(item, *stone);
        else if (risen->form == Species::ghost) play.level.put_on_floor(item, at);
        else give(play, *risen, item);
    }
    if (risen != nullptr) dress_monster(play.level, *risen);
    play.level.fallen = {at, name};
    play.level.destroy(hero);
}

void release_monsters(Level& level) {
    for (Body& monster : level.bodies) {
        const bool of_the_story =
            is_any_of(monster.form, Species::wizard_of_yendor, Species::medusa, Species::vlad_the_impaler) ||
            monster.species().voice == Voice::nemesis;
        if (of_the_story) level.destroy(monster);
        // A pet has had a long time to forget.
        if (monster.tame()) monster.attitude = Attitude::hostile;
        for (const Mood mood : {Mood::leashed, Mood::starving, Mood::owned}) monster.moods.remove(mood);
        monster.tameness = monster.hungry_on_turn = monster.called_on_turn = 0;
        // A shopkeeper has no quarrel with the next to come, and a guard has gone home.
        if (monster.exists() && (monster.form == Species::guard || (monster.pursuit && monster.post == nowhere)))
            level.destroy(monster);
        if (shop_kept_by(level, monster) != nullptr) monster.attitude = Attitude::peaceful;
        monster.pursuit.reset();
    }
}

void forget_hero(Level& level) {
    for (Item& item : level.items) {
        if (item.place == Place::loose) level.destroy(item);
        else make_ordinary(item);
    }
    for (Trap trap : std::vector(level.traps()))
        level.add_trap({.at = trap.at,
                        .kind = trap.kind,
                        .seen = trap.kind == TrapKind::hole,
                        .to_vault = trap.to_vault,
                        .run = trap.run});
    for (Room& room : level.rooms) room.entered = false;
    for (Shop& shop : level.shops)
        shop = {.floor = shop.floor,
                .door = shop.door,
                .trade = shop.trade,
                .keeper = shop.keeper,
                .tended = tender_of(level, shop) != nullptr};
    level.memory = {};
    level.unremembered = {};
    level.annotation = {};
    level.tastings.clear();
    level.clouds.clear();
    level.set_veiled({});
    level.restless_until = level.stasis_until = 0;
}

void adopt_names(Level& level, const Texts& from, Texts& to) {
    for (Item& item : level.items) item.name = to.keep(from[item.name]);
    for (Body& body : level.bodies) body.name = to.keep(from[body.name]);
    for (Epitaph& epitaph : level.epitaphs) epitaph.text = to.keep(from[epitaph.text]);
    if (level.fallen) level.fallen->text = to.keep(from[level.fallen->text]);
}

/// What can exist only once does so already, or does from now on.
void enrol_uniques(Game& game, Level& level) {
    for (Item& item : level.items) {
        if (item.artifact == Artifact::none) continue;
        if (game.can_make(item.artifact) && item.artifact != game.role().quest.artifact)
            game.artifacts_made.add(item.artifact);
        else item.artifact = Artifact::none;
    }
    for (Body& monster : level.bodies) {
        if (!monster.species().is_unique()) continue;
        if (game.census.gone(monster.form)) level.destroy(monster);
        game.census.extinct.add(monster.form);
    }
}

}  // namespace

std::optional<Bones> make_bones(Game game) {
    const bool eligible = game.settings.leaves_bones && game.settings.mode == Mode::normal && game.ending->died() &&
                          !game.hero.engulfed();
    Play play(game);
    const int odds = game.level.depth / 4;
    if (!eligible || !can_hold_bones(*game.atlas, game.level.address()) || !play.detail.chance(odds, odds + 1))
        return std::nullopt;
    if (Body* steed = play.steed()) {
        const std::optional<Point> beside = free_square_near(play, steed->form, steed->at);
        if (beside) play.level.move(*steed, *beside);
        else play.level.destroy(*steed);
    }
    lay_hero_to_rest(play);
    release_monsters(game.level);
    forget_hero(game.level);
    shift_turns(game.level, -game.turn);
    game.level.bodies.reclaim();
    game.level.items.reclaim();
    // No other game has the same levels at the far ends.
    for (Exit& exit : game.level.exits) exit.to = {};
    Bones bones{.edition = game.rules.items, .level = std::move(game.level), .role = game.hero.role};
    adopt_names(bones.level, game.texts, bones.texts);
    return bones;
}

std::string bones_name(const Bones& bones) {
    const Level& level = bones.level;
    std::string name = std::string(name_of(bones.edition)) + "-" + std::string(name_of(level.site)) +
                       (level.branch == Branch::quest ? "-" + std::string(name_of(bones.role)) : "");
    if (!fills_gaps(level.site)) return name;
    return name + "-" + (level.exits.empty() ? std::to_string(level.depth) : "first");
}

void consider_bones(Game& game, Bones bones) {
    const Address address = address_in(*game.atlas, bones.level);
    if (bones.edition != game.rules.items || !can_hold_bones(*game.atlas, address) ||
        game.atlas->site_at(address) != bones.level.site || address.branch != bones.level.branch)
        return;
    const bool first = address == game.atlas->entry_of(address.branch);
    if (first == bones.level.exits.empty() || (address.branch == Branch::quest && bones.role != game.hero.role)) return;
    // By the seed and the level, so that it does not matter in what order they are offered.
    constexpr std::uint64_t bones_label = 0x626f6e6573;  // "bones"
    Stream stream = Stream{game.seed}.fork(bones_label + index_of(address.branch)).fork(address.depth);
    if (Dice(stream).chance(1, 3)) game.bones.push_back(std::make_shared<const Bones>(std::move(bones)));
}

std::optional<Level> take_bones(Game& game, Address address) {
    const auto kept = std::ranges::find(game.bones, address,
                                        [&](const auto& bones) { return address_in(*game.atlas, bones->level); });
    if (kept == game.bones.end()) return std::nullopt;
    const std::shared_ptr<const Bones> bones = std::move(*kept);
    game.bones.erase(kept);
    game.bones_met.push_back(bones_name(*bones));
    Level level = bones->level;
    level.depth = address.depth;
    for (Exit& exit : level.exits) exit.to = game.atlas->branches[address.branch].entrance;
    adopt_names(level, bones->texts, game.texts);
    enrol_uniques(game, level);
    shift_turns(level, game.turn);
    level.rebuild_caches();
    return level;
}

}  // namespace naiad
