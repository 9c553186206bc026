cmake_minimum_required(VERSION 3.25)
project(naiad VERSION 0.2.0 DESCRIPTION "NetHack, written anew" LANGUAGES CXX)

option(NAIAD_TESTS "Build the tests" OFF)
option(NAIAD_PYTHON "Build the Python module" OFF)
option(NAIAD_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(NAIAD_FUZZ "With the sanitizers, prepare the readers of files for libFuzzer" OFF)
option(NAIAD_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The library also goes into the Python module. With its names hidden that costs no speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${PROJECT_SOURCE_DIR}/cmake/with-ccache)
  add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Tables leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# clang faults libstdc++ 12's own stable_sort for a deprecated call. g++ still reports any of ours.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises it falsely inside std::optional.
  add_compile_options(-Wno-maybe-uninitialized)
  # Packing the two numbers of a point into a vector register costs more than it saves.
  add_compile_options(-fno-tree-slp-vectorize)
endif()
if(NAIAD_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(NAIAD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  # The address sanitizer finds what this check would, and it slows the build by a tenth.
  add_compile_options(-fno-sanitize=object-size)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/unity.cmake)

find_package(PkgConfig REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
find_package(Threads REQUIRED)
find_package(utf8cpp REQUIRED)
find_library(unistring unistring REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(naiad_library STATIC ${library_sources})
compile_by_folder(naiad_library)
target_include_directories(naiad_library PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src;${PROJECT_SOURCE_DIR}/include>")
# Nearly every rule includes it.
target_precompile_headers(naiad_library PRIVATE <algorithm> <functional> <utility> <fmt/format.h> src/world/play/play.hpp)
target_compile_definitions(naiad_library PUBLIC NAIAD_VERSION="${PROJECT_VERSION}")
target_link_libraries(naiad_library PUBLIC Boost::headers fmt::fmt nlohmann_json::nlohmann_json PkgConfig::tomlplusplus PkgConfig::zstd)

# All of the program but main(), so that tests can link it.
file(GLOB_RECURSE application_sources CONFIGURE_DEPENDS apps/*.cpp)
list(FILTER application_sources EXCLUDE REGEX "/main\\.cpp$|/apps/python/")
add_library(naiad_application STATIC ${application_sources})
compile_by_folder(naiad_application)
target_include_directories(naiad_application PUBLIC apps)
target_link_libraries(naiad_application PUBLIC naiad_library Threads::Threads
                      PRIVATE CLI11::CLI11 PkgConfig::ncursesw PkgConfig::re2 ${unistring})

if(NAIAD_SANITIZE AND NOT NAIAD_FUZZ)
  # The tests spend less time in it than the optimiser would.
  target_compile_options(naiad_application PRIVATE -O0)
endif()

if(NAIAD_FUZZ)
  # Only the readers tell the fuzzer where it has been, so that it does not wander off into the rules.
  file(GLOB reader_sources src/session/save/*.cpp src/session/scene/*.cpp src/lore/words/item_*.cpp
       src/lore/words/typed_words.cpp src/world/state/invariants.cpp
       src/player/options/*.cpp apps/options_file/*.cpp)
  set_source_files_properties(${reader_sources} PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

add_executable(naiad apps/cli/main.cpp)
# Nearly all the symbols that are looked up at the start are in these two, so they are searched first.
target_link_options(naiad PRIVATE "$<$<AND:$<PLATFORM_ID:Linux>,$<CXX_COMPILER_ID:GNU>>:-Wl,--push-state,--no-as-needed,-lstdc++,-lc,--pop-state>")
target_link_libraries(naiad PRIVATE naiad_application)

if(NAIAD_PYTHON)
  include(cmake/python.cmake)
else()
  include(cmake/install.cmake)
endif()

if(NAIAD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
