#include <naiad/simulator.hpp>

#include "agent/keypad.hpp"
#include "agent/recipe.hpp"
#include "notebook/notebook.hpp"
#include "plain/description.hpp"
#include "plain/knowledge_json.hpp"
#include "plain/orders.hpp"

namespace naiad {
namespace {

View noted_view(const Session& session) {
    View view = session.view();
    Notebook(view).annotate(view);
    return view;
}

}  // namespace

struct Simulator::State {
    Keypad keypad;
    std::vector<Message> news = keypad.news();  // of all the keys of the last call
};

Simulator::Simulator(std::uint64_t seed, std::string_view setup)
    : Simulator(Keypad(read_recipe(parse_document(setup, "game")).start(seed))) {}

Simulator::Simulator(const Keypad& keypad) : state_(std::make_unique<State>(State{keypad})) {}

Simulator::Simulator(const Simulator& other) : state_(std::make_unique<State>(*other.state_)) {}

Simulator& Simulator::operator=(const Simulator& other) {
    if (this != &other) *state_ = *other.state_;
    return *this;
}

Simulator::~Simulator() = default;

void Simulator::press(std::string_view keys) {
    if (over()) throw BadOrder("the game is over");
    state_->news.clear();
    for (const char byte : keys) {
        state_->keypad.press(key_of_byte(static_cast<unsigned char>(byte)));
        state_->news.insert(state_->news.end(), keypad().news().begin(), keypad().news().end());
    }
}

void Simulator::command(std::string_view line) {
    state_->keypad.give(read_order(line, keypad().session()));
    state_->news = keypad().news();
}

void Simulator::reseed(std::uint64_t seed) { state_->keypad.reseed(seed); }

bool Simulator::over() const { return keypad().session().over(); }

std::string Simulator::text() const {
    return observation_text(keypad().session(), noted_view(keypad().session()), state_->news);
}

std::string Simulator::knowledge() const {
    return as_line(knowledge_json(keypad().session(), noted_view(keypad().session()), state_->news));
}

std::string Simulator::save() const { return keypad().save(); }

Simulator Simulator::load(std::string_view bytes) { return Simulator(Keypad::load(bytes)); }

const Keypad& Simulator::keypad() const { return state_->keypad; }

}  // namespace naiad
