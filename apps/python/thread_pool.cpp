#include "python/thread_pool.hpp"

#include <utility>

namespace naiad {
namespace {

/// The next round mostly comes sooner than a sleeping thread could be woken.
void await_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
    constexpr int most_spins = 200;
    for (int spin = 0; spin < most_spins && value == old; ++spin) std::this_thread::yield();
    value.wait(old);
}

}  // namespace

ThreadPool::ThreadPool(int threads) : shares_(static_cast<std::size_t>(threads)), failures_(shares_) {
    try {
        for (std::size_t share = 1; share < shares_; ++share) threads_->emplace_back([this, share] { serve(share); });
    } catch (...) {
        stop();  // a thread that is destroyed while it runs would end the process
        throw;
    }
}

ThreadPool::~ThreadPool() {
    if (process_ != getpid()) {
        [[maybe_unused]] const auto* gone = threads_.release();
        return;
    }
    stop();
}

void ThreadPool::stop() {
    work_ = nullptr;
    ++round_;
    round_.notify_all();
    for (std::thread& thread : *threads_) thread.join();
}

void ThreadPool::share_out(std::size_t count, const Work& work) {
    count_ = count;
    work_ = &work;
    if (process_ == getpid()) {
        busy_ = static_cast<std::uint32_t>(shares_ - 1);
        ++round_;
        round_.notify_all();
        do_share(0);
        while (const std::uint32_t busy = busy_) await_change(busy_, busy);
    } else {
        for (std::size_t share = 0; share < shares_; ++share) do_share(share);
    }
    for (const std::exception_ptr& failure : std::exchange(failures_, std::vector<std::exception_ptr>(shares_))) {
        if (failure) std::rethrow_exception(failure);
    }
}

void ThreadPool::serve(std::size_t share) {
    for (std::uint32_t round = 0;; ++round) {
        await_change(round_, round);
        if (work_ == nullptr) return;
        do_share(share);
        --busy_;
        busy_.notify_all();
    }
}

/// Each thread always has the same indices, so their games stay in its cache.
void ThreadPool::do_share(std::size_t share) {
    const std::size_t first = count_ * share / shares_;
    const std::size_t end = count_ * (share + 1) / shares_;
    try {
        (*work_)(first, end);
    } catch (...) {
        failures_[share] = std::current_exception();
    }
}

}  // namespace naiad
