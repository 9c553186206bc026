// The levels and shops of NetHack 5.0, as changes to those of 3.6.
#include <algorithm>

#include "lore/editions/catalogue.hpp"

namespace naiad {
namespace {

constexpr EnumArray<Role, std::string_view> gear_of_leaders{{
    "uncursed +3 fedora and uncursed +3 bullwhip",
    "uncursed +4 two-handed sword and uncursed +3 chain mail",
    "uncursed +4 club and uncursed +4 leather armor",
    "uncursed +4 silver dagger and uncursed potion of full healing",
    "blessed +4 Excalibur and uncursed +3 plate mail",
    "uncursed +5 robe",
    "blessed +4 mace and uncursed +3 robe",
    "uncursed +4 silver dagger and uncursed +4 leather armor and 6 uncursed +2 daggers",
    "uncursed +4 bow and 30 uncursed +3 arrows and uncursed +3 leather armor",
    "uncursed +4 katana and uncursed +4 splint mail",
    "uncursed +3 Hawaiian shirt and uncursed +3 low boots",
    "uncursed +4 long sword and uncursed +4 banded mail",
    "uncursed +4 quarterstaff and uncursed +4 elven cloak",
}};

constexpr std::string_view varied_miners =
    "6-8 gnome; 2 dwarf; 1 gnome lord; 2 random G; 1 random h; 6 random trap; 1 random tool; 2-5 random gem; 2-4 "
    "random "
    "item; 75% 1-2 boulder";

constexpr std::string_view likely_prizes[] = {
    "1 75% prize uncursed bag of holding else prize uncursed amulet of reflection & engraving Elbereth & cursed scroll "
    "of scare monster",
    "1 75% prize uncursed amulet of reflection else prize uncursed bag of holding & engraving Elbereth & cursed scroll "
    "of scare monster"};

constexpr std::string_view castle_chest =
    "1 locked chest holding wand of wishing and potion of gain level & engraving Elbereth & cursed scroll of scare "
    "monster";

void deal_anew(Blueprint& design, char symbol, std::string_view among) {
    for (auto& entry : design.legend) {
        if (entry.symbol == symbol) entry.among = among;
    }
}

Flip flip_in_5_0(const Blueprint& design) {
    const bool lopsided = is_any_of(design.name, "the rift", "the lamplit hall", "the delta");
    if (design.site == Site::big_room) return lopsided ? Flip::both_ways : Flip::never;
    if (is_any_of(design.site, Site::oracle, Site::juiblex)) return Flip::never;
    return design.site == Site::castle ? Flip::sideways : Flip::both_ways;
}

bool is_hot_in_5_0(const Blueprint& design) {
    const bool cool = is_any_of(design.site, Site::valley, Site::juiblex) || design.traits.has(SiteTrait::cold);
    return design.site == Site::fire || (info(design.site).branch == Branch::gehennom && !cool);
}

/// `number` is its place among the designs of its site.
void bring_up_to_5_0(Blueprint& design, std::size_t number) {
    using enum Site;
    design.flip = flip_in_5_0(design);
    design.traits.set(SiteTrait::hot, is_hot_in_5_0(design));
    design.has_chute = info(design.site).branch == Branch::sokoban;
    if (is_any_of(design.site, asmodeus, orcus, gatehouse, false_tower, wizard_1, wizard_2, wizard_3))
        design.ruin = Ruin::by_chance;
    if (design.site == caverns) design.scattered = varied_miners;
    if (design.site == castle) deal_anew(design, 'w', castle_chest);
    if (design.site == sokoban_4) deal_anew(design, 'p', likely_prizes[number % std::size(likely_prizes)]);
}

std::vector<Blueprint> blueprints_in_5_0(Site site, Role role) {
    std::vector<Blueprint> designs;
    if (site != Site::inferno) designs = blueprints_of(site, role);
    std::ranges::copy_if(blueprints_new_in_5_0(), std::back_inserter(designs),
                         [site](const Blueprint& design) { return design.site == site; });
    for (std::size_t number = 0; number < designs.size(); ++number) bring_up_to_5_0(designs[number], number);
    return designs;
}

void stock_shops_as_in_5_0(EnumArray<Trade, TradeInfo>& trades) {
    auto& lights = trades[Trade::lights].wares;
    lights[0].weight = 44;  // tallow candles
    lights.push_back({2, ItemClass::wand, ItemKind::wand_of_light});
    lights.push_back({1, ItemClass::scroll, ItemKind::scroll_of_light});
    lights.push_back({1, ItemClass::spellbook, ItemKind::book_of_light});
    trades[Trade::tools].keeper_has_charging = {1, 1};
    trades[Trade::wands].keeper_has_charging = {1, 1};
    trades[Trade::rings].keeper_has_charging = {1, 2};
    trades[Trade::general].keeper_has_charging = {4, 5};
}

}  // namespace

void add_places_of_5_0(Catalogue& catalogue) {
    catalogue.designs = blueprints_in_5_0;
    catalogue.leader_gear = gear_of_leaders;
    stock_shops_as_in_5_0(catalogue.trades);
}

}  // namespace naiad
