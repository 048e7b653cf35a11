#include "module/markup.hpp"

#include <fmt/core.h>

namespace sandtable {

std::string Tag::write() const {
    std::string xml = '<' + name;
    for (const auto& [key, value] : attributes)
        if (!value.empty())
            xml += fmt::format(" {}=\"{}\"", key, escapeXml(value));
    if (text.empty() && children.empty())
        return xml + "/>";
    xml += '>' + escapeXml(text);
    for (const std::string& child : children)
        xml += '\n' + indented(child, "  ");
    return fmt::format("{}{}</{}>", xml, children.empty() ? "" : "\n", name);
}

std::string Tag::document() const {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + write() + '\n';
}

std::string escapeXml(std::string_view text) {
    std::string escaped;
    for (const char letter : text)
        switch (letter) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        default: escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    return escaped;
}

std::string indented(const std::string& text, const std::string& indent) {
    std::string lines;
    for (const char letter : text) {
        if (letter != '\n' && (lines.empty() || lines.back() == '\n'))
            lines += indent;
        lines += letter;
    }
    return lines;
}

} // namespace sandtable
