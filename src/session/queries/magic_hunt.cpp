#include "session/queries/magic_hunt.hpp"

#include <fmt/format.h>

#include <utility>

#include "session/odds/unknowns.hpp"
#include "session/queries/headline.hpp"
#include "session/queries/situations.hpp"

namespace naiad {
namespace {

constexpr int most_draughts_listed = 10;
constexpr std::string_view cool_draught = "fountain.quaff.refresh";

Fraction exact_chance(Enquiry enquiry) {
    enquiry.only_goal = true;
    const std::optional<Fraction> chance = work_out(enquiry).goal.value_or(Estimate{}).exact;
    if (!chance) throw SceneError("this has no exact answer for such a hero");
    return *chance;
}

Fraction magic_at_first(const Scene& scene) {
    const Chance chance = scene.rules.magic_fountain;
    return {chance.wins, chance.out_of};
}

Scene scene_of_drinking(const Scene& setting) {
    return scene_of_using(setting, {.terrain = Terrain::fountain}, Use::quaff);
}

bool is_only_a_draught(const SceneRun& run) {
    const std::vector<std::string_view>& events = run.game.happenings.events;
    return events.size() == 1 && events.front() == cool_draught;
}

/// How much likelier it is for a magic fountain than for a plain one to give a cool draught and nothing else.
Fraction weight_of_a_draught(const Scene& setting) {
    const auto chance = [&](int magic) {
        return exact_chance(
            {.possibilities = magic_or_plain({scene_of_drinking(setting)}, magic), .goal = is_only_a_draught});
    };
    return chance(1) / chance(0);
}

Fraction updated(const Fraction& magic, const Fraction& weight) {
    return magic * weight / (magic * weight + 1 - magic);
}

std::vector<Field> chance_row(Field what, const Fraction& chance) {
    return {std::move(what), fraction_text(chance), percent_text(chance.convert_to<double>())};
}

}  // namespace

Fraction magic_after(const Scene& setting, int cool_draughts) {
    Fraction magic = magic_at_first(setting);
    const Fraction weight = cool_draughts == 0 ? 1 : weight_of_a_draught(setting);
    for (int draught = 0; draught < cool_draughts; ++draught) magic = updated(magic, weight);
    return magic;
}

Hunt hunt_magic(const Scene& setting) {
    Scene scene = scene_of_drinking(setting);
    scene.hero.carrying = {item_described("rock")};
    Enquiry enquiry{.possibilities = magic_or_plain({scene}, magic_at_first(scene)),
                    .goal = event_named("fountain.quaff.magic"),
                    .repeat = true,
                    .give_up = [](const SceneRun& run) { return !is_only_a_draught(run); }};
    Hunt hunt{.gain = exact_chance(enquiry)};
    enquiry.goal = [](const SceneRun& run) {
        return run.game.level.pack(run.game.hero_body()).find([](const Item& item) { return item.cursed(); }) !=
               nullptr;
    };
    hunt.curse_by_item = exact_chance(enquiry);
    return hunt;
}

Tables hunting_tables(const Scene& setting, int items_carried) {
    Table evidence{.title = "Is it magic, after nothing but cool draughts?",
                   .columns = {"draughts", "chance", "percent"}};
    const Fraction weight = weight_of_a_draught(setting);
    Fraction magic = magic_at_first(setting);
    for (int draughts = 0; draughts <= most_draughts_listed; ++draughts, magic = updated(magic, weight)) {
        evidence.rows.push_back(chance_row(draughts, magic));
    }

    const Hunt hunt = hunt_magic(setting);
    Table prices{.title = "Drinking until something else happens",
                 .columns = {"what", "chance", "percent"},
                 .rows = {chance_row("a fountain gives its magic", hunt.gain),
                          chance_row("a fountain curses a given item", hunt.curse_by_item)}};
    if (hunt.gain > 0) {
        const Fraction each = hunt.curse_by_item / hunt.gain;
        prices.rows.push_back(chance_row("items cursed per gain, for each item carried", each));
        prices.notes.push_back(fmt::format("With {} carried, {:.2f} are cursed per gain.", items_carried,
                                           (each * items_carried).convert_to<double>()));
    }
    prices.notes.push_back(setting_words(setting));
    return {evidence, prices};
}

}  // namespace naiad
