#include "storage/found_game.hpp"

#include "session/driver/recording.hpp"
#include "session/save/save_error.hpp"

namespace naiad {
namespace {

/// Nothing if the file is missing or damaged.
template <class Contents>
std::optional<Contents> if_sound(const std::filesystem::path& path, Contents (*open)(std::string_view)) {
    try {
        return is_there(path) ? std::optional(open(read_whole(path))) : std::nullopt;
    } catch (const NewerSave&) {
        throw;
    } catch (const SaveError&) {
        return std::nullopt;
    }
}

struct OpenJournal {
    Journal journal;
    Session start;
};

OpenJournal open_journal(std::string_view bytes) {
    Journal journal = decode_journal(bytes);
    Session start = Session::load(journal.start);
    return {std::move(journal), std::move(start)};
}

FoundGame brought_up_to_date(Session session, const std::optional<OpenJournal>& open) {
    if (!open) return {std::move(session)};
    const Recovery recovery = recover(session, open->start, open->journal);
    // With a new journal, the old one is kept whole among the replays.
    return {std::move(session), recovery.lost_inputs > 0 ? 0 : recovery.journal_size, recovery.lost_inputs};
}

}  // namespace

FoundGame find_game(const SaveSlot& slot) {
    Session saved = Session::load(slot.read());
    return brought_up_to_date(std::move(saved), if_sound(slot.journal(), open_journal));
}

std::optional<FoundGame> find_earlier_game(const SaveSlot& slot) {
    const std::optional<OpenJournal> journal = if_sound(slot.journal(), open_journal);
    const std::optional<Session> previous = if_sound(slot.beside(".previous"), Session::load);
    // The save before may be of a game that the player has given up for the journal's.
    if (journal && !(previous && follows_from(*previous, journal->start)))
        return brought_up_to_date(journal->start, journal);
    return previous ? std::optional(brought_up_to_date(*previous, journal)) : std::nullopt;
}

}  // namespace naiad
