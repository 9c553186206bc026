#include "web/page_engine.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "front/agent/requests.hpp"
#include "player/options/setting.hpp"
#include "protocol/usage.hpp"
#include "session/save/save_error.hpp"
#include "web/odds_requests.hpp"
#include "web/page_json.hpp"
#include "web/reference_requests.hpp"

namespace naiad {
namespace {

std::uint64_t seed_in(const Json& request) {
    const std::string text(trimmed(request.value("seed", "")));
    if (const std::optional<std::uint64_t> seed = whole_number<std::uint64_t>(text)) return *seed;
    throw UsageError(fmt::format(R"(a seed is a whole number, not "{}")", printable(text, 40)));
}

/// One that this version no longer knows must not keep the game from opening.
Options options_in(const Json& request) {
    Options options;
    for (const Json& setting : request.value("settings", Json::array())) {
        try {
            set_option(options, setting.get<std::string>());
        } catch (const OptionError&) {
            continue;
        }
    }
    return options;
}

/// The bytes are a save, and from `saveSize` on the entries of its journal.
std::string replay_of(const Json& request, std::string_view bytes) {
    const std::string_view save = bytes.substr(0, request.at("saveSize").get<std::size_t>());
    return journal_head(save) + std::string(bytes.substr(save.size()));
}

bool plays_to_its_end(std::string_view bytes) {
    try {
        const Journal journal = decode_journal(bytes);
        Session session = Session::load(journal.start);
        return (journal.entries.empty() ? journal.head_size : journal.entries.back().end) == bytes.size() &&
               std::ranges::all_of(journal.entries, [&](const JournalEntry& entry) { return follow(session, entry); });
    } catch (const SaveError&) {
        return false;
    }
}

Point square_in(const Json& request) { return {request.at("x").get<int>(), request.at("y").get<int>()}; }

}  // namespace

Reply PageEngine::answer(std::string_view request, std::string_view bytes) {
    try {
        return carry_out(Json::parse(request), bytes);
    } catch (const SaveError& error) {
        return {{{"error", fmt::format("That file cannot be opened: {}.", error.what())}}};
    } catch (const std::exception& error) {
        return {{{"error", capitalised(printable(error.what()))}}};
    }
}

Reply PageEngine::carry_out(const Json& request, std::string_view bytes) {
    const std::string deed = request.at("do");
    if (deed == "choices") return {choices_reply()};
    if (deed == "odds") return {odds_reply(request, progress_)};
    if (deed == "identify") return {identify_reply(request)};
    if (deed == "spoilers") return {spoilers_reply(request)};
    if (deed == "watch") return {replays_.watch(request, bytes)};
    if (deed == "replay") return {.bytes = replay_of(request, bytes)};
    if (deed == "agrees") return {{{"agrees", plays_to_its_end(replay_of(request, bytes))}}};
    if (deed == "begin") begin(request);
    if (deed == "resume") resume(request, bytes);
    if (!console_) throw UsageError("no game is open");
    if (deed == "save") return {.bytes = console_->session().save()};
    if (deed != "describe") return play(request);
    const auto [name, facts] =
        console_->describe(on_map(square_in(request)) ? square_in(request) : console_->view().hero);
    return {{{"name", name}, {"facts", facts}}};
}

void PageEngine::begin(const Json& request) {
    Recipe recipe = read_recipe(parse_document(as_line(request.at("game")), "game"));
    Options options = options_in(request);
    options.adopt_defaults(recipe.scene ? recipe.scene->rules : recipe.setup.rules);
    recipe.preferences = options.preferences();
    recipe.setup.pet = options.pet();
    options.add_vows(recipe.setup.character);
    recipe.setup.began_at = request.value("now", std::int64_t{0});
    if (request.contains("localTime")) recipe.setup.omens = omens_at(request["localTime"].get<std::int64_t>());
    open(recipe.start(seed_in(request)), request, false);
}

/// The bytes are a save, and from `saveSize` on the entries of its journal.
void PageEngine::resume(const Json& request, std::string_view bytes) {
    const std::string_view save = bytes.substr(0, request.value("saveSize", bytes.size()));
    Session session = Session::load(save);
    const Recovery recovery =
        recover(session, Session(session), decode_journal(journal_head(save) + std::string(bytes.substr(save.size()))));
    open(session, request, true);
    if (recovery.lost_inputs > 0) console_->tell(word_of_loss(session, recovery.lost_inputs));
}

void PageEngine::open(Session session, const Json& request, bool resumed) {
    // The page has room for long menus, and for three rows of messages.
    constexpr Point size{80, 60};
    constexpr int message_rows = 3;
    const Host host{
        .keep =
            [this](const Session& /*session*/, const JournalEntry& entry, std::span<const Moment> /*moments*/) {
                entries_ += encode(entry);
                return std::string();
            },
        .store_options =
            [this](std::span<const std::string> settings) {
                settings_.assign(settings.begin(), settings.end());
                return std::string("They are kept in this browser.");
            },
        .has_clock = true};
    entries_.clear();
    console_ = std::make_unique<Console>(std::move(session), options_in(request), host, std::span<const std::string>(),
                                         resumed, size, message_rows);
}

Reply PageEngine::play(const Json& request) {
    const std::string deed = request.at("do");
    if (deed == "tick") console_->tick();
    if (deed == "skip") console_->skip_motion();
    if (deed == "key") console_->press(request.at("key").get<std::uint32_t>());
    if (deed == "point") console_->point_at(square_in(request), request.value("secondary", false));
    if (deed == "item") console_->open_item(request.at("letter").get<std::string>().at(0));
    if (const Binding* binding = command_named(request.value("command", ""))) console_->order(*binding);
    if (console_->take_request() == Action::save) console_->tell("Here the game is saved after every command.");

    Reply reply{screen_json(*console_), std::exchange(entries_, {})};
    reply.json["settings"] = std::exchange(settings_, {});
    return reply;
}

}  // namespace naiad
