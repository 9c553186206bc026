// Runs the game in a pseudo-terminal.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "terminal/emulator.hpp"

namespace naiad {

struct Launch {
    std::filesystem::path data_home;
    std::vector<std::string> arguments;
    std::vector<std::pair<std::string, std::string>> environment;
    Point size{80, 24};
    /// If set, this runs in the child instead of the built program.
    std::function<int()> instead;
};

class Program {
public:
    explicit Program(const Launch& launch);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void type(std::string_view typed) const;
    void resize(Point size);
    void send(int signal) const;
    /// Closes the terminal under the program.
    void hang_up();

    /// Waits for the text to be on the screen.
    testing::AssertionResult shows(std::string_view text);
    /// The same, pressing Space at each --More-- on the way.
    testing::AssertionResult comes_to(std::string_view text);
    /// Waits until the game is ready for a command and has dealt with all that was typed.
    testing::AssertionResult settles();

    /// Waits for the end. The exit status, or minus the signal that killed it.
    int finish();
    /// Whether echo and line editing are on, and the normal screen is shown.
    bool terminal_is_restored() const;

    std::string screen() const { return emulator_.text(); }
    const std::string& output() const { return output_; }

private:
    bool read_some();
    bool has(std::string_view text) const { return screen().find(text) != std::string::npos; }
    testing::AssertionResult verdict(std::string_view text) const;

    Emulator emulator_;
    std::string output_;
    int master_ = -1;
    pid_t child_ = -1;
};

}  // namespace naiad
