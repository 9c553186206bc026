#include "terminal/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#if __has_include(<pty.h>)
#include <pty.h>
#else
#include <util.h>
#endif

#include <array>
#include <csignal>
#include <utility>

namespace naiad {
namespace {

// Only a failing test waits this long.
constexpr int patience_milliseconds = 20'000;

winsize window_of(Point size) {
    return {.ws_row = static_cast<unsigned short>(size.y), .ws_col = static_cast<unsigned short>(size.x)};
}

[[noreturn]] void become(const Launch& launch) {
    const rlimit no_core_dumps{};
    setrlimit(RLIMIT_CORE, &no_core_dumps);
    for (const char* name : {"NO_COLOR", "LINES", "COLUMNS", "NETHACKOPTIONS", "XDG_CONFIG_HOME"}) unsetenv(name);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C", 1);
    setenv("USER", "Ada", 1);
    setenv("HOME", launch.data_home.c_str(), 1);
    setenv("XDG_DATA_HOME", launch.data_home.c_str(), 1);
    for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
    if (launch.instead) {
        const int status = launch.instead();
        std::fflush(nullptr);
        _exit(status);
    }

    std::vector<std::string> words{NAIAD_PROGRAM};
    words.insert(words.end(), launch.arguments.begin(), launch.arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
    execv(pointers[0], pointers.data());
    _exit(127);
}

}  // namespace

Program::Program(const Launch& launch) : emulator_(launch.size) {
    std::fflush(nullptr);
    winsize window = window_of(launch.size);
    child_ = forkpty(&master_, nullptr, nullptr, &window);
    if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
    if (child_ == 0) become(launch);
    fcntl(master_, F_SETFD, FD_CLOEXEC);
}

Program::~Program() {
    if (child_ > 0) {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }
    if (master_ >= 0) hang_up();
}

void Program::type(std::string_view typed) const {
    EXPECT_EQ(write(master_, typed.data(), typed.size()), static_cast<ssize_t>(typed.size()));
}

void Program::resize(Point size) {
    emulator_.resize(size);
    const winsize window = window_of(size);
    ioctl(master_, TIOCSWINSZ, &window);
}

void Program::send(int signal) const {
    if (child_ > 0) kill(child_, signal);
}

void Program::hang_up() { close(std::exchange(master_, -1)); }

testing::AssertionResult Program::shows(std::string_view text) {
    while (!has(text)) {
        if (!read_some()) break;
    }
    return verdict(text);
}

testing::AssertionResult Program::comes_to(std::string_view text) {
    // A screen arrives in pieces. The cursor rests behind a --More-- only once its message is whole, and the message
    // tells it from the one that has had its space already.
    std::string answered;
    while (!has(text)) {
        const std::string message = emulator_.text_before_cursor();
        if (message.ends_with("--More--") && std::exchange(answered, message) != message) type(" ");
        if (!read_some()) break;
    }
    return verdict(text);
}

testing::AssertionResult Program::settles() {
    // A --More-- takes no notice of '&', so its question shows only once the game wants a command.
    constexpr std::string_view question = "Explain which key?";
    for (type("&"); !has(question);) {
        if (has("Press Space to go on.")) {
            type(" ");
            while (has("Press Space to go on.")) {
                if (!read_some()) return verdict(question);
            }
            type("&");
        } else if (!read_some()) {
            return verdict(question);
        }
    }
    type("v");
    return shows("v: show the version");
}

int Program::finish() {
    while (master_ >= 0 && read_some()) continue;
    int status = 0;
    for (int waited = 0; waitpid(child_, &status, WNOHANG) == 0; ++waited) {
        if (waited == patience_milliseconds) send(SIGKILL);
        poll(nullptr, 0, 1);
    }
    child_ = -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool Program::terminal_is_restored() const {
    termios modes{};
    tcgetattr(master_, &modes);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0 && !emulator_.on_alternate_screen();
}

bool Program::read_some() {
    pollfd watched{master_, POLLIN, 0};
    std::array<char, 16384> bytes{};
    if (poll(&watched, 1, patience_milliseconds) <= 0) return false;
    const ssize_t length = read(master_, bytes.data(), bytes.size());
    if (length <= 0) return false;
    const std::string_view taken(bytes.data(), static_cast<std::size_t>(length));
    output_ += taken;
    emulator_.feed(taken);
    return true;
}

testing::AssertionResult Program::verdict(std::string_view text) const {
    if (has(text)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no \"" << text << "\" on the screen:\n" << screen();
}

}  // namespace naiad
