#include "session/save/journal.hpp"

#include "session/save/field_reader.hpp"
#include "session/save/field_writer.hpp"

namespace naiad {
namespace {

constexpr std::string_view journal_magic = "Naiad replay\n";
constexpr std::size_t most_entries = 2'000'000;
constexpr std::string_view input_names[] = {"command", "answer", "preferences"};

JournalEntry read_entry(FieldReader& reader) {
    JournalEntry entry;
    const std::uint64_t parts = reader.head(Major::list);
    if (parts != 3 && parts != 4) throw SaveError("an entry is garbled");
    const std::string_view name = reader.text();
    if (name == input_names[1]) entry.input = Answer{};
    else if (name == input_names[2]) entry.input = Preferences{};
    else if (name != input_names[0]) throw SaveError("an entry is garbled");
    std::visit([&](auto& input) { reader.read(input); }, entry.input);
    reader.read(entry.check);
    if (parts == 4) entry.footage = reader.blob();
    return entry;
}

}  // namespace

std::string journal_head(std::string_view save) {
    CborOutput output;
    output.append(journal_magic);
    output.head(Major::bytes, save.size());
    output.append(save);
    return output.bytes();
}

std::string encode(const JournalEntry& entry) {
    FieldWriter writer;
    writer.head(Major::list, entry.footage.empty() ? 3 : 4);
    writer.text(input_names[entry.input.index()]);
    std::visit([&](const auto& input) { writer.write_briefly(input); }, entry.input);
    writer.write(entry.check);
    if (!entry.footage.empty()) {
        writer.head(Major::bytes, entry.footage.size());
        writer.append(entry.footage);
    }
    return writer.bytes();
}

Journal decode_journal(std::string_view bytes) {
    if (!bytes.starts_with(journal_magic))
        throw SaveError(bytes.empty() ? "it is empty" : "it is not a Naiad replay file");
    FieldReader reader(bytes.substr(journal_magic.size()));
    Journal journal{.start = std::string(reader.blob())};
    journal.head_size = bytes.size() - reader.rest().size();
    try {
        while (!reader.rest().empty() && journal.entries.size() < most_entries) {
            journal.entries.push_back(read_entry(reader));
            journal.entries.back().end = bytes.size() - reader.rest().size();
        }
    } catch (const SaveError&) {
        return journal;  // a crash may have cut the last one short
    }
    return journal;
}

}  // namespace naiad
