// What the signals do while the game has the terminal.
#pragma once

#include <csignal>
#include <string_view>
#include <utility>
#include <vector>

namespace naiad {

/// While one exists, a signal that asks the program to end is only noted, so that the game can be saved between two
/// keys; and a fatal one puts the terminal right before it takes its course.
class SignalWatch {
public:
    /// Must be made while the terminal is still in the modes to go back to.
    SignalWatch();
    ~SignalWatch();
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;

    /// The bytes that bring the normal screen back.
    static void set_last_words(std::string_view bytes);
    /// Whether there has been a SIGHUP, SIGTERM or SIGINT.
    static bool asked_to_end();

    enum class Wake : unsigned char { input, signal, timeout, closed };
    /// Waits for standard input or for any of the watched signals, SIGWINCH among them. A negative time is for ever.
    static Wake wait(int milliseconds);

private:
    void handle(int number, void (*handler)(int));

    std::vector<std::pair<int, struct sigaction>> earlier_;
};

}  // namespace naiad
