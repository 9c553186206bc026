#include "player/options/options.hpp"

#include <algorithm>
#include "base/text.hpp"

namespace naiad {
namespace {

template <class Choice>
void fill(Character& character, std::optional<Choice> Character::* field, std::string_view word) {
    if (character.*field) return;
    character.*field = from_name<Choice>(word);
    if (!is_possible(character)) (character.*field).reset();
}

DiscoveryOrder discovery_order_of(std::string_view letter) {
    if (letter == "o") return DiscoveryOrder::usual;
    return letter == "a" ? DiscoveryOrder::by_name : DiscoveryOrder::by_class_and_name;
}

}  // namespace

void Options::adopt_defaults(const Ruleset& rules) {
    const Preferences usual = usual_preferences(rules);
    const auto adopt = [&](std::string_view option, auto& value, const auto& wanted) {
        if (!given.contains(option)) value = wanted;
    };
    v_shows_chronicle = rules.keeps_chronicle;
    if (!rules.helpful_defaults) return;
    adopt("autopickup", autopickup, usual.autopickup);
    adopt("pickup_stolen", pickup_stolen, usual.pickup_stolen);
    adopt("dropped_nopick", dropped_nopick, usual.leaves_dropped);
    adopt("safe_wait", safe_wait, usual.safe_wait);
    adopt("safe_step", safe_step, usual.safe_step);
    adopt("careful_step", careful_step, usual.careful_steps);
    adopt("fireassist", fireassist, usual.assists_firing);
    adopt("engrave_by_turns", engrave_by_turns, usual.engraves_by_turns);
    adopt("show_engravings", show_engravings, usual.shows_engravings);
    adopt("tip_menu", tip_menu, usual.tips_into_containers);
    adopt("autounlock", autounlock, usual.autounlock);
    adopt("paranoid_confirmation", paranoid_confirmation, std::string("pray trap"));
    adopt("item_menu", item_menu, true);
    adopt("short_options", short_options, true);
    adopt("tutorial", tutorial, true);
}

bool Options::is_paranoid_about(std::string_view what) const {
    return std::ranges::count(split(paranoid_confirmation, " "), what) > 0;
}

Preferences Options::preferences() const {
    EnumSet<ItemClass> classes;
    for (const ItemClass item_class : all_of<ItemClass>)
        classes.set(item_class, pickup_types == "all" || pickup_types.find(symbol_of(item_class)) != std::string::npos);
    return {.extra_warnings = extra_warnings,
            .autopickup = autopickup,
            .autopickup_classes = classes,
            .pickup_thrown = pickup_thrown,
            .pickup_burden = from_name<Burden>(pickup_burden).value_or(Burden::unburdened),
            .reviews_autopickup = pickup_exceptions.size() > 0,
            .pile_limit = pile_limit,
            .autodig = autodig,
            .autoquiver = autoquiver,
            .asks_what_to_remove = is_paranoid_about("remove"),
            .pushes_weapon = pushweapon,
            .spares_pets = safe_pet,
            .opens_doors = autoopen,
            .mentions_walls = mention_walls,
            .keeps_letters = fixinv,
            .tells_sounds = acoustics,
            .verbose = verbose,
            .implies_uncursed = implicit_uncursed,
            .shows_weights = wizweight,
            .gold_is_unknown = goldx,
            .loots_by_abc = lootabc,
            .menu_style = menustyle,
            .fruit = fruit,
            .safe_wait = safe_wait,
            .safe_step = safe_step,
            .asks_at_hazards = is_paranoid_about("trap"),
            .careful_steps = careful_step,
            .assists_firing = fireassist,
            .pickup_stolen = pickup_stolen,
            .leaves_dropped = dropped_nopick,
            .engraves_by_turns = engrave_by_turns,
            .shows_engravings = show_engravings,
            .tips_into_containers = tip_menu,
            .shows_damage = showdamage,
            .quotes_prices = price_quotes,
            .mentions_decor = mention_decor,
            .autounlock = autounlock,
            .discovery_order = discovery_order_of(sortdiscoveries)};
}

Keymap Options::keymap() const {
    Keymap keys{.number_pad = number_pad > 0,
                .rebound = bindings,
                .autocomplete = autocomplete,
                .extmenu = extmenu,
                .m_passes_water = !classic};
    if (number_pad > 2) keys.layout = KeyLayout::phone;
    if (number_pad < 0) keys.layout = KeyLayout::german;
    if (rest_on_space) keys.rebound.emplace(' ', command_named("wait"));
    if (v_shows_chronicle) keys.rebound.emplace('v', command_named("chronicle"));
    if (ignintr) keys.rebound.emplace(control('c'), nullptr);
    return keys;
}

PetChoice Options::pet() const {
    return {from_name<PetKind>(pettype).value_or(PetKind::any), catname, dogname, horsename};
}

void Options::add_vows(Character& character) const {
    if (excluded != Exclusions{}) character.excluded = excluded;
    character.blind = character.blind || blind;
    character.nudist = character.nudist || nudist;
    character.deaf = character.deaf || deaf;
    character.pauper = character.pauper || pauper;
}

Character Options::character(Character chosen) const {
    add_vows(chosen);
    fill(chosen, &Character::role, role);
    fill(chosen, &Character::race, race);
    fill(chosen, &Character::gender, gender);
    fill(chosen, &Character::alignment, align);
    return chosen;
}

}  // namespace naiad
