#include <naiad/simulator.hpp>

#include "front/agent/recipe.hpp"
#include "front/agent/simulator_insides.hpp"
#include "front/plain/description.hpp"
#include "front/plain/knowledge_json.hpp"
#include "front/plain/orders.hpp"

namespace naiad {
struct Simulator::State {
    Keypad keypad;
};

Simulator::Simulator(std::uint64_t seed, std::string_view setup)
    : Simulator(SimulatorInsides::started(read_recipe(parse_document(setup, "game")), seed)) {}

Simulator::Simulator(std::unique_ptr<State> state) : state_(std::move(state)) {}

Simulator::Simulator(const Simulator& other) : state_(std::make_unique<State>(*other.state_)) {}

Simulator& Simulator::operator=(const Simulator& other) {
    if (this != &other) *state_ = *other.state_;
    return *this;
}

Simulator::~Simulator() = default;

void Simulator::press(std::string_view keys) {
    if (over()) throw BadOrder("the game is over");
    std::vector<Message> news;
    for (const char byte : keys) {
        // A program has had the whole page among the messages, and need not dismiss it.
        if (!is_any_of(byte, ' ', '\n', '\r', '\033')) state_->keypad.close_page();
        state_->keypad.press(key_of_byte(static_cast<unsigned char>(byte)));
        state_->keypad.consult_notebook();
        news.insert(news.end(), state_->keypad.news().begin(), state_->keypad.news().end());
    }
    state_->keypad.replace_news(std::move(news));
}

void Simulator::command(std::string_view line) {
    state_->keypad.give(read_order(line, state_->keypad.session()));
    state_->keypad.consult_notebook();
}

void Simulator::reseed(std::uint64_t seed) { state_->keypad.reseed(seed); }

void Simulator::redraw_unknowns(std::uint64_t seed) {
    if (over()) throw BadOrder("the game is over");
    if (state_->keypad.session().question() != nullptr)
        throw BadOrder("a question is open: make the fair copy before the command, or after the answer");
    state_->keypad.redraw_unknowns(seed);
}

bool Simulator::over() const { return state_->keypad.session().over(); }

std::string Simulator::text() const {
    return observation_text(state_->keypad.session(), state_->keypad.view(), state_->keypad.news());
}

std::string Simulator::knowledge() const {
    return as_line(knowledge_json(state_->keypad.session(), state_->keypad.view(), state_->keypad.news()));
}

std::string Simulator::save() const { return state_->keypad.save(); }

Simulator Simulator::load(std::string_view bytes) { return SimulatorInsides::around(Keypad::load(bytes)); }

Simulator SimulatorInsides::started(const Recipe& recipe, std::uint64_t seed) {
    Keypad keypad(recipe.start(seed));
    keypad.keep_notebook(recipe.notebook.value_or(true));
    return around(std::move(keypad));
}

Simulator SimulatorInsides::around(Keypad keypad) {
    return Simulator(std::make_unique<Simulator::State>(Simulator::State{std::move(keypad)}));
}

const Keypad& SimulatorInsides::keypad(const Simulator& simulator) { return simulator.state_->keypad; }

}  // namespace naiad
