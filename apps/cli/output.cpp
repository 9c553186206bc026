#include "cli/output.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace naiad {
namespace {

std::size_t output_width() {
    constexpr std::size_t width_of_a_file = 120;
    winsize size{};
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): POSIX has no other way to ask
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : width_of_a_file;
}

}  // namespace

void print_tables(const Tables& tables, const OutputFormat& format) {
    if (format.json) fmt::print("{}", as_json(tables));
    else fmt::print("{}", format.markdown ? as_markdown(tables) : as_text(tables, output_width()));
}

}  // namespace naiad
