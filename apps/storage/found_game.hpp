// Brings a game back from whatever is left of it on the disk.
#pragma once

#include "session/driver/session.hpp"
#include "storage/save_store.hpp"

namespace naiad {

struct FoundGame {
    Session session;
    std::size_t journal_size = 0;  // the part of the journal that leads up to it; 0 if a new one is needed
    std::size_t lost_inputs = 0;   // of the journal, which the rules of this version would not play alike
};

/// The save, and whatever its journal adds. Throws `SaveError` or `StoreError`.
FoundGame find_game(const SaveSlot& slot);

/// The same from the save before it, or from the journal alone. Nothing if both are missing or damaged. Throws
/// `NewerSave` or `StoreError`.
std::optional<FoundGame> find_earlier_game(const SaveSlot& slot);

}  // namespace naiad
