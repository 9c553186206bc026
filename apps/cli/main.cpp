#include "cli/command_line.hpp"

int main(int count, char** arguments) { return naiad::run_command_line(count, arguments); }
