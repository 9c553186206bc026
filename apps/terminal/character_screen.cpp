#include "terminal/character_screen.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "lore/editions/catalogue.hpp"
#include "lore/words/english.hpp"
#include "player/keys/line_editor.hpp"

namespace naiad {
namespace {

NAIAD_ENUM(Facet, std::uint8_t, name, role, race, gender, alignment)

// The letter that picks each choice, in the order of its enumeration. They are NetHack's.
constexpr EnumArray<Facet, std::string_view> letters{{"", "abchkmprRstvw", "hedgo", "mf", "lnc"}};
constexpr int by_chance = -1;
constexpr int choices_column = 13;

template <class Choice>
int number_of(const std::optional<Choice>& choice) {
    return choice ? static_cast<int>(*choice) : by_chance;
}

template <class Choice>
void set(std::optional<Choice>& choice, int number) {
    choice = number == by_chance ? std::nullopt : std::optional(static_cast<Choice>(number));
}

int chosen(const Character& character, Facet field) {
    const EnumArray<Facet, int> numbers{{by_chance, number_of(character.role), number_of(character.race),
                                         number_of(character.gender), number_of(character.alignment)}};
    return numbers[field];
}

Character with(Character character, Facet field, int number) {
    if (field == Facet::role) set(character.role, number);
    if (field == Facet::race) set(character.race, number);
    if (field == Facet::gender) set(character.gender, number);
    if (field == Facet::alignment) set(character.alignment, number);
    return character;
}

/// A choice is open if it goes with those above it. Those below give way to it.
bool is_open(Character character, Facet field, int number) {
    for (const Facet other : all_of<Facet>) {
        if (other >= field) character = with(character, other, other == field ? number : by_chance);
    }
    return is_possible(character);
}

std::string label_of(Facet field, int number, Roster roster) {
    if (number == by_chance) return "* any";
    std::string_view word;
    if (field == Facet::role) word = role_name(static_cast<Role>(number), Gender::male, roster);
    if (field == Facet::race) word = name_of(static_cast<Race>(number));
    if (field == Facet::gender) word = name_of(static_cast<Gender>(number));
    if (field == Facet::alignment) word = name_of(static_cast<Alignment>(number));
    return fmt::format("{} {}", letters[field][number], word);
}

class CharacterForm {
public:
    explicit CharacterForm(const Character& character) : character_(character), name_(character.name, longest_name) {}

    void press(Key key);
    void paint(Canvas& canvas) const;

    Character character() const {
        Character named = character_;
        if (const std::string typed = name_.text(); !trimmed(typed).empty()) named.name = trimmed(typed);
        return named;
    }

private:
    void move_to_field(int step);
    void step_choice(int step);
    void choose(int number);
    int paint_choices(Canvas& canvas, Facet field, int row) const;

    Character character_;
    LineEditor name_;
    bool name_touched_ = false;
    Facet field_ = Facet::name;
};

void CharacterForm::press(Key key) {
    if (key == keys::down || key == keys::tab) return move_to_field(1);
    if (key == keys::up) return move_to_field(-1);
    if (field_ == Facet::name) {
        // Typing replaces the name that was offered; an editing key keeps it.
        if (!name_touched_ && is_text(key)) name_ = LineEditor({}, longest_name);
        name_touched_ = true;
        return name_.press(key);
    }
    if (key == keys::right || key == ' ') return step_choice(1);
    if (key == keys::left) return step_choice(-1);
    const std::size_t place = letters[field_].find(ascii_of(key));
    const int number = place == std::string_view::npos ? by_chance : static_cast<int>(place);
    if ((number == by_chance && key != '*') || !is_open(character_, field_, number)) return;
    choose(number);
    if (field_ != Facet::alignment) move_to_field(1);
}

void CharacterForm::move_to_field(int step) {
    field_ = all_of<Facet>[(index_of(field_) + count_of<Facet> + step) % count_of<Facet>];
}

void CharacterForm::step_choice(int step) {
    const int places = static_cast<int>(letters[field_].size()) + 1;
    int number = chosen(character_, field_);
    do {
        number = (number + 1 + places + step) % places - 1;
    } while (!is_open(character_, field_, number));
    choose(number);
}

void CharacterForm::choose(int number) {
    const Character wanted = with(character_, field_, number);
    for (const Facet field : all_of<Facet>) character_ = with(character_, field, by_chance);
    for (const Facet field : all_of<Facet>) {
        const Character next = with(character_, field, chosen(wanted, field));
        if (is_possible(next)) character_ = next;
    }
}

/// Returns the last row that it used.
int CharacterForm::paint_choices(Canvas& canvas, Facet field, int row) const {
    constexpr int spacing = 16;
    Point at{choices_column, row};
    for (int number = by_chance; number < std::ssize(letters[field]); ++number) {
        if (at.x + spacing - 2 > std::min(canvas.width(), map_width)) at = {choices_column, at.y + 1};
        const bool open = is_open(character_, field, number);
        const bool taken = chosen(character_, field) == number;
        const std::string label = label_of(field, number, character_.roster);
        canvas.write(at, open ? label : " " + label.substr(1), open ? Style{.reverse = taken} : styles::faint);
        if (open && !taken && field == field_) canvas.restyle(at, 1, styles::key);
        if (taken && field == field_) canvas.cursor = at;
        at.x += spacing;
    }
    return at.y;
}

void CharacterForm::paint(Canvas& canvas) const {
    // Drawn on a sheet of its own, so that a small screen can show the part with the cursor.
    Canvas sheet({canvas.width(), 40});
    sheet.write({1, 1}, "Who goes down into the dungeon?", styles::heading);
    int row = 3;
    for (const Facet field : all_of<Facet>) {
        sheet.write({0, row}, (field == field_ ? "> " : "  ") + capitalised(name_of(field)), {.bold = field == field_});
        if (field != Facet::name) {
            row = paint_choices(sheet, field, row) + 2;
            continue;
        }
        const Point caret = sheet.write({choices_column, row}, name_.before_caret());
        sheet.write(caret, name_.after_caret());
        sheet.cursor = caret;
        row += 2;
    }
    sheet.write({1, row}, character_text(character()));
    sheet.write({1, row + 2}, "Tab, Up, Down: change line   Letters, Left, Right: choose", styles::hint);
    sheet.write({1, row + 3}, "Enter: start the game        Esc: back", styles::hint);
    canvas.copy_from(sheet, std::max(sheet.cursor->y + 3 - canvas.height(), 0));
}

}  // namespace

std::optional<Character> choose_character(Terminal& terminal, const Character& character) {
    CharacterForm form(character);
    while (true) {
        const Key key = terminal.await_key([&](Canvas& canvas) { form.paint(canvas); }, true);
        if (is_cancel(key)) return std::nullopt;
        if (is_enter(key)) return form.character();
        form.press(key);
    }
}

std::string character_text(const Character& character) {
    std::vector<std::string> words;
    if (character.alignment) words.emplace_back(name_of(*character.alignment));
    if (character.gender) words.emplace_back(name_of(*character.gender));
    if (character.race) words.emplace_back(info(*character.race).adjective);
    words.emplace_back(character.role
                           ? role_name(*character.role, character.gender.value_or(Gender::male), character.roster)
                           : "hero of a random role");
    return fmt::format("{}, {}", character.name, with_article(joined(words, " ")));
}

}  // namespace naiad
