#pragma once

#include "sandtable/module.hpp"
#include "sandtable/table.hpp"

namespace sandtable::sdk {

/// Reads a property as set in play, or else as the module gives it: for a piece made in play, as its type
/// does. It looks each fact up anew, so a plugin that must be fast keeps arrays instead.
class Properties {
public:
    Properties(const Module& module, const Table& table) : module_(module), table_(table) {}

    /// For a property that holds text or names a thing. Empty if it has no value.
    template <Id T>
    std::string_view text(T holder, PropertyId key) const {
        const st_property* set = table_.setting(refOf(holder), key);
        return set != nullptr ? table_.textOf(*set) : fact(holder, key);
    }
    template <Id T>
    std::optional<int> number(T holder, PropertyId key) const {
        const st_property* set = table_.setting(refOf(holder), key);
        return set != nullptr ? set->value : parseInteger(fact(holder, key));
    }
    template <Id T>
    bool flag(T holder, PropertyId key) const {
        const st_property* set = table_.setting(refOf(holder), key);
        return set != nullptr ? set->value != 0 : fact(holder, key) == "yes";
    }
    /// `None` if it names no place.
    template <Id T>
    PlaceId place(T holder, PropertyId key) const {
        return module_.find<PlaceId>(text(holder, key));
    }

private:
    template <Id T>
    std::string_view fact(T holder, PropertyId key) const {
        const std::string id(module_.id(key));
        if constexpr (std::is_same_v<T, PieceId>)
            if (table_.piece(holder).serial != 0)
                return module_.text(table_.typeOf(holder), id.c_str());
        return module_.text(holder, id.c_str());
    }

    Module module_;
    Table table_;
};

/// The pieces on the table that pass a test, in the order of their slots.
template <class Test>
std::vector<PieceId> piecesWhere(const Table& table, const Test& test) {
    std::vector<PieceId> found;
    for (const PieceId piece : table.pieces())
        if (table.typeOf(piece) != TypeId::None && test(piece))
            found.push_back(piece);
    return found;
}

} // namespace sandtable::sdk
