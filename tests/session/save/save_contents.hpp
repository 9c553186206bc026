#pragma once

#include <zstd.h>
#include <nlohmann/json.hpp>

namespace naiad {

/// As a reader that knows nothing of Naiad finds them.
inline nlohmann::json contents_of_save(std::string_view save) {
    const std::string_view frame = save.substr(save.find('\n') + 1);
    std::string document(ZSTD_getFrameContentSize(frame.data(), frame.size()), '\0');
    ZSTD_decompress(document.data(), document.size(), frame.data(), frame.size());
    return nlohmann::json::from_cbor(document);
}

}  // namespace naiad
