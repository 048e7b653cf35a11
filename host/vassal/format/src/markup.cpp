#include "vassal/format/markup.hpp"

#include "vassal/format/sequence.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <map>
#include <memory>

namespace sandtable::vassal {
namespace {

constexpr std::string_view pictureFolder = "images/";

/// What a tag at the start of the text becomes. Nothing if it is no tag: "<Player 1>" is part of a message.
std::optional<std::string_view> tagAt(std::string_view text) {
    constexpr auto inLine =
        std::to_array<std::string_view>({"a", "b", "big", "body", "em", "font", "html", "i", "img", "s",
                                         "small", "span", "strike", "strong", "sub", "sup", "tt", "u"});
    constexpr auto parting =
        std::to_array<std::string_view>({"br", "center", "div", "h1", "h2", "h3", "h4", "hr", "li", "ol", "p",
                                         "pre", "table", "td", "th", "tr", "ul"});
    text.remove_prefix(text.starts_with("</") ? 2 : 1);
    const std::string name = lowered(text.substr(0, std::min<std::size_t>(8, text.find_first_of(" />"))));
    if (std::ranges::count(inLine, name) > 0)
        return "";
    return std::ranges::count(parting, name) > 0 ? std::optional<std::string_view>(" ") : std::nullopt;
}

std::optional<std::string> entityNamed(std::string_view name) {
    static const std::map<std::string_view, const char*> known{
        {"lt", "<"},    {"gt", ">"},    {"amp", "&"},  {"quot", "\""}, {"apos", "'"},  {"nbsp", " "},
        {"ndash", "–"}, {"mdash", "—"}, {"rarr", "→"}, {"larr", "←"},  {"times", "×"}, {"frac12", "½"}};
    if (const auto found = known.find(name); found != known.end())
        return found->second;
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool hexadecimal = name.starts_with("#x");
    const auto code = static_cast<utf8proc_int32_t>(
        std::strtol(std::string(name.substr(hexadecimal ? 2 : 1)).c_str(), nullptr, hexadecimal ? 16 : 10));
    std::array<utf8proc_uint8_t, 4> bytes{};
    if (code < ' ' || !utf8proc_codepoint_valid(code))
        return " ";
    return std::string(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

} // namespace

std::string plainText(std::string_view html) {
    constexpr std::size_t longestEntity = 9;
    constexpr std::size_t longestTag = 1000;
    std::string text;
    const auto add = [&](std::string_view part) {
        if (part != " " || !text.ends_with(' '))
            text += part;
    };
    while (!html.empty()) {
        std::optional<std::string> meant;
        std::size_t end = std::string_view::npos;
        if (html.front() == '<')
            end = html.substr(0, longestTag).find('>');
        else if (html.front() == '&')
            end = html.substr(0, longestEntity).find(';');
        if (end != std::string_view::npos)
            meant = html.front() == '<' ? std::optional<std::string>(tagAt(html))
                                        : entityNamed(html.substr(1, end - 1));
        if (meant)
            add(*meant);
        else
            add(static_cast<unsigned char>(html.front()) < ' ' ? " " : html.substr(0, 1));
        html.remove_prefix(meant ? end + 1 : 1);
    }
    return std::string(trim(text));
}

bool isHtml(std::string_view text) {
    return lowered(trim(text).substr(0, 6)) == "<html>";
}

std::string picturePath(std::string_view name) {
    // A path goes into an attribute, where runs of spaces shrink and braces mean a property, and into a
    // file's name.
    const bool oddSpaces = name != trim(name) || name.find("  ") != std::string_view::npos;
    const std::string reserved = std::string(R"({}\:*?"<>|)") + (oddSpaces ? " " : "") +
                                 (name.find("..") != std::string_view::npos ? "/" : "");
    return std::string(pictureFolder) + percentEncoded(name, reserved);
}

std::string pictureNameIn(std::string_view path) {
    return path.starts_with(pictureFolder) ? percentDecoded(path.substr(pictureFolder.size())) : "";
}

std::string composed(const std::string& text) {
    // NOLINTBEGIN(*-reinterpret-cast): the library's bytes are unsigned
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> joined(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    return joined ? reinterpret_cast<const char*>(joined.get()) : text;
    // NOLINTEND(*-reinterpret-cast)
}

} // namespace sandtable::vassal
