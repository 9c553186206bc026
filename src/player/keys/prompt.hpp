// Turns keys into the answer to one question.
#pragma once

#include <optional>
#include <variant>

#include "player/keys/intent.hpp"
#include "player/keys/line_editor.hpp"
#include "player/keys/map_cursor.hpp"
#include "player/keys/menu.hpp"
#include "player/keys/wish_completion.hpp"

namespace naiad {

class KeyPrompt {
public:
    explicit KeyPrompt(Question question) : question_(std::move(question)) {}

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

private:
    Question question_;
    bool puzzled_ = false;  // the last key was none of the choices
};

class DirectionPrompt {
public:
    explicit DirectionPrompt(std::string prompt) : prompt_(std::move(prompt)) {}

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

private:
    std::string prompt_;
    bool helping_ = false;
};

class ItemPrompt {
public:
    explicit ItemPrompt(Question question) : question_(std::move(question)) {}

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

    /// Whether the letter can be an answer at all.
    static bool accepts(const Question& question, char letter, const View& view);

private:
    Intent open_menu(bool whole_pack, const Surroundings& around);
    Intent press_in_menu(Key key, const Surroundings& around);

    Question question_;
    int count_ = 0;
    std::optional<Menu> menu_;
};

class TextPrompt {
public:
    explicit TextPrompt(Question question) : question_(std::move(question)) {}

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

private:
    std::string hint(Edition edition) const;

    Question question_;
    LineEditor editor_;
    WishCompleter completer_;
};

/// Any of the above. A key gives `Pending`, an `Answer`, or a `Notice` after which the question still stands.
class Prompt {
public:
    /// The cursor of a `position` question starts at `start`.
    Prompt(const Question& question, Point start);

    Intent press(Key key, const Surroundings& around);
    Display display(const Surroundings& around) const;

    /// Whether Esc followed at once by a key is better read as Meta than as two keys.
    bool takes_meta() const { return std::holds_alternative<TextPrompt>(form_); }
    bool wants_place() const { return std::holds_alternative<MapCursor>(form_); }

private:
    using AnyForm = std::variant<KeyPrompt, DirectionPrompt, ItemPrompt, TextPrompt, Menu, MapCursor>;
    static AnyForm form_for(const Question& question, Point start);

    AnyForm form_;
};

}  // namespace naiad
