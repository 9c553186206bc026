#include "support/premises.hpp"

#include "support/scenes.hpp"
#include "world/make/room_fillings.hpp"

namespace naiad {

Game premises(RoomKind kind, std::string_view hero, std::uint64_t seed, const Ruleset& rules) {
    const std::string scene = R"(
depth = 2
map = ["      -------",
       "      |.....|",
       "######+....@|",
       "      |.....|",
       "      -------"]
[hero]
role = "valkyrie"
)" + std::string(hero);
    Scene staged = read_scene(scene, "premises");
    staged.rules = rules;
    Game game = play_through(staged, seed);
    const Area floor{scene_centre - Point{4, 1}, scene_centre + Point{0, 1}};
    game.level.set_terrain(scene_centre - Point{5, 0}, kind == RoomKind::vault ? Terrain::wall : Terrain::open_door);
    game.level.rooms = {{.floor = floor, .kind = kind}};
    Play play(game);
    fill_special_rooms(play, {seed});
    return game;
}

}  // namespace naiad
