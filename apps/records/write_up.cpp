#include "records/write_up.hpp"

#include <fmt/chrono.h>
#include <algorithm>

#include "base/text.hpp"
#include "front/console/ending.hpp"
#include "front/plain/description.hpp"

namespace naiad {
namespace {

std::string date_of(std::time_t time) { return fmt::format("{:%Y%m%d}", fmt::gmtime(time)); }

void add_section(std::string& text, std::string_view title, std::span<const std::string> lines) {
    text += fmt::format("\n{}\n", title);
    for (const std::string& line : lines) text += "  " + printable(line) + '\n';
}

}  // namespace

LogLine log_line(const Epilogue& epilogue, std::time_t now) {
    std::vector<std::string> fields;
    for (const auto& [key, value] : epilogue.record) {
        fields.push_back(key + "=" + printable(value));
        if (key == "starttime")
            fields.push_back("birthdate=" + date_of(std::clamp<std::time_t>(std::stoll(value), 0, now)));
    }
    return {joined(fields, "\t") + "\tendtime=", fmt::format("{}\tdeathdate={}\n", now, date_of(now))};
}

std::string dump_text(const View& view, std::span<const std::string> messages) {
    constexpr std::size_t most_messages = 30;
    std::string text = summary_of(view.status, *view.epilogue) + '\n';
    text += "\nThe last sight\n" + map_text(view);
    add_section(text, "The last messages", messages.last(std::min(messages.size(), most_messages)));
    for (const Disclosure& disclosure : view.epilogue->disclosures)
        add_section(text, disclosure.title, disclosure.lines);
    return text;
}

}  // namespace naiad
