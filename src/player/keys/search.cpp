#include "player/keys/search.hpp"

#include <fnmatch.h>

#include "base/text.hpp"

namespace naiad {

bool Search::press(Key key) {
    if (!is_enter(key) && !is_cancel(key)) {
        typed_->press(key);
        return false;
    }
    const std::string text = lower_case(typed_->text());
    typed_.reset();
    if (is_cancel(key) || trimmed(text).empty()) return false;
    pattern_ = "*";
    for (const char letter : text) {
        if (is_any_of(letter, '[', '\\')) pattern_ += '\\';
        pattern_ += letter;
    }
    pattern_ += '*';
    return true;
}

bool Search::matches(std::string_view line) const {
    return !pattern_.empty() && fnmatch(pattern_.c_str(), lower_case(line).c_str(), 0) == 0;
}

void Search::show_in(Display& page) const {
    if (failed_) page.hint = "No line matches.";
    if (!typed_) return;
    page.footer += " Search for: " + typed_->text();
    page.typed = typed_->text();
    page.hint.clear();
}

}  // namespace naiad
