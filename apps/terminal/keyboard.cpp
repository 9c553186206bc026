#include "terminal/keyboard.hpp"

#include <bit>
#include <string>

#include "base/utf8.hpp"
#include "terminal/curses.hpp"
#include "terminal/signals.hpp"

namespace naiad {
namespace {

constexpr int escape_milliseconds = 25;

Point clicked_at;

/// The next byte or curses key code if one comes at once, else ERR.
int next_soon() {
    const int code = getch();
    if (code != ERR || SignalWatch::wait(escape_milliseconds) != SignalWatch::Wake::input) return code;
    return getch();
}

/// Terminals differ from their descriptions, so the usual sequences are also known without them.
Key key_of_sequence(std::string_view parameters, int last) {
    constexpr std::string_view finals = "ABCDHFEG";
    constexpr Key lettered[] = {keys::up,   keys::down, keys::right,  keys::left,
                                keys::home, keys::end,  keys::centre, keys::centre};
    constexpr std::string_view numbers = "1345678";
    constexpr Key numbered[] = {keys::home,      keys::delete_forward, keys::end, keys::page_up,
                                keys::page_down, keys::home,           keys::end};

    const std::string_view number = parameters.substr(0, parameters.find(';'));
    const Key modifier = number.size() < parameters.size() ? keys::shift_bit : 0;
    if (const auto place = finals.find(static_cast<char>(last)); place != std::string_view::npos) {
        return lettered[place] | modifier;
    }
    const auto place = last == '~' && number.size() == 1 ? numbers.find(number) : std::string_view::npos;
    return place == std::string_view::npos ? keys::unnamed : numbered[place] | modifier;
}

/// Reads what follows "Esc [" or "Esc O" to its end, so that no part of an unknown key is taken for a command.
Key rest_of_sequence(int opening) {
    std::string parameters;
    int code = next_soon();
    if (code == ERR) return meta(static_cast<Key>(opening));
    for (; code >= ' ' && code < '@' && code != '$'; code = next_soon()) parameters += static_cast<char>(code);
    // A number pad in application mode sends its characters moved up by 64.
    if (opening == 'O' && (code == 'M' || (code >= 'j' && code <= 'y'))) return static_cast<Key>(code - 64);
    return key_of_sequence(parameters, code);
}

Key rest_of_character(int lead) {
    std::string bytes(1, static_cast<char>(lead));
    for (int rest = std::countl_one(static_cast<unsigned char>(lead)) - 1; rest > 0; --rest) {
        const int code = next_soon();
        if (code < 0x80 || code >= 0xc0) {
            if (code != ERR) ungetch(code);
            break;
        }
        bytes += static_cast<char>(code);
    }
    // A high byte on its own is how older terminals send Meta.
    if (bytes.size() == 1) return meta(static_cast<Key>(lead) & 0x7fU);
    const Key character = characters_of(bytes).front();
    return character == '?' ? keys::unnamed : character;
}

/// Arrows with Ctrl or Alt have no fixed codes, only names such as "kLFT5". They count as shifted.
Key key_by_name(int code) {
    constexpr std::pair<std::string_view, Key> names[] = {
        {"kUP", keys::up},    {"kDN", keys::down}, {"kLFT", keys::left},    {"kRIT", keys::right},
        {"kHOM", keys::home}, {"kEND", keys::end}, {"kPRV", keys::page_up}, {"kNXT", keys::page_down}};
    const char* name = keyname(code);
    for (const auto& [start, key] : names) {
        if (name && std::string_view(name).starts_with(start)) return shifted(key);
    }
    return keys::unnamed;
}

Key mouse_key() {
    Key button = keys::unnamed;
    // A press and its release may come as one.
    for (MEVENT event{}; getmouse(&event) == OK;) {
        if ((event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)) == 0) continue;
        clicked_at = {event.x, event.y};
        button = (event.bstate & BUTTON1_PRESSED) != 0 ? left_click : right_click;
    }
    return button;
}

Key named_key(int code) {
    constexpr std::pair<int, Key> codes[] = {
        {KEY_UP, keys::up},
        {KEY_DOWN, keys::down},
        {KEY_LEFT, keys::left},
        {KEY_RIGHT, keys::right},
        {KEY_HOME, keys::home},
        {KEY_FIND, keys::home},
        {KEY_END, keys::end},
        {KEY_SELECT, keys::end},
        {KEY_PPAGE, keys::page_up},
        {KEY_NPAGE, keys::page_down},
        {KEY_A1, keys::home},
        {KEY_A3, keys::page_up},
        {KEY_C1, keys::end},
        {KEY_C3, keys::page_down},
        {KEY_B2, keys::centre},
        {KEY_BEG, keys::centre},
        {KEY_DC, keys::delete_forward},
        {KEY_ENTER, keys::enter},
        {KEY_SR, shifted(keys::up)},
        {KEY_SF, shifted(keys::down)},
        {KEY_SLEFT, shifted(keys::left)},
        {KEY_SRIGHT, shifted(keys::right)},
        {KEY_SHOME, shifted(keys::home)},
        {KEY_SEND, shifted(keys::end)},
        {KEY_SPREVIOUS, shifted(keys::page_up)},
        {KEY_SNEXT, shifted(keys::page_down)},
    };
    for (const auto& [known, key] : codes) {
        if (known == code) return key;
    }
    return key_by_name(code);
}

Key after_escape(bool join_meta) {
    const int code = next_soon();
    if (code == ERR) return keys::escape;
    if (code == '[' || code == 'O') return rest_of_sequence(code);
    if (code >= KEY_MIN && code != KEY_RESIZE) return shifted(named_key(code));
    if (join_meta && code >= ' ' && code < 0x80) return meta(static_cast<Key>(code));
    ungetch(code);
    return keys::escape;
}

int next_code() {
    if (SignalWatch::asked_to_end()) throw HangUp{};
    if (const int waiting = getch(); waiting != ERR) return waiting;
    const SignalWatch::Wake wake = SignalWatch::wait(-1);
    if (wake == SignalWatch::Wake::signal) return KEY_RESIZE;
    const int code = getch();
    if (code == ERR) throw HangUp{};  // readable, yet nothing to read: the end of input
    return code;
}

}  // namespace

void prepare_keyboard() {
    raw();
    nonl();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(escape_milliseconds);
    // ^H rushes west, even where it is also Backspace.
    keyok(KEY_BACKSPACE, false);
    // Descriptions name the number pad's keys in many ways, or not at all; `rest_of_sequence` knows them.
    for (char last = 'j'; last <= 'y'; ++last) define_key((std::string("\033O") + last).c_str(), 0);
}

std::optional<Key> read_key(bool join_meta) {
    const int code = next_code();
    if (code == KEY_RESIZE) return std::nullopt;
    if (code == KEY_MOUSE) {
        const Key button = mouse_key();
        return button == keys::unnamed ? read_key(join_meta) : button;
    }
    if (code >= KEY_MIN) return named_key(code);
    if (code >= 0x80) return rest_of_character(code);
    return static_cast<Key>(code) == keys::escape ? after_escape(join_meta) : static_cast<Key>(code);
}

Point last_click() { return clicked_at; }

void listen_to_mouse(bool listens) {
    mouseinterval(0);
    mousemask(listens ? BUTTON1_PRESSED | BUTTON3_PRESSED | BUTTON1_RELEASED | BUTTON3_RELEASED : 0, nullptr);
}

}  // namespace naiad
