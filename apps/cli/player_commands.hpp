// `naiad options`, `naiad import` and `naiad replay`.
#pragma once

#include <string>
#include "options_file/reader.hpp"

namespace naiad {

/// From the file, or if none is named from the usual places. Throws `UsageError` if the file cannot be read.
LoadedOptions options_from(const std::string& file, unsigned choice);

void print_options(const std::string& file, bool json);

/// Puts a save from elsewhere, such as the browser, among the saves. It replaces none.
void import_save(const std::string& file);

/// Shows it in the terminal, or writes it to `asciicast` if that is given. "-" is the standard output.
void run_replay(const std::string& file, const std::string& asciicast);

}  // namespace naiad
