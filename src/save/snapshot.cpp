#include "save/snapshot.hpp"

#include <zstd.h>

#include <utility>
#include "base/text.hpp"
#include "save/tree.hpp"
#include "state/invariants.hpp"

namespace naiad {
namespace {

constexpr std::string_view save_magic = "Naiad save\n";
constexpr std::string_view bones_magic = "Naiad bones\n";
constexpr std::size_t largest_unpacked_size = std::size_t{64} << 20U;
constexpr int deepest_nesting = 32;

std::string compress(const std::vector<std::uint8_t>& plain) {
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

/// Reads a document only to see how deep it goes, since building a tree from it recurses.
class NestingCheck final : public nlohmann::json_sax<Tree> {
public:
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return false; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& /*name*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return ++depth_ <= deepest_nesting; }
    bool start_array(std::size_t /*size*/) override { return ++depth_ <= deepest_nesting; }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Tree::exception& /*error*/) override {
        return false;
    }

private:
    int depth_ = 0;
};

template <class Contents>
std::string write_file(std::string_view magic, const Contents& contents) {
    Tree tree = TreeWriter::write(contents);
    tree["format"] = save_format;
    tree["written_by"] = NAIAD_VERSION;
    return std::string(magic) + compress(Tree::to_cbor(tree));
}

template <class Contents>
Contents read_file(std::string_view magic, std::string_view bytes) {
    if (!bytes.starts_with(magic))
        throw SaveError(bytes.empty() ? "it is empty" : "it is not a " + std::string(trimmed(magic)) + " file");
    const std::string document = decompress(bytes.substr(magic.size()));
    NestingCheck check;
    if (!Tree::sax_parse(document, &check, Tree::input_format_t::cbor)) throw SaveError("its contents are garbled");
    try {
        const Tree tree = Tree::from_cbor(document);
        if (tree.at("format").get<int>() > save_format) {
            throw SaveError("it was written by a newer version of Naiad");
        }
        Contents contents;
        TreeReader::read(tree, contents);
        return contents;
    } catch (const Tree::exception&) {
        throw SaveError("its contents are not those of a game");
    } catch (const std::out_of_range&) {
        throw SaveError("its map is garbled");
    }
}

}  // namespace

std::string encode(const Snapshot& snapshot) { return write_file(save_magic, snapshot); }

Snapshot decode(std::string_view bytes) {
    auto snapshot = read_file<Snapshot>(save_magic, bytes);
    Game& game = snapshot.game;
    if (const auto fault = find_fault(game)) throw SaveError("the game in it is unsound: " + *fault);
    game.level.rebuild_caches();
    for (auto& stored : game.other_levels) {
        auto level = std::make_shared<Level>(*stored);
        level->rebuild_caches();
        stored = std::move(level);
    }
    return snapshot;
}

std::string encode(const Bones& bones) { return write_file(bones_magic, bones); }

Bones decode_bones(std::string_view bytes) {
    auto bones = read_file<Bones>(bones_magic, bytes);
    if (const auto fault = find_fault(bones)) throw SaveError("the level in it is unsound: " + *fault);
    return bones;
}

}  // namespace naiad
