// `naiad bench`. docs/performance.md describes the workloads.
#pragma once

#include <optional>
#include "base/enum.hpp"

namespace naiad {

NAIAD_ENUM(Workload, std::uint8_t, w1, w2, mature, keys, reset, view, clone, bot, save, levels)

struct BenchOptions {
    Workload workload = Workload::w1;
    std::optional<int> steps;
    std::optional<int> games;
    bool json = false;
};

void run_bench(const BenchOptions& options);

}  // namespace naiad
