// The properties that a body has by its gear.
#include "world/state/level.hpp"

namespace naiad {
namespace {

/// A monster gets resistances, reflection, life saving, speed and invisibility from its gear, and no more.
constexpr PropertySet beyond_monsters{
    Property::levitation,   Property::water_walking,     Property::magical_breathing,
    Property::flying,       Property::jumping,           Property::see_invisible,
    Property::telepathy,    Property::displacement,      Property::stealth,
    Property::fumbling,     Property::teleportitis,      Property::teleport_control,
    Property::regeneration, Property::half_spell_damage, Property::half_physical_damage,
    Property::conflict,     Property::unchanging};

struct Conferred {
    PropertySet granted;
    PropertySet blocked;
};

void confer_by_wearing(const Item& item, const Body& body, Conferred& gear) {
    using enum ItemKind;
    gear.granted |= item.type().confers;
    if (item.kind == dragon_scale_mail && item.species != Species::yellow_dragon)
        gear.granted |= info(mail_of(item.species.value_or(Species::gray_dragon))).confers;
    if (item.kind == speed_boots) gear.granted.add(Property::very_fast);
    if (item.kind == alchemy_smock) gear.granted.add(Property::acid_resistance);
    if (is_any_of(item.kind, blindfold, towel)) gear.granted.add(Property::blindness);
    if (item.kind == cornuthaum && !body.is(Mood::wizardly)) gear.blocked.add(Property::clairvoyance);
    if (is_gold_dragon_armor(item.kind)) gear.blocked.add(Property::hallucination);
    if (item.kind == mummy_wrapping) gear.blocked.add(Property::invisibility);
}

void confer_by_artifact(const Item& item, Conferred& gear) {
    const ArtifactInfo& artifact = item.legend();
    gear.granted |= artifact.carried;
    if (item.is(ItemFlag::invoked)) {
        if (artifact.invocation == Invocation::invisibility) gear.granted.add(Property::invisibility);
        if (artifact.invocation == Invocation::levitation) gear.granted.add(Property::levitation);
        if (artifact.invocation == Invocation::conflict) gear.granted.add(Property::conflict);
    }
    const bool is_wearable = is_any_of(item.item_class(), ItemClass::armor, ItemClass::amulet) || is_eyewear(item.kind);
    if (is_wearable ? !item.worn() : item.slot != Slot::weapon) return;
    gear.granted |= artifact.in_use;
    if (item.artifact == Artifact::grayswandir) gear.blocked.add(Property::hallucination);
    if (item.artifact == Artifact::eyes_of_the_overworld) gear.blocked.add(Property::blindness);
}

void confer(const Item& item, const Body& body, Conferred& gear) {
    if (item.worn()) confer_by_wearing(item, body, gear);
    if (item.artifact != Artifact::none) confer_by_artifact(item, gear);
}

}  // namespace

PropertySet Level::conferred_by_gear(const Body& body) const {
    Conferred gear;
    for (const Item& item : pack(body)) confer(item, body, gear);
    return gear.granted;
}

void Level::refresh_granted(Body& body) {
    Conferred gear{.granted = body.abilities};
    if (body.stuck_turns > 0 && on_map(body.at)) {
        const Trap* trap = trap_at(body.at);
        gear.blocked.set(Property::levitation, trap == nullptr || !is_pit(trap->kind));
    }
    for (const Item& item : std::as_const(*this).pack(body)) {
        confer(item, body, gear);
        may_have_flames = may_have_flames || (item.worn() && is_gold_dragon_armor(item.kind));
    }
    if (!body.is_hero()) gear.granted -= beyond_monsters;
    body.set_granted(gear.granted, gear.blocked);
    may_have_flames = may_have_flames || body.species().shines();
}

}  // namespace naiad
