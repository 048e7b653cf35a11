#pragma once

#include "sandtable/ids.hpp"

#include <charconv>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable::sdk {

/// The module lacks something the rules need. The host reports it at the file and line of `culprit`.
struct ModuleError : std::runtime_error {
    ModuleError(st_ref where, const std::string& what) : std::runtime_error(what), culprit(where) {}
    st_ref culprit;
};

inline std::optional<int> parseInteger(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    int value = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

/// The members of a list that is separated by white space.
inline std::vector<std::string_view> wordsOf(std::string_view list) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t start = 0; (start = list.find_first_not_of(blanks, start)) != std::string_view::npos;)
        start += words.emplace_back(list.substr(start, list.find_first_of(blanks, start) - start)).size();
    return words;
}

/// Reads the module. Meant for `open`: look facts up once and keep them in arrays.
class Module {
public:
    explicit Module(const st_module& module) : module_(&module) {}

    template <Id T>
    int count() const {
        return module_->count(module_->self, kindOf<T>);
    }
    template <Id T>
    IdRange<T> all() const {
        return IdRange<T>(count<T>());
    }
    template <Id T>
    T find(std::string_view id) const {
        return T{module_->find(module_->self, kindOf<T>, std::string(id).c_str())};
    }
    template <Id T>
    T require(std::string_view id, st_ref wantedBy = theGame) const {
        const T found = find<T>(id);
        if (found == T::None)
            throw ModuleError(wantedBy, "the rules need a " + std::string(nounFor(kindOf<T>)) +
                                            " with the id \"" + std::string(id) + '"');
        return found;
    }
    template <Id T>
    std::string_view id(T thing) const {
        return orEmpty(module_->id(module_->self, refOf(thing)));
    }

    template <Id T>
    const char* name(T thing) const {
        return module_->fact(module_->self, refOf(thing), "name");
    }

    /// Empty if the thing has no such property.
    template <Id T>
    std::string_view text(T thing, const char* key) const {
        return orEmpty(module_->fact(module_->self, refOf(thing), key));
    }
    template <Id T>
    bool flag(T thing, const char* key) const {
        return text(thing, key) == "yes";
    }
    template <Id T>
    int number(T thing, const char* key) const {
        if (const auto value = parseInteger(text(thing, key)))
            return *value;
        throw ModuleError(refOf(thing), "the rules need a whole number \"" + std::string(key) + "\" on " +
                                            std::string(id(thing)));
    }
    template <Id T>
    int numberOr(T thing, const char* key, int otherwise) const {
        return text(thing, key).empty() ? otherwise : number(thing, key);
    }
    /// The thing that a property names, or `None` if the property is absent.
    template <Id Target, Id T>
    Target reference(T thing, const char* key) const {
        const std::string_view named = text(thing, key);
        return named.empty() ? Target::None : require<Target>(named, refOf(thing));
    }

    /// The ids of a type's faces, or of a track's values.
    template <Id T>
    std::vector<std::string_view> members(T thing) const {
        std::vector<std::string_view> ids;
        while (const char* member =
                   module_->member(module_->self, refOf(thing), static_cast<int>(ids.size())))
            ids.emplace_back(member);
        return ids;
    }
    /// Checks that a type's faces, or a track's values, begin with these ids in this order.
    template <Id T>
    T requireWith(std::string_view id, std::initializer_list<std::string_view> members) const {
        const T thing = require<T>(id);
        int position = 0;
        for (const std::string_view wanted : members)
            if (orEmpty(module_->member(module_->self, refOf(thing), position++)) != wanted)
                throw ModuleError(refOf(thing), "the rules need \"" + std::string(wanted) + "\" as number " +
                                                    std::to_string(position) + " in the list of " +
                                                    std::string(id));
        return thing;
    }

    std::span<const st_link> links() const {
        return {module_->links, static_cast<std::size_t>(module_->link_count)};
    }
    /// The fewest two-way links to each place, or ST_NONE.
    std::vector<int> distancesFrom(PlaceId place) const {
        std::vector<int> distances(static_cast<std::size_t>(count<PlaceId>()));
        module_->distances(module_->self, indexOf(place), distances.data());
        return distances;
    }
    /// Null outside the chart. Row or column ST_NONE holds the headings.
    const char* cell(ChartId chart, int row, int column) const {
        return module_->cell(module_->self, indexOf(chart), row, column);
    }

private:
    static std::string_view orEmpty(const char* text) { return text != nullptr ? text : ""; }

    const st_module* module_;
};

} // namespace sandtable::sdk
