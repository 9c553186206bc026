#include "options_file/reader.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/text.hpp"
#include "options_file/statements.hpp"
#include "options_file/text_tools.hpp"
#include "player/options/option_table.hpp"

namespace naiad {
namespace {

constexpr std::size_t longest_line = 20'000;
constexpr std::size_t most_warnings = 3000;

class FileReader {
public:
    FileReader(LoadedOptions& loaded, const std::string& source, unsigned choice)
        : loaded_(loaded), source_(source), choice_(choice) {}

    void read(const std::vector<std::string>& lines) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (loaded_.warnings.size() >= most_warnings)
                return warn("there are too many warnings; the rest is not read");
            starts_.clear();
            std::string statement = take(lines, index);
            if (statement.empty() || statement.front() == '#') continue;
            while (statement.ends_with('\\') && !statement.ends_with(":\\")) {
                statement.pop_back();
                while (index + 1 < lines.size() && trimmed(lines[index + 1]).starts_with('#')) ++index;
                if (index + 1 < lines.size()) statement += " " + take(lines, ++index, statement.size() + 1);
            }
            if (statement.size() > longest_line) warn(fmt::format("the line is longer than {} bytes", longest_line));
            else read_statement(statement);
        }
    }

private:
    std::string take(const std::vector<std::string>& lines, std::size_t index, std::size_t offset = 0) {
        starts_.emplace_back(offset, static_cast<int>(index) + 1);
        return std::string(trimmed(lines[index]));
    }

    /// `offset` is where in the statement the fault is, which tells its line if the statement has several.
    void warn(const std::string& text, std::size_t offset = 0) {
        constexpr std::size_t longest_warning = 200;
        const auto start = std::ranges::upper_bound(starts_, offset, {}, &std::pair<std::size_t, int>::first);
        if (loaded_.warnings.size() <= most_warnings)
            loaded_.warnings.push_back({source_, std::prev(start)->second, printable(text, longest_warning)});
    }

    void read_statement(std::string_view statement) {
        if (statement.starts_with('[')) {
            section_ = lower_case(trimmed(statement.substr(1, statement.find(']') - 1)));
            if (!section_.empty() && !chosen_) warn("no CHOOSE comes before this section, so it is skipped");
            return;
        }
        if (!section_.empty() && section_ != chosen_) return;
        // Text that is copied from a wiki has a colon in front.
        const std::size_t start = statement.starts_with(':') ? 1 : 0;
        const std::size_t sign = statement.find_first_of("=:", start);
        if (sign == std::string_view::npos) return warn("expected a line such as OPTIONS=time");
        const std::string keyword = folded(statement.substr(start, sign - start));
        const std::string_view rest = statement.substr(sign + 1);
        if (keyword != "choose")
            return carry_out(loaded_.options, keyword, rest,
                             [&](const std::string& text, std::size_t offset) { warn(text, sign + 1 + offset); });
        const std::vector<std::string> sections = split(lower_case(rest), ",");
        chosen_ = sections.empty() ? "" : sections[choice_ % sections.size()];
    }

    LoadedOptions& loaded_;
    const std::string& source_;
    unsigned choice_;
    std::vector<std::pair<std::size_t, int>> starts_;  // where each line of the statement begins, and its number
    std::optional<std::string> chosen_;
    std::string section_;
};

}  // namespace

std::vector<std::string> lines_in(std::string_view bytes) {
    std::string text(bytes);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) text = decoded(text, "UTF-16");
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view typed = without_byte_order_mark(std::string_view(text).substr(start, end - start));
        // Line by line, since a file that has passed through several editors may have both.
        std::string& line =
            lines.emplace_back(replaced(is_utf8(typed) ? typed : decoded(typed, "WINDOWS-1252"), '\t', ' '));
        for (std::size_t blank = line.find("\u00a0"); blank != std::string::npos; blank = line.find("\u00a0", blank))
            line.replace(blank, 2, "  ");
        start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return lines;
}

void read_options(LoadedOptions& loaded, std::string_view bytes, const std::string& source, unsigned choice) {
    loaded.sources.push_back(source);
    FileReader(loaded, source, choice).read(lines_in(bytes));
}

}  // namespace naiad
