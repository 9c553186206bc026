// The two file formats, kept in one file because their libraries are slow to compile.
#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "session/scene/node.hpp"
#include "session/scene/scene.hpp"

namespace naiad {
namespace {

constexpr int deepest_nesting = 8;
/// Bounds how deep dotted keys can nest, which toml++ does not.
constexpr std::size_t longest_toml_line = 4096;

[[noreturn]] void fail(std::string_view place, std::string_view complaint) {
    throw SceneError(printable(fmt::format("{}: {}", place, complaint), 600));
}

std::string path_to(std::string_view path, std::string_view key) {
    return fmt::format("{}{}{}", path, path.empty() ? "" : ".", printable(key, 40));
}

Node blank_node(std::string_view origin, std::string_view path, int depth) {
    Node node{.place = path.empty() ? std::string(origin) : fmt::format("{}: {}", origin, path)};
    if (depth > deepest_nesting) node.fail(fmt::format("nested more than {} deep", deepest_nesting));
    return node;
}

Node from_toml(const toml::node& value, std::string_view file, const std::string& path, int depth) {
    Node node = blank_node(fmt::format("{}:{}", file, std::max(1U, value.source().begin.line)), path, depth);
    if (const auto* flag = value.as_boolean()) {
        node.type = NodeType::flag;
        node.flag_value = flag->get();
    } else if (const auto* number = value.as_integer()) {
        node.type = NodeType::number;
        node.number_value = number->get();
    } else if (const auto* text = value.as_string()) {
        node.type = NodeType::text;
        node.text_value = text->get();
    } else if (const auto* list = value.as_array()) {
        node.type = NodeType::list;
        for (const toml::node& entry : *list) {
            node.children.push_back(
                from_toml(entry, file, fmt::format("{}[{}]", path, node.children.size()), depth + 1));
        }
    } else if (const auto* table = value.as_table()) {
        node.type = NodeType::table;
        for (const auto& [key, entry] : *table) {
            node.children.push_back(from_toml(entry, file, path_to(path, key.str()), depth + 1));
            node.children.back().key = key.str();
        }
    }
    return node;
}

Node from_json(const nlohmann::json& value, std::string_view file, const std::string& path, int depth) {
    Node node = blank_node(file, path, depth);
    if (value.is_boolean()) {
        node.type = NodeType::flag;
        node.flag_value = value.get<bool>();
    } else if (value.is_number_integer() && !(value.is_number_unsigned() && value.get<std::uint64_t>() > INT64_MAX)) {
        node.type = NodeType::number;
        node.number_value = value.get<std::int64_t>();
    } else if (value.is_string()) {
        node.type = NodeType::text;
        node.text_value = value.get<std::string>();
    } else if (value.is_array()) {
        node.type = NodeType::list;
        for (const nlohmann::json& entry : value) {
            node.children.push_back(
                from_json(entry, file, fmt::format("{}[{}]", path, node.children.size()), depth + 1));
        }
    } else if (value.is_object()) {
        node.type = NodeType::table;
        for (const auto& [key, entry] : value.items()) {
            node.children.push_back(from_json(entry, file, path_to(path, key), depth + 1));
            node.children.back().key = key;
        }
    }
    return node;
}

Node parse_json(std::string_view text, std::string_view file) {
    std::vector<std::vector<std::string>> open_tables;
    // The library would keep the last of two equal keys in silence.
    const auto check_keys = [&](int /*depth*/, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
        using enum nlohmann::json::parse_event_t;
        if (event == object_start) open_tables.emplace_back();
        if (event == object_end) open_tables.pop_back();
        if (event != key) return true;
        const auto& name = parsed.get_ref<const std::string&>();
        std::vector<std::string>& keys = open_tables.back();
        if (std::ranges::find(keys, name) != keys.end())
            fail(file, fmt::format(R"(the key "{}" is given twice)", name));
        if (keys.size() < 100) keys.push_back(name);  // no table has so many; the rest will be unknown keys anyway
        return true;
    };
    try {
        return from_json(nlohmann::json::parse(text, check_keys), file, "", 0);
    } catch (const nlohmann::json::exception& error) {
        const std::string_view what = error.what();
        fail(file, what.substr(what.find("] ") + 2));
    }
}

Node parse_toml(std::string_view text, std::string_view file) {
    int line = 1;
    for (std::size_t start = 0; start < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (end - start > longest_toml_line) {
            fail(fmt::format("{}:{}", file, line), fmt::format("the line is longer than {} bytes", longest_toml_line));
        }
        start = end + 1;
    }
    try {
        return from_toml(toml::parse(text), file, "", 0);
    } catch (const toml::parse_error& error) {
        fail(fmt::format("{}:{}:{}", file, error.source().begin.line, error.source().begin.column),
             error.description());
    }
}

}  // namespace

Node parse_document(std::string_view text, std::string_view file) {
    if (text.size() > largest_scene_file) fail(file, fmt::format("larger than {} KiB", largest_scene_file >> 10U));
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) fail(file, "this is UTF-16; save it as UTF-8");
    text = without_byte_order_mark(text);
    return trimmed(text).starts_with('{') ? parse_json(text, file) : parse_toml(text, file);
}

}  // namespace naiad
