// Talking to monsters, and riding them.
#include "rules/combat/seduction.hpp"
#include "rules/combat/special_attacks.hpp"
#include "rules/commands/handlers.hpp"
#include "rules/gods/temple.hpp"
#include "rules/monsters/bribery.hpp"
#include "rules/monsters/riding.hpp"
#include "rules/monsters/talk.hpp"
#include "rules/places/oracle.hpp"
#include "rules/places/quest.hpp"
#include "rules/shops/shop.hpp"
#include "world/play/arguments.hpp"
#include "world/query/footing.hpp"

namespace naiad {

bool do_chat(Play& play, const Command& command) {
    const std::optional<Direction> direction = choose_aim(play, command);
    if (!direction) return false;
    Body* monster = direction == Direction::down ? play.steed() : nullptr;
    if (is_compass(*direction)) monster = play.level.body_at(play.hero().at + offset_of(*direction));
    if (monster == nullptr || monster->is(Mood::hidden)) return play.refuse("Nobody answers.");
    const bool priest = monster->species().voice == Voice::priest;
    if ((!monster->can_act() && !priest) || play.deaf()) return play.refuse("You hear no reply from {the}.", *monster);
    monster->moods.remove(Mood::unencountered);
    const Voice voice = monster->species().voice;
    if (monster->tame() && monster->meal_turns > 0) play.say("{The} is eating noisily.", *monster);
    else if (voice == Voice::shopkeeper) chat_with_shopkeeper(play, *monster);
    else if (voice == Voice::oracle) consult_oracle(play, *monster);
    else if (monster->form == play.game.role().quest.leader && !monster->hostile()) talk_with_leader(play, *monster);
    else if (priest) chat_with_priest(play, *monster);
    else if (voice == Voice::seduce && monster->species().does(Harm::seduce)) seduce(play, *monster);
    else if (voice == Voice::bribe && monster->attitude == Attitude::peaceful) demand_toll(play, *monster);
    else make_small_talk(play, *monster);
    return true;
}

bool do_ride(Play& play, const Command& command) {
    if (play.steed() != nullptr) return dismount(play);
    const std::optional<Point> offset = choose_offset(play, command);
    if (!offset) return false;
    Body* steed = play.level.body_at(play.hero().at + *offset);
    if (steed == nullptr || !play.spots(*steed) || doorway_bars_step(play.level, play.hero().at, steed->at))
        return play.refuse("You see nobody there to ride.");
    return mount(play, *steed);
}

}  // namespace naiad
