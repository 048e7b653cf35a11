#include "instructions.hpp"

#include "instruction.hpp"
#include "requests.hpp"

namespace sandtable {
namespace {

/// Empty if the player has given none.
Json instructionsOf(const Session& session, SeatId seat) {
    const auto& given = session.ledger().company.instructions;
    const auto entry = given.find(session.table().firstSeatOf(seat));
    return entry == given.end()
               ? Json::array()
               : field(parseJson(session.journal().at(entry->second).intent), "instructions");
}

/// The last entry of play or jump that a person made.
const Entry& lastChoice(const Journal& journal) {
    int number = journal.head();
    while (number > 1 &&
           (journal.at(number).isAside() || hasField(parseJson(journal.at(number).intent), "standing")))
        --number;
    return journal.at(number);
}

Json requestFor(const Json& offer) {
    return {{"op", Entry::act}, {"verb", offer["verb"]}, {"target", offer["target"]}, {"standing", true}};
}

std::optional<Json> chosenFor(const Session& session, SeatId seat, const Json& given) {
    using enum Instruction::Kind;
    const Entry& last = lastChoice(session.journal());
    const bool isAtTable = last.author == session.module().seats[seat].id;
    if (isAtTable && last.isJump())
        return std::nullopt; // he has gone back to decide for himself

    const PendingChoice decision(session, seat);
    std::vector<Json> options = decision.options;
    bool excused = false;
    for (const Json& json : given) {
        const Instruction instruction(json, session);
        if (!instruction.holdsAt(decision))
            continue;
        const auto named = [&](const Json& offer) { return instruction.names(offer); };
        const auto found = std::ranges::find_if(options, named);
        if (instruction.kind() == Ask && (found != options.end() || instruction.matchesEveryAction()))
            return std::nullopt;
        if (instruction.kind() == Take && found != options.end() && !isAtTable)
            return requestFor(*found);
        if (instruction.kind() == Never)
            excused |= std::erase_if(options, named) > 0 || instruction.matchesEveryAction();
        excused |= instruction.kind() == Pass;
    }
    return excused && options.empty() && !decision.decline.is_null()
               ? std::optional(requestFor(decision.decline))
               : std::nullopt;
}

template <class Things>
Json namesOf(const Things& things) {
    Json names = Json::array();
    for (const auto& thing : things)
        names.push_back({{"id", thing.id}, {"name", thing.name}});
    return names;
}

} // namespace

std::optional<std::pair<SeatId, Json>> instructedAction(const Session& session) {
    const Company& company = session.ledger().company;
    if (company.instructions.empty() || company.motion || session.pausedAction() != nullptr)
        return std::nullopt;
    for (const SeatId seat : seatsIn(session.awaited(), session.module()))
        if (const Json given = instructionsOf(session, seat); !given.empty())
            if (auto request = chosenFor(session, seat, given))
                return std::pair(seat, std::move(*request));
    return std::nullopt;
}

void noteInstruction(Attempt& attempt) {
    const auto due = instructedAction(*attempt.session);
    if (!due || due->first != attempt.author || due->second["verb"] != attempt.intent["verb"] ||
        textField(due->second, "target", "") != textField(attempt.intent, "target", ""))
        throw Error("No standing instruction calls for this.");
    // A line for every decline would bury the story.
    if (!attempt.entry.declines)
        attempt.record.events.push_back({.pattern = "That was by your standing instruction.",
                                         .style = Event::Style::Note,
                                         .audience = sdk::audienceOf(attempt.author)});
}

Json instructionsView(const Session& session, Viewer /*viewer*/, const Json& request) {
    const Module& module = session.module();
    Json given = instructionsOf(session, module.seats.require(textField(request, "seat")));
    for (Json& json : given) {
        const Instruction instruction(json, session);
        json.update({{"text", instruction.inWords()}, {"in_force", instruction.isInForce()}});
    }
    Json verbs = Json::array();
    if (const Rules* rules = session.rules())
        for (const st_verb& verb : rules->verbs())
            if ((verb.flags & (ST_VERB_DECLINES | ST_VERB_RECOVERS)) == 0)
                verbs.push_back(
                    {{"id", verb.id},
                     {"name", labelWith(verb, "…")},
                     {"kind",
                      verb.target_kind == ST_NOTHING ? Json() : Json(sdk::nounFor(verb.target_kind))}});
    Json tracks = Json::array();
    for (const TrackId id : module.tracks.keys())
        if (const Track& track = module.tracks[id]; !track.minor && track.seenBy == ST_EVERYONE)
            tracks.push_back(
                {{"id", track.id}, {"name", track.name}, {"value", track.format(session.table().track(id))}});
    return {{"instructions", std::move(given)},
            {"tracks", std::move(tracks)},
            {"verbs", std::move(verbs)},
            {"things",
             {{"piece", namesOf(module.pieces)},
              {"place", namesOf(module.places)},
              {"type", namesOf(module.types)},
              {"seat", namesOf(module.seats)}}}};
}

void requests::instruct(Attempt& attempt) {
    constexpr std::size_t most = 100;
    attempt.rules();
    const Json& wanted = field(attempt.intent, "instructions");
    if (!wanted.is_array() || wanted.size() > most)
        throw Error("\"instructions\" must be a list of at most {}.", most);
    for (const Json& json : wanted)
        Instruction(json, *attempt.session).inWords();
    attempt.notePlayersIn(sdk::audienceOf(attempt.author));
    attempt.note("{} revised the standing instructions.", {attempt.who()});
}

} // namespace sandtable
