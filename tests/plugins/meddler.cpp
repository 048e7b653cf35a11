#include "meddler.hpp"

#include "game/history.hpp"
#include "game/players.hpp"
#include "game/why_not.hpp"
#include "game/wording.hpp"
#include "table/json_values.hpp"

#include <bit>

namespace sandtable::test {
namespace {

constexpr int tries = 60;

} // namespace

const std::map<std::string, Meddler::Deed>& Meddler::deeds() {
    static const std::map<std::string, Deed> all{
        {"move", &Meddler::move},       {"flip", &Meddler::flip},
        {"add", &Meddler::add},         {"remove", &Meddler::remove},
        {"flag", &Meddler::setFlag},    {"track", &Meddler::setTrack},
        {"shuffle", &Meddler::shuffle}, {"look", &Meddler::look},
        {"anyway", &Meddler::doAnyway}, {"call", &Meddler::call},
        {"amend", &Meddler::amend},     {"skip", &Meddler::skip},
        {"abandon", &Meddler::abandon}, {"accept", &Meddler::accept},
        {"mode", &Meddler::switchMode}, {"dice", &Meddler::switchDice},
        {"undo", &Meddler::undo},       {"rewind", &Meddler::rewind},
        {"branch", &Meddler::branch},   {"resign", &Meddler::resignAndReopen}};
    return all;
}

const std::vector<std::string>& Meddler::kinds() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> names;
        for (const auto& [name, deed] : deeds())
            names.push_back(name);
        return names;
    }();
    return all;
}

bool Meddler::meddle(const std::string& kind) {
    return (this->*deeds().at(kind))();
}

bool Meddler::playOn(bool honestly) {
    if (game_->mode() == Mode::Manual || game_->table().result())
        return false;
    if (const Entry* paused = game_->pausedAction()) {
        Json answer{{"op", "answer"}, {"rest", below(4) == 0}};
        for (const Json& question : questionsOf(*game_, *paused, {}))
            if (!honestly && hasField(question, "waiting") && below(4) == 0)
                answer["values"][dumpJson(question["number"])] = otherValue(question);
        return submit(anySeat(), answer);
    }
    if (!game_->rulesAreAsking())
        return false;

    const Rules& rules = *game_->rules();
    const Audience acting = rules.status(game_->table(), game_->position().rulesState()).acting;
    const SeatId seat{std::countr_zero(acting)};
    const auto actions = acting != 0 ? rules.actions(game_->table(), game_->position().rulesState(), seat)
                                     : std::vector<Action>();
    if (actions.empty())
        throw Error("dead end: no seat has an action");
    const Action action =
        playPurposefully({rules, game_->table(), game_->position().rulesState(), seat, actions}, *random_);
    return submit(seat, request("act", seat, rules.verb(action), action.target));
}

bool Meddler::move() {
    Json edit{{"edit", "move"}, {"to", game_->module().places[anyPlace()].id}};
    if (below(4) == 0)
        edit["end"] = "bottom";
    return editPiece(anyPiece(), edit, false);
}

bool Meddler::flip() {
    const PieceId piece = anyPiece();
    return game_->table().typeOf(piece).faces.size() > 1 && editPiece(piece, {{"edit", "flip"}}, true);
}

bool Meddler::add() {
    const Module& module = game_->module();
    TypeId type{below(module.types.size())};
    for (int attempt = below(2) * tries; attempt > 0 && !module.types[type].addable; --attempt)
        type = TypeId{below(module.types.size())};
    return submit(anySeat(), {{"op", "edit"},
                              {"edit", "add"},
                              {"type", module.types[type].id},
                              {"face", oneOf(module.types[type].faces)},
                              {"owner", seatToJson(below(4) == 0 ? SeatId::None : anySeat(), module)},
                              {"to", module.places[anyPlace()].id}});
}

bool Meddler::remove() {
    return editPiece(anyPiece(), {{"edit", "remove"}}, false);
}

bool Meddler::setFlag() {
    for (const Property& property : game_->module().properties)
        if (property.changeable && property.holds == Property::Holds::Flag)
            return editPiece(anyPiece(),
                             {{"edit", "set"}, {"property", property.id}, {"value", below(3) > 0}}, false);
    return false;
}

