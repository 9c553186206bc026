#include "session/odds/fraction.hpp"

#include <algorithm>
#include <cmath>

namespace naiad {
namespace {

constexpr double deviations_for_95_percent = 1.959964;

double wilson_bound(int hits, int runs, double deviations) {
    const double share = static_cast<double>(hits) / runs;
    const double slack = deviations * deviations / runs;
    const double spread = deviations * std::sqrt((share * (1 - share) + slack / 4) / runs);
    return std::clamp((share + slack / 2 + spread) / (1 + slack), 0.0, 1.0);
}

}  // namespace

std::string fraction_text(const Fraction& fraction) { return fraction.str(); }

Estimate exactly(const Fraction& fraction) {
    const auto value = fraction.convert_to<double>();
    return {.exact = fraction, .value = value, .low = value, .high = value};
}

Estimate from_sample(int hits, int undecided, int runs) {
    return {.value = static_cast<double>(hits) / runs,
            .low = hits == 0 ? 0 : wilson_bound(hits, runs, -deviations_for_95_percent),
            .high = hits + undecided == runs ? 1 : wilson_bound(hits + undecided, runs, deviations_for_95_percent)};
}

bool contradicts(const Fraction& chance, int hits, int undecided, int runs) {
    const auto share = chance.convert_to<double>();
    // The constant allows for the long tail of a rare outcome. What is impossible or certain has no tail.
    const double leeway = chance == 0 || chance == 1 ? 0 : 5 + 5 * std::sqrt(runs * share * (1 - share));
    return hits > runs * share + leeway || hits + undecided < runs * share - leeway;
}

}  // namespace naiad
