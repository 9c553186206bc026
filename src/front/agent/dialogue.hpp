#pragma once

#include <span>
#include "player/keys/intent.hpp"
#include "protocol/message.hpp"
#include "protocol/question.hpp"

namespace naiad {

/// What a program has just been told, and is being asked.
struct Dialogue {
    std::span<const Message> news;
    const Question* question = nullptr;
    const Display* display = nullptr;  // the open prompt, menu or page
    bool has_page = false;

    bool wants_key() const { return question != nullptr && question->form <= Form::direction; }
    bool wants_text() const { return question != nullptr && question->form == Form::text; }
    bool wants_space() const {
        return has_page || (question != nullptr && is_any_of(question->form, Form::pick_one, Form::pick_many));
    }
};

}  // namespace naiad
