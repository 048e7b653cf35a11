#include "requests.hpp"
#include "table/edit.hpp"

namespace sandtable {
namespace {

/// How many pieces only other seats can see. Taking one into view is a look at a secret.
std::ptrdiff_t othersSecrets(const Table& table, SeatId seat) {
    return std::ranges::count_if(table.allPieces(), [&](PieceId piece) {
        return table.audienceOf(piece) != 0 && !Viewer::of(seat).sees(table.audienceOf(piece));
    });
}

Sight sightOf(const Attempt& attempt) {
    return attempt.session->sight(attempt.position.table,
                                  {sdk::audienceOf(attempt.author), attempt.author == SeatId::None});
}

std::vector<std::string> piecesNamedIn(const Json& edit) {
    std::vector<std::string> callSigns = textListField(edit, "pieces");
    if (hasField(edit, "piece"))
        callSigns.push_back(textField(edit, "piece"));
    return callSigns;
}

/// Whether the rules have a say in an edit. Those of a partial module do only where they object to it.
bool governs(Attempt& attempt, const Json& edit, const Sight& sight) {
    if (!attempt.module().partial || !attempt.position.state)
        return true;
    const Table& table = attempt.position.table;
    std::vector<st_ref> things;
    for (const std::string& callSign : piecesNamedIn(edit))
        if (const PieceId piece = table.findPiece(callSign); piece != PieceId::None && sight.sees(piece))
            things.push_back(sdk::refOf(piece));
    for (const st_kind kind : {ST_TRACK, ST_TYPE})
        if (hasField(edit, sdk::nounFor(kind)))
            things.push_back(table.require(kind, textField(edit, sdk::nounFor(kind))));
    return textField(edit, "edit") == "reopen" || std::ranges::any_of(things, [&](st_ref thing) {
               return !attempt.rules().whyNotByHand(table, attempt.state(), thing).empty();
           });
}

void makeEdit(Attempt& attempt, const Json& request, TableWriter& writer) {
    const Sight sight = sightOf(attempt);
    const std::ptrdiff_t secrets = othersSecrets(writer.table(), attempt.author);
    const bool governed = governs(attempt, request, sight);
    Event edit = applyEdit(request, attempt.who().text, sight, writer);
    const bool takesSecret = othersSecrets(writer.table(), attempt.author) < secrets;
    attempt.takesSecret |= takesSecret;
    if (edit.style == Event::Style::Note)
        attempt.record.events.push_back(std::move(edit));
    else if (takesSecret && Viewer{attempt.record.shownSecrets}.holds(attempt.author))
        attempt.overrule(std::move(edit));
    else
        attempt.byHand(std::move(edit), governed);
}

void makeSeveral(Attempt& attempt, TableWriter& writer) {
    constexpr std::size_t most = 5000;
    const Json& edits = field(attempt.intent, "edits");
    if (!edits.is_array() || edits.empty() || edits.size() > most)
        throw Error("\"edits\" must be a list of 1 to {} edits.", most);
    const Sight atFirst = attempt.session->sight(attempt.session->table(), sightOf(attempt).viewer());
    for (const Json& edit : edits) {
        // Otherwise a list that takes a hand, names a card and then fails would be a look that left no trace.
        for (const std::string& callSign : piecesNamedIn(edit))
            if (atFirst.table().findPiece(callSign) != PieceId::None)
                atFirst.resolve(callSign);
        if (const std::string kind = textField(edit, "edit"); kind == "several" || kind == Entry::look)
            throw Error("\"{}\" cannot be one of several edits.", kind);
        makeEdit(attempt, edit, writer);
    }
}

} // namespace

void requests::edit(Attempt& attempt) {
    if (textField(attempt.intent, "edit") == "notes" && flagField(attempt.intent, "private"))
        return jot(attempt);
    Transaction transaction = attempt.transaction();
    if (const std::string kind = textField(attempt.intent, "edit"); kind == Entry::look) {
        auto [act, seen] = lookAtSecret(attempt.intent, attempt.who().text, sightOf(attempt), transaction);
        attempt.overrule(std::move(act));
        attempt.record.events.push_back(std::move(seen));
        attempt.entry.kind = Entry::look;
        attempt.entry.barrier = true;
    } else if (kind == "several") {
        makeSeveral(attempt, transaction);
    } else {
        makeEdit(attempt, attempt.intent, transaction);
    }
    if (attempt.position.state)
        attempt.rules().resume(attempt.position.table, attempt.state());
}

void requests::abandon(Attempt& attempt) {
    const Rules& rules = attempt.rules();
    const Table& table = attempt.position.table;
    // It is also the way out of a state that the plugin fails on, so the plugin's word is not needed.
    std::vector<std::string> names;
    try {
        if (rules.status(table, attempt.state()).at_rest != 0 && attempt.session->pausedAction() == nullptr)
            throw Refused("There is no procedure in progress.", "");
        std::ranges::transform(rules.procedures(table, attempt.state()), std::back_inserter(names),
                               nameFromId);
    } catch (const Refused&) {
        throw;
    } catch (const Error&) {
        names.clear();
    }
    attempt.overrule({names.empty() ? "{} abandoned the procedure in progress." : "{} abandoned: {}.",
                      {attempt.who(), {joinWords(names, ", ")}}});
    attempt.position.state = rules.newState();
    if (attempt.session->mode() == Mode::Enforced)
        rules.takeStock(table, attempt.state());
}

} // namespace sandtable
