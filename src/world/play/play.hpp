// What every rule is handed: the game, the dice, and a way to talk with the player.
#pragma once

#include "protocol/question.hpp"
#include "world/play/witness.hpp"
#include "world/query/perception.hpp"
#include "world/state/game.hpp"

namespace naiad {

/// Where answers come from. It may throw to break off the command, and rules never catch.
class Answers {
public:
    virtual ~Answers() = default;
    virtual Answer reply(const Question& question) = 0;
};

/// Who has brought something about. Only the hero's deeds cost Luck, or anger the watch.
enum class Doer : bool { other, hero };

inline Doer doer_of(const Body* source) { return source != nullptr && source->is_hero() ? Doer::hero : Doer::other; }

/// Thrown once `Game::ending` is set, to leave whatever rule was running.
struct GameOver {};

class Play {
public:
    /// Without `answers` every question is cancelled. A `script` decides in place of the main dice.
    explicit Play(Game& played, Answers* answers = nullptr, Script* script = nullptr, Witness* witness = nullptr)
        : game(played),
          level(played.level),
          you(played.hero),
          rules(played.rules),
          dice(played.streams.main, script),
          detail(played.streams.detail),
          cosmetic(played.streams.cosmetic),
          hero_(played.level.bodies.find(played.hero.body)),
          answers_(answers),
          witness_(witness) {}

    Game& game;
    Level& level;
    Hero& you;
    const Ruleset& rules;
    Dice dice;  // see `Streams` for which of the three to roll
    Dice detail;
    Dice cosmetic;

    Body& hero() { return *hero_; }
    /// For a change of level, with which the hero's body moves in memory.
    void fetch_hero_from(Level& left) {
        hero_ = &level.adopt(left, *hero_);
        you.body = hero_->id;
    }
    const SpeciesInfo& species(Species id) const { return game.species(id); }
    Item* in_slot(Slot slot) { return level.equipped(hero(), slot); }
    /// Only to be read, so that the pack need not be weighed or drawn again.
    const Item* in_use(Slot slot) const { return std::as_const(level).equipped(*hero_, slot); }
    auto pack() { return level.pack(hero()); }
    /// Null unless the hero is inside one.
    Body* engulfer() { return you.engulfed() ? level.bodies.find(you.held_by) : nullptr; }
    /// Null unless the hero is riding.
    Body* steed() { return level.steed(); }
    /// The hero is not on a level until it is made.
    bool is_making_level() { return hero().at == nowhere; }
    bool confused() { return hero().has(Property::confusion); }
    bool blind() { return hero().has(Property::blindness); }
    bool deaf() { return hero().has(Property::deaf); }
    bool hallucinating() const { return game.hallucinating(); }

    // Perceiving

    /// Brings the hero's sight and memory of the map up to date.
    void look_around();
    bool sees(Point at) { return on_map(at) && sight().visible.has(at); }
    bool in_line(Point at) { return on_map(at) && sight().in_line.has(at); }
    bool sees(const Body& body);
    bool sees_self() {
        return !blind() && (!hero().has(Property::invisibility) || hero().has(Property::see_invisible));
    }
    /// Sees or senses. The hero always spots the hero.
    bool spots(const Body& body);
    /// Says it if the hero spots the body, which is the phrase's first argument.
    template <class... Things>
    void tell_of(const Body& body, Phrase<1 + sizeof...(Things)> phrase, const Things&... things) {
        if (spots(body)) say(phrase, body, things...);
    }
    /// Says it if the hero sees the square.
    template <class... Things>
    void show(Point at, Phrase<sizeof...(Things)> phrase, const Things&... things) {
        if (sees(at)) say(phrase, things...);
    }
    /// Says why something cannot be done. It returns false, for a command to pass on as "took no move".
    template <class... Things>
    bool refuse(Phrase<sizeof...(Things)> phrase, const Things&... things) {
        say(phrase, things...);
        return false;
    }
    const Sight& sight() {
        if (sight_is_stale()) look_around();
        return game.sight;
    }
    /// Commits a square to memory, as by sight or touch.
    void remember(Point at);
    /// What a blind hero finds out about it. One who cannot reach the floor feels only what stands in the way.
    void feel(Point at);

    // Telling. See lore/words/sentence.hpp for the gaps in a phrase.

