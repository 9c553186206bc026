#pragma once

namespace naiad {

struct BenchOptions {
    int steps = 2'000'000;
    bool steps_only = false;
};

/// Plays random walks as docs/performance.md describes, and prints what they cost.
void run_bench(const BenchOptions& options);

}  // namespace naiad
