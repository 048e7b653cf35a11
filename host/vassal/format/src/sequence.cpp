#include "vassal/format/sequence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sandtable::vassal {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool isWrapped(std::string_view field) {
    return field.size() >= 2 && field.front() == '\'' && field.back() == '\'';
}

std::string_view unwrapped(std::string_view field) {
    return isWrapped(field) ? field.substr(1, field.size() - 2) : field;
}

void finish(Texts& fields, std::string& field) {
    fields.push_back(isWrapped(field) ? std::string(unwrapped(field)) : std::move(field));
    field = std::string();
}

template <class Number>
std::optional<Number> toNumber(std::string_view text, auto... base) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    Number value{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value, base...);
    return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

} // namespace

Texts split(std::string_view text, char separator) {
    Texts fields;
    std::string field;
    for (std::size_t at = text.find(separator); at != nowhere; at = text.find(separator)) {
        if (at > 0 && text[at - 1] == '\\') {
            field.append(text.substr(0, at - 1)) += separator;
        } else {
            field.append(text.substr(0, at));
            finish(fields, field);
        }
        text.remove_prefix(at + 1);
    }
    finish(fields, field.append(text));
    return fields;
}

std::string join(const Texts& fields, char separator) {
    std::string text;
    for (const std::string& field : fields) {
        if (&field != fields.data())
            text += separator;
        const char* wrapper = field.starts_with('\\') || isWrapped(field) ? "'" : "";
        text += wrapper;
        for (const char letter : field)
            (letter == separator ? text += '\\' : text) += letter;
        text += wrapper;
    }
    return text;
}

Texts listOf(std::string_view text) {
    return text.empty() ? Texts() : split(text, ',');
}

Texts unchain(std::string_view chain) {
    // The tab after level k has k backslashes before it. One with more is part of that level's own text.
    Texts levels;
    std::string level;
    for (std::size_t tab = chain.find('\t'); tab != nowhere; tab = chain.find('\t')) {
        const std::size_t depth = levels.size();
        const std::size_t escapes = tab - (chain.substr(0, tab).find_last_not_of('\\') + 1);
        level.append(chain.substr(0, tab - std::min(escapes, depth + 1)));
        chain.remove_prefix(tab + 1);
        if (escapes > depth) {
            level += '\t';
        } else if (escapes == depth) {
            finish(levels, level);
            chain = unwrapped(chain);
        } else {
            chain = {}; // a third field of some outer level, which means nothing
        }
    }
    finish(levels, level.append(chain));
    return levels;
}

std::vector<std::string_view> cut(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(separator); at != nowhere; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<int> toInteger(std::string_view text) {
    return toNumber<int>(text);
}

std::optional<double> toReal(std::string_view text) {
    const std::optional<double> real = toNumber<double>(text);
    return real && std::isfinite(*real) ? real : std::nullopt;
}

std::string toColour(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) {
        const auto value = toNumber<unsigned>(text.substr(2), 16);
        return value ? fmt::format("#{:06x}", *value & 0xFFFFFFU) : "";
    }
    std::vector<int> parts;
    for (const std::string_view part : cut(text, ","))
        parts.push_back(toInteger(trim(part)).value_or(-1));
    if (parts.size() < 3 || std::ranges::min(parts) < 0 || std::ranges::max(parts) > 255)
        return "";
    const std::string alpha = parts.size() > 3 && parts[3] < 255 ? fmt::format("{:02x}", parts[3]) : "";
    return fmt::format("#{}{:02x}{:02x}{:02x}", alpha, parts[0], parts[1], parts[2]);
}

bool isTrue(const std::optional<std::string>& value) {
    return value && !value->empty() && *value != "0" && *value != "false";
}

std::string percentEncoded(std::string_view text, std::string_view reserved) {
    std::string encoded;
    for (const char letter : text)
        if (const auto code = static_cast<unsigned char>(letter);
            code < ' ' || letter == '%' || reserved.find(letter) != nowhere)
            encoded += fmt::format("%{:02X}", code);
        else
            encoded += letter;
    return encoded;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto code = text[at] == '%' && at + 2 < text.size()
                              ? toNumber<unsigned>(text.substr(at + 1, 2), 16)
                              : std::nullopt;
        decoded += code ? static_cast<char>(*code) : text[at];
        at += code ? 2U : 0U;
    }
    return decoded;
}

} // namespace sandtable::vassal
