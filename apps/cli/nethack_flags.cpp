#include "cli/nethack_flags.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/player_commands.hpp"
#include "player/options/compound_options.hpp"
#include "protocol/usage.hpp"
#include "storage/folders.hpp"
#include "storage/high_scores.hpp"
#include "storage/save_store.hpp"
#include "terminal/new_game.hpp"

namespace naiad {
namespace {

void set_by_flag(Options& options, std::string_view flag, const Setting& setting) {
    try {
        set_facet(options, setting);
    } catch (const OptionError& error) {
        throw UsageError(fmt::format("{}: {}", flag, error.what()));
    }
}

template <class Choice>
void insist(std::optional<Choice>& choice, std::string_view word) {
    if (!choice) choice = from_name<Choice>(word);
}

/// A hero who is saved under the name with its suffix is the one that is meant.
void prefer_saved_name(std::string& name, const std::string& with_suffix) {
    if (name != with_suffix && SaveSlot(save_folder(), with_suffix).has_game()) name = with_suffix;
}

}  // namespace

void take_hero_flags(PlayOptions& options, const HeroFlags& flags) {
    Options& usual = options.loaded.options;
    prefer_saved_name(usual.name, usual.name_with_suffix);
    Options flagged;
    const auto take = [&](std::string_view flag, const Setting& setting) {
        set_by_flag(flagged, flag, setting);
        set_by_flag(usual, flag, setting);
    };
    if (flags.name) {
        SuffixedName read = read_suffixed_name(*flags.name);
        prefer_saved_name(read.name, printable(trimmed(*flags.name), longest_name));
        options.name = read.name;
        for (const Setting& setting : read.settings) take("-u", setting);
    }
    if (flags.role) take("-p", {"role", flags.role});
    if (flags.race) take("-r", {"race", flags.race});
    // Unlike those of a file, these choices must go together.
    insist(options.character.role, flagged.role);
    insist(options.character.race, flagged.race);
    insist(options.character.gender, flagged.gender);
    insist(options.character.alignment, flagged.align);
}

void print_scores(const ScoreFlags& flags) {
    ScoreFilter filter;
    Options read;
    for (const std::string& role : flags.roles) {
        set_by_flag(read, "-p", {"role", role});
        filter.roles.push_back(read.role);
    }
    for (const std::string& race : flags.races) {
        set_by_flag(read, "-r", {"race", race});
        filter.races.push_back(read.race);
    }
    std::size_t most = SIZE_MAX;
    for (const std::string& word : flags.words) {
        if (const std::optional<std::size_t> number = whole_number<std::size_t>(word)) most = *number;
        else if (word != "all") filter.names.push_back(word);
    }
    if (flags.words.empty() && flags.roles.empty() && flags.races.empty())
        filter.names.push_back(wanted_character({.loaded = options_from("", 0)}).name);
    print_tables({high_scores(save_folder(), most, filter)}, {});
}

}  // namespace naiad
