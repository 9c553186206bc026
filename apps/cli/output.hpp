// How tables reach the standard output.
#pragma once

#include "session/queries/table.hpp"

namespace naiad {

struct OutputFormat {
    bool json = false;
    bool markdown = false;
};

/// Text fits the terminal, if there is one.
void print_tables(const Tables& tables, const OutputFormat& format);

}  // namespace naiad
