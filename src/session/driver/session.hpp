// A game in progress, as a front end drives it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/character.hpp"
#include "protocol/command.hpp"
#include "protocol/message.hpp"
#include "protocol/preferences.hpp"
#include "protocol/question.hpp"
#include "protocol/view.hpp"
#include "world/state/game.hpp"

namespace naiad {

struct Chronicle;
struct Snapshot;

struct BonesFile {
    std::string name;  // safe in a path, and the same for bones that cannot lie side by side
    std::string bytes;
};

/// Answers a question on the spot, which is far cheaper than leaving it open, or returns nothing to leave it open.
using Reflex = std::optional<Answer> (*)(const Question&);

/// At any moment a session wants a command, wants an answer to `question()`, or is `over()`. It can be copied or
/// saved in each of these states.
class Session {
public:
    /// Throws `std::invalid_argument` unless the character `is_possible`.
    explicit Session(const NewGame& setup);
    /// Plays on from a game that waits for a command, such as a scene's.
    explicit Session(const Game& game);

    Session(const Session& other);
    Session(Session&& other) noexcept;
    Session& operator=(const Session& other);
    Session& operator=(Session&& other) noexcept;
    ~Session();

    /// Runs until the hero can act again, a question comes up or the game ends. What the hero perceives on the way is
    /// added to the `chronicle`, if there is one, which changes nothing in the game.
    /// Throws `std::logic_error` if a question is open or the game is over.
    void submit(const Command& command, Reflex reflex = nullptr, Chronicle* chronicle = nullptr);
    /// Throws `std::logic_error` if no question is open.
    void answer(const Answer& answer, Reflex reflex = nullptr, Chronicle* chronicle = nullptr);
    /// Gives it another future: other dice from the next command on, and other levels where none is made yet.
    void reseed(std::uint64_t seed);
    /// Becomes a `fair_copy` of itself. Throws `std::logic_error` if a question is open or the game is over.
    void redraw_unknowns(std::uint64_t seed);

    /// Throws `std::logic_error` if a question is open.
    void configure(const Preferences& preferences);
    const Preferences& preferences() const;
    /// How many commands, answers and preferences it has been given since the game began.
    std::uint64_t inputs() const;

    /// Starts loading into the cache what a command needs of it besides the game.
    void prefetch() const;

    /// Null if none is open.
    const Question* question() const;
    bool over() const;

    /// What the latest command has said so far, leaving out the messages numbered `after` or lower.
    std::vector<Message> messages(std::uint64_t after = 0) const;
    void add_messages(std::uint64_t after, std::vector<Message>& messages) const;
    View view() const;
    /// What the hero sees or remembers on a square: "peaceful gnome lord", "an agate ring", "fountain".
    std::string describe(Point at) const;
    /// What the hero remembers of a square, with nothing above the `ground`, the `trap` or the `item`.
    Cell uncovered(Point at, Shown topmost) const;

    /// The appearance of the item that is seen there, if it is unidentified and has been made out.
    std::optional<ItemKind> look_at(Point at) const;
    std::vector<Spot> spots() const;

    Snapshot snapshot() const;
    static Session resume(const Snapshot& snapshot);
    /// The bytes of a save file.
    std::string save() const;
    /// Throws `SaveError` (session/save/save_error.hpp) with the reason if the bytes are not a whole, sound save.
    static Session load(std::string_view bytes);
    /// Lets the game meet the level in a bones file, if chance and its dungeon allow. Only for a game that has had no
    /// command yet. Throws `SaveError` if the bytes are not sound.
    void offer_bones(std::string_view bytes);
    /// The names of the bones that have been met, whose files are used up.
    const std::vector<std::string>& bones_met() const;
    /// What a game that is over leaves for later ones, if anything.
    std::optional<BonesFile> bones() const;

    /// The same for two sessions that will play alike, on any platform.
    std::uint64_t hash() const;
    /// The memory that this session holds, in bytes.
    std::size_t footprint() const;

    /// The truth, for tests and tools. A front end shows only the view.
    const Game& game() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace naiad
