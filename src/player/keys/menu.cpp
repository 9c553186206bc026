#include "player/keys/menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace naiad {
namespace {

constexpr std::string_view menu_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::size_t last_page(std::size_t rows, const Surroundings& around) {
    return rows == 0 ? 0 : (rows - 1) / Pages::rows_per_page(around);
}

int whole_amount(const Option& option) { return std::max(option.count, 1); }

}  // namespace

std::size_t Pages::rows_per_page(const Surroundings& around) {
    if (around.scrolls) return std::numeric_limits<int>::max();
    return static_cast<std::size_t>(std::clamp(around.page_rows, 1, static_cast<int>(menu_letters.size())));
}

std::size_t Pages::first_row(std::size_t rows, const Surroundings& around) const {
    return std::min(page_, last_page(rows, around)) * rows_per_page(around);
}

bool Pages::turn(Key key, std::size_t rows, const Surroundings& around) {
    const std::size_t last = last_page(rows, around);
    page_ = std::min(page_, last);
    if (key == ' ' && page_ == last) return false;
    switch (key) {
        case ' ':
        case '>':
        case keys::page_down:
        case keys::down:
        case keys::right: page_ = std::min(page_ + 1, last); return true;
        case '<':
        case keys::page_up:
        case keys::up:
        case keys::left: page_ -= page_ > 0 ? 1 : 0; return true;
        case '^':
        case keys::home: page_ = 0; return true;
        case '|':
        case keys::end: page_ = last; return true;
        default: return false;
    }
}

Display Pages::display(std::span<const Row> rows, const Surroundings& around) const {
    const std::size_t first = first_row(rows.size(), around);
    const std::size_t last = last_page(rows.size(), around);
    const auto shown = rows.subspan(first, std::min(rows_per_page(around), rows.size() - first));
    return {.rows = {shown.begin(), shown.end()},
            .footer = last == 0 ? "(end)" : fmt::format("({} of {})", std::min(page_, last) + 1, last + 1),
            .pages = last + 1};
}

Reader::Reader(const std::string& title, std::span<const std::string> lines) {
    if (!title.empty()) rows_ = {{.text = title, .heading = true}, {}};
    for (const std::string& line : lines) rows_.push_back({.text = line});
}

Intent Reader::press(Key key, const Surroundings& around) {
    search_.forget_failure();
    if (search_.is_open()) {
        if (search_.press(key)) show_matches(around);
        return Pending{};
    }
    key = is_enter(key) ? ' ' : around.options->meaning_of(key, KeyContext::menu);
    if (key == ':') search_.open();
    if (pages_.turn(key, rows_.size(), around)) return Pending{};
    if (key == ' ' || key == 'q' || is_cancel(key)) return Answer{};
    return Pending{};
}

Display Reader::display(const Surroundings& around) const {
    Display display = pages_.display(rows_, around);
    if (!rows_.empty() && rows_.front().heading) display.title = rows_.front().text;
    search_.show_in(display);
    return display;
}

/// Turns to the first from the open page on, or else to the first of all.
void Reader::show_matches(const Surroundings& around) {
    for (Row& row : rows_) row.current = search_.matches(row.text);
    const auto open = rows_.begin() + static_cast<std::ptrdiff_t>(pages_.first_row(rows_.size(), around));
    auto found = std::ranges::find(open, rows_.end(), true, &Row::current);
    if (found == rows_.end()) found = std::ranges::find(rows_, true, &Row::current);
    if (found == rows_.end()) return search_.fail();
    pages_.turn_to(static_cast<std::size_t>(found - rows_.begin()), around);
}

Menu::Menu(Question question) : question_(std::move(question)), amounts_(question_.options.size()) {
    if (!question_.prompt.empty()) lines_ = {{.heading = question_.prompt}, {}};
    std::string_view heading;
    for (int index = 0; const Option& option : question_.options) {
        if (option.heading != heading) lines_.push_back({.heading = option.heading, .group = option.group});
        heading = option.heading;
        lines_.push_back({.option = index++});
    }
}

Intent Menu::press(Key key, const Surroundings& around) {
    search_.forget_failure();
    if (search_.is_open()) return search_.press(key) ? pick_matches(around) : Intent{};
    if (is_digit(key) || is_backspace(key)) {
        count_ = edited_count(count_, key);
        return Pending{};
    }
    const int count = std::exchange(count_, 0);
    if (is_cancel(key)) return count > 0 ? Intent{} : Answer{.cancelled = true};
    if (key >= keys::first_row && key - keys::first_row < options().size())
        return pick(std::array{static_cast<int>(key - keys::first_row)}, count);
    if (const std::vector<int> picked = options_picked_by(ascii_of(key), around); !picked.empty()) {
        return pick(picked, count);
    }
    key = around.options->meaning_of(key, KeyContext::menu);
    if (key == ':') search_.open();
    if (pages_.turn(key, lines_.size(), around)) return Pending{};
    if (is_enter(key) || key == ' ') return answer();
    if (question_.form == Form::pick_many) mark_many(ascii_of(key), around);
    return Pending{};
}

