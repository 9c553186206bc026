#include "front/console/lessons.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "session/scene/runner.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

bool is_downstairs(const View& view) { return view.status.depth > 1; }

bool is_equipped(const View& view) {
    return std::ranges::count(view.pack, Slot::weapon, &PackEntry::slot) > 0 &&
           std::ranges::count(view.pack, Slot::suit, &PackEntry::slot) > 0 && view.status.hunger < Hunger::hungry;
}

bool has_won_the_fight(const View& view) { return view.status.experience >= 3; }

bool has_tested_the_wand(const View& view) {
    return std::ranges::count(view.clues, Evidence::engraving, &Clue::evidence) > 0;
}

bool has_tried_the_water(const View& view) {
    const bool diluted = std::ranges::any_of(view.pack, [](const PackEntry& item) {
        return item.diluted || item.kind == ItemKind::potion_of_water || item.look == ItemKind::potion_of_water;
    });
    return diluted && std::ranges::count(view.clues, Evidence::sink, &Clue::evidence) > 0;
}

constexpr Lesson course[] = {
    {"Getting about", R"(You are the @.  The arrow keys move you, and so do these letters:

    y k u
    h @ l
    b j n

A + in a wall is a door: walk into it, and it opens.  # is a corridor.  A > is
a staircase: stand on it, and press > to go down.

Space goes on from a page like this one.  Esc backs out of any question.)",
     "Walk to the > and press >.  Or let ^E (Ctrl and E) explore for you.", R"(
map = """
--------         -------
|......|    #####+.....|
|.@....+#####    |...>.|
|......|         -------
--------
"""
hero = {role = "valkyrie", gender = "female", hp = 16}
)",
     is_downstairs,
     "You are the figure in the framed square.  Click or tap any square that you know, and you walk there.  The arrow "
     "keys and the pad take single steps.\n"
     "Walk into a door, and it opens.  Explore walks by itself until something new turns up.\n"
     "What can be done where you stand comes up as buttons: on a staircase, \"go down\".",
     "Find the staircase, by clicking or with Explore.  Stand on it, and go down."},

    {"Things", R"(The symbols on the floor are things: ) is a weapon, [ armor and % food.
Stand on one, and press , to pick it up.

i shows your pack.  Press a thing's letter there to see what you can do with it.
The same letters work without the menu: w wields, W wears and e eats.

The last line of the screen says that you are Hungry.  That can kill.)",
     "Pick all three up with , then wield (w), wear (W) and eat (e).", R"(
room = [11, 5]
place = [{at = [2, 0], items = "spear"}, {at = [3, -1], items = "leather jacket"}, {at = [4, 1], items = "fortune cookie"}]
hero = {role = "valkyrie", gender = "female", hp = 16, nutrition = 145}
)",
     is_equipped,
     "Things lie on the floor: a weapon, armor and food.  Stand on one, and a button offers to pick it up.\n"
     "Pack lists what you carry.  Choose a thing there to see what you can do with it.\n"
     "Beside your health it says that you are Hungry.  That can kill.",
     "Pick all three things up.  In your pack, wield the spear, wear the jacket and eat the cookie."},

    {"Fighting", R"(Letters are monsters.  Walk into one to attack it.  To learn about one first,
press ; and then m, which puts the cursor on the nearest.

HP, in the last line, is your life.  It comes back with time: 20s waits for 20
turns, and finds any hidden door beside you as well.

In a corridor, monsters can come at you only one at a time.)",
     "Kill the three jackals.  They are the d.", R"(
map = """
      ------------
      |..........|
<####@...........|
      |..........|
      ------------
"""
place = [{at = [1, 0], feature = "doorway"}, {at = [9, -1], monster = "jackal"}, {at = [10, 0], monster = "jackal"}, {at = [9, 1], monster = "jackal"}]
hero = {role = "valkyrie", gender = "female", hp = 25, str = 18, dex = 18, carrying = ["wielded +2 long sword", "worn +3 small shield"]}
)",
     has_won_the_fight,
     "Click or tap a monster beside you to attack it.  To learn about one first, click it with the right button, or "
     "hold your finger on it.\n"
     "The bar marked HP is your life.  It comes back with time: Rest waits for up to 20 turns, and finds any hidden "
     "door beside you as well.\n"
     "In a corridor, monsters can come at you only one at a time.",
     "Kill the three jackals.  Search lets them come to you."},

    {"The unknown", R"(Wands, potions, scrolls and rings look different in every game, and you must
find out what each is.  Your notebook does the remembering: it keeps every clue,
and shows in the pack what a thing may still be.  \ opens it.

A wand is safely tested by writing with it on the floor.)",
     "Press E, then a for the wand, then write any word and press Enter.", R"(
room = [11, 5]
hero = {role = "valkyrie", gender = "female", hp = 16, carrying = "wand of sleep"}
)",
     has_tested_the_wand,
     "Wands, potions, scrolls and rings look different in every game, and you must find out what each is.\n"
     "Your notebook does the remembering: it keeps every clue, and shows in the pack what a thing may still be.\n"
     "A wand is safely tested by writing with it on the floor.",
     "Choose the wand in your pack, engrave with it, and write any word."},

    {"A fountain and a sink", R"(The { is a fountain.  Stand on it to drink (q), or to dip a thing into it: type
#dip and Enter.  Dipping turns a potion into water, and now and then lifts a
curse, brings snakes or grants a wish.  #odds tells you the exact chances.

The # is a sink.  A ring that you drop on it (d) is mostly lost, but what the
sink does then tells your notebook what kind it was.)",
     "Dip the potion in the fountain { with #dip, and drop a ring on the sink #.", R"(
room = [13, 5]
place = [{at = [-3, 0], feature = "fountain"}, {at = [3, 0], feature = "sink"}]
hero = {role = "valkyrie", gender = "female", hp = 60, carrying = ["potion of booze", "ring of warning", "ring of warning", "wielded +2 long sword"]}
)",
     has_tried_the_water,
     "To your left is a fountain.  Stand on it to drink, or to dip a thing into it.  Dipping turns a potion into "
     "water, and now and then lifts a curse, brings snakes or grants a wish.  A button shows the exact odds.\n"
     "To your right is a sink.  A ring that you drop down it is mostly lost, but what the sink does then tells your "
     "notebook what kind it was.",
     "Stand on the fountain and dip the potion.  Stand on the sink and drop a ring."},
};

}  // namespace

std::span<const Lesson> lessons() { return course; }

std::string lesson_heading(std::size_t index) {
    return fmt::format("Lesson {} of {}: {}", index + 1, lessons().size(), lessons()[index].title);
}

Session lesson_session(std::size_t index, std::uint64_t seed) {
    return Session(play_through(read_scene(lessons()[index].scene, "tutorial"), seed));
}

}  // namespace naiad
