#include <cstdio>

#include "cli/version.hpp"

int main() { std::puts(naiad::version_line().c_str()); }
