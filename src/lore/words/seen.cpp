#include "lore/words/seen.hpp"

#include "lore/editions/catalogue.hpp"
#include "lore/words/english.hpp"
#include "lore/words/species_words.hpp"

namespace naiad {
namespace {

/// "a newt", "the Oracle", "Medusa".
std::string one_of(const SpeciesInfo& species) {
    if (species.is(Trait::proper_name)) return std::string(species.name);
    return species.is_unique() ? "the " + std::string(species.name) : with_article(species.name);
}

std::string class_noun(const SeenItem& item) {
    const ItemKind kind = item.kind;
    const ItemClass item_class = info(kind).item_class;
    if (item_class == ItemClass::gem) return is_gray_stone(kind) ? "stone" : "gem";
    using enum ItemClass;
    if (is_any_of(item_class, ring, amulet, potion, scroll, spellbook, wand)) return std::string(name_of(item_class));
    return appearance_name(kind, item.edition);
}

std::string tin_name(const SeenItem& item) {
    if (!item.species) return item.filling.empty() ? "tin" : "tin of " + item.filling;
    const bool meatless = info(item.edition, *item.species).is_vegetable();
    return "tin of " + std::string(info(item.edition, *item.species).name) + (meatless ? "" : " meat");
}

std::string name_with_species(const SeenItem& item) {
    if (item.kind == ItemKind::tin) return tin_name(item);
    const std::string noun(info(item.kind).name);
    if (!item.species) return full_name(item.kind);
    if (is_any_of(item.kind, ItemKind::statue, ItemKind::figurine))
        return noun + " of " + one_of(info(item.edition, *item.species));
    return std::string(info(item.edition, *item.species).name) + " " + noun;
}

std::string identified_name(const SeenItem& item) {
    if (has_species(item.kind)) return name_with_species(item);
    if (item.kind == ItemKind::shaped_key && !item.filling.empty()) return item.filling + " key";
    if (item.kind == ItemKind::dragon_scale_mail && item.species)
        return full_name(mail_of(*item.species), item.edition);
    if (item.kind == ItemKind::slime_mold && !item.filling.empty()) return item.filling;
    if (item.kind == ItemKind::potion_of_water && item.beatitude == Beatitude::blessed) return "potion of holy water";
    if (item.kind == ItemKind::potion_of_water && item.beatitude == Beatitude::cursed) return "potion of unholy water";
    return full_name(item.kind, item.edition);
}

std::string without_pair(const SeenItem& item) {
    if (item.details.has(SeenDetail::identified)) return identified_name(item);
    if (!item.details.has(SeenDetail::looked_at)) return class_noun(item);
    return item.called.empty() ? appearance_name(item.kind, item.edition) : class_noun(item) + " called " + item.called;
}

std::string numbered_kind(const SeenItem& item) {
    std::string kind = item.count == 1 ? kind_name(item) : plural_of(kind_name(item));
    if (!item.name.empty()) kind.append(" named ").append(item.name);
    return kind;
}

std::string artifact_name(Artifact artifact) {
    const std::string_view name = info(artifact).name;
    return std::string(name.starts_with("The ") ? name.substr(4) : name);
}

bool is_one_of_a_kind(const SeenItem& item) {
    return item.artifact != Artifact::none ||
           (item.details.has(SeenDetail::identified) && info(item.kind).is(ItemTrait::unique));
}

std::string_view beatitude_word(const SeenItem& item) {
    if (!item.beatitude || item.kind == ItemKind::gold_piece) return "";
    const bool said_by_name = item.kind == ItemKind::potion_of_water && item.details.has(SeenDetail::identified) &&
                              item.beatitude != Beatitude::uncursed;
    // Whoever knows a weapon's enchantment or a wand's charges would have been told of a curse, too.
    const bool implied = item.beatitude == Beatitude::uncursed && !item.details.has(SeenDetail::spelt_out) &&
                         (item.charges || (item.enchantment && info(item.kind).is_weapon_or_weapon_tool()));
    return said_by_name || implied ? "" : name_of(*item.beatitude);
}

std::string_view proof_word(const SeenItem& item) {
    if (item.kind == ItemKind::crysknife) return "fixed";
    if (item.material == Material::iron) return "rustproof";
    if (item.material == Material::copper) return "corrodeproof";
    return item.material <= Material::wood || item.material == Material::plastic ? "fireproof" : "";
}

void add_qualities(const SeenItem& item, std::string& words) {
    const auto add = [&](std::string_view word) {
        if (!word.empty()) words.append(word).push_back(' ');
    };
    const auto add_wear = [&](int degree, std::string_view word) {
        if (degree > 1) add(degree == 2 ? "very" : "thoroughly");
        if (degree > 0) add(word);
    };
    if (item.details.has(SeenDetail::empty)) add("empty");
    add(beatitude_word(item));
    for (const SeenDetail plain :
         {SeenDetail::locked, SeenDetail::unlocked, SeenDetail::broken, SeenDetail::wet, SeenDetail::greased}) {
        if (item.details.has(plain)) add(name_of(plain));
    }
    if (item.details.has(SeenDetail::partly_eaten)) add("partly eaten");
    if (item.details.has(SeenDetail::poisoned)) add("poisoned");
    const bool metal = is_any_of(item.material, Material::iron, Material::copper);
    const std::string_view unrusted = item.material == Material::glass ? "cracked" : "burnt";
    add_wear(item.erosion, metal ? "rusty" : unrusted);
    add_wear(item.corrosion, metal ? "corroded" : "rotted");
    if (item.details.has(SeenDetail::proof)) add(proof_word(item));
    if (item.enchantment >= 0) words += '+';
    if (item.enchantment) add(std::to_string(*item.enchantment));
    if (item.details.has(SeenDetail::diluted)) add("diluted");
}

std::string_view use_note(const SeenItem& item) {
    switch (item.slot) {
        case Slot::none:
            if (!item.details.has(SeenDetail::attached)) return "";
            return item.kind == ItemKind::leash ? " (in use)" : " (chained to you)";
        case Slot::weapon:
            if (item.count > 1 || !info(item.kind).is_weapon_or_weapon_tool()) return " (wielded)";
            return item.details.has(SeenDetail::two_handed_grip) ? " (weapon in hands)" : " (weapon in hand)";
        case Slot::spare_weapon:
            return item.details.has(SeenDetail::second_weapon) ? " (wielded in other hand)"
                                                               : " (alternate weapon; not wielded)";
        case Slot::quiver: return info(item.kind).skill == Skill::bow ? " (in quiver)" : " (at the ready)";
        case Slot::left_ring: return " (on left hand)";
        case Slot::right_ring: return " (on right hand)";
        default: return " (being worn)";
    }
}

std::string price_note(const SeenItem& item) {
    std::string standing = item.details.has(SeenDetail::for_sale) ? "for sale" : "unpaid";
    if (item.details.has(SeenDetail::priced_contents)) standing = "contents";
    return " (" + standing + ", " + counted(item.price, "zorkmid") + ")";
}

std::string species_or_office(const SeenBody& body) {
    if (!body.figment.empty()) return std::string(body.figment);
    if (body.god.empty()) return std::string(name_for(info(body.edition, body.species), body.gender));
    if (body.species == Species::angel) return "Angel of " + std::string(body.god);
    const std::string rank = body.species == Species::high_priest ? "high " : "";
    return rank + (body.gender == Gender::female ? "priestess of " : "priest of ") + std::string(body.god);
}

}  // namespace

std::string body_name(const SeenBody& body, Article article) {
    if (body.as == Perceived::hero) return "you";
    if (body.as == Perceived::unseen) return article == Article::a ? "something" : "it";
    if (!body.name.empty()) return body.name;
    std::string name = species_or_office(body);
    if (body.invisible) name.insert(0, "invisible ");
    if (article == Article::none || (info(body.edition, body.species).is(Trait::proper_name) && !body.invisible))
        return name;
    if (article == Article::your && body.tame) return "your " + std::move(name);
    return article == Article::a && !info(body.edition, body.species).is_unique() ? with_article(name)
                                                                                  : "the " + std::move(name);
}

std::string kind_name(const SeenItem& item) {
    std::string name = without_pair(item);
    if (is_any_of(info(item.kind).slot, Slot::boots, Slot::gloves) || item.kind == ItemKind::lenses)
        name.insert(0, "pair of ");
    else if (is_dragon_scales(item.kind)) name.insert(0, "set of ");
    return name;
}

std::string short_name(const SeenItem& item, Article article) {
    std::string name = item.artifact == Artifact::none ? numbered_kind(item) : artifact_name(item.artifact);
    if (article == Article::none) return name;
    if (article == Article::your) return "your " + name;
    if (article == Article::the || is_one_of_a_kind(item)) return "the " + name;
    return item.count == 1 ? with_article(name) : std::to_string(item.count) + " " + name;
}

std::string long_name(const SeenItem& item) {
    constexpr std::size_t room_for_most = 60;
    std::string name;
    name.reserve(room_for_most);
    if (item.count != 1) name.append(std::to_string(item.count)).push_back(' ');
    add_qualities(item, name);
    name += item.artifact == Artifact::none ? numbered_kind(item) : artifact_name(item.artifact);
    if (item.count == 1) name.insert(0, is_one_of_a_kind(item) ? "the " : article_for(name));
    if (item.stacks_inside > 0) name += " containing " + counted(item.stacks_inside, "item");
    if (item.charges) name += " (" + std::to_string(item.recharges) + ":" + std::to_string(*item.charges) + ")";
    if (item.details.has(SeenDetail::lit)) name += " (lit)";
    name += use_note(item);
    if (item.price != 0) name += price_note(item);
    else if (item.details.has(SeenDetail::no_charge)) name += " (no charge)";
    if (item.weight) name += " (" + std::to_string(*item.weight) + " aum)";
    return name;
}

}  // namespace naiad