Display Menu::display(const Surroundings& around) const {
    const std::vector<char> line_keys = keys_of_lines(around);
    std::vector<Row> rows;
    rows.reserve(lines_.size());
    for (const Line& line : lines_) rows.push_back(row_of(line, line_keys[rows.size()], around));
    Display display = pages_.display(rows, around);
    display.title = question_.prompt;
    display.marks = question_.form == Form::pick_many;
    display.count = count_;
    if (count_ > 0) display.footer += fmt::format(" Count: {}", count_);
    else if (question_.form == Form::pick_many && around.options->cmdassist)
        display.hint = "letters mark, . all, - none, Enter ends";
    search_.show_in(display);
    return display;
}

/// Options without a key of their own get the free letters, from 'a' again on each page.
std::vector<char> Menu::keys_of_lines(const Surroundings& around) const {
    std::string free_letters(menu_letters);
    for (const Option& option : options()) std::erase(free_letters, option.key);

    std::vector<char> line_keys;
    std::size_t used = 0;
    for (const Line& line : lines_) {
        if (line_keys.size() % Pages::rows_per_page(around) == 0) used = 0;
        char key = line.option < 0 ? '\0' : options()[line.option].key;
        if (line.option >= 0 && key == 0 && used < free_letters.size()) key = free_letters[used++];
        line_keys.push_back(key);
    }
    return line_keys;
}

std::vector<int> Menu::options_on_page(const Surroundings& around) const {
    const std::size_t first = pages_.first_row(lines_.size(), around);
    std::vector<int> found;
    for (std::size_t row = first; row < std::min(first + Pages::rows_per_page(around), lines_.size()); ++row) {
        if (lines_[row].option >= 0) found.push_back(lines_[row].option);
    }
    return found;
}

std::vector<int> Menu::options_picked_by(char key, const Surroundings& around) const {
    if (key == 0) return {};
    const std::vector<char> line_keys = keys_of_lines(around);
    const std::vector<int> on_page = options_on_page(around);
    std::vector<int> group;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        const int index = lines_[row].option;
        if (index < 0) continue;
        const Option& option = options()[index];
        if (option.key == key || (line_keys[row] == key && std::ranges::count(on_page, index) > 0)) return {index};
        if (option.group == key) group.push_back(index);
    }
    if (question_.form == Form::pick_one && group.size() > 1) group.clear();
    return group;
}

Intent Menu::pick(std::span<const int> options, int count) {
    for (const int index : options) {
        const int whole = whole_amount(question_.options[index]);
        if (count > 0) amounts_[index] = std::min(count, whole);
        else amounts_[index] = amounts_[index] > 0 ? 0 : whole;
    }
    return question_.form == Form::pick_one ? answer() : Intent{};
}

/// Where only one may be picked and several match, the player is shown them and chooses.
Intent Menu::pick_matches(const Surroundings& around) {
    std::vector<int> found;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        if (lines_[row].option < 0 || !search_.matches(options()[lines_[row].option].text)) continue;
        if (found.empty()) pages_.turn_to(row, around);
        found.push_back(lines_[row].option);
    }
    if (found.empty()) search_.fail();
    return question_.form == Form::pick_many || found.size() == 1 ? pick(found, 0) : Intent{};
}

void Menu::mark_many(char key, const Surroundings& around) {
    std::vector<int> affected(options().size());
    std::iota(affected.begin(), affected.end(), 0);
    if (is_any_of(key, ',', '\\', '~')) affected = options_on_page(around);
    for (const int index : affected) {
        const int whole = whole_amount(options()[index]);
        if (is_any_of(key, '.', ',')) amounts_[index] = whole;
        if (is_any_of(key, '-', '\\')) amounts_[index] = 0;
        if (is_any_of(key, '@', '~')) amounts_[index] = amounts_[index] > 0 ? 0 : whole;
    }
}

Row Menu::row_of(const Line& line, char key, const Surroundings& around) const {
    if (line.group != 0 && around.options->menu_objsyms)
        return {.text = fmt::format("{}  ('{}')", line.heading, line.group), .heading = true};
    if (line.option < 0) return {.text = line.heading, .heading = true};
    const Option& option = options()[line.option];
    const int amount = amounts_[line.option];
    char mark = '-';
    if (amount > 0) mark = amount < whole_amount(option) ? '#' : '+';
    return {.text = fmt::format("{} {} {}", key == 0 ? ' ' : key, mark, option.text),
            .beatitude = option.item ? option.item->beatitude : std::nullopt,
            .key = static_cast<Key>(key),
            .current = question_.form == Form::pick_one && search_.matches(option.text),
            .option = &option,
            .amount = amount};
}

Answer Menu::answer() const {
    Answer answer;
    for (int index = 0; const int amount : amounts_) {
        if (amount > 0) answer.picks.push_back({index, amount < whole_amount(options()[index]) ? amount : 0});
        ++index;
    }
    answer.cancelled = answer.picks.empty();
    return answer;
}

}  // namespace naiad
