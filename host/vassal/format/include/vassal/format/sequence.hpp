#pragma once

#include "vassal/format/key.hpp"

#include <optional>

// VASSAL's lists of fields, and the small values in them.
namespace sandtable::vassal {

using Texts = std::vector<std::string>;

/// A backslash escapes only this separator, and a field may be wrapped in apostrophes.
Texts split(std::string_view text, char separator);
std::string join(const Texts& fields, char separator);
/// Split on commas; no items if it is empty.
Texts listOf(std::string_view text);
/// The levels of a piece's types or states, the outermost first. It takes time in proportion to the text,
/// where splitting level by level would take the square.
Texts unchain(std::string_view chain);

/// Cut at every separator, with no escapes.
std::vector<std::string_view> cut(std::string_view text, std::string_view separator);
std::string_view trim(std::string_view text);
/// Only the letters of ASCII are changed.
std::string lowered(std::string_view text);
std::optional<int> toInteger(std::string_view text);
std::optional<double> toReal(std::string_view text);
/// "r,g,b", "r,g,b,a" or "0xRRGGBB" as "#rrggbb" or "#aarrggbb". Empty for no colour.
std::string toColour(std::string_view text);
/// False for nothing, "0" and "false".
bool isTrue(const std::optional<std::string>& value);

/// With %XX for '%', for control characters and for each of `reserved`.
std::string percentEncoded(std::string_view text, std::string_view reserved);
std::string percentDecoded(std::string_view text);

/// A list that may stop early. Only a field that is missing, or a number that is unreadable, takes the
/// default.
class Fields {
public:
    explicit Fields(std::string_view text, char separator = ';') : fields_(split(text, separator)) {}

    std::size_t size() const { return fields_.size(); }
    std::string text(std::size_t at, std::string_view otherwise = {}) const {
        return at < size() ? fields_[at] : std::string(otherwise);
    }
    int integer(std::size_t at, int otherwise = 0) const { return toInteger(text(at)).value_or(otherwise); }
    double real(std::size_t at, double otherwise) const { return toReal(text(at)).value_or(otherwise); }
    bool flag(std::size_t at, bool otherwise = false) const {
        return at < size() ? fields_[at] == "true" : otherwise;
    }
    /// The first character, if there is one.
    char letter(std::size_t at, char otherwise) const { return (text(at) + otherwise).front(); }
    std::string colour(std::size_t at, std::string_view otherwise = {}) const {
        return toColour(text(at, otherwise));
    }
    Texts list(std::size_t at) const { return listOf(text(at)); }
    Key key(std::size_t at, std::string_view otherwise = {}) const { return Key::parse(text(at, otherwise)); }
    Keys keys(std::size_t at) const { return parseKeys(text(at)); }

private:
    Texts fields_;
};

} // namespace sandtable::vassal
