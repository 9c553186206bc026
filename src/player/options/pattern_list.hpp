#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace naiad {

using Matcher = std::function<bool(const std::string&)>;

/// Patterns, each with what it does to a text that it matches. The last that matches decides.
template <class Effect>
class PatternList {
public:
    void add(Matcher matcher, Effect effect) {
        rules_.emplace_back(std::move(matcher), effect);
        verdicts_.clear();
    }
    std::size_t size() const { return rules_.size(); }

    std::optional<Effect> effect_on(const std::string& text) const {
        if (rules_.empty()) return std::nullopt;
        if (verdicts_.size() > most_remembered) verdicts_.clear();
        const auto [verdict, is_new] = verdicts_.try_emplace(text);
        if (!is_new) return verdict->second;
        const auto rule =
            std::find_if(rules_.rbegin(), rules_.rend(), [&](const auto& each) { return each.first(text); });
        if (rule != rules_.rend()) verdict->second = rule->second;
        return verdict->second;
    }

private:
    static constexpr std::size_t most_remembered = 5000;
    std::vector<std::pair<Matcher, Effect>> rules_;
    // The same few texts are drawn again after every key, and some players have a thousand patterns.
    mutable std::map<std::string, std::optional<Effect>> verdicts_;
};

}  // namespace naiad
