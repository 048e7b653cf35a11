#include "vassal_games.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// False if the log has no more.
bool playNextStep(Session& game) {
    const Rules* rules = game.rules();
    if (rules == nullptr)
        return false;
    const Action step{rules->requireVerb(vassal::nextStepVerb)};
    for (const SeatId seat : game.module().seats.keys())
        if (std::ranges::count(rules->actions(game.table(), game.position().rulesState(), seat), step) > 0) {
            game.submit(seat, {{"op", Entry::act}, {"verb", vassal::nextStepVerb}});
            return true;
        }
    return false;
}

} // namespace

Session continueVassalGame(const Library& library, NewGame wanted, const std::vector<std::string>& also) {
    std::vector<std::filesystem::path> modules(also.begin(), also.end());
    std::ranges::copy(library.vassalModules(), std::back_inserter(modules));
    if (wanted.module.empty())
        wanted.module = vassal::moduleFor(wanted.vassalSave, modules).string();
    // The file is written once, and only if every step can be played.
    const std::filesystem::path file = std::exchange(wanted.file, {});
    Session game = Session::create(library, wanted);
    while (playNextStep(game)) {
    }
    if (!file.empty())
        game.saveTo(file);
    return game;
}

vassal::BoardChoices boardChoicesIn(const Json& request) {
    try {
        return hasField(request, "boards") ? request["boards"].get<vassal::BoardChoices>()
                                           : vassal::BoardChoices();
    } catch (const Json::exception&) {
        throw Error(R"("boards" must give rows of boards for each map: {{"Main Map":[["West","East"]]}}.)");
    }
}

Json boardsOnOffer(const std::filesystem::path& module) {
    Json offers = Json::array();
    for (const auto& [map, boards, reversible, several, scenarios] : vassal::boardsOnOffer(module))
        offers.push_back({{"map", map},
                          {"boards", boards},
                          {"reversible", reversible},
                          {"several", several},
                          {"scenarios", scenarios}});
    return offers;
}

} // namespace sandtable
