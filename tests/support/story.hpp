// Games at the special levels, and commands given in them.
#pragma once

#include <gtest/gtest.h>

#include "session/driver/session.hpp"
#include "support/dungeons.hpp"
#include "support/route.hpp"

namespace naiad {

/// Next to the only monster that is left on its level.
inline Game beside(Species species, Site site, const Game& start = strong_game()) {
    Game game = taken_to(start, site);
    clear_monsters(game, species);
    put_hero(game, square_beside(game.level, monster_of(game, species)->at));
    return game;
}

inline Game alone_at(Site site, const Game& start = strong_game()) {
    Game game = taken_to(start, site);
    clear_monsters(game);
    return game;
}

inline Session after(const Game& game, std::initializer_list<Command> commands) {
    Session session(game);
    for (const Command& command : commands) session.submit(command);
    return session;
}

inline Command towards(Verb verb, const Game& game, Species species) {
    return {.verb = verb, .direction = direction_to(game.hero_body().at, monster_of(game, species)->at)};
}

inline int gold(const Session& session) { return session.view().status.gold; }

class AtTheCastle : public testing::Test {
protected:
    AtTheCastle() {
        game_.atlas.change().tune = "ABCDE";
        put_hero(game_, span_ + span_ - gate_);
    }

    Session playing(const std::string& tune) {
        Session session = after(game_, {{.verb = Verb::apply, .item = hand_over(game_, "bugle")}});
        while (session.question() != nullptr) session.answer({.key = 'n', .text = tune});
        return session;
    }

    Session zapping(std::string_view wand) {
        return after(game_,
                     {{.verb = Verb::zap, .direction = direction_to(span_, gate_), .item = hand_over(game_, wand)}});
    }

    std::pair<Terrain, Terrain> gate_and_span(const Session& session) const {
        return {session.game().level.terrain(gate_), session.game().level.terrain(span_)};
    }

    Game game_ = alone_at(Site::castle);
    Point gate_ = game_.level.find(Terrain::raised_drawbridge);
    Point span_ = gate_ + Point{game_.level.terrain(gate_ + Point{1, 0}) == Terrain::moat ? 1 : -1, 0};
};

inline Session offering(std::string_view amulet, Alignment god) {
    Game game = alone_at(Site::astral);
    game.hero.alignment = Alignment::lawful;
    whole_map.for_each([&](Point at) {
        if (game.level.terrain(at) == Terrain::altar && game.level.tile(at).alignment == god) put_hero(game, at);
    });
    return after(game, {{.verb = Verb::offer, .item = hand_over(game, amulet)}});
}

}  // namespace naiad
