#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

namespace naiad {

/// On standard error if that is a terminal, once the work has taken a moment. It is wiped at the end.
class ProgressBar {
public:
    explicit ProgressBar(std::string_view label) : label_(label) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (drawn_ >= 0) std::fputs("\r\033[K", stderr);
    }

    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

    /// `done` is from 0 to 1.
    void draw(double done) {
        constexpr int length = 40;
        const int filled = static_cast<int>(done * length);
        if (!on_terminal_ || filled == drawn_ || seconds() < 0.3) return;
        drawn_ = filled;
        fmt::print(stderr, "\r{} [{:=<{}}{:<{}}]", label_, "", filled, "", length - filled);
    }

private:
    std::string_view label_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
    int drawn_ = -1;
};

}  // namespace naiad
