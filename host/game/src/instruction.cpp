#include "instruction.hpp"

#include "game/wording.hpp"

namespace sandtable {
namespace {

Instruction::Kind kindIn(const Json& json) {
    constexpr std::array<std::string_view, 4> kinds{"take", "never", "ask", "pass"};
    const auto* found = std::ranges::find(kinds, textField(json, "do"));
    if (found == kinds.end())
        throw Error("An instruction's \"do\" is take, never, ask or pass.");
    return static_cast<Instruction::Kind>(found - kinds.begin());
}

/// As a view gives it: a number, or the id of a value.
std::string trackValueIn(const Json& value) {
    return value.is_string() ? value.get<std::string>() : dumpJson(value);
}

} // namespace

PendingChoice::PendingChoice(const Session& session, SeatId seat) {
    const Rules& rules = *session.rules();
    const Table& table = session.table();
    const RulesState& state = session.position().rulesState();
    const Sight sight = session.sight(table, Viewer::of(seat));
    for (const Action action : rules.actions(table, state, seat))
        ((rules.verb(action).flags & ST_VERB_DECLINES) != 0 ? decline : options.emplace_back()) =
            actionToJson(rules.verb(action), seat, action.target, sight);
    const Line prompt = firstLine(rules.prompt(table, state, seat), sight.viewer()).value_or(Line{});
    places.insert(prompt.places.begin(), prompt.places.end());
    pieces.insert(prompt.pieces.begin(), prompt.pieces.end());
    if (places.empty())
        for (const std::string& piece : pieces)
            places.insert(table.module().idOf(table.spotOf(table.findPiece(piece))));
    procedures = rules.procedures(table, state);
}

Instruction::Instruction(const Json& json, const Session& session)
    : json_(&json), session_(&session), kind_(kindIn(json)) {
    // A condition that is misspelt would otherwise always hold.
    static const std::vector<std::string> fields =
        splitWords("do verb target at away_from with during while text in_force");
    for (const auto& item : json.items())
        if (std::ranges::count(fields, item.key()) == 0)
            throw Error("An instruction has no field \"{}\". {}", item.key(), suggest(item.key(), fields));
    if (hasField(json, "while") && !json["while"].is_object())
        throw Error("\"while\" must be an object that gives a value for each track.");
    if (matchesEveryAction() && (kind_ == Kind::Take || hasField(json, "target")))
        throw Error("That instruction needs a \"verb\".");
    if (!matchesEveryAction() && kind_ == Kind::Pass)
        throw Error("An instruction to pass takes no \"verb\".");
}

bool Instruction::isInForce() const {
    if (!hasField(*json_, "while"))
        return true;
    const auto& tracks = session_->module().tracks;
    bool holds = true;
    for (const auto& item : field(*json_, "while").items()) {
        const TrackId track = tracks.require(item.key());
        holds = holds && session_->table().track(track) == tracks[track].parse(trackValueIn(item.value()));
    }
    return holds;
}

bool Instruction::holdsAt(const PendingChoice& decision) const {
    const auto among = [&](const char* key, const auto& ids) {
        return !hasField(*json_, key) || std::ranges::count(ids, textField(*json_, key)) > 0;
    };
    return isInForce() && among("at", decision.places) && among("with", decision.pieces) &&
           among("during", decision.procedures) &&
           !decision.places.contains(textField(*json_, "away_from", ""));
}

bool Instruction::names(const Json& action) const {
    return std::ranges::all_of(std::array{"verb", "target"}, [&](const char* key) {
        return !hasField(*json_, key) || field(*json_, key) == action[key];
    });
}

std::string Instruction::nameIn(const char* key, int kind) const {
    const Module& module = session_->module();
    return module.thing({kind, module.require(kind, textField(*json_, key))})->name;
}

std::string Instruction::deedInWords() const {
    if (kind_ == Kind::Pass)
        return "Decline when there is nothing else to do";
    if (matchesEveryAction())
        return kind_ == Kind::Never ? "Decline every reaction" : "Ask me about everything";
    if (session_->rules() == nullptr)
        throw Error("This table has no rules.");
    const st_verb& verb =
        session_->rules()->verb({session_->rules()->requireVerb(textField(*json_, "verb"))});
    if (hasField(*json_, "target") && verb.target_kind == ST_NOTHING)
        throw Error("The verb \"{}\" takes no target.", verb.id);
    constexpr std::array leads{"Always: ", "Never: ", "Ask me: "};
    return leads.at(sdk::slotOf(kind_)) +
           labelWith(verb, hasField(*json_, "target") ? nameIn("target", verb.target_kind) : "anything");
}

std::string Instruction::inWords() const {
    std::vector<std::string> parts{deedInWords()};
    for (const auto& [key, words, kind] : {std::tuple{"at", "at ", ST_PLACE},
                                           {"away_from", "except at ", ST_PLACE},
                                           {"with", "where it concerns ", ST_PIECE}})
        if (hasField(*json_, key))
            parts.push_back(words + nameIn(key, kind));
    if (hasField(*json_, "during"))
        parts.push_back("during: " + nameFromId(textField(*json_, "during")));
    if (hasField(*json_, "while"))
        for (const auto& item : field(*json_, "while").items()) {
            const Track& track = session_->module().tracks[session_->module().tracks.require(item.key())];
            if (track.seenBy != ST_EVERYONE)
                throw Error("An instruction cannot depend on {}, which not everyone can see.", track.name);
            parts.push_back(fmt::format("while {} is {}", track.name,
                                        track.format(track.parse(trackValueIn(item.value())))));
        }
    return joinWords(parts, ", ") + '.';
}

std::string labelWith(const st_verb& verb, const std::string& target) {
    return textOf({verb.label, {{target}}}, {});
}

} // namespace sandtable
