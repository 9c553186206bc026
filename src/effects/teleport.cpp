#include "effects/teleport.hpp"

#include "effects/arrival.hpp"
#include "effects/conditions.hpp"
#include "query/footing.hpp"

namespace naiad {
namespace {

void jump_to(Play& play, Body& body, Point at) {
    if (body.is_hero() || play.you.held_by == body.id) play.you.held_by = {};
    if (body.is_hero()) interrupt(play);
    else if (play.spots(body)) play.say("{The} vanishes!", body);
    arrive(play, body, at);
}

}  // namespace

void teleport_at_random(Play& play, Body& body) {
    const SquareSet squares = free_squares(play.level, info(Species::human));
    if (!squares.empty()) jump_to(play, body, play.detail.pick(squares));
}

void teleport(Play& play, Body& body) {
    if (body.is_hero() && body.has(Property::teleport_control) && !body.has(Property::stunned) && body.can_act()) {
        const Answer answer = play.ask(
            {.form = Form::position, .topic = Topic::teleport, .prompt = "Where do you want to be teleported?"});
        if (answer.cancelled || answer.at == body.at) return;
        if (!play.level.body_at(answer.at) && suits(play.level, body.species(), answer.at))
            return jump_to(play, body, answer.at);
        play.say("Something is in the way, and you go astray.");
    }
    teleport_at_random(play, body);
}

}  // namespace naiad
