#include "request.hpp"

#include "game/session.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {

std::vector<st_value> argumentsOf(const Json& request, const Sight& sight, TableWriter& writer) {
    std::vector<st_value> values;
    const Json& list = field(request, "arguments");
    if (!list.is_array())
        throw Error("\"arguments\" must be a list.");
    for (const Json& argument : list) {
        if (argument.is_string())
            values.push_back({{ST_TEXT, 0}, argument.get_ref<const std::string&>().c_str(), 0});
        else if (hasField(argument, "piece"))
            values.push_back(
                {sdk::refOf(writer.pick(sight.resolve(textField(argument, "piece")))), nullptr, 0});
        else if (hasField(argument, "place"))
            values.push_back({sight.table().require(ST_PLACE, textField(argument, "place")), nullptr, 0});
        else if (hasField(argument, "x"))
            values.push_back(
                {{ST_POINT, integerField(argument, "x")}, nullptr, 0, integerField(argument, "y")});
        else
            values.push_back({{ST_NUMBER, integerField({{"argument", argument}}, "argument")}, nullptr, 0});
    }
    return values;
}

void checkPlayerName(const std::string& name) {
    constexpr std::size_t longestPlayerName = 100;
    const auto isControl = [](unsigned char letter) { return std::iscntrl(letter) != 0; };
    if (name.empty() || name.size() > longestPlayerName || std::ranges::any_of(name, isControl))
        throw Error("A player's name must be one line of 1 to {} bytes.", longestPlayerName);
}

st_value numberIn(const std::vector<st_value>& arguments, st_range range, const st_verb& verb) {
    const st_value number = arguments.empty() ? st_value{{ST_NUMBER, range.least}} : arguments.front();
    if (arguments.size() > 1 || number.ref.kind != ST_NUMBER || number.ref.index < range.least ||
        number.ref.index > range.most)
        throw Refused(
            fmt::format("\"{}\" takes one whole number, from {} to {}.", verb.id, range.least, range.most),
            verb.rule != nullptr ? verb.rule : "");
    return number;
}

std::string remarkField(const Json& request, const char* key) {
    constexpr std::size_t longestRemark = 2000;
    const std::string text = textField(request, key, "");
    const auto isControl = [](unsigned char letter) {
        return std::iscntrl(letter) != 0 && letter != '\n' && letter != '\t';
    };
    if (text.size() > longestRemark || std::ranges::any_of(text, isControl))
        throw Error("\"{}\" must be plain text of at most {} bytes.", key, longestRemark);
    return text;
}

Json intentOf(const Json& request) {
    static const std::vector<std::string> known =
        splitWords("op seat id decision note "
                   "verb target arguments anyway procedure values rest entry sides count "
                   "edit piece pieces to end board x y face track property place value type owner top "
                   "player mode real finding withdraw winner decline name keep text bookmark");
    Json intent = Json::object();
    for (const auto& [key, value] : request.items())
        if (!value.is_null() && std::ranges::count(known, key) > 0)
            intent[key] = value;
    return intent;
}

} // namespace sandtable
