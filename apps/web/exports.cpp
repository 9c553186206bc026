// The functions that JavaScript calls.
#include "web/page_engine.hpp"

namespace {

naiad::Reply& last_reply() {
    static naiad::Reply reply;
    return reply;
}

}  // namespace

extern "C" {

/// The reply lasts until the next call.
const char* naiad_answer(const char* request, const char* bytes, std::size_t size, void (*progress)(double)) {
    static naiad::PageEngine engine(progress);
    static std::string last_text;
    last_reply() = engine.answer(request, {bytes, size});
    last_text = naiad::as_line(last_reply().json);
    return last_text.c_str();
}

const char* naiad_bytes() { return last_reply().bytes.data(); }

std::size_t naiad_size() { return last_reply().bytes.size(); }
}
