#include "world/play/annals.hpp"

#include <algorithm>
#include <utility>

#include "world/query/perception.hpp"

namespace naiad {
namespace {

struct FeatLine {
    Feat feat{};
    std::string_view deed;
    bool is_achievement = true;
};

constexpr FeatLine feat_lines[] = {
    {Feat::mines, "entered the Gnomish Mines"},
    {Feat::minetown, "reached Minetown"},
    {Feat::mines_prize, "took the luckstone of Mines' End"},
    {Feat::shop, "entered a shop"},
    {Feat::temple, "entered a temple"},
    {Feat::oracle, "consulted the Oracle"},
    {Feat::novel, "read a novel"},
    {Feat::sokoban, "entered Sokoban"},
    {Feat::sokoban_prize, "took the prize of Sokoban"},
    {Feat::big_room, "entered the Big Room"},
    {Feat::gift, "were given an artifact by your god", false},
    {Feat::crowned, "were crowned", false},
    {Feat::converted, "changed your god", false},
    {Feat::quest_given, "were sent on the Quest", false},
    {Feat::bell, "took the Bell of Opening"},
    {Feat::quest_done, "completed the Quest", false},
    {Feat::medusa, "put an end to Medusa"},
    {Feat::tune_known, "learnt the tune of the drawbridge"},
    {Feat::gehennom, "entered Gehennom"},
    {Feat::candelabrum, "took the Candelabrum of Invocation"},
    {Feat::book, "took the Book of the Dead"},
    {Feat::invocation, "performed the invocation"},
    {Feat::amulet, "took the Amulet of Yendor"},
    {Feat::planes, "reached the Planes"},
    {Feat::astral, "reached the Astral Plane"},
    {Feat::ascension, "ascended"},
};

constexpr std::pair<Deed, std::string_view> first_deeds[] = {
    {Deed::ate, "had your first meal"},
    {Deed::ate_meat, "first ate meat"},
    {Deed::hit_with_weapon, "first struck with a weapon"},
    {Deed::killed, "made your first kill"},
    {Deed::read, "first read or wrote"},
    {Deed::prayed, "first had dealings with a god"},
    {Deed::polymorphed, "first changed your form"},
    {Deed::polymorphed_item, "first polymorphed a thing"},
    {Deed::cheated_at_sokoban, "first cheated in Sokoban"},
};

bool has_entered(const Level& level, RoomKind kind) {
    return std::ranges::any_of(level.rooms, [kind](const Room& room) { return room.kind == kind && room.entered; });
}

/// Those that no rule has to record, since they show in the game.
void gather_feats(Game& game) {
    const Level& level = game.level;
    const Hero& hero = game.hero;
    const std::pair<Feat, bool> signs[] = {
        {Feat::mines, level.branch == Branch::mines},
        {Feat::minetown, level.site == Site::minetown},
        {Feat::sokoban, level.branch == Branch::sokoban},
        {Feat::big_room, level.site == Site::big_room},
        {Feat::shop, std::ranges::any_of(level.shops, &Shop::visited)},
        {Feat::temple, has_entered(level, RoomKind::temple)},
        {Feat::oracle, game.saga.feats.has_any({Feat::minor_oracle, Feat::major_oracle})},
        {Feat::novel, hero.knacks.has(Knack::has_read_a_novel)},
        {Feat::medusa, game.census.died[Species::medusa] > 0},
        {Feat::gift, hero.gifts > 0},
        {Feat::crowned, hero.knacks.has(Knack::crowned)},
        {Feat::converted, hero.knacks.has(Knack::converted)}};
    for (const auto& [feat, shows] : signs) {
        if (shows) game.saga.feats.add(feat);
    }
}

void tell_of_ranks(Game& game) {
    constexpr int first_levels[] = {3, 6, 10, 14, 18, 22, 26, 30};
    Annals& annals = game.saga.annals;
    const Body& hero = game.hero_body();
    for (int rank = 0; const int level : first_levels) {
        if (++rank <= annals.rank || hero.level < level) continue;
        annals.rank = rank;
        annals.lines.push_back(
            {game.turn, "rose to be " + std::string(rank_title(game.role(), hero.gender, level)), true});
    }
}

}  // namespace

void keep_annals(Game& game) {
    if (!game.rules.keeps_chronicle) return;
    Annals& annals = game.saga.annals;
    annals.messages = game.messages_said;
    for (const auto& [deed, words] : first_deeds) {
        if (game.hero.deeds[deed] == 0 || annals.deeds.has(deed)) continue;
        annals.deeds.add(deed);
        add_to_annals(game, std::string(words));
    }
    tell_of_ranks(game);
    gather_feats(game);
    for (const FeatLine& line : feat_lines) {
        if (game.has(line.feat) && !annals.feats.has(line.feat))
            annals.lines.push_back({game.turn, std::string(line.deed), line.is_achievement});
    }
    annals.feats = game.saga.feats;
}

void add_to_annals(Game& game, std::string deed) {
    // A hero who can wish without end must not outgrow a save.
    constexpr std::size_t most_lines = 2000;
    std::vector<Annal>& lines = game.saga.annals.lines;
    if (game.rules.keeps_chronicle && lines.size() < most_lines) lines.push_back({game.turn, std::move(deed)});
}

void note_death_in_annals(Game& game, const Body& monster) {
    if (monster.species().is_unique() && monster.form != Species::medusa && game.census.died[monster.form] == 1)
        add_to_annals(game, "outlived " + body_name(in_plain_view(game, monster), Article::the));
}

}  // namespace naiad
