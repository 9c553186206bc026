// A whole game, as a value: copy it and you have a save, a search node or a branch of the odds.
#pragma once

#include <memory>

#include "lore/dungeon/calendar.hpp"
#include "lore/dungeon/dungeon.hpp"
#include "lore/editions/ruleset.hpp"
#include "lore/words/sentence.hpp"
#include "protocol/character.hpp"
#include "protocol/clue.hpp"
#include "protocol/message.hpp"
#include "protocol/preferences.hpp"
#include "world/state/hero.hpp"
#include "world/state/level.hpp"
#include "world/state/saga.hpp"

namespace naiad {

struct Streams {
    Stream main;      // what decides outcomes; the only one whose branches the odds walk
    Stream detail;    // wide rolls that change no outcome, such as a new monster's gear
    Stream cosmetic;  // hallucinated words, so that they change nothing else

    static void fields(auto& self, auto&& visit) {
        visit("main", self.main);
        visit("detail", self.detail);
        visit("cosmetic", self.cosmetic);
    }
};

/// The range of the prices that have been named for one of a kind.
struct Quote {
    ItemKind kind{};
    Evidence evidence = Evidence::asking_price;  // or an offer
    int least = 0;
    int most = 0;

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("evidence", self.evidence);
        visit("least", self.least);
        visit("most", self.most);
    }
};

/// What the player has called each kind.
class KindNames {
public:
    TextId operator[](ItemKind kind) const { return (*names_)[kind]; }
    void set(ItemKind kind, TextId name) {
        names_.change()[kind] = name;
        ++changes_;
    }
    /// While it is 0, no kind has a name.
    std::uint32_t changes() const { return changes_; }
    auto begin() const { return (*names_).begin(); }
    auto end() const { return (*names_).end(); }

    // For saving and loading.
    const auto& stored() const { return *names_; }
    auto& stored() {
        ++changes_;
        return names_.change();
    }
    std::size_t bytes_apart_from(const KindNames& other) const { return names_.bytes_apart_from(other.names_); }

private:
    Shared<EnumArray<ItemKind, TextId>> names_;
    std::uint32_t changes_ = 0;
};

/// What the hero knows about kinds of items.
struct Discoveries {
    EnumSet<ItemKind> identified;
    KindNames called;
    std::vector<Clue> clues;
    EnumSet<Artifact> artifacts;
    std::vector<Quote> quotes;

    static void fields(auto& self, auto&& visit) {
        visit("identified", self.identified);
        visit("called", self.called.stored());
        visit("clues", self.clues);
        visit("artifacts", self.artifacts);
        visit("quotes", self.quotes);
    }
};

struct Census {
    Shared<EnumArray<Species, std::uint8_t>> born;  // stops at 255
    Shared<EnumArray<Species, std::uint8_t>> died;
    EnumSet<Species> genocided;
    EnumSet<Species> extinct;
    EnumSet<Species> photographed;

    bool gone(Species species) const { return genocided.has(species) || extinct.has(species); }

    static void fields(auto& self, auto&& visit) {
        visit("born", self.born);
        visit("died", self.died);
        visit("genocided", self.genocided);
        visit("extinct", self.extinct);
        visit("photographed", self.photographed);
    }
};

struct Settings : Preferences {
    bool monsters_arrive = true;
    Mode mode = Mode::normal;
    bool leaves_bones = false;
    bool staged = false;  // by a scene, and so not scored

    static void fields(auto& self, auto&& visit) {
        Preferences::fields(self, visit);
        visit("monsters_arrive", self.monsters_arrive);
        visit("mode", self.mode);
        visit("leaves_bones", self.leaves_bones);
        visit("staged", self.staged);
    }
};

NAIAD_ENUM(Fate, std::uint8_t, killed, choked, poisoned, starved, drowned, petrified, burnt, slimed, genocided, quit,
           escaped, ascended)

struct Ending {
    Fate fate = Fate::killed;
    std::string cause;  // "killed by a jackal"
    std::optional<Species> killer;
    std::optional<Incapacity> incapacity;  // in which death found the hero

    std::optional<Point> heir;  // the post of the shopkeeper who has taken the pack

    bool died() const { return fate < Fate::quit; }

    static void fields(auto& self, auto&& visit) {
        visit("fate", self.fate);
        visit("cause", self.cause);
        visit("killer", self.killer);
        visit("incapacity", self.incapacity);
        visit("heir", self.heir);
    }
};

NAIAD_ENUM(Arrival, std::uint8_t, by_stairs, by_portal, anywhere, falling)

/// A change of level that a rule has asked for. The turn loop makes it, when no rule holds on to the old level.
struct Journey {
    Address to;
    Arrival arrival = Arrival::by_stairs;
    bool tumbling = false;  // down the stairs

    static void fields(auto& self, auto&& visit) {
        visit("branch", self.to.branch);
        visit("depth", self.to.depth);
        visit("arrival", self.arrival);
        visit("tumbling", self.tumbling);
    }
};

/// A monster or an item on its way to another level, where it turns up when the hero next does.
struct Stray {
    Address to;
    std::optional<Body> body;
    std::vector<Item> items;      // with their old ids; each container comes before its contents
    std::optional<Address> from;  // if it took the stairs
    bool with_hero = false;       // it fell through the same hole
    int left_on_turn = 0;

