find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/programs/")
add_executable(naiad_tests ${test_sources})
target_include_directories(naiad_tests PRIVATE .)
target_link_libraries(naiad_tests PRIVATE naiad_application GTest::gtest_main GTest::gmock util)
target_compile_definitions(naiad_tests PRIVATE NAIAD_PROGRAM="$<TARGET_FILE:naiad>" NAIAD_ROOT="${PROJECT_SOURCE_DIR}")
# The tests' own code is not worth optimising: it triples their build time.
target_compile_options(naiad_tests PRIVATE -O0)
target_precompile_headers(naiad_tests PRIVATE <gmock/gmock.h> <fmt/format.h> support/experiments.hpp)
add_dependencies(naiad_tests naiad)
gtest_discover_tests(naiad_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
add_test(NAME Tools.CheckIncludes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_includes_test.sh)

add_executable(naiad_fuzz EXCLUDE_FROM_ALL programs/fuzz_readers.cpp)
target_link_libraries(naiad_fuzz PRIVATE naiad_application)
target_link_options(naiad_fuzz PRIVATE -fsanitize=fuzzer)

add_executable(naiad_signature EXCLUDE_FROM_ALL programs/signature.cpp support/playout.cpp support/dungeons.cpp support/premises.cpp)
target_include_directories(naiad_signature PRIVATE .)
target_link_libraries(naiad_signature PRIVATE naiad_library)
