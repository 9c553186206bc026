#include "rules/turn/new_game.hpp"

#include <stdexcept>

#include "rules/magic/wish.hpp"
#include "rules/turn/journey.hpp"
#include "rules/turn/turn.hpp"
#include "world/make/hero_maker.hpp"
#include "world/make/item_maker.hpp"
#include "world/make/level_maker.hpp"
#include "world/make/pauper.hpp"
#include "world/play/inventory.hpp"
#include "world/play/luck.hpp"

namespace naiad {
namespace {

void leave_armor_behind(Play& play) {
    for (Item* item : snapshot_of(play.pack())) {
        if (item->item_class() == ItemClass::armor) play.level.destroy(*item);
    }
    close_up_letters(play);
}

void give_wand_of_wishing(Play& play) {
    Item& wand = make_plain_item(play, ItemKind::wand_of_wishing);
    wand.charges = 3;
    identify(play, give(play, play.hero(), wand));
}

void fit_out(Play& play, const Character& character, Mode mode) {
    give_starting_kit(play);
    if (character.pauper) make_pauper(play);
    if (character.deaf) play.hero().gain(Property::deaf);
    if (character.nudist) leave_armor_behind(play);
    if (character.blind) play.hero().gain(Property::blindness);
    if (mode == Mode::explore) give_wand_of_wishing(play);
    // The kit's stacks were made piece by piece, and every copy of the game would carry the empty slots.
    play.level.items.reclaim();
}

void welcome(Play& play, const NewGame& setup) {
    const Game& game = play.game;
    const Hero& hero = game.hero;
    const Gender gender = play.hero().gender;
    play.say("Hello {}, welcome to Naiad!", hero.name);
    play.say("You are {a} {1}{2}.", std::string(name_of(hero.alignment)) + " " + std::string(name_of(gender)),
             game.race_prefix(), role_name(hero.role, gender, game.rules.roles));
    if (setup.mode != Mode::normal) play.say("This is {} mode, which is not scored.", name_of(setup.mode));
    if (setup.mode == Mode::wizard) {
        for (const std::string& wish : setup.wizard_kit) fulfil_wish(play, wish);
    }
    if (game.omens.has(Omen::full_moon)) play.say("The moon is full tonight, and luck is with you.");
    if (game.omens.has(Omen::new_moon)) play.say("There is no moon tonight.  Tread with care.");
    if (game.omens.has(Omen::friday_the_13th)) play.say("It is Friday the 13th, and luck is against you.");
}

}  // namespace

Game start_game(const NewGame& setup) {
    Character character = setup.character;
    character.roster = setup.rules.roles;
    if (!is_possible(character)) throw std::invalid_argument("no hero has that role, race, gender and alignment");
    Stream choices = Stream{setup.seed}.fork(0);
    Dice dice(choices);
    Game game = make_bare_game(setup.seed, setup.rules, completed(character, dice));
    Play play(game);
    game.omens = setup.omens;
    game.atlas.change() = draw_atlas(game.catalogue().dungeon, setup.seed);
    game.began_at = setup.began_at;
    game.famous = setup.famous;
    game.settings.mode = setup.mode;
    game.settings.leaves_bones = setup.leaves_bones;
    if (game.rules.moon_shifts_luck) game.omens.remove(Omen::friday_the_13th);
    game.hero.luck = game.hero.reckoning.luck = resting_luck(game);
    if (setup.rerolls > 0) game.streams.detail = game.streams.detail.fork(static_cast<std::uint64_t>(setup.rerolls));
    game.hero.deeds[Deed::rerolled] = setup.rerolls;
    fit_out(play, character, setup.mode);
    make_level(play);
    place_hero(play, play.level.find(Terrain::up_stairs));
    give_starting_pet(play, setup.pet);
    settle(play);
    welcome(play, setup);
    return game;
}

}  // namespace naiad