    static void fields(auto& self, auto&& visit) {
        visit("branch", self.to.branch);
        visit("depth", self.to.depth);
        visit("body", self.body);
        visit("items", self.items);
        visit("from", self.from);
        visit("left_on_turn", self.left_on_turn);
        visit("with_hero", self.with_hero);
    }
};

/// A level on which another hero died. Its names are its own, and its turns count from that death.
struct Bones {
    Edition edition = Edition::nethack_3_6;
    Level level;
    Role role = Role::tourist;  // which matters on the Quest
    Texts texts;

    static void fields(auto& self, auto&& visit) {
        visit("edition", self.edition);
        visit("role", self.role);
        visit("level", self.level);
        visit("texts", self.texts);
    }
};

/// A message before it is put into words.
struct Utterance {
    MessageKind kind = MessageKind::news;
    std::string_view phrase;
    std::array<Argument, 3> arguments;
    std::vector<std::string> lines;
    std::vector<Glimpse> glimpses;
};

/// What the current command has brought about so far. Running the command again makes it again, so it is not saved.
struct Happenings {
    std::vector<Utterance> said;
    std::vector<std::string_view> events;  // such as "fountain.quaff.demon"

    void clear() {
        said.clear();
        events.clear();
    }
};

inline constexpr EnumArray<ItemKind, ItemKind> own_appearances{all_of<ItemKind>};

struct Game {
    std::uint64_t seed = 0;
    std::uint64_t reseeding = 0;  // mixed into the seed for the levels that are not made yet
    Ruleset rules;
    Settings settings;
    Omens omens;
    std::int64_t began_at = 0;  // in seconds since 1970; 0 if nobody said
    Shared<Atlas> atlas;

    // What every step reads lies together, as in `Body`.
    std::optional<Ending> ending;
    std::optional<Journey> journey;
    std::optional<std::uint64_t> next_seed;  // takes effect when the current command is over
    Streams streams;
    int turn = 1;
    std::uint64_t messages_said = 0;
    Happenings happenings;
    Saga saga;
    Hero hero;
    Sight sight;
    Level level;

    std::vector<std::shared_ptr<const Level>> other_levels;  // never changed, so copies of the game share them
    std::vector<Stray> strays;
    std::vector<std::shared_ptr<const Bones>> bones;  // that may yet be met
    std::vector<std::string> bones_met;               // by name, for the front end to remove

    Shared<EnumArray<ItemKind, ItemKind>> appearances{&own_appearances};  // the row whose looks each kind has
    Discoveries discoveries;
    Census census;
    std::vector<std::string> famous;  // names from the high scores, for the dead of morgues and nests
    EnumSet<Artifact> artifacts_made;
    Texts texts;

    Body& hero_body() { return level.bodies[hero.body]; }
    const Body& hero_body() const { return level.bodies[hero.body]; }
    bool has(Feat feat) const { return saga.feats.has(feat); }
    bool hallucinating() const { return hero_body().has(Property::hallucination); }
    bool has_visited(Address address) const {
        return level.address() == address ||
               std::ranges::any_of(other_levels, [&](const auto& other) { return other->address() == address; });
    }
    /// By no trap, monster or chain.
    bool hero_is_unheld() const { return hero_body().stuck_turns == 0 && !hero.held_by && !hero.punished; }
    bool polymorphed() const { return hero.own_shape.has_value(); }
    const Catalogue& catalogue() const { return catalogues[rules.items]; }
    const SpeciesInfo& species(Species id) const { return catalogue().species[id]; }
    const RoleInfo& role() const { return roles_of(rules.roles)[hero.role]; }
    std::string_view god(Alignment of) const {
        return of == Alignment::unaligned ? "Moloch" : roles_of(rules.roles)[hero.pantheon].gods[index_of(of)];
    }
    /// "elven ", or nothing where the role alone says what the hero is.
    std::string race_prefix() const {
        return rules.roles == Roster::fixed ? "" : std::string(info(hero.race).adjective) + " ";
    }
    /// Whether one more of it may come into the world.
    bool can_make(Artifact artifact) const {
        return !catalogue().artifacts[artifact].traits.has(ArtifactTrait::absent) &&
               (!rules.artifacts_are_unique || !artifacts_made.has(artifact));
    }

    static void fields(auto& self, auto&& visit) {
        visit("seed", self.seed);
        visit("reseeding", self.reseeding);
        visit("next_seed", self.next_seed);
        visit("ruleset", self.rules);
        visit("settings", self.settings);
        visit("omens", self.omens);
        visit("streams", self.streams);
        visit("turn", self.turn);
        visit("messages_said", self.messages_said);
        visit("hero", self.hero);
        visit("level", self.level);
        visit("other_levels", self.other_levels);
        visit("strays", self.strays);
        visit("began_at", self.began_at);
        visit("atlas", self.atlas);
        visit("saga", self.saga);
        visit("bones", self.bones);
        visit("bones_met", self.bones_met);

        visit("journey", self.journey);
        visit("ending", self.ending);
        visit("appearances", self.appearances);
        visit("discoveries", self.discoveries);
        visit("census", self.census);
        visit("famous", self.famous);
        visit("artifacts_made", self.artifacts_made);
        visit("texts", self.texts);
    }
};

}  // namespace naiad
