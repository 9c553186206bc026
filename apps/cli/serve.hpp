// `naiad serve --stdio`. docs/python.md describes the lines.
#pragma once

#include "protocol/character.hpp"

namespace naiad {

/// Answers each line of the standard input with one of JSON.
void serve_lines(const NewGame& first);

}  // namespace naiad
