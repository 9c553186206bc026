// What the hero has noticed of things that are not identified yet.
#pragma once

#include <optional>
#include <string>

#include "lore/items/effect.hpp"
#include "lore/items/item_info.hpp"
#include "lore/items/sign.hpp"

namespace naiad {

NAIAD_ENUM(Evidence, std::uint8_t, sink, engraving, asking_price, offer, wish, use)

// `resented` is in a shop whose keeper is angry.
NAIAD_ENUM(Circumstance, std::uint8_t, blind, hallucinating, over_engraving, gullible, resented)

struct Clue {
    ItemKind look{};  // stands for an appearance, and says nothing of the kind that has it
    Evidence evidence{};
    Sign sign = Sign::none;  // of a sink or an engraving
    std::optional<ItemKind> wished;
    Effect effect = Effect::puzzling;  // of its use
    std::optional<ItemKind> shown;     // by an effect that is peculiar to it
    int price = 0;                     // asked for one, or offered for all
    int count = 1;
    int charisma = 0;
    EnumSet<Circumstance> circumstances;

    bool operator==(const Clue&) const = default;
    static void fields(auto& self, auto&& visit) {
        visit("look", self.look);
        visit("evidence", self.evidence);
        visit("sign", self.sign);
        visit("wished", self.wished);
        visit("effect", self.effect);
        visit("shown", self.shown);
        visit("price", self.price);
        visit("count", self.count);
        visit("charisma", self.charisma);
        visit("circumstances", self.circumstances);
    }
};

/// An appearance that the hero has identified, or has a name for.
struct Discovery {
    ItemKind look{};
    std::optional<ItemKind> kind;
    std::string called;

    bool operator==(const Discovery&) const = default;
};

}  // namespace naiad