    template <class... Things>
    void say(MessageKind kind, Phrase<sizeof...(Things)> phrase, const Things&... things) {
        utter({.kind = kind, .phrase = phrase.text, .arguments = {capture(things)...}});
    }
    template <class... Things>
    void say(Phrase<sizeof...(Things)> phrase, const Things&... things) {
        say(MessageKind::news, phrase, things...);
    }

    /// Says it unless the hero is deaf, or the player wants no sounds.
    template <class... Things>
    void hear(Phrase<sizeof...(Things)> phrase, const Things&... things) {
        if (game.settings.tells_sounds && !deaf()) say(MessageKind::sound, phrase, things...);
    }

    /// The finished sentence, for a prompt or a page.
    template <class... Things>
    std::string words(Phrase<sizeof...(Things)> phrase, const Things&... things) {
        return fill_in(phrase.text, std::array<Argument, sizeof...(Things)>{capture(things)...});
    }

    void show_page(std::string_view title, std::vector<std::string> lines, MessageKind kind = MessageKind::news);
    /// Shows these on the map with the message that was said last.
    void show_glimpses(std::vector<Glimpse> glimpses);

    /// Records a named event, such as "fountain.quaff.demon", for odds and tests. The name must be a literal.
    void note(std::string_view event) { game.happenings.events.push_back(event); }

    // Asking

    bool can_ask() const { return answers_ != nullptr; }
    /// The answer fits the question, or is cancelled.
    Answer ask(const Question& question);
    char ask_key(std::string prompt, std::string keys, char preferred, Topic topic = Topic::confirm);
    bool confirm(std::string prompt, Topic topic = Topic::confirm) {
        return ask_key(std::move(prompt), "yn", 'n', topic) == 'y';
    }
    bool confirm(QuestionId id, std::string prompt, Topic topic = Topic::confirm);
    /// Trimmed and printable; nothing if cancelled.
    std::optional<std::string> ask_text(std::string prompt, Topic topic);

private:
    bool sight_is_stale() {
        const Sight& last = game.sight;
        return last.from != hero().at || last.lighting_version != level.lighting_version() || last.blind != blind();
    }

    [[gnu::noinline]] void tend_flames();
    void renew_sight();
    [[gnu::noinline]] void remember_changes();
    void utter(Utterance&& utterance);

    Argument capture(const Body& body);
    Argument capture(const Item& item) const { return perceive(game, item); }
    Argument capture(ItemKind kind) const { return perceive(game, kind); }
    static Argument capture(const SeenBody& body) { return body; }
    static Argument capture(const SeenItem& item) { return item; }
    static Argument capture(std::string_view word) { return std::string(word); }
    static Argument capture(int number) { return number; }

    friend class Spectacle;

    Body* hero_;  // nearly every rule asks for it
    Answers* answers_;
    Witness* witness_;
};

/// A missile, a ray or a blast, which is on the map for as long as this lives.
class Spectacle {
public:
    Spectacle(Play& play, const Apparition& apparition) : game_(play.game), witness_(play.witness_) {
        if (witness_ != nullptr) witness_->begin(game_, apparition);
    }
    ~Spectacle() {
        if (witness_ != nullptr) witness_->end();
    }
    Spectacle(const Spectacle&) = delete;
    Spectacle& operator=(const Spectacle&) = delete;

    void reach(Point at, Point step) const {
        if (witness_ != nullptr) witness_->reach(game_, at, step);
    }

private:
    const Game& game_;
    Witness* witness_;
};

/// While it lives, `Play::detail` draws from another stream. That makes a level the same whenever it is first visited.
class DetailStream {
public:
    DetailStream(Play& play, Stream& stream) : play_(play), previous_(play.detail) { play.detail = Dice(stream); }
    ~DetailStream() { play_.detail = previous_; }
    DetailStream(const DetailStream&) = delete;
    DetailStream& operator=(const DetailStream&) = delete;

private:
    Play& play_;
    Dice previous_;
};

/// The messages of the current command, in words, leaving out those numbered `after` or lower.
std::vector<Message> messages_of(const Game& game, std::uint64_t after = 0);
void add_messages_of(const Game& game, std::uint64_t after, std::vector<Message>& messages);

}  // namespace naiad
