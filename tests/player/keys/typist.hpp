// Types at `Controls` for the tests.
#pragma once

#include <string_view>

#include "base/utf8.hpp"
#include "player/keys/controls.hpp"

namespace naiad {

struct Typist {
    explicit Typist(bool number_pad = false) : controls({.number_pad = number_pad}) {
        view.hero = {10, 10};
        view.pack = {{'$', ItemClass::coin, "7 gold pieces", {}, Slot::none, 7},
                     {'a', ItemClass::weapon, "a cursed dagger", Beatitude::cursed, Slot::weapon},
                     {'f', ItemClass::potion, "3 pink potions", {}, Slot::none, 3}};
    }

    Surroundings around() const {
        return {&view, [this](Point at) { return std::string(info(view.map[at].ground).name); }, page_rows,
                controls.keymap.number_pad};
    }

    Intent press(Key key) { return controls.press(key, around()); }

    /// What the last of the keys gives.
    Intent type(std::u32string_view typed) {
        Intent intent;
        for (const Key key : typed) intent = press(key);
        return intent;
    }

    std::optional<Answer> open(const Question& question) { return controls.open(question, view); }

    Intent reply(const Question& question, std::u32string_view typed) {
        open(question);
        return type(typed);
    }

    Display display() const { return controls.display(around()); }

    Controls controls;
    View view;
    int page_rows = 23;
};

inline std::string notice_in(const Intent& intent) {
    const auto* notice = std::get_if<Notice>(&intent);
    return notice ? notice->text : "";
}

inline Intent cancelled() { return Answer{.cancelled = true}; }

}  // namespace naiad
