// The folder of bones files.
#pragma once

#include "session/driver/session.hpp"
#include "storage/files.hpp"

namespace naiad {

class Graveyard {
public:
    explicit Graveyard(const std::filesystem::path& save_folder) : folder_(save_folder / "bones") {}

    /// Offers a new game every file. One that is damaged is set aside, and named in the notices that come back.
    std::vector<std::string> offer_to(Session& session) const;
    /// Removes the file of bones that a game has met.
    void clear(const std::string& name) const;
    /// Bones that lie there already are left in peace. Throws `StoreError`.
    void bury(const BonesFile& bones) const;

private:
    std::filesystem::path path_of(const std::string& name) const;

    std::filesystem::path folder_;
};

}  // namespace naiad
