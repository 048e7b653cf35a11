#include "xml_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sandtable {
namespace {

constexpr auto blanks = " \t\n";

/// Puts `written` in the place of the attribute, or after the others.
void setIn(std::string& tag, const std::string& name, const std::string& written) {
    std::size_t end = tag.find_first_of(" \t\n/>");
    for (std::size_t quote = 0; (quote = tag.find_first_of("\"'", end)) != std::string::npos;) {
        const std::size_t gap = end;
        const std::size_t start = tag.find_first_not_of(blanks, gap);
        end = tag.find(tag[quote], quote + 1) + 1;
        if (tag.substr(start, tag.find_first_of(" \t\n=", start) - start) == name) {
            const std::size_t from = written.empty() ? gap : start;
            tag.replace(from, end - from, written);
            return;
        }
    }
    tag.insert(end, written.empty() ? "" : ' ' + written);
}

} // namespace

XmlText::XmlText(std::string text) : text_(std::move(text)) {
    reread();
}

pugi::xml_node XmlText::find(pugi::xml_node parent, const std::vector<std::string>& tags,
                             const std::string& id) {
    return parent.find_node([&](pugi::xml_node node) {
        return std::ranges::count(tags, node.name()) > 0 &&
               (id.empty() || id == node.attribute("id").value());
    });
}

void XmlText::set(pugi::xml_node element, const TagAttributes& attributes) {
    rewriteTag(element, [&](std::string& tag) {
        for (const auto& [name, value] : attributes)
            setIn(tag, name, value.empty() ? "" : fmt::format("{}=\"{}\"", name, escapeXml(value)));
    });
}

void XmlText::blank(pugi::xml_node element, const std::string& name) {
    rewriteTag(element, [&](std::string& tag) { setIn(tag, name, name + "=\"\""); });
}

void XmlText::rewriteTag(pugi::xml_node element, const std::function<void(std::string& tag)>& change) {
    const std::size_t start = startOf(element);
    const std::size_t length = pastTag(start) - start;
    std::string tag = text_.substr(start, length);
    change(tag);
    text_.replace(start, length, tag);
    reread();
}

void XmlText::rename(pugi::xml_node element, const std::string& tag) {
    const std::size_t start = startOf(element);
    const std::size_t length = std::string_view(element.name()).size();
    if (const std::size_t end = pastElement(start); end != pastTag(start))
        text_.replace(text_.rfind("</", end - 1) + 2, length, tag);
    text_.replace(start + 1, length, tag);
    reread();
}

void XmlText::append(pugi::xml_node parent, const std::string& xml) {
    const std::size_t start = startOf(parent);
    const std::size_t end = pastElement(start);
    const std::string indent = indentAt(start);
    const std::string tail =
        fmt::format("\n{}\n{}</{}>", indented(xml, indent + "  "), indent, parent.name());
    const bool wasEmpty = end == pastTag(start);
    const std::size_t from =
        text_.find_last_not_of(blanks, (wasEmpty ? end - 2 : text_.rfind('<', end - 1)) - 1) + 1;
    text_.replace(from, end - from, (wasEmpty ? ">" : "") + tail);
    reread();
}

void XmlText::insertBefore(pugi::xml_node element, const std::string& xml) {
    const std::string indent = indentAt(startOf(element));
    text_.insert(startOf(element), indented(xml, indent).substr(indent.size()) + '\n' + indent);
    reread();
}

void XmlText::remove(pugi::xml_node element) {
    erase(startOf(element));
    reread();
}

void XmlText::clear(pugi::xml_node parent, const std::vector<std::string>& tags) {
    for (pugi::xml_node child = parent.last_child(); !child.empty(); child = child.previous_sibling())
        if (std::ranges::count(tags, child.name()) > 0)
            erase(startOf(child));
    reread();
}

void XmlText::erase(std::size_t start) {
    const std::size_t from = text_.find_last_not_of(blanks, start - 1) + 1;
    text_.erase(from, pastElement(start) - from);
}

std::size_t XmlText::pastTag(std::size_t start) const {
    for (const auto& [opening, closing] :
         {std::pair<std::string_view, std::string_view>{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}})
        if (std::string_view(text_).substr(start).starts_with(opening))
            return text_.find(closing, start) + closing.size();
    std::size_t at = text_.find_first_of("\"'>", start);
    while (text_.at(at) != '>')
        at = text_.find_first_of("\"'>", text_.find(text_[at], at + 1) + 1);
    return at + 1;
}

std::size_t XmlText::pastElement(std::size_t start) const {
    for (int depth = 0;; start = text_.find('<', pastTag(start))) {
        if (const char second = text_.at(start + 1); second == '/')
            --depth;
        else if (second != '!' && second != '?' && text_[pastTag(start) - 2] != '/')
            ++depth;
        if (depth == 0)
            return pastTag(start);
    }
}

std::string XmlText::indentAt(std::size_t position) const {
    const std::size_t line = text_.rfind('\n', position) + 1;
    return text_.substr(line, text_.find_first_not_of(" \t", line) - line);
}

void XmlText::reread() {
    document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
}

} // namespace sandtable
