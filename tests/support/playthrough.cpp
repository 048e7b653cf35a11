#include "support/playthrough.hpp"

#include "game/players.hpp"
#include "game/script.hpp"
#include "game/wording.hpp"

#include <bit>

namespace sandtable::test {
namespace {

SeatId actingSeat(const Session& game) {
    return SeatId{std::countr_zero(game.rules()->status(game.table(), game.position().rulesState()).acting)};
}

Json toJson(const Session& game, const Sight& sight, SeatId seat, Action action) {
    return actionToJson(game.rules()->verb(action), seat, action.target, sight);
}

} // namespace

Session scripted(const std::string& script) {
    const TemporaryFolder folder;
    Session game = runScript(builtLibrary(), folder.write("a.script", script)).session;
    game.givenAnswers() = {};
    return game;
}

Session fromEmptyMap(const std::string& script) {
    return scripted("module wilderness-war\nscenario annus-mirabilis\nclear\n" + script);
}

Json actionsIn(const Session& game) {
    Json actions = Json::array();
    if (game.table().result())
        return actions;
    const SeatId seat = actingSeat(game);
    const Sight sight = game.sight(game.table(), Viewer::of(seat));
    for (const Action action : game.rules()->actions(game.table(), game.position().rulesState(), seat))
        actions.push_back(toJson(game, sight, seat, action));
    return actions;
}

Json findAction(const Json& actions, const std::string& verb) {
    for (const Json& action : actions)
        if (action["verb"] == verb)
            return action;
    return nullptr;
}

void take(Session& game, const Json& action) {
    game.submit(actingSeat(game), {{"op", "act"}, {"verb", action["verb"]}, {"target", action["target"]}});
}

void goBackTo(Session& game, int entry) {
    game.givenAnswers() = {};
    if (game.journal().head() != entry)
        game.submit(SeatId{0}, {{"op", "rewind"}, {"entry", entry}});
}

void playThrough(const NewGame& terms, const std::function<void(Session&)>& visit) {
    Session game = Session::create(builtLibrary(), terms);
    Random random(terms.seed.value_or(0), 1);
    while (!game.table().result()) {
        const int entry = game.journal().head();
        visit(game);
        goBackTo(game, entry);
        const SeatId seat = actingSeat(game);
        const RulesState& state = game.position().rulesState();
        const std::vector<Action> actions = game.rules()->actions(game.table(), state, seat);
        const Action chosen = playPurposefully({*game.rules(), game.table(), state, seat, actions}, random);
        take(game, toJson(game, game.sight(game.table(), Viewer::of(seat)), seat, chosen));
    }
}

const Json& withField(const Json& list, const char* key, const Json& value) {
    for (const Json& member : list)
        if (member[key] == value)
            return member;
    throw Error("No \"{}\" is {} in {}.", key, value.dump(), list.dump());
}

std::vector<std::string> eachField(const Json& list, const char* key) {
    std::vector<std::string> values;
    for (const Json& member : list)
        values.push_back(textField(member, key, ""));
    return values;
}

} // namespace sandtable::test
