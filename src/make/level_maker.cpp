#include "make/level_maker.hpp"

#include "make/room_digger.hpp"

namespace naiad {

void make_level(Play& play) {
    dig_room(play.level, {{30, 6}, {50, 14}}, true);
    play.level.set_terrain({32, 8}, Terrain::up_stairs);
    play.level.set_terrain({40, 10}, Terrain::fountain);
    play.level.set_terrain({48, 12}, Terrain::down_stairs);
}

}  // namespace naiad
