#include "rules/ground/light.hpp"
#include "rules/body/damage.hpp"
#include "rules/items/gear.hpp"
#include "world/play/inventory.hpp"

namespace naiad {
namespace {

void warn_of_failing_light(Play& play, const Item& light) {
    const bool waxen = is_candle(light.kind) || light.kind == ItemKind::candelabrum_of_invocation;
    if (light.kind == ItemKind::potion_of_oil ||
        (waxen ? !is_any_of(light.fuel, 75, 15) : !is_any_of(light.fuel, 150, 100, 50, 25)))
        return;
    const std::string_view extent = light.fuel <= 25 ? ", and will soon go out" : "";
    if (is_carried(play, light)) play.say("{Your} {~flicker}{1}.", light, extent);
    else play.show(square_of(play.level, light), "{The} {~flicker}{1}.", light, extent);
}

void burn_out(Play& play, Item& item) {
    snuff(play, item);
    if (item.kind == ItemKind::candelabrum_of_invocation) item.charges = 0;
    if (is_candle(item.kind) || item.kind == ItemKind::potion_of_oil) destroy_item(play, item);
}

}  // namespace

void light_up(Play& play, bool lit, int radius) {
    const Point centre = play.hero().at;
    if (!play.blind()) play.say("{}", lit ? "A lit field surrounds you!" : "The light around you dies!");
    const SquareSet in_line = play.sight().in_line;
    around(centre, radius).for_each([&](Point at) {
        if (!in_line.has(at) || squared_distance(centre, at) > radius * (radius + 1)) return;
        play.level.set_lit(at, lit);
        for (Item& item : play.level.pile(at)) {
            if (!lit) snuff(play, item);
        }
        if (!lit && play.level.memory[at].ground == Ground::floor)
            play.level.memory.change(at).ground = Ground::dark_floor;
        if (Body* body = play.level.body_at(at); body != nullptr && lit)
            dazzle_gremlin(play, *body, play.detail.die(5));
    });
    for (Item& item : play.pack()) {
        if (!lit) snuff(play, item);
    }
}

void dazzle_gremlin(Play& play, Body& body, int damage) {
    if (body.form != Species::gremlin || !body.exists()) return;
    play.tell_of(body, "{The} {~howl} at the light!");
    hurt(play, body, damage, {.what = "a bright light", .by = &play.hero()});
}

bool gives_light(ItemKind kind) { return burns_fuel(kind) || kind == ItemKind::magic_lamp; }

void kindle(Play& play, Item& item) {
    item.flags.add(ItemFlag::lit);
    play.level.touch(item);
}

bool snuff(Play& play, Item& item) {
    if (!item.is(ItemFlag::lit)) return false;
    if (is_carried(play, item)) play.say("{Your} {~go} out.", item);
    item.flags.remove(ItemFlag::lit);
    return true;
}

void burn_fuel(Play& play) {
    for (const Item& seen : std::as_const(play.level.items)) {
        if (!seen.is(ItemFlag::lit) || !burns_fuel(seen.kind)) continue;
        Item& item = play.level.items[seen.id];
        if (--item.fuel <= 0) burn_out(play, item);
        else warn_of_failing_light(play, item);
    }
}

}  // namespace naiad
