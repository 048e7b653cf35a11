#include "board.hpp"

#include "game/visit.hpp"
#include "module/text.hpp"

namespace sandtable::test {

Board::Board(const std::string& module, const std::string& scenario)
    : game(Session::create(builtLibrary(), {.module = module, .scenario = scenario})) {}

void Board::edit(Json request) {
    request["op"] = "edit";
    game.submit(SeatId::None, request);
}

void Board::add(const std::string& unit) {
    const std::vector<std::string> words = splitWords(unit);
    Json request{{"edit", "add"}, {"type", words.at(1) == "A" ? "army" : "fleet"}, {"to", words.at(2)}};
    if (words[0] == "neutral" || words[0] == "russian")
        request["type"] = words[0] + "-army";
    else
        request["owner"] = words[0];
    edit(request);
}

void Board::give(const std::string& power, const std::string& centres) {
    for (const std::string& centre : splitWords(centres)) {
        removeAt(centre, "claim");
        edit({{"edit", "add"}, {"type", "claim"}, {"owner", power}, {"to", centre}});
    }
}

void Board::setTrack(const std::string& track, const Json& value) {
    edit({{"edit", "set"}, {"track", track}, {"value", value}});
}

void Board::removeAt(const std::string& place, const std::string& type) {
    for (const Json seen = view(); const Json& piece : seen["pieces"])
        if (piece["at"] == place && piece["type"] == type)
            edit({{"edit", "remove"}, {"piece", piece["id"]}});
}

Json Board::ask(Json request) {
    request["op"] = "orders";
    return Visit().answer(game, {}, request);
}

std::vector<std::string> Board::order(const std::string& power, const std::string& text) {
    std::vector<std::string> sound;
    std::vector<std::string> refusals;
    for (const Json reply = ask({{"seat", power}, {"text", text}}); const Json& line : reply["orders"])
        if (line["fate"] == "given")
            sound.push_back(line["text"]);
        else
            refusals.push_back(textField(line, "rule") + ": " + textField(line, "remark"));
    if (!sound.empty())
        game.submit(game.module().seats.require(power),
                    {{"op", "act"}, {"verb", "order"}, {"arguments", {joinWords(sound, "\n")}}});
    return refusals;
}

std::string Board::refusal(const std::string& power, const std::string& text) {
    return joinWords(order(power, text), "\n");
}

void Board::deploy(const std::vector<std::string>& lines) {
    std::map<std::string, std::string> orders;
    for (const std::string& line : lines) {
        add(line);
        if (const std::vector<std::string> words = splitWords(line); words.size() > 3)
            orders[words[0]] += line.substr(words[0].size()) + '\n';
    }
    for (const auto& [power, text] : orders)
        if (const std::string why = refusal(power, text); !why.empty())
            throw Error("Refused: {}", why);
}

void Board::resolve() {
    const Json acting = view()["acting"];
    if (!findAction(view(acting[0])["actions"], "continue").is_null()) {
        act(game, acting[0], "continue");
        return;
    }
    for (const Json& seat : acting)
        act(game, seat, "ready");
}

void Board::playUntil(const std::string& phase) {
    for (int played = 0; played == 0 || this->phase() != phase; ++played) {
        if (played == 5)
            throw Error("A year has gone by without a stop at {}.", phase);
        resolve();
    }
}

Texts Board::unitsShowing(const std::string& face) const {
    std::multiset<std::string> units;
    Texts numbered;
    for (const Json seen = view(); const Json& piece : seen["pieces"]) {
        if (piece["face"] != face)
            continue;
        const std::string type = piece["type"];
        const std::string unit = fmt::format("{} {} {}", piece.value("owner", type.substr(0, type.find('-'))),
                                             type == "fleet" ? "F" : "A", textField(piece, "at"));
        units.insert(unit);
        numbered.insert(units.count(unit) == 1 ? unit : fmt::format("{} #{}", unit, units.count(unit)));
    }
    return numbered;
}

Texts Board::markers(const std::string& type, const std::string& owner) const {
    Texts places;
    for (const Json seen = view(); const Json& piece : seen["pieces"])
        if (piece["type"] == type && piece.value("owner", "") == owner)
            places.insert(textField(piece, "at"));
    return places;
}

std::vector<std::string> Board::ordersOf(const std::string& power) const {
    std::vector<std::string> texts;
    for (const Json seen = view(power); const Json& order : seen["orders"]["given"])
        if (order["fate"] == "given")
            texts.push_back(order["text"]);
    return texts;
}

std::string Board::verdict(const std::string& start) const {
    for (const Json seen = view(); const Json& result : seen["orders"]["results"])
        if (textField(result, "text").starts_with(start))
            return fmt::format("{} {}: {}", textField(result, "fate"), textField(result, "rule"),
                               textField(result, "remark"));
    return "There is no such result.";
}

Board after(const std::vector<std::string>& lines, const std::string& module) {
    Board board(module);
    board.deploy(lines);
    board.resolve();
    return board;
}

} // namespace sandtable::test
