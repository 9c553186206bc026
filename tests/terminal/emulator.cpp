#include "terminal/emulator.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace naiad {
namespace {

int number_in(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

}  // namespace

void Emulator::resize(Point size) {
    size_ = size;
    rows_.assign(size.y, std::string(size.x, ' '));
    cursor_ = {};
    top_ = 0;
    bottom_ = size.y - 1;
}

void Emulator::feed(std::string_view bytes) {
    for (const char byte : bytes) {
        if (sequence_.empty()) take(byte);
        else take_escaped(byte);
        cursor_ = {std::clamp(cursor_.x, 0, size_.x - 1), std::clamp(cursor_.y, 0, size_.y - 1)};
    }
}

std::string Emulator::text_before_cursor() const {
    std::string before;
    for (int row = 0; row < cursor_.y; ++row) before += rows_[row] + '\n';
    return before + rows_[cursor_.y].substr(0, cursor_.x + (wrap_pending_ ? 1 : 0));
}

std::string Emulator::text() const {
    std::string text;
    for (const std::string& row : rows_) text += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
    return text;
}

void Emulator::take(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= ' ') {
        if (code < 0x80 || code >= 0xc0) put(code < 0x80 ? byte : '~');
        return;
    }
    wrap_pending_ = false;
    if (byte == '\033') sequence_ = {byte};
    if (byte == '\r') cursor_.x = 0;
    if (byte == '\b') --cursor_.x;
    if (byte == '\t') cursor_.x += 8 - cursor_.x % 8;
    if (byte == '\n' && cursor_.y == bottom_) scroll(top_, 1);
    else if (byte == '\n') ++cursor_.y;
}

void Emulator::put(char letter) {
    if (wrap_pending_) feed("\r\n");
    rows_[cursor_.y][cursor_.x] = last_letter_ = letter;
    wrap_pending_ = cursor_.x == size_.x - 1;
    if (!wrap_pending_) ++cursor_.x;
}

void Emulator::take_escaped(char byte) {
    sequence_ += byte;
    const char kind = sequence_[1];
    if (kind == '[' && (sequence_.size() == 2 || byte < '@')) return;
    if (is_any_of(kind, '(', ')') && sequence_.size() == 2) return;
    const std::string whole = std::exchange(sequence_, {});
    if (kind == '[') control_sequence(std::string_view(whole).substr(2, whole.size() - 3), byte);
    if (kind == 'M' && cursor_.y == top_) scroll(top_, -1);
    else if (kind == 'M') --cursor_.y;
}

void Emulator::control_sequence(std::string_view parameters, char last) {
    if (parameters == "?1049") {
        alternate_ = last == 'h';
        return resize(size_);
    }
    const std::size_t semicolon = parameters.find(';');
    const int first = std::max(number_in(parameters), 1);
    const int second = semicolon == std::string_view::npos ? 0 : number_in(parameters.substr(semicolon + 1));
    switch (last) {
        case 'H': cursor_ = {second - 1, first - 1}; break;
        case 'A': cursor_.y -= first; break;
        case 'B': cursor_.y += first; break;
        case 'C': cursor_.x += first; break;
        case 'D': cursor_.x -= first; break;
        case 'G': cursor_.x = first - 1; break;
        case 'd': cursor_.y = first - 1; break;
        case 'r':
            top_ = std::min(first, size_.y) - 1;
            bottom_ = (second > 0 ? std::min(second, size_.y) : size_.y) - 1;
            cursor_ = {};
            break;
        default: edit(last, first, number_in(parameters));
    }
}

void Emulator::edit(char last, int amount, int mode) {
    std::string& row = rows_[cursor_.y];
    switch (last) {
        case 'b': return feed(std::string(amount, last_letter_));
        case 'S': return scroll(top_, amount);
        case 'T': return scroll(top_, -amount);
        case 'M': return scroll(cursor_.y, amount);
        case 'L': return scroll(cursor_.y, -amount);
        case 'X': row.replace(cursor_.x, amount, amount, ' '); break;
        case 'P': row.erase(cursor_.x, amount); break;
        case '@': row.insert(cursor_.x, amount, ' '); break;
        case 'J': std::fill(rows_.begin() + cursor_.y + 1, rows_.end(), std::string(size_.x, ' ')); [[fallthrough]];
        case 'K':
            if (mode == 1) row.replace(0, cursor_.x + 1, cursor_.x + 1, ' ');
            else row.erase(cursor_.x);
            break;
        default: break;
    }
    row.resize(size_.x, ' ');
}

void Emulator::scroll(int top, int amount) {
    for (int left = magnitude(amount); left > 0; --left) {
        rows_.erase(rows_.begin() + (amount > 0 ? top : bottom_));
        rows_.insert(rows_.begin() + (amount > 0 ? bottom_ : top), std::string(size_.x, ' '));
    }
}

}  // namespace naiad
