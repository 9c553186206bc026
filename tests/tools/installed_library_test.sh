#!/usr/bin/env bash
# Installs the build in the given folder under an unusual prefix, and uses the library as another project would.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/prefix" >/dev/null
cd "$work"

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(yours CXX)
find_package(naiad REQUIRED)
add_executable(yours main.cpp)
target_link_libraries(yours naiad::naiad)
END
cat >main.cpp <<'END'
#include <iostream>
#include <naiad/simulator.hpp>

int main() {
    naiad::Simulator game(1, "role = 'valkyrie'");
    game.press("s");
    std::cout << naiad::Simulator::load(game.save()).text();
}
END

cmake -G Ninja -B build -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build build
[[ $(build/yours) == *Valkyrie* ]]
