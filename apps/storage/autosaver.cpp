#include "storage/autosaver.hpp"

#include <csignal>
#include <utility>

namespace naiad {
namespace {

/// A hang-up must wake the thread that waits for a key.
void leave_signals_to_others() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

std::exception_ptr failure_of(const std::function<void(const Session&)>& save, const Session& session) {
    try {
        save(session);
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

}  // namespace

Autosaver::Autosaver(std::chrono::milliseconds delay, std::function<void(const Session&)> save)
    : delay_(delay), save_(std::move(save)), thread_([this] { work(); }) {}

Autosaver::~Autosaver() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Autosaver::offer(const Session& session) {
    const std::scoped_lock lock(mutex_);
    offered_ = session;
    changed_.notify_all();
    if (failure_) std::rethrow_exception(failure_);
}

void Autosaver::withdraw() {
    std::unique_lock lock(mutex_);
    offered_.reset();
    changed_.wait(lock, [this] { return !saving_; });
    failure_ = nullptr;
}

void Autosaver::work() {
    leave_signals_to_others();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || offered_; });
        if (changed_.wait_for(lock, delay_, [this] { return stopping_; })) return;
        if (!offered_) continue;
        const Session session = *std::exchange(offered_, std::nullopt);
        saving_ = true;
        lock.unlock();
        const std::exception_ptr failure = failure_of(save_, session);
        lock.lock();
        failure_ = failure;
        saving_ = false;
        changed_.notify_all();
    }
}

}  // namespace naiad
