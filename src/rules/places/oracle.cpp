#include "rules/places/oracle.hpp"
#include "lore/dungeon/rumours.hpp"
#include "rules/body/experience.hpp"
#include "rules/shops/shop_counter.hpp"
#include "world/play/exercise.hpp"
#include "world/query/belongings.hpp"

namespace naiad {
namespace {

constexpr int minor_fee = 50;

/// The first consultation of each kind teaches something, and less if the other has come before.
void learn_from(Play& play, Feat kind, int fee) {
    exercise(play, Attribute::wisdom);
    if (play.game.has(kind)) return;
    const bool second = play.game.saga.feats.has_any({Feat::minor_oracle, Feat::major_oracle});
    play.game.saga.feats.add(kind);
    gain_experience(play, fee / (second ? 25 : 10));
}

}  // namespace

void consult_oracle(Play& play, Body& oracle) {
    const Hearsay& hearsay = play.game.catalogue().hearsay;
    const int purse = gold_of(play.level, play.hero());
    const int major_fee = 500 + 50 * play.hero().level;
    if (oracle.hostile()) return play.say("{The} has nothing to say to an enemy.", oracle);
    if (purse < minor_fee) return play.say("{The} does not speak for less than {1} zorkmids.", oracle, minor_fee);
    const char answer =
        play.ask_key(play.words("\"Wilt thou settle for a minor consultation?\" ({} zorkmids)", minor_fee), "ynq", 'q');
    if (answer == 'y') {
        hand_gold_to(play, oracle, minor_fee);
        play.say("{The} murmurs: \"{1}\"", oracle, play.cosmetic.pick(hearsay.truths));
        return learn_from(play, Feat::minor_oracle, minor_fee);
    }
    if (answer == 'q') return;
    if (purse < major_fee) return play.say("A major one costs {} zorkmids.", major_fee);
    if (!play.confirm(play.words("\"Then dost thou desire a major one?\" ({} zorkmids)", major_fee))) return;
    hand_gold_to(play, oracle, major_fee);
    const std::size_t next = static_cast<std::size_t>(play.game.saga.major_oracles++) % hearsay.oracles.size();
    play.show_page("The Oracle looks into the water, and speaks:", {std::string(hearsay.oracles[next])});
    learn_from(play, Feat::major_oracle, major_fee);
}

}  // namespace naiad
