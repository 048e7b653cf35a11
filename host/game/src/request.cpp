#include "request.hpp"

#include "game/session.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// A request with a near miss of one of these is refused. The list is closed, since clients add fields of
/// their own.
const std::vector<std::string>& checkedFields() {
    static const std::vector<std::string> checked =
        splitWords("op seat id decision note "
                   "verb target arguments anyway procedure values rest entry sides count "
                   "edit piece pieces to end board x y face track property place value type owner top "
                   "player mode real finding withdraw winner decline name keep text bookmark");
    return checked;
}

bool isKnown(const std::string& key) {
    static const std::vector<std::string> others =
        splitWords("edits by degrees hide_from amount trail private dice chart column modifier from replies "
                   "once seen seats motion instructions token_hash level");
    return std::ranges::count(checkedFields(), key) + std::ranges::count(others, key) > 0;
}

bool isControl(unsigned char letter) {
    return std::iscntrl(letter) != 0;
}

} // namespace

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
        else if (hasField(argument, "board"))
            values.push_back({sight.table().require(ST_BOARD, textField(argument, "board")), nullptr, 0});
        else if (hasField(argument, "type"))
            values.push_back({sight.table().require(ST_TYPE, textField(argument, "type")), nullptr, 0});
        else if (hasField(argument, "x"))
            values.push_back(
                {{ST_POINT, integerField(argument, "x")}, nullptr, 0, integerField(argument, "y")});
        else
            values.push_back({{ST_NUMBER, integerField({{"argument", argument}}, "argument")}, nullptr, 0});
    }
    return values;
}

Level levelIn(const Json& request) {
    return hasField(request, "level") ? levelNamed(textField(request, "level")) : Level::Normal;
}

void checkPlayerName(const std::string& name) {
    constexpr std::size_t longestPlayerName = 100;

    if (name.empty() || name.size() > longestPlayerName || std::ranges::any_of(name, isControl))
        throw Error("A player's name must be one line of 1 to {} bytes.", longestPlayerName);
}

Json onePlannerIn(const Module& module) {
    Json players = Json::object();
    for (const Seat& seat : module.seats)
        players[seat.id] = "The planner";
    return players;
}

st_value numberIn(const std::vector<st_value>& arguments, const NumberRange& range, const st_verb& verb) {
    const st_value number = arguments.empty() ? st_value{{ST_NUMBER, range.least}} : arguments.front();
    if (arguments.size() > 1 || number.ref.kind != ST_NUMBER || number.ref.index < range.least ||
        number.ref.index > range.most)
        throw Refused(
            fmt::format("\"{}\" takes one whole number, from {} to {}.", verb.id, range.least, range.most),
            range.rule);
    return number;
}

std::string remarkField(const Json& request, const char* key) {
    constexpr std::size_t longestRemark = 2000;
    std::string text = textField(request, key, "");
    // On one line, so that it cannot pass for other lines of the log.
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    if (text.size() > longestRemark || std::ranges::any_of(text, isControl))
        throw Error("\"{}\" must be plain text of at most {} bytes.", key, longestRemark);
    return text;
}

void checkSpelling(const Json& request) {
    // Clients of the oldest requests have always been free to add fields.
    const std::string op = textField(request, "op");
    if (op == Entry::act || op == Entry::edit || op == Entry::undo || op == Entry::seat)
        return;
    for (const auto& item : request.items())
        if (const std::string hint = suggest(item.key(), checkedFields());
            !isKnown(item.key()) && hint.ends_with('?'))
            throw Error("There is no field \"{}\". {}", item.key(), hint);
}

Json intentOf(const Json& request) {
    Json intent = Json::object();
    for (const auto& [key, value] : request.items())
        if (!value.is_null() && isKnown(key))
            intent[key] = value;
    return intent;
}

} // namespace sandtable
