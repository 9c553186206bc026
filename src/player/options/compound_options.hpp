// The options whose values have several parts, or change what was set before. Each throws `OptionError`, and changes
// nothing then.
#pragma once

#include "player/options/option_table.hpp"

namespace naiad {

/// "Ada-Val-Dwa" is the name "Ada", and the settings "role:valkyrie" and "race:dwarf".
struct SuffixedName {
    std::string name;
    std::vector<Setting> settings;
};
/// A part that is no role, race, gender or alignment belongs to the name, as does all before it.
SuffixedName read_suffixed_name(std::string_view text);

void set_name(Options& options, const Setting& setting);
/// `role`, `race`, `gender` or `align`: a choice, or some that chance is not to make.
void set_facet(Options& options, const Setting& setting);
void set_paranoia(Options& options, const Setting& setting);
void set_unlocking(Options& options, const Setting& setting);
std::string unlocking_text(const Options& options);
void set_menu_headings(Options& options, const Setting& setting);
void set_pet_style(Options& options, const Setting& setting);
void set_scores(Options& options, const Setting& setting);
std::string scores_text(const ScoresShown& scores);
/// `index` is that of one of the `prompt_keys`.
void bind_prompt_key(Options& options, std::size_t index, Key key);

}  // namespace naiad
