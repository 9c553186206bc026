// `naiad serve --stdio`. docs/python.md describes the lines.
#pragma once

#include <cstdint>
#include <string>

namespace naiad {

/// Answers each line of the standard input with one of JSON. `setup` is for the first game, as `Simulator` takes it.
void serve_lines(std::uint64_t seed, const std::string& setup);

}  // namespace naiad
