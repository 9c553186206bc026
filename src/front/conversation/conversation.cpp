#include "front/conversation/conversation.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>
#include "front/conversation/standing_answers.hpp"
#include "session/driver/knowledge.hpp"
#include "session/driver/recording.hpp"

namespace naiad {
namespace {

constexpr EnumArray<RunMode, int> steps_in_a_stride{{0, 7, 1, 1}};

const Notebook& blank_notebook() {
    static const Notebook blank;
    return blank;
}

}  // namespace

Conversation::Conversation(Session session) : session_(std::move(session)) {}

Conversation::Conversation(Session session, Options& options, Scribe scribe)
    : session_(std::move(session)), options_(&options), scribe_(std::move(scribe)) {
    options.adopt_defaults(session_.game().rules);
}

void Conversation::submit(const Command& command) {
    if (game_has_news()) put_messages_aside();
    if (options_ != nullptr) give_for_a_person(command);
    else session_.submit(command, reflex_);
}

void Conversation::give(const Input& input) {
    if (const auto* command = std::get_if<Command>(&input)) return submit(*command);
    put_messages_aside();
    if (options_ != nullptr) give_for_a_person(input);
    else if (const auto* answer = std::get_if<Answer>(&input)) session_.answer(*answer, reflex_);
    else session_.configure(std::get<Preferences>(input));
}

bool Conversation::give_standing_answer() {
    const Question* question = session_.question();
    if (question == nullptr || options_ == nullptr) return false;
    std::optional<Answer> answer = standing_answer(*question, *options_);
    // The notebook names it as soon as the command is over.
    if (question->topic == Topic::call && question->look && notebook().solution(*question->look))
        answer = Answer{.cancelled = true};
    if (answer) give(*answer);
    return answer.has_value();
}

bool Conversation::pass_on_preferences() {
    if (options_ == nullptr || session_.question() != nullptr || session_.over()) return false;
    const Preferences wanted = options_->preferences();
    if (wanted == session_.preferences()) return false;
    give(wanted);
    return true;
}

bool Conversation::name_what_is_solved() {
    if (session_.question() != nullptr || session_.over()) return false;
    for (const auto& [look, candidates] : notebook().entries()) {
        if (candidates.size() != 1 || named_.has(look)) continue;
        named_.add(look);
        if (std::ranges::count(session_.view().discoveries, look, &Discovery::look) > 0) continue;
        const std::string name(info(candidates.front().kind).name);
        remark(fmt::format("Notebook: the {} is \"{}\".", notebook().look_name(look), name), MessageKind::note);
        submit({.verb = Verb::call, .look = look, .text = name});
        return true;
    }
    return false;
}

std::vector<Moment> Conversation::take_news() {
    put_messages_aside();
    return std::exchange(news_, {});
}

void Conversation::take_messages(std::vector<Message>& messages) {
    for (Moment& moment : news_) {
        if (auto* message = std::get_if<Message>(&moment.event)) messages.push_back(std::move(*message));
    }
    news_.clear();
    session_.add_messages(std::exchange(last_message_, session_.game().messages_said), messages);
}

View Conversation::view() const {
    View view = session_.view();
    annotate(view);
    return view;
}

void Conversation::annotate(View& view) const {
    // A program is given the notes even if nothing is named for it.
    if (options_ == nullptr || keeps_notebook()) worked_out_notebook().annotate(view);
}

const Notebook& Conversation::notebook() const { return keeps_notebook() ? worked_out_notebook() : blank_notebook(); }

const Notebook& Conversation::worked_out_notebook() const {
    const Knowledge knowledge(session_.game());
    if (knowledge.clues().empty()) return blank_notebook();
    if (!notes_ || notes_->clues != knowledge.clues() || notes_->identified != knowledge.identified())
        notes_ =
            std::make_shared<const Notes>(Notes{knowledge.clues(), knowledge.identified(), Notebook(session_.view())});
    return notes_->notebook;
}

void Conversation::give_for_a_person(const Input& input) {
    Chronicle chronicle{.steps_in_a_stride = steps_in_a_stride[options_->runmode]};
    const Vitals before = Knowledge(session_.game()).vitals();
    const JournalEntry entry = record(session_, input, &chronicle);
    std::string trouble = scribe_ ? scribe_(session_, entry, chronicle.moments) : "";
    std::ranges::move(chronicle.moments, std::back_inserter(news_));
    last_message_ = session_.game().messages_said;
    if (options_->extra_warnings && !session_.over()) watch_health(before);
    if (!trouble.empty()) remark(std::move(trouble));
    if (const auto* command = std::get_if<Command>(&input); command && command->verb == Verb::toggle_autopickup)
        options_->autopickup = session_.preferences().autopickup;
}

/// Each further loss is told too, but only a fall into a worse state waits for a key.
void Conversation::watch_health(const Vitals& before) {
    const Vitals now = Knowledge(session_.game()).vitals();
    const Health health = health_of(now.hit_points, now.max_hit_points);
    if (health < Health::low || now.hit_points >= before.hit_points || now.hit_points <= 0) return;
    remark(fmt::format("Low hit points: {} of {}!", now.hit_points, now.max_hit_points),
           health > health_of(before.hit_points, before.max_hit_points) ? MessageKind::alarm : MessageKind::news);
}

std::vector<Message> Conversation::fetch_messages() {
    return session_.messages(std::exchange(last_message_, session_.game().messages_said));
}

void Conversation::put_messages_aside() {
    for (Message& message : fetch_messages()) news_.push_back({std::move(message)});
}

void Conversation::remark(std::string text, MessageKind kind) {
    put_messages_aside();
    news_.push_back({Message{.kind = kind, .text = std::move(text)}});
}

}  // namespace naiad
