// The little grammar that messages need.
#pragma once

#include <string>
#include <string_view>

namespace naiad {

/// "an apple", "a unicorn horn".
std::string with_article(std::string_view noun);
/// With its space.
std::string_view article_for(std::string_view noun);

/// The plural of a phrase's head noun: "knives", "scrolls of light", "potions called fizzy".
std::string plural_of(std::string_view noun);

/// "hits" for "hit", "is" for "are".
std::string third_person(std::string_view verb);

/// "Croesus'", "the newt's".
std::string possessive_of(std::string_view noun);

/// "1 turn", "3 turns".
std::string counted(int count, std::string_view noun);

}  // namespace naiad
