// Exact chances, and estimates where there are none to be had.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <optional>
#include <string>

namespace naiad {

/// Without expression templates, which `auto` would leave dangling.
using Fraction =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

/// "57/3038", "1", "0".
std::string fraction_text(const Fraction& fraction);

struct Estimate {
    std::optional<Fraction> exact;
    double value = 0;
    double low = 0;  // the 95% interval of a sampled figure
    double high = 0;
};

Estimate exactly(const Fraction& fraction);

/// Wilson's interval. Runs that were broken off undecided widen it upwards, since any of them might have been a hit.
Estimate from_sample(int hits, int undecided, int runs);

/// Whether such a sample would be a freak, five standard deviations out, if the chance were right.
bool contradicts(const Fraction& chance, int hits, int undecided, int runs);

}  // namespace naiad
