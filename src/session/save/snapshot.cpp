#include "session/save/snapshot.hpp"

#include <zstd.h>

#include <algorithm>
#include <utility>
#include "base/text.hpp"
#include "session/save/field_reader.hpp"
#include "session/save/field_writer.hpp"
#include "session/save/migration.hpp"
#include "world/state/invariants.hpp"

namespace naiad {
namespace {

constexpr std::string_view save_magic = "Naiad save\n";
constexpr std::string_view bones_magic = "Naiad bones\n";
constexpr std::size_t largest_unpacked_size = std::size_t{64} << 20U;

std::string compress(std::string_view plain) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(size) != 0) throw SaveError(ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string decompress(std::string_view packed) {
    // The codes for "unknown" and "error" are above any limit.
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largest_unpacked_size) throw SaveError("its header is damaged, or it unpacks to more than 64 MiB");
    std::string plain(size, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size) {
        throw SaveError("it is cut short or its checksum is wrong");
    }
    return plain;
}

template <class Contents>
std::string write_file(std::string_view magic, const Contents& contents) {
    FieldWriter writer;
    writer.write_fields(contents, 2);
    writer.write_field("format", save_format);
    writer.write_field("written_by", std::string(NAIAD_VERSION));
    return std::string(magic) + compress(writer.bytes());
}

int format_of(std::string_view document) {
    FieldReader reader(document);
    if (!reader.next_is(Major::map)) throw SaveError("its contents are garbled");
    int format = 0;
    reader.read_fields([&](auto&& visit) { visit("format", format); });
    if (format < 1 || !reader.rest().empty()) throw SaveError("its contents are not those of a game");
    return format;
}

template <class Contents>
struct StoredFile {
    Contents contents;
    int format = 0;
    std::string document;
};

template <class Contents>
StoredFile<Contents> read_file(std::string_view magic, std::string_view bytes) {
    if (!bytes.starts_with(magic))
        throw SaveError(bytes.empty() ? "it is empty" : "it is not a " + std::string(trimmed(magic)) + " file");
    StoredFile<Contents> file;
    file.document = decompress(bytes.substr(magic.size()));
    file.format = format_of(file.document);
    if (file.format > save_format) throw NewerSave("it was written by a newer version of Naiad");
    FieldReader(file.document).read(file.contents);
    return file;
}

}  // namespace

std::string encode(const Snapshot& snapshot) { return write_file(save_magic, snapshot); }

Snapshot decode(std::string_view bytes) {
    auto [snapshot, format, document] = read_file<Snapshot>(save_magic, bytes);
    Game& game = snapshot.game;
    if (const auto fault = find_fault(game, Rigour::playable)) throw SaveError("the game in it is unsound: " + *fault);
    game.level.rebuild_caches();
    for (Body& body : game.level.bodies) body.hit_points = std::min(body.hit_points, body.max_hit_points);
    for (auto& stored : game.other_levels) {
        auto level = std::make_shared<Level>(*stored);
        level->rebuild_caches();
        stored = std::move(level);
    }
    migrate(game, format, document);
    return std::move(snapshot);
}

std::string encode(const Bones& bones) { return write_file(bones_magic, bones); }

Bones decode_bones(std::string_view bytes) {
    auto [bones, format, document] = read_file<Bones>(bones_magic, bytes);
    if (const auto fault = find_fault(bones)) throw SaveError("the level in it is unsound: " + *fault);
    migrate(bones, format);
    return std::move(bones);
}

}  // namespace naiad
