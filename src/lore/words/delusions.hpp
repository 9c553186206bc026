// Creatures that only a hallucinating hero meets.
#pragma once

#include <string_view>

namespace naiad {

inline constexpr std::string_view figments[] = {
    "sock goblin",           "tax assessor",      "walking teapot",         "lesser spotted accordion",
    "bog librarian",         "inflatable knight", "mildly vexed duck",      "cheese elemental",
    "upholstered bear",      "reverse centaur",   "invisible giraffe",      "dire hamster",
    "clockwork aunt",        "soup wraith",       "hat with legs",          "sentient puddle",
    "feral umbrella",        "parking warden",    "marzipan golem",         "three-legged stool",
    "shy volcano",           "retired dragon",    "moth of prey",           "knitted serpent",
    "wandering monolith",    "singing turnip",    "second cousin",          "pocket whale",
    "vampire squirrel",      "unlicensed wizard", "heap of bees in a coat", "fog with opinions",
    "lawn flamingo",         "were-cabbage",      "small angry moon",       "bagpipe beast",
    "ghost of next Tuesday", "treacle hound",     "armchair general",       "pantomime horse"};

}  // namespace naiad
