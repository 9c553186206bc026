#include "player/keys/line_editor.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace naiad {

LineEditor::LineEditor(std::string_view text, std::size_t most_bytes)
    : characters_(characters_of(printable(text, most_bytes))), caret_(characters_.size()), most_bytes_(most_bytes) {}

void LineEditor::press(Key key) {
    const std::size_t previous = caret_ > 0 ? caret_ - 1 : 0;
    const std::size_t next = std::min(caret_ + 1, characters_.size());
    switch (key) {
        case keys::left:
        case control('b'): caret_ = previous; break;
        case keys::right:
        case control('f'): caret_ = next; break;
        case keys::home:
        case control('a'): caret_ = 0; break;
        case keys::end:
        case control('e'): caret_ = characters_.size(); break;
        case shifted(keys::left):
        case meta('b'): caret_ = word_start(); break;
        case shifted(keys::right):
        case meta('f'): caret_ = word_end(); break;
        case keys::backspace:
        case control('h'): erase(previous, caret_); break;
        case keys::delete_forward:
        case control('d'): erase(caret_, next); break;
        case meta(keys::backspace):
        case control('w'): erase(word_start(), caret_); break;
        case control('u'): erase(0, caret_); break;
        case control('k'): erase(caret_, characters_.size()); break;
        default: insert(key);
    }
}

void LineEditor::replace_before_caret(std::string_view text) {
    if (text.size() + after_caret().size() > most_bytes_) return;
    const std::u32string start = characters_of(text);
    characters_.replace(0, caret_, start);
    caret_ = start.size();
}

std::string LineEditor::text() const { return to_utf8(characters_); }
std::string LineEditor::before_caret() const { return to_utf8(characters_.substr(0, caret_)); }
std::string LineEditor::after_caret() const { return to_utf8(characters_.substr(caret_)); }

void LineEditor::insert(Key key) {
    if (!is_text(key)) return;
    const std::string bytes = to_utf8({&key, 1});
    if (printable(bytes) != bytes || text().size() + bytes.size() > most_bytes_) return;
    characters_.insert(caret_++, 1, key);
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    characters_.erase(from, to - from);
    caret_ = from;
}

std::size_t LineEditor::word_start() const {
    std::size_t place = caret_;
    while (place > 0 && characters_[place - 1] == ' ') --place;
    while (place > 0 && characters_[place - 1] != ' ') --place;
    return place;
}

std::size_t LineEditor::word_end() const {
    return std::min(characters_.find(' ', characters_.find_first_not_of(' ', caret_)), characters_.size());
}

}  // namespace naiad
