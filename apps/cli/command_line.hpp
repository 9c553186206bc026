#pragma once

namespace naiad {

/// Returns the program's exit status: 0, 1 if something failed, or 2 if the arguments or a file were at fault.
int run_command_line(int count, const char* const* arguments) noexcept;

}  // namespace naiad
