// apps/options_file/text_tools.hpp, by way of the page: see src/text-tools.ts.
#include "options_file/text_tools.hpp"

#include <emscripten.h>
#include <cstdlib>

// clang-format off
EM_JS(char*, decode_in_page, (const char* bytes, std::size_t size, const char* encoding), {
    return stringToNewUTF8(Module.decode(HEAPU8.slice(bytes, bytes + size), UTF8ToString(encoding)));
})
EM_JS(char*, compile_in_page, (const char* expression), {
    return stringToNewUTF8(Module.compile(UTF8ToString(expression)));
})
EM_JS(bool, find_in_page, (const char* expression, const char* text), {
    return Module.find(UTF8ToString(expression), UTF8ToString(text));
})
// clang-format on

namespace naiad {
namespace {

std::string taken(char* allocated) {
    std::string text(allocated);
    std::free(allocated);
    return text;
}

}  // namespace

std::string decoded(std::string_view bytes, const char* encoding) {
    return taken(decode_in_page(bytes.data(), bytes.size(), encoding));
}

Expression compile_expression(const std::string& expression) {
    if (std::string error = taken(compile_in_page(expression.c_str())); !error.empty()) return {.error = error};
    return {[expression](const std::string& text) { return find_in_page(expression.c_str(), text.c_str()); }};
}

}  // namespace naiad
