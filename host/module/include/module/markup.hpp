#pragma once

#include <string>
#include <vector>

namespace sandtable {

using TagAttributes = std::vector<std::pair<std::string, std::string>>;

/// An element of a module's XML, laid out as a person would write it.
struct Tag {
    std::string name;
    TagAttributes attributes{}; ///< those with no value are left out
    std::string text{};
    std::vector<std::string> children{}; ///< each already written

    std::string write() const;
    /// As the root of a file.
    std::string document() const;
};

std::string escapeXml(std::string_view text);
/// Puts `indent` before every line.
std::string indented(const std::string& text, const std::string& indent);

} // namespace sandtable
