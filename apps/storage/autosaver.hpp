// Saves on a thread of its own, so that no key has to wait for the disk.
#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include "session/driver/session.hpp"

namespace naiad {

class Autosaver {
public:
    /// `save` is given the latest offer, `delay` after the first that is not saved yet.
    Autosaver(std::chrono::milliseconds delay, std::function<void(const Session&)> save);
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;
    ~Autosaver();

    /// Throws what the last save has thrown, until one succeeds.
    void offer(const Session& session);
    /// Afterwards nothing is being saved, or will be.
    void withdraw();

private:
    void work();

    std::chrono::milliseconds delay_;
    std::function<void(const Session&)> save_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Session> offered_;
    std::exception_ptr failure_;
    bool saving_ = false;
    bool stopping_ = false;
    std::thread thread_;  // last, since it starts at once
};

}  // namespace naiad
