#include "vassal/format/key.hpp"

#include "vassal/format/sequence.hpp"

#include <algorithm>
#include <map>

namespace sandtable::vassal {
namespace {

constexpr std::string_view namedPrefix = "named ";

std::string nameOfCode(int code) {
    // Backspace and Delete match each other.
    static const std::map<int, const char*> names{
        {8, "Del"},     {9, "Tab"},     {10, "Return"}, {27, "Esc"},    {32, "Space"},  {33, "PgUp"},
        {34, "PgDown"}, {35, "End"},    {36, "Home"},   {37, "Left"},   {38, "Up"},     {39, "Right"},
        {40, "Down"},   {106, "Num+*"}, {107, "Num++"}, {109, "Num+-"}, {110, "Num+."}, {111, "Num+/"},
        {127, "Del"},   {155, "Ins"},   {192, "`"},     {222, "'"},     {521, "+"}};
    if (const auto named = names.find(code); named != names.end())
        return named->second;
    if (code >= ',' && code <= ']')
        return {static_cast<char>(code)};
    if (code >= 96 && code <= 105)
        return "Num+" + std::to_string(code - 96);
    if (code >= 112 && code <= 123)
        return 'F' + std::to_string(code - 111);
    return std::string(namedPrefix) + '#' + std::to_string(code);
}

} // namespace

Key::Key(int code, int modifiers) {
    if (code == 0)
        return;
    // Each modifier has an old bit and a new one.
    for (const auto& [bits, name] :
         {std::pair{130U, "Ctrl+"}, {520U, "Alt+"}, {65U, "Shift+"}, {260U, "Meta+"}})
        if ((static_cast<unsigned>(modifiers) & bits) != 0)
            id_ += name;
    id_ += nameOfCode(code);
}

Key Key::parse(std::string_view text) {
    if (text.find(',') == std::string_view::npos)
        return text.empty() ? Key() : Key(static_cast<unsigned char>(text.front()), ctrl);
    const Fields fields(text, ',');
    // The name is not escaped, and may hold commas.
    if (const std::size_t second = text.find(',', text.find(',') + 1); !fields.text(2).empty())
        return withId(std::string(namedPrefix).append(text.substr(second + 1)));
    return {fields.integer(0), fields.integer(1)};
}

Key Key::withId(std::string id) {
    Key key;
    key.id_ = std::move(id);
    return key;
}

std::string Key::keystroke() const {
    return id_.find(namedPrefix) == std::string::npos ? id_ : "";
}

bool Key::isAmong(const Keys& keys) const {
    return std::ranges::any_of(keys, [this](const Key& other) { return matches(other); });
}

Keys parseKeys(std::string_view text) {
    Keys keys;
    if (text.find(',') == std::string_view::npos)
        for (const char letter : text)
            keys.emplace_back(static_cast<unsigned char>(letter), Key::ctrl);
    else
        for (const std::string& field : split(text, ','))
            keys.push_back(Key::parse(field));
    std::erase_if(keys, [](const Key& key) { return key.empty(); });
    return keys;
}

} // namespace sandtable::vassal
