#include "terminal/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace naiad {
namespace {

// Handlers can reach nothing but globals.
volatile std::sig_atomic_t ending = 0;
std::array<int, 2> wake_pipe{-1, -1};  // a signal just before poll() must still wake it
termios normal_modes{};
std::array<char, 256> last_words{};
std::size_t last_words_length = 0;
std::array<char, std::size_t{64} * 1024> spare_stack{};  // for a crash that has used the real one up

void wake(int /*number*/) {
    const int error = errno;
    [[maybe_unused]] const auto written = write(wake_pipe[1], "", 1);
    errno = error;
}

void die(int number) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, last_words.data(), last_words_length);
    tcsetattr(STDIN_FILENO, TCSANOW, &normal_modes);
    std::signal(number, SIG_DFL);
    raise(number);
}

void note_ending(int number) {
    ending = 1;
    wake(number);
    // Should the game be stuck and never come to save, it still ends.
    constexpr unsigned seconds_to_save = 30;
    if (const unsigned left = alarm(seconds_to_save); left > 0) alarm(left);
}

}  // namespace

SignalWatch::SignalWatch() {
    if (pipe(wake_pipe.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    for (const int descriptor : wake_pipe) fcntl(descriptor, F_SETFL, O_NONBLOCK);
    tcgetattr(STDIN_FILENO, &normal_modes);
    ending = 0;

    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = spare_stack.data();
        stack.ss_size = spare_stack.size();
        sigaltstack(&stack, nullptr);
    }
    for (const int number : {SIGHUP, SIGTERM, SIGINT}) handle(number, note_ending);
    for (const int number : {SIGWINCH, SIGCONT}) handle(number, wake);
    for (const int number :
         {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGQUIT, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2}) {
        handle(number, die);
    }
    // A save that is too large for a limit is then a failed write like any other.
    handle(SIGXFSZ, SIG_IGN);
}

SignalWatch::~SignalWatch() {
    alarm(0);
    for (const auto& [number, action] : earlier_) sigaction(number, &action, nullptr);
    for (const int descriptor : wake_pipe) close(descriptor);
}

void SignalWatch::set_last_words(std::string_view bytes) {
    last_words_length = bytes.copy(last_words.data(), last_words.size());
}

bool SignalWatch::asked_to_end() { return ending != 0; }

SignalWatch::Wake SignalWatch::wait(int milliseconds) {
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}}};
    const int ready = poll(watched.data(), watched.size(), milliseconds);
    if (ready == 0) return Wake::timeout;
    if (ready < 0 || watched[1].revents != 0) {
        std::array<char, 64> drained{};
        [[maybe_unused]] const auto taken = read(wake_pipe[0], drained.data(), drained.size());
        return Wake::signal;
    }
    return (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0 ? Wake::closed : Wake::input;
}

void SignalWatch::handle(int number, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, &earlier_.emplace_back().second);
    earlier_.back().first = number;
}

}  // namespace naiad
