#include "table.hpp"

#include "module/text.hpp"
#include "table/json_values.hpp"

namespace sandtable::test::vmod {
namespace {

std::string placeOf(const Json& piece) {
    if (piece.contains("at"))
        return piece["at"];
    return fmt::format("{},{}{}", piece["x"].get<int>(), piece["y"].get<int>(),
                       piece["board"] == "main" ? "" : '@' + piece["board"].get<std::string>());
}

// NOLINTBEGIN(misc-no-recursion)
std::string labelsOf(const Json& lines) {
    Texts labels;
    for (const Json& line : lines) {
        const std::string label = (line.contains("parted") ? "| " : "") + line.value("label", "");
        if (line.contains("lines"))
            labels.push_back(label + '[' + labelsOf(line["lines"]) + ']');
        else if (!line.contains("unlisted"))
            labels.push_back(line.contains("disabled") ? '(' + label + ')' : label);
    }
    return joinWords(labels, ", ");
}

std::string commandIn(const Json& lines, const char* field, const std::string& wanted) {
    for (const Json& line : lines) {
        if (line.value(field, "") == wanted && line.contains("command"))
            return line["command"];
        if (std::string inner = commandIn(line.value("lines", Json::array()), field, wanted); !inner.empty())
            return inner;
    }
    return "";
}
// NOLINTEND(misc-no-recursion)

} // namespace

Table::Table(const std::string& components, const FileTexts& files) {
    if (components.empty())
        return;
    request({{"op", "new"}, {"module", write(folder_, components, files).string()}, {"seed", 1}});
    news();
}

Json Table::request(const Json& request) {
    Json answer = parseJson(protocol_.handle(dumpJson(request)));
    if (answer["ok"] != true)
        throw Error("{}", answer["error"].get<std::string>());
    return answer;
}

Table& Table::as(std::string side) {
    seat_ = std::move(side);
    return *this;
}

Json Table::pieces() {
    return request({{"op", "view"}, {"seat", seat_}})["pieces"];
}

/// "?" is the last that is hidden and in no deck.
Json Table::piece(const std::string& name) {
    Json found;
    for (const Json& one : pieces())
        if (one.value("name", one.contains("at") ? "" : "?") == name)
            found = one;
    return found;
}

Json Table::thingsNamed(const std::string& name) {
    Json things = Json::array();
    for (const std::string& one : splitWords(name))
        if (const Json found = piece(one); found.is_null())
            things.push_back({{"place", idFromName(one, "")}});
        else
            things.push_back({{"piece", found[found.contains("id") ? "id" : "handle"]}});
    return things;
}

void Table::act(const char* verb, const Json& arguments, const Texts& replies) {
    request({{"op", "act"}, {"seat", seat_}, {"verb", verb}, {"arguments", arguments}, {"replies", replies}});
}

std::string Table::menu(const std::string& of) {
    return labelsOf(request({{"op", "menu"}, {"seat", seat_}, {"on", thingsNamed(of)}})["lines"]);
}

void Table::run(const std::string& of, const char* field, const std::string& wanted, const Texts& replies) {
    Json arguments = thingsNamed(of);
    const std::string command =
        commandIn(request({{"op", "menu"}, {"seat", seat_}, {"on", arguments}})["lines"], field, wanted);
    if (command.empty())
        throw Error("No line has \"{}\".", wanted);
    arguments.insert(arguments.begin(), command);
    act("command", arguments, replies);
}

void Table::choose(const std::string& of, const std::string& label, const Texts& replies) {
    run(of, "label", label, replies);
}

void Table::press(const std::string& of, const std::string& keystroke) {
    run(of, "key", keystroke, {});
}

void Table::drag(const std::string& what, int x, int y, const std::string& board) {
    Json arguments = what.starts_with("new ") ? Json::array({{{"type", what.substr(4)}}}) : thingsNamed(what);
    arguments.insert(arguments.begin(), {Json{{"board", board}}, Json{{"x", x}, {"y", y}}});
    act("drag", arguments);
}

void Table::click(const std::string& piece, int x, int y) {
    act("click", Json::array({{{"x", x}, {"y", y}}, thingsNamed(piece).at(0)}));
}

std::string Table::where(const std::string& piece) {
    const Json found = this->piece(piece);
    return found.is_null() ? "nowhere" : placeOf(found);
}

std::string Table::layers(const std::string& piece, const char* attribute) {
    Texts values;
    const Json found = this->piece(piece);
    for (const Json& layer : found.at("look").at("layers"))
        if (const std::string value = layer.value(attribute, ""); !value.empty())
            values.push_back(value.substr(value.starts_with("images/") ? value.find('/') + 1 : 0));
    return joinWords(values);
}

std::string Table::look(const std::string& piece, const char* field) {
    return dumpJson(this->piece(piece).at("look").value(field, Json()));
}

std::string Table::namesAt(const std::string& place) {
    Texts names;
    for (const Json& one : pieces())
        if (placeOf(one) == place)
            names.push_back(one.value("name", "?"));
    return joinWords(names);
}

std::string Table::seen() {
    const Json view = request({{"op", "view"}, {"seat", seat_}});
    return dumpJson(Json::array({view["pieces"], view.value("properties", Json())}));
}

std::string Table::news() {
    const Json lines = request({{"op", "log"}, {"seat", seat_}})["lines"];
    Texts texts;
    for (; linesRead_ < lines.size(); ++linesRead_)
        texts.push_back(lines[linesRead_]["text"]);
    return joinWords(texts, "\n");
}

} // namespace sandtable::test::vmod
