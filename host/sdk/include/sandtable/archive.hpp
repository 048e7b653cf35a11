#pragma once

#include "sandtable/id_set.hpp"
#include "sandtable/module.hpp"
#include "sandtable/table.hpp"

#include <map>

namespace sandtable::sdk {

/// Saves or loads one line of private state, as `field=value` words that name things by id. A type lists
/// its fields once, for both directions:
///
///     void fields(Archive& archive) { archive("space", space)("step", step, {"fire", "retreat"}); }
class Archive {
public:
    struct Unreadable : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    /// For saving.
    Archive(const Module& module, const Table& table) : module_(module), table_(table) {}

    /// For loading.
    Archive(const Module& module, const Table& table, std::string_view line)
        : module_(module), table_(table), loading_(true) {
        for (const std::string_view word : split(line, ' '))
            if (const std::size_t equals = word.find('='); equals != std::string_view::npos)
                saved_.emplace(word.substr(0, equals), word.substr(equals + 1));
    }

    template <class Value>
    Archive& operator()(std::string_view name, Value& value) {
        if constexpr (requires { value.fields(*this); }) {
            const std::size_t outer = prefix_.size();
            prefix_.append(name) += '.';
            value.fields(*this);
            prefix_.resize(outer);
        } else if constexpr (requires { namesOf(value); }) {
            (*this)(name, value, namesOf(value));
        } else if (loading_) {
            parse(find(name), value);
        } else {
            write(name, format(value));
        }
        return *this;
    }

    /// An enumeration, with the names of its values in order. One that is saved in several places can have a
    /// `namesOf` in its namespace instead.
    template <class Enum, class Names = std::initializer_list<std::string_view>>
    Archive& operator()(std::string_view name, Enum& value, const Names& names) {
        if (!loading_) {
            if (slotOf(value) >= names.size())
                throw std::logic_error("a value of " + std::string(name) + " has no name");
            write(name, names.begin()[slotOf(value)]);
        } else if (const auto* found = std::ranges::find(names, find(name)); found != names.end()) {
            value = static_cast<Enum>(found - names.begin());
        } else {
            throw Unreadable(std::string(name));
        }
        return *this;
    }

    /// A plain field that earlier versions of the plugin did not save. If it is missing it keeps its value.
    template <class Value>
    Archive& optional(std::string_view name, Value& value) {
        return loading_ && !saved_.contains(prefix_ + std::string(name)) ? *this : (*this)(name, value);
    }

    const std::string& line() const { return line_; }

    static std::vector<std::string_view> split(std::string_view text, char separator) {
        std::vector<std::string_view> parts;
        while (!text.empty()) {
            const std::size_t end = std::min(text.find(separator), text.size());
            parts.push_back(text.substr(0, end));
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        return parts;
    }

private:
    void write(std::string_view name, std::string_view value) {
        line_.append(" ").append(prefix_).append(name).append("=").append(value);
    }
    std::string_view find(std::string_view name) const {
        const auto found = saved_.find(prefix_ + std::string(name));
        if (found == saved_.end())
            throw Unreadable(std::string(name));
        return found->second;
    }

    static std::string format(bool value) { return value ? "yes" : "no"; }
    static std::string format(int value) { return std::to_string(value); }
    template <Id T>
    std::string format(T id) const {
        if constexpr (std::is_same_v<T, PieceId>)
            if (const int serial = table_.piece(id).serial; serial != 0)
                return format(table_.typeOf(id)) + '.' + std::to_string(serial);
        return std::string(module_.id(id));
    }
    template <Id T, std::size_t Capacity>
    std::string format(const IdSet<T, Capacity>& ids) const {
        std::string list;
        for (const T id : ids)
            list.append(list.empty() ? "" : ",").append(format(id));
        return list;
    }

    static void parse(std::string_view text, bool& value) { value = text == "yes"; }
    static void parse(std::string_view text, int& value) {
        const auto number = parseInteger(text);
        if (!number)
            throw Unreadable(std::string(text));
        value = *number;
    }
    template <Id T>
    void parse(std::string_view text, T& id) const {
        id = module_.find<T>(text);
        if (id != T::None || text.empty())
            return;
        if constexpr (std::is_same_v<T, PieceId>)
            for (const PieceId piece : table_.pieces())
                if (table_.piece(piece).serial != 0 && format(piece) == text)
                    id = piece;
        if (id == T::None)
            throw Unreadable(std::string(text));
    }
    template <Id T, std::size_t Capacity>
    void parse(std::string_view text, IdSet<T, Capacity>& ids) const {
        ids = {};
        for (const std::string_view member : split(text, ',')) {
            T id = T::None;
            parse(member, id);
            ids.insert(id);
        }
    }

    Module module_;
    Table table_;
    bool loading_ = false;
    std::map<std::string_view, std::string_view> saved_;
    std::string prefix_;
    std::string line_;
};

} // namespace sandtable::sdk