bool Meddler::setTrack() {
    const TrackId id{below(game_->module().tracks.size())};
    const Track& track = game_->module().tracks[id];
    const int value = track.values.empty() && below(8) > 0
                          ? std::clamp(game_->table().track(id) + below(5) - 2, track.least, track.most)
                          : track.least + below(track.most - track.least + 1);
    return submit(anySeat(),
                  {{"op", "edit"}, {"edit", "set"}, {"track", track.id}, {"value", track.format(value)}});
}

bool Meddler::shuffle() {
    return submit(anySeat(),
                  {{"op", "edit"}, {"edit", "shuffle"}, {"place", game_->module().places[anyPlace()].id}});
}

bool Meddler::look() {
    const std::vector<PieceId> all = game_->table().allPieces();
    const PieceId piece = oneOf(all);
    if (below(3) == 0)
        return editPiece(piece, {{"edit", "look"}}, false);
    return submit(anySeat(),
                  {{"op", "edit"},
                   {"edit", "look"},
                   {"place", game_->module().places[PlaceId{game_->table().piece(piece).place}].id},
                   {"top", below(2) == 0 ? Json(1 + below(4)) : Json()}});
}

bool Meddler::doAnyway() {
    if (!canRunRules())
        return false;
    // What the window would offer for some piece or place, or for none.
    for (int attempt = 0; attempt < 8; ++attempt) {
        const SeatId seat = anySeat();
        const std::string piece = game_->sight(game_->table(), Viewer::of(seat)).callSign(anyPiece());
        const std::array subjects{Json{{"piece", piece}},
                                  Json{{"place", game_->module().places[anyPlace()].id}},
                                  Json{{"type", oneOf(game_->module().types.ids())}}, Json::object()};
        if (const Json refusals = whyNot(*game_, Viewer::of(seat), oneOf(subjects))["refusals"];
            !refusals.empty()) {
            Json request = oneOf(refusals);
            request.update({{"op", "act"}, {"anyway", true}, {"note", "house rule"}});
            return submit(seat, request);
        }
    }
    return false;
}

bool Meddler::call() {
    const Rules& rules = *game_->rules();
    if (!canRunRules() || rules.calls().empty())
        return false;
    const Action wanted{below(static_cast<int>(rules.calls().size()))};
    const st_verb& verb = rules.calls()[static_cast<std::size_t>(wanted.verb)];
    for (int attempt = 0; attempt < tries; ++attempt) {
        const SeatId seat = anySeat();
        const st_index target = anyTarget(verb);
        if (const Json call = request("call", seat, verb, target);
            !textField(call, "target", "").starts_with('~') &&
            rules.whyNotCall(game_->table(), game_->position().rulesState(), seat, {wanted.verb, target})
                .empty())
            return submit(seat, call);
    }
    return false;
}

bool Meddler::amend() {
    constexpr int furthestBack = 30;
    const Journal& journal = game_->journal();
    for (const int number : journal.lineage(journal.head(), std::max(1, journal.head() - furthestBack))) {
        if (game_->mode() == Mode::Manual ||
            !journal.at(number).is({Entry::act, Entry::answer, Entry::amend, Entry::ask, Entry::revisit}))
            continue;
        if (journal.at(number).kind == Entry::ask && &journal.at(number) != game_->pausedAction())
            continue;
        for (const Json& question : questionsOf(*game_, journal.at(number), {}))
            if (const Json value = otherValue(question);
                !hasField(question, "waiting") && value != question["answer"] && below(2) == 0)
                return submit(anySeat(), {{"op", "amend"},
                                          {"entry", number},
                                          {"values", {{dumpJson(question["number"]), value}}}});
    }
    return false;
}

bool Meddler::skip() {
    const auto running = game_->rules()->procedures(game_->table(), game_->position().rulesState());
    return canRunRules() && !running.empty() &&
           submit(anySeat(),
                  {{"op", "skip"}, {"procedure", below(2) == 0 ? running.back() : oneOf(running)}});
}

bool Meddler::abandon() {
    return game_->rules()->status(game_->table(), game_->position().rulesState()).at_rest == 0 &&
           submit(anySeat(), {{"op", "abandon"}});
}

bool Meddler::accept() {
    const std::vector<Event> findings =
        game_->rules()->findings(game_->table(), game_->position().rulesState());
    if (findings.empty())
        return false;
    const std::string key = keyOf(oneOf(findings));
    return submit(
        anySeat(),
        {{"op", "accept"}, {"finding", key}, {"withdraw", game_->ledger().acceptedFindings.contains(key)}});
}

bool Meddler::switchMode() {
    const auto mode = static_cast<Mode>((sdk::indexOf(game_->mode()) + 1 + below(2)) % 3);
    return submit(anySeat(), {{"op", "mode"}, {"mode", idOf(mode)}});
}

