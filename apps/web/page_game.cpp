#include "web/page_game.hpp"

#include "base/utf8.hpp"
#include "front/console/ending.hpp"
#include "records/ranking.hpp"
#include "records/write_up.hpp"
#include "web/command_json.hpp"
#include "web/deed_json.hpp"
#include "web/option_requests.hpp"
#include "web/page_json.hpp"
#include "web/prompt_json.hpp"
#include "web/table_json.hpp"

namespace naiad {
namespace {

/// The page wraps and scrolls by itself, so only a flood of messages stops at a --More--.
constexpr Point room_in_page{2000, 2000};

std::vector<OptionValue> values_of(const Options& options) {
    std::vector<OptionValue> values;
    for (const OptionInfo& option : option_table()) values.push_back(value_of(option, options));
    return values;
}

}  // namespace

PageGame::PageGame(PageStart start)
    : film_(start.replay_size == 0U ? journal_head(start.session.save()) : ""),
      replay_size_(start.replay_size),
      lesson_(start.lesson),
      bones_told_(start.session.bones_met().size()),
      console_(std::move(start.session), std::move(start.options), host(), start.greetings, start.resumed,
               room_in_page) {
    option_values_ = values_of(console_.options());
}

Host PageGame::host() {
    using enum Action;
    return {.keep =
                [this](const Session& session, const JournalEntry& entry, std::span<const Moment> moments) {
                    keep(session, entry, moments);
                    return std::string();
                },
            .store_options =
                [this](std::span<const std::string> settings) {
                    settings_.assign(settings.begin(), settings.end());
                    return std::string("They are kept in this browser.");
                },
            .store_scene =
                [this](const std::string& name, const std::string& text) {
                    scene_ = {{"name", name + ".toml"}, {"text", text}};
                    return "The scene is downloaded as " + name + ".toml.";
                },
            .has_clock = true,
            .lays_out = true,
            .own_actions = {help, list_commands, history, options, all_options},
            .show_tables =
                [this](const Tables& tables) {
                    for (const Table& table : tables) tables_.push_back(table_json(table));
                }};
}

void PageGame::keep(const Session& session, const JournalEntry& entry, std::span<const Moment> moments) {
    entries_ += encode(entry);
    if (replay_size_) film_ += filmed(camera_, *replay_size_ + film_.size(), session, entry, moments);
    if (const auto* command = std::get_if<Command>(&entry.input)) last_command_ = *command;
    const auto* answer = std::get_if<Answer>(&entry.input);
    if (answer != nullptr && is_compass(answer->direction)) last_command_.direction = answer->direction;
    mistyped_wish_ = answer != nullptr && is_wishing(session) ? answer->text : "";
}

Reply PageGame::answer(const Json& request) {
    const std::string deed = request.at("do");
    if (deed == "save") return {.bytes = console_.session().save()};
    if (deed == "records") return records(request);
    if (deed == "history") return {{{"history", console_.messages().history()}}};
    if (deed == "commands") return {commands_json(console_)};
    if (deed == "describe") return {square_json(console_, square_in(request))};
    if (deed == "rank")
        return {table_json(ranked_around(request.value("log", ""), console_.view().epilogue.value_or(Epilogue{}),
                                         console_.options().scores))};
    take_input(request);
    spare_keys();
    return screen();
}

void PageGame::take_input(const Json& request) {
    const std::string deed = request.at("do");
    if (deed == "tick") console_.tick();
    if (deed == "skip") console_.skip_motion();
    if (deed == "text") type(request.at("text").get<std::string>());
    if (deed == "point") console_.point_at(square_in(request), false);
    if (deed == "item") console_.open_item(request.at("letter").get<std::string>().at(0));
    if (deed == "deed") console_.order(command_in(request));
    for (const Json& key : request.value("keys", Json::array())) console_.press(key.get<std::uint32_t>());
    if (const Binding* binding = command_named(request.value("command", ""))) console_.order(*binding);
    if (deed != "configure") return;
    console_.set_options(options_in(request).options);
    option_values_ = values_of(console_.options());
}

/// In the place of what has been typed.
void PageGame::type(std::string_view text) {
    if (!console_.display().typed) return;
    // What has led up to the question stays in sight while it is answered.
    const std::string news = console_.messages().line();
    console_.press(control('e'));
    console_.press(control('u'));
    for (const Key key : characters_of(printable(text, longest_answer))) {
        // With `extmenu` a name may be over before its last letter.
        if (console_.display().typed) console_.press(key);
    }
    if (console_.display().typed) console_.remark(news);
}

void PageGame::spare_keys() {
    if (console_.messages().waiting()) return;
    if (!mistyped_wish_.empty()) type(std::exchange(mistyped_wish_, {}));
    // The last screen has all that these questions offer, unless the player has asked for them.
    if (console_.session().over() && !console_.options().given.contains("disclose")) console_.press(keys::escape);
}

Reply PageGame::screen() {
    const std::optional<Action> wanted = console_.take_request();
    const std::vector<std::string>& met = console_.session().bones_met();
    Json json = screen_json(console_);
    json["deeds"] = deeds_json(console_, last_command_);
    json["opens"] = wanted ? name_of(*wanted) : "";
    json["tables"] = std::exchange(tables_, {});
    json["scene"] = std::exchange(scene_, {});
    json["lesson"] = lesson_ ? lesson_json(*lesson_, console_) : Json();
    json["settings"] = take_changed_settings();
    json["bonesMet"] =
        std::vector(met.begin() + static_cast<std::ptrdiff_t>(std::exchange(bones_told_, met.size())), met.end());
    json["journalSize"] = entries_.size();
    if (replay_size_) *replay_size_ += film_.size();
    return {json, std::exchange(entries_, {}) + std::exchange(film_, {})};
}

/// The bytes are the bones, if there are any.
Reply PageGame::records(const Json& request) const {
    const View& view = console_.view();
    if (!view.epilogue) return {};
    const LogLine line = log_line(*view.epilogue, request.at("now").get<std::time_t>());
    const BonesFile bones = console_.session().bones().value_or(BonesFile{});
    std::vector<std::string> messages = request.value("earlier", std::vector<std::string>());
    std::ranges::move(console_.messages().transcript(), std::back_inserter(messages));
    return {{{"summary", summary_of(view.status, *view.epilogue)},
             {"logLine", view.epilogue->scored ? line.start + line.rest : ""},
             {"dump", dump_text(view, messages)},
             {"bones", bones.name}},
            bones.bytes};
}

/// There is no leaving the page at which to ask, so every change is kept, by whichever command it was made.
std::vector<std::string> PageGame::take_changed_settings() {
    const std::vector<OptionValue> before = std::exchange(option_values_, values_of(console_.options()));
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (before[index] != option_values_[index])
            settings_.push_back(setting_of(option_table()[index], console_.options()));
    }
    return std::exchange(settings_, {});
}

}  // namespace naiad
