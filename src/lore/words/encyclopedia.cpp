#include "lore/words/encyclopedia.hpp"

#include <algorithm>
#include "base/text.hpp"
#include "lore/dungeon/trap.hpp"
#include "lore/monsters/species.hpp"
#include "lore/words/item_request.hpp"

namespace naiad {
namespace {

constexpr Lore features[] = {
    {"fountain", R"(Rest! This little Fountain runs
Thus for aye: -- It never stays
For the look of summer suns,
Nor the cold of winter days.
Whose'er shall wander near,
When the Syrian heat is worst,
Let him hither come, nor fear
Lest he may not slake his thirst:
He will find this little river
Running still, as bright as ever.
Let him drink, and onward hie,
Bearing but in thought, that I,
Erotas, bade the Naiad fall,
And thank the great god Pan for all!

    For a Fountain, by Bryan Waller Procter)"},
    {"air", "Nothing at all, and a great deal of it. Without a way to fly, three steps in four go nowhere."},
    {"altar",
     "A god's doorstep. Whatever is dropped on it shows whether it is blessed or cursed, and a fresh "
     "corpse offered on it may earn luck, forgiveness or a gift."},
    {"cloud", "It can be walked through, but not seen through."},
    {"corridor",
     "A passage one body wide, which is a comfort when there are many foes. Where one ends for no reason, "
     "search."},
    {"door",
     "Nobody passes one diagonally. A locked one gives way to a key, a wand or enough kicks, but a shop's "
     "door is best left alone."},
    {"doorway", "A gap where a door might have been. It can be crossed from any side."},
    {"drawbridge", "It obeys a tune of five notes, and wands of opening and locking. Do not be where it is going."},
    {"floor", "It takes writing in its dust, and a pick goes through it to the level below."},
    {"grave",
     "Someone who came this way before. Digging finds what they were buried with, and sometimes finds them "
     "awake."},
    {"ice", "Water that will bear your weight until it thaws. It is hard to keep your feet on."},
    {"iron bars", "You can see between them, and that is all."},
    {"ladder", "The stairs of a tower."},
    {"lava", "It kills whatever neither floats nor resists fire, and is in no hurry about the rest."},
    {"rock", "What the dungeon was dug out of. There is gold in it, here and there."},
    {"sink",
     "Nobody knows who did the plumbing. A ring dropped down it shows its nature as it goes, a kick may "
     "bring up another, and whoever floats over it comes down hard."},
    {"staircase",
     "The way between levels. A pet that stands beside you comes too, and so do some foes. A second flight "
     "leads to another branch."},
    {"throne", "Sitting on one is a gamble, with a wish among the prizes. It seldom lasts many sittings."},
    {"trap",
     "Unseen until it is searched out or stepped on. One that you know of can be walked round, and some "
     "can be disarmed with #untrap."},
    {"tree", "It grows without sun, and gives way to an axe."},
    {"vibrating square", "The place where the last stair can be opened, with a bell, a book and seven candles."},
    {"wall", "Most can be dug through. Some hide a door, which searching beside it will find."},
    {"water",
     "Deep enough to drown in. It blanks paper, thins potions and rusts iron, and things live in it that "
     "will pull you under."},
};

constexpr std::pair<char, Lore> monster_classes[] = {
    {'a',
     {"ants and other insects", "Small, fast and seldom alone. Soldier ants have ended more hopes than dragons have."}},
    {'b', {"blobs", "Slow, and unpleasant to touch. The cube paralyses whoever hits it."}},
    {'c', {"cockatrices", "Their touch is stone, alive or dead. Wear gloves, and keep a lizard to eat."}},
    {'d',
     {"dogs and other canines",
      "From jackals to hell hounds, they hunt in packs. The domestic ones can be won with meat."}},
    {'e',
     {"eyes and spheres",
      "Spheres explode. The floating eye only looks at you, and whoever strikes it by hand may never move "
      "again."}},
    {'f', {"cats and other felines", "A kitten is a good friend, and grows. A tiger is neither."}},
    {'g',
     {"gremlins and gargoyles",
      "Gremlins breed in water and steal your gifts by night. Gargoyles are merely very hard."}},
    {'h', {"humanoids", "Dwarves hit harder than they look. If it has tentacles, keep it from your head."}},
    {'i', {"imps and minor demons", "More spite than strength. A homunculus bites you to sleep."}},
    {'j', {"jellies", "They mostly sit still, and punish whoever hits them."}},
    {'k', {"kobolds", "Weak, fond of darts, and poisonous to eat."}},
    {'l', {"leprechauns", "They take your gold and are gone. Carry none, and they have little to offer."}},
    {'m',
     {"mimics", "An item that is out of place may have a mouth. They are slow, so walk away if you can get loose."}},
    {'n',
     {"nymphs",
      "They steal one thing at a time, and vanish with it. Deal with them from a distance, or let them "
      "sleep."}},
    {'o', {"orcs", "They come in bands, and poison their arrows."}},
    {'p', {"piercers", "They hang from the ceiling and pass for stone."}},
    {'q', {"quadrupeds", "Heavy beasts with several attacks each. Do not take a rothe lightly."}},
    {'r', {"rodents", "Rats are a nuisance, and a rabid one saps your health. Moles eat metal."}},
    {'s', {"spiders and centipedes", "They hide under things, and most are venomous."}},
    {'t', {"trappers and lurkers", "They pass for floor or ceiling, and digest whoever comes by."}},
    {'u',
     {"unicorns and horses",
      "A horse can be ridden. A unicorn keeps out of line, loves gems, and has a horn that cures most ills."}},
    {'v', {"vortices", "They engulf you, and do their harm from all sides. From the inside you cannot miss."}},
    {'w', {"worms", "The long ones leave a tooth worth enchanting. The purple ones swallow people whole."}},
    {'x', {"fantastical insects", "A grid bug cannot move diagonally. A xan goes for the legs."}},
    {'y', {"lights", "They burst in your face, to blind you or to addle your sight."}},
    {'z', {"zruties", "Large, shaggy and uncomplicated."}},
    {'A', {"angelic beings", "The servants of lawful gods, and well armed by them."}},
    {'B', {"bats and birds", "Quick and erratic. Eating a bat makes you as unsteady as it was."}},
    {'C', {"centaurs", "Fast, and often armed with a bow."}},
    {'D',
     {"dragons", "Each colour has its breath, and its scales guard against the same. Stay out of line with them."}},
    {'E', {"elementals", "One of the four elements, in a temper. Air is the worst."}},
    {'F', {"fungi and molds", "Few of them move. Lichen keeps for ever; the others are best left untouched."}},
    {'G', {"gnomes", "The people of the Mines, peaceful towards their own kind and dwarves."}},
    {'H', {"giants", "They throw boulders, and their flesh makes you strong. A minotaur is worse, and cannot read."}},
    {'J', {"jabberwocks", "Usually asleep, which is the best way to leave them."}},
    {'K', {"Keystone Kops", "They come for shoplifters, in numbers, with pies."}},
    {'L', {"liches", "Dead sorcerers. The greater ones come to you, and curse what you carry."}},
    {'M', {"mummies", "Slow and well wrapped. What is inside is far too old to eat."}},
    {'N', {"nagas", "Serpents with a grip, a spit or a spell."}},
    {'O', {"ogres", "Strong, greedy and not much else."}},
    {'P',
     {"puddings and oozes",
      "They eat away at gear, and iron only makes more of some. The green one turns you into itself."}},
    {'Q', {"quantum mechanics", "After one hits you, your position is uncertain."}},
    {'R', {"rust monsters and disenchanters", "They do you no harm at all. It is your equipment that suffers."}},
    {'S', {"snakes", "They hide under things, and most are venomous. Fountains are full of them."}},
    {'T', {"trolls", "They get up again, unless they are eaten, tinned or turned to stone."}},
    {'U', {"umber hulks", "They dig through walls, and their gaze confuses."}},
    {'V',
     {"vampires", "Their bite takes a level. Kill the bat, the wolf or the fog, and the vampire is still to come."}},
    {'W', {"wraiths", "They drain levels, and a wraith's corpse gives one back."}},
    {'X', {"xorns", "They walk through rock, and eat metal."}},
    {'Y', {"apelike creatures", "A monkey steals. The larger ones hug."}},
    {'Z', {"zombies", "Slow and stupid, and their corpses are always tainted."}},
    {'@',
     {"humans and elves",
      "They pay no heed to Elbereth. Shopkeepers, priests and the watch are much stronger than a newcomer."}},
    {' ',
     {"ghosts", "Hard to hit and slow to do harm. One with a name guards what it owned in life, most of it cursed."}},
    {'&',
     {"demons",
      "They call in more of their kind, and fear silver. Some princes take bribes, and a water demon may be "
      "grateful."}},
    {'\'', {"golems", "Made things, which leave behind what they were made of."}},
    {';', {"sea monsters", "Some wrap themselves round you and pull. Keep a step back from the water."}},
    {':', {"lizards", "Mostly harmless. A dead lizard never rots, and cures stoning."}},
};

constexpr std::pair<ItemClass, std::string_view> item_classes[] = {
    {ItemClass::weapon, "Skill comes with use, and is claimed with #enhance. A cursed one welds itself to your hand."},
    {ItemClass::armor,
     "Each piece lowers your armor class, and lower is better. Some are magical, and some will not come "
     "off."},
    {ItemClass::ring, "One for each hand. They make you a little hungrier, and a sink will tell you which is which."},
    {ItemClass::amulet, "Worn round the neck. One saves your life, one strangles you, and one is what you came for."},
    {ItemClass::tool, "Applied with a. Bags, keys, lamps and horns are worth their weight; so is a pick."},
    {ItemClass::food, "Rations keep. Corpses do not, but a fresh one may pass on what it resisted."},
    {ItemClass::potion,
     "Drunk, thrown or dipped into. Two dips in a fountain make any of them water, which a god can make "
     "holy."},
    {ItemClass::scroll, "Read once and gone. A blessing, a curse or a confused reader changes what each does."},
    {ItemClass::spellbook, "Studied to learn its spell, at some risk if it is beyond you. Metal armor spoils casting."},
    {ItemClass::wand, "It holds a few charges. Engraving with one often shows what it is."},
    {ItemClass::coin, "Shopkeepers, priests, the Oracle and some demons all take it."},
    {ItemClass::gem, "Most are glass. A gray stone may hold your luck, or be too heavy to put down."},
    {ItemClass::rock,
     "A boulder can be pushed, and fills a pit or a pool. A statue can be broken, and may have something "
     "in it."},
    {ItemClass::ball, "It comes with a chain, as a punishment. It also makes a fair weapon."},
    {ItemClass::chain, "It joins you to an iron ball, until the curse is lifted."},
    {ItemClass::venom, "Spat by snakes and nagas, to blind or to burn."},
};

bool has_words(const std::string& text, std::string_view words) {
    return (" " + text + " ").find(" " + folded(words) + " ") != std::string::npos;
}

std::optional<Lore> of_feature(const std::string& text) {
    for (const TrapInfo& trap : trap_table) {
        if (text == folded(trap.name) && text != "vibrating square")
            return *std::ranges::find(features, "trap", &Lore::title);
    }
    if (has_words(text, "room")) return *std::ranges::find(features, "floor", &Lore::title);
    for (const Lore& feature : features) {
        if (has_words(text, feature.title)) return feature;
    }
    return std::nullopt;
}

std::optional<Lore> of_class(char symbol) {
    const auto* found = std::ranges::find(monster_classes, symbol, &std::pair<char, Lore>::first);
    return found == std::end(monster_classes) ? std::nullopt : std::optional(found->second);
}

std::optional<Lore> of_monster(std::string text) {
    for (const std::string_view word : {"a", "an", "the", "peaceful", "tame"}) strip_word(text, word);
    const std::optional<Species> species = species_named(text.substr(0, text.find(" called ")));
    return species ? of_class(usual_symbol(species_table[*species].family)) : std::nullopt;
}

std::optional<Lore> of_item(const std::string& text) {
    const Appearances unshuffled{all_of<ItemKind>};
    ItemReading read;
    for (const Edition edition : all_of<Edition>) {
        if (read.reading != Reading::understood) read = read_item_request(text, &unshuffled, edition);
    }
    for (const auto& [item_class, words] : item_classes) {
        const bool fits = read.reading == Reading::understood
                              ? info(read.request.kinds.front()).item_class == item_class
                              : has_words(text, name_of(item_class));
        if (fits) return Lore{name_of(item_class), words};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Lore> look_up(std::string_view description) {
    const std::string text = folded(description);
    if (trimmed(description).size() == 1) return of_class(trimmed(description).front());
    if (const std::optional<Lore> monster = of_monster(std::string(trimmed(description)))) return monster;
    // "water" is also a potion and "solid rock" a stone, but "potion of water" is no pool.
    const bool is_counted = text.starts_with("a ") || text.starts_with("an ") || text.find(" of ") != std::string::npos;
    const std::optional<Lore> feature = of_feature(text);
    const std::optional<Lore> item = of_item(text);
    return !feature || (item && is_counted) ? item : feature;
}

}  // namespace naiad
