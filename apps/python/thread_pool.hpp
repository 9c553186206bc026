#pragma once

#include <atomic>
#include <exception>
#include <functional>

#include <unistd.h>
#include <memory>
#include <thread>
#include <vector>

namespace naiad {

/// Threads that share out one piece of work at a time with the caller.
class ThreadPool {
public:
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// It is told the indices at which its thread's share begins and ends.
    using Work = std::function<void(std::size_t first, std::size_t end)>;
    /// Calls `work` for each share of the indices below `count`, and throws what the first to fail has thrown.
    void share_out(std::size_t count, const Work& work);

private:
    void stop();
    void serve(std::size_t share);
    void do_share(std::size_t share);

    std::size_t shares_;
    std::size_t count_ = 0;
    const Work* work_ = nullptr;  // null tells the threads to end
    std::atomic<std::uint32_t> round_ = 0;
    std::atomic<std::uint32_t> busy_ = 0;
    std::vector<std::exception_ptr> failures_;
    std::unique_ptr<std::vector<std::thread>> threads_ = std::make_unique<std::vector<std::thread>>();
    pid_t process_ = getpid();  // a forked child has none of the threads
};

}  // namespace naiad
