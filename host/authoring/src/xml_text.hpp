#pragma once

#include "module/markup.hpp"

#include <pugixml.hpp>

#include <functional>

namespace sandtable {

/// An author's XML file, changed in place so that its comments and layout stay as he left them. Each change
/// makes earlier nodes useless.
class XmlText {
public:
    explicit XmlText(std::string text);

    const std::string& text() const { return text_; }
    pugi::xml_node root() const { return document_.document_element(); }
    /// The first element with one of these tags that is within `parent`, and has the id if one is given.
    static pugi::xml_node find(pugi::xml_node parent, const std::vector<std::string>& tags,
                               const std::string& id = "");

    /// An empty value removes the attribute.
    void set(pugi::xml_node element, const TagAttributes& attributes);
    /// Writes it with no value, which in a variant takes the base's away.
    void blank(pugi::xml_node element, const std::string& name);
    void rename(pugi::xml_node element, const std::string& tag);
    void append(pugi::xml_node parent, const std::string& xml);
    void insertBefore(pugi::xml_node element, const std::string& xml);
    void remove(pugi::xml_node element);
    /// Removes its children with these tags.
    void clear(pugi::xml_node parent, const std::vector<std::string>& tags);

private:
    static std::size_t startOf(pugi::xml_node element) {
        return static_cast<std::size_t>(element.offset_debug()) - 1;
    }
    /// Just past the '>' of the tag that starts here.
    std::size_t pastTag(std::size_t start) const;
    std::size_t pastElement(std::size_t start) const;
    std::string indentAt(std::size_t position) const;
    void rewriteTag(pugi::xml_node element, const std::function<void(std::string& tag)>& change);
    void erase(std::size_t start);
    void reread();

    std::string text_;
    pugi::xml_document document_;
};

} // namespace sandtable
