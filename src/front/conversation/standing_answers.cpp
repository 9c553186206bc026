#include "front/conversation/standing_answers.hpp"

namespace naiad {
namespace {

Answer reviewed_pile(const Question& pile, const Options& options) {
    Answer answer;
    for (int index = 0; index < std::ssize(pile.options); ++index) {
        const Option& item = pile.options[index];
        if (item.firm || options.pickup_exceptions.effect_on(item.text).value_or(item.marked))
            answer.picks.push_back({index});
    }
    return answer;
}

}  // namespace

std::optional<Answer> standing_answer(const Question& question, const Options& options) {
    if (question.topic == Topic::autopickup) return reviewed_pile(question, options);
    const bool waived = (question.id == QuestionId::pray && !options.is_paranoid_about("pray")) ||
                        (question.id == QuestionId::attack && !options.confirm);
    return waived ? std::optional(Answer{.key = 'y'}) : std::nullopt;
}

}  // namespace naiad
