// The odds that a player may look up in the middle of a game. They go by what the hero knows alone, so two games that
// look the same to the player give the same answers.
#pragma once

#include <memory>

#include "session/fair/dealer.hpp"
#include "session/queries/query.hpp"
#include "session/queries/table.hpp"

namespace naiad {

/// Something that the hero could do.
struct Prospect {
    std::string deed;  // "Dip the long sword"
    Query query;

    /// The deed and its odds, in a line.
    std::string brief() const;
    Tables answer() const;
};

class Outlook {
public:
    /// The game must wait for a command.
    explicit Outlook(const Game& game);

    /// With the features within reach, the nearest foes, the corpse underfoot and the gods, the most telling first.
    std::vector<Prospect> at_hand() const;
    std::vector<Prospect> uses_of(char letter) const;
    /// Nothing unless a monster is made out there.
    std::optional<Prospect> fight_at(Point at) const;

private:
    const Game& known() const { return dealer_->known(); }
    Prospect prospect(std::string deed, const Command& command, Point from = nowhere) const;
    std::optional<Point> nearest(Terrain terrain) const;
    std::optional<Point> square_beside(Point at, Point towards) const;

    Prospect prayer() const;
    Prospect at_fountain(std::string deed, const Command& command, Point at) const;
    Prospect dipping(const Item& item, Point at) const;
    void add_kick(std::vector<Prospect>& prospects, Terrain terrain) const;
    void add_features(std::vector<Prospect>& prospects) const;
    void add_corpse(std::vector<Prospect>& prospects) const;
    void add_foes(std::vector<Prospect>& prospects) const;

    std::shared_ptr<const Dealer> dealer_;
    std::vector<Sighting> monsters_;
};

}  // namespace naiad
