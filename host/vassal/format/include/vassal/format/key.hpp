#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sandtable::vassal {

/// A keystroke, a named command, or no key.
class Key {
public:
    static constexpr int ctrl = 128;

    Key() = default;
    /// From Java's key code and modifier bits.
    Key(int code, int modifiers);
    /// "68,130", "57344,0,Name", or a letter, which takes Ctrl.
    static Key parse(std::string_view text);
    static Key withId(std::string id);

    /// The same for keys that match. A keystroke's is as people write it: "Ctrl+Shift+D".
    const std::string& id() const { return id_; }
    bool empty() const { return id_.empty(); }
    /// Empty unless a keyboard can produce it.
    std::string keystroke() const;

    /// "No key" matches nothing, not even itself.
    bool matches(const Key& other) const { return !id_.empty() && id_ == other.id_; }
    bool isAmong(const std::vector<Key>& keys) const;

private:
    std::string id_;
};

using Keys = std::vector<Key>;

/// A list of keys, or a run of letters.
Keys parseKeys(std::string_view text);

} // namespace sandtable::vassal
