#include "options_file/text_tools.hpp"

#include <re2/re2.h>
#include <uniconv.h>
#include <cstdlib>
#include <memory>

namespace naiad {

std::string decoded(std::string_view bytes, const char* encoding) {
    std::size_t length = 0;
    const std::unique_ptr<std::uint8_t, void (*)(void*)> text(
        u8_conv_from_encoding(encoding, iconveh_question_mark, bytes.data(), bytes.size(), nullptr, nullptr, &length),
        std::free);
    return {text.get(), text.get() + length};
}

Expression compile_expression(const std::string& expression) {
    RE2::Options limits(RE2::Quiet);
    limits.set_max_mem(std::int64_t{256} << 10);
    limits.set_never_capture(true);
    const auto compiled = std::make_shared<const RE2>(expression, limits);
    if (!compiled->ok()) return {.error = compiled->error()};
    return {[compiled](const std::string& text) { return RE2::PartialMatch(text, *compiled); }};
}

}  // namespace naiad
