#pragma once

#include "vassal/format/sequence.hpp"

#include <pugixml.hpp>

namespace sandtable::vassal {

/// One component of a module, in a document that must outlast it. One that is absent has every default.
class Part {
public:
    Part() = default;
    explicit Part(pugi::xml_node node) : node_(node) {}

    bool exists() const { return !node_.empty(); }
    pugi::xml_node node() const { return node_; }
    bool operator==(const Part& other) const { return node_ == other.node_; }

    /// The last part of its class name.
    std::string_view tag() const;
    bool is(std::initializer_list<std::string_view> tags) const;
    bool isMap() const {
        return child("BoardPicker").exists() || is({"Map", "PrivateMap", "PlayerHand", "WidgetMap"});
    }

    std::string text(const char* name, const char* otherwise = "") const {
        return node_.attribute(name).as_string(otherwise);
    }
    /// The first of these attributes that is not empty.
    std::string firstOf(std::initializer_list<const char*> names) const;
    bool flag(const char* name, bool otherwise = false) const {
        return text(name, otherwise ? "true" : "") == "true";
    }
    int integer(const char* name, int otherwise = 0) const {
        return toInteger(text(name)).value_or(otherwise);
    }
    double real(const char* name, double otherwise) const { return toReal(text(name)).value_or(otherwise); }
    Key key(const char* name) const { return Key::parse(text(name)); }
    Texts list(const char* name) const { return listOf(text(name)); }

    Part parent() const { return Part(node_.parent()); }
    Part child(std::string_view tag) const;
    /// With no tag, all of them.
    std::vector<Part> children(std::string_view tag = {}) const;
    /// At any depth, in document order.
    std::vector<Part> descendants(std::string_view tag = {}) const;

    /// Whether code may recurse into it.
    bool isShallow() const;
    static constexpr int deepest = 100;

private:
    pugi::xml_node node_;
};

} // namespace sandtable::vassal