bool Meddler::switchDice() {
    return submit(anySeat(), {{"op", "dice"}, {"real", below(2) == 0}});
}

bool Meddler::undo() {
    const SeatId seat = anySeat();
    return std::holds_alternative<int>(undoable(*game_, seat)) && submit(seat, {{"op", "undo"}});
}

bool Meddler::rewind() {
    const int entry = anyEntry();
    return entry != game_->journal().head() && submit(anySeat(), {{"op", "rewind"}, {"entry", entry}});
}

bool Meddler::branch() {
    if (game_->ledger().branches.empty())
        return submit(anySeat(), {{"op", "branch"}, {"entry", below(2) == 0 ? Json(anyEntry()) : Json()}});
    return submit(anySeat(), {{"op", "return"}, {"keep", below(4) > 0}});
}

bool Meddler::resignAndReopen() {
    if (!game_->table().result())
        submit(anySeat(), {{"op", "resign"}});
    return submit(anySeat(), {{"op", "edit"}, {"edit", "reopen"}});
}

PieceId Meddler::anyPiece() {
    const Table& table = game_->table();
    if (const sdk::Stack stack = table.stack(anyPlace()); !stack.empty() && below(4) > 0) {
        int height = below(stack.size());
        for (const PieceId piece : stack)
            if (height-- == 0)
                return piece;
    }
    const std::vector<PieceId> all = table.allPieces();
    return oneOf(all);
}

PlaceId Meddler::anyPlace() {
    const Table& table = game_->table();
    const Module& module = game_->module();
    std::vector<PlaceId> inQuestion;
    if (below(2) == 0 && !table.result())
        for (const Event& prompt :
             game_->rules()->prompt(table, game_->position().rulesState(), SeatId::None))
            for (const Event::Term& term : prompt.terms) {
                if (!term.place.empty())
                    inQuestion.push_back(module.places.require(term.place));
                if (!term.piece.empty())
                    inQuestion.push_back(PlaceId{table.piece(table.findPiece(term.piece)).place});
            }
    if (!inQuestion.empty())
        return oneOf(inQuestion);
    const PieceId piece{below(module.pieces.size())};
    return PlaceId{below(3) == 0 ? below(module.places.size()) : table.piece(piece).place};
}

st_index Meddler::anyTarget(const st_verb& verb) {
    switch (verb.target_kind) {
    case ST_NOTHING: return ST_NONE;
    case ST_PIECE: return sdk::indexOf(anyPiece());
    case ST_PLACE: return sdk::indexOf(anyPlace());
    default: return below(game_->module().count(verb.target_kind));
    }
}

int Meddler::anyEntry() {
    const int head = game_->journal().head();
    return head - below(below(50) == 0 ? head : std::min(head, 12));
}

Json Meddler::request(const char* op, SeatId seat, const st_verb& verb, st_index target) const {
    Json json{{"op", op}, {"verb", verb.id}};
    const Table& table = game_->table();
    if (verb.target_kind == ST_PIECE && !Viewer::of(seat).sees(table.audienceOf(PieceId{target})))
        json["target"] = game_->sight(table, Viewer::of(seat)).handle(PieceId{target});
    else if (target != ST_NONE)
        json["target"] = table.idOf({verb.target_kind, target});
    return json;
}

Json Meddler::otherValue(const Json& question) {
    const int least = integerField(question, "least");
    const int most = integerField(question, "most");
    return below(8) == 0 ? least + below(most - least + 1)
                         : std::clamp(integerField(question, "answer", 3) + below(7) - 3, least, most);
}

bool Meddler::canRunRules() const {
    return game_->mode() != Mode::Manual && game_->pausedAction() == nullptr && !game_->table().result();
}

bool Meddler::submit(SeatId seat, const Json& request) {
    try {
        game_->submit(seat, request);
        return true;
    } catch (const Error& error) {
        throw Error("{} sent {}: {}", game_->module().seats[seat].id, dumpJson(request), error.what());
    }
}

bool Meddler::editPiece(PieceId piece, Json request, bool mustSee) {
    const SeatId seat = anySeat();
    const Sight sight = game_->sight(game_->table(), Viewer::of(seat));
    request.update({{"op", "edit"}, {"piece", sight.callSign(piece)}});
    return (!mustSee || sight.sees(piece)) && submit(seat, request);
}

} // namespace sandtable::test
