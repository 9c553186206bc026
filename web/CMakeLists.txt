# The engine as WebAssembly. tools/web.sh configures it with Emscripten.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
file(STRINGS ${root}/CMakeLists.txt heading REGEX "^project")
string(REGEX MATCH "[0-9]+[.0-9]+" version "${heading}")
project(naiad_web LANGUAGES C CXX)

include(${root}/cmake/unity.cmake)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Oz -fwasm-exceptions)
add_link_options(-O1 -fwasm-exceptions -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH)

# Only these folders, since the rest of the system's headers are not for WebAssembly.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library boost fmt nlohmann toml++ utf8cpp)
  find_file(${library}_folder ${library} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_folder} ${headers}/${library} SYMBOLIC)
endforeach()

set(zstd ${PROJECT_SOURCE_DIR}/node_modules/zstd-napi/deps/zstd/lib)
file(GLOB zstd_sources ${zstd}/common/*.c ${zstd}/compress/*.c ${zstd}/decompress/*.c)
add_library(zstd STATIC ${zstd_sources})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
add_library(rules STATIC ${sources})
compile_by_folder(rules)
target_include_directories(rules PUBLIC ${root}/src ${root}/include)
target_include_directories(rules SYSTEM PUBLIC ${headers} ${zstd})
target_compile_definitions(rules PUBLIC NAIAD_VERSION="${version}" FMT_HEADER_ONLY
                           _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
target_precompile_headers(rules PRIVATE <algorithm> <functional> <utility> <fmt/format.h> ${root}/src/world/play/play.hpp)
target_link_libraries(rules PUBLIC zstd)

file(GLOB page_sources CONFIGURE_DEPENDS ${root}/apps/web/*.cpp ${root}/apps/records/*.cpp)
set(options_file ${root}/apps/options_file)
add_executable(engine ${page_sources} ${options_file}/reader.cpp ${options_file}/statements.cpp
               ${options_file}/pattern.cpp)
compile_by_folder(engine)
target_sources(engine PRIVATE text_tools.cpp)
target_include_directories(engine PRIVATE ${root}/apps)
target_link_libraries(engine PRIVATE rules)
target_link_options(engine PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sASSERTIONS=0
                    -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=_naiad_answer,_naiad_bytes,_naiad_size,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8,addFunction)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/src/generated)

set(support ${root}/tests/support)
add_executable(signature ${root}/tests/programs/signature.cpp ${support}/playout.cpp ${support}/dungeons.cpp
               ${support}/premises.cpp)
target_include_directories(signature PRIVATE ${root}/tests)
target_link_libraries(signature PRIVATE rules)
target_link_options(signature PRIVATE -sEXIT_RUNTIME)
