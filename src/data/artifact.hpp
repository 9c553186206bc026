// The one-of-a-kind items.
#pragma once

#include <string_view>

#include "data/alignment.hpp"
#include "data/item_kind.hpp"

namespace naiad {

NAIAD_ENUM(Artifact, std::uint8_t, none, excalibur, stormbringer, mjollnir, cleaver, grimtooth, orcrist, sting,
           magicbane, frost_brand, fire_brand, dragonbane, demonbane, werebane, grayswandir, giantslayer, ogresmasher,
           trollsbane, vorpal_blade, snickersnee, sunsword, orb_of_detection, heart_of_ahriman, sceptre_of_might,
           staff_of_aesculapius, magic_mirror_of_merlin, eyes_of_the_overworld, mitre_of_holiness, longbow_of_diana,
           master_key_of_thievery, tsurugi_of_muramasa, platinum_yendorian_express_card, orb_of_fate,
           eye_of_the_aethiopica)

struct ArtifactInfo {
    Artifact id = Artifact::none;
    std::string_view name;
    ItemKind kind{};
    Alignment alignment = Alignment::unaligned;
    bool found_at_random = false;
};

extern const EnumArray<Artifact, ArtifactInfo> artifact_table;

inline const ArtifactInfo& info(Artifact artifact) { return artifact_table[artifact]; }

/// The artifact with this name, in any case and with or without its "The"; else `Artifact::none`.
Artifact artifact_named(std::string_view name);

}  // namespace naiad
