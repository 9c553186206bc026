// A game that is open in the page. web/src/play/screen.ts has what it replies.
#pragma once

#include "front/console/console.hpp"
#include "front/plain/knowledge_json.hpp"
#include "records/filming.hpp"

namespace naiad {

struct Reply {
    Json json = Json::object();
    std::string bytes;
};

struct PageStart {
    Session session;
    Options options;
    std::vector<std::string> greetings;
    bool resumed = false;
    std::optional<std::size_t> replay_size;  // that the page has so far; unset if it keeps none
    std::optional<std::size_t> lesson;
};

class PageGame {
public:
    explicit PageGame(PageStart start);

    /// With a screen, the bytes are new entries of the journal, and from `journalSize` on what the replay gains.
    Reply answer(const Json& request);

private:
    Host host();
    void keep(const Session& session, const JournalEntry& entry, std::span<const Moment> moments);
    void take_input(const Json& request);
    void type(std::string_view text);
    void spare_keys();
    Reply screen();
    Reply records(const Json& request) const;
    std::vector<std::string> take_changed_settings();

    // What has come up since the last screen.
    std::string entries_;
    std::string film_;
    std::vector<std::string> settings_;
    Json tables_;
    Json scene_;

    std::optional<std::size_t> replay_size_;
    Camera camera_;
    std::optional<std::size_t> lesson_;
    std::size_t bones_told_;
    Command last_command_;
    std::string mistyped_wish_;
    std::vector<OptionValue> option_values_;
    Console console_;  // last, since it may give an input as it is made
};

}  // namespace naiad
