#include "requests.hpp"
#include "table/edit.hpp"

namespace sandtable {
namespace {

/// How many pieces lie where only another seat can see them. Taking one into view is a look at a secret.
int othersSecrets(const Table& table, SeatId seat) {
    int count = 0;
    for (const PlaceId id : table.module().places.keys())
        if (const Audience seenBy = table.module().places[id].seenBy;
            seenBy != 0 && !Viewer::of(seat).sees(seenBy))
            count += table.stack(id).size();
    return count;
}

} // namespace

void requests::edit(Attempt& attempt) {
    const Table& table = attempt.position.table;
    Transaction transaction = attempt.transaction();
    const Sight sight =
        attempt.session->sight(table, {sdk::audienceOf(attempt.author), attempt.author == SeatId::None});
    if (textField(attempt.intent, "edit") == Entry::look) {
        auto [act, seen] = lookAtSecret(attempt.intent, attempt.who().text, sight, transaction);
        attempt.overrule(std::move(act));
        attempt.record.events.push_back(std::move(seen));
        attempt.entry.kind = Entry::look;
        attempt.entry.barrier = true;
    } else {
        const int before = othersSecrets(table, attempt.author);
        Event edit = applyEdit(attempt.intent, attempt.who().text, sight, transaction);
        if (Viewer{attempt.record.shownSecrets}.holds(attempt.author) &&
            othersSecrets(table, attempt.author) < before)
            attempt.overrule(std::move(edit));
        else
            attempt.byHand(std::move(edit));
    }
    if (attempt.position.state)
        attempt.rules().resume(table, attempt.state());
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

void requests::roll(Attempt& attempt) {
    constexpr int usualSides = 6;
    constexpr int mostSides = 1000;
    constexpr int mostDice = 100;
    const int sides = integerField(attempt.intent, "sides", usualSides);
    const int count = integerField(attempt.intent, "count", 1);
    if (sides < 2 || sides > mostSides || count < 1 || count > mostDice)
        throw Error("Roll 1 to {} dice, of 2 to {} sides.", mostDice, mostSides);

    const st_question die{
        sizeof(st_question), ST_ASK_DIE, "a roll by hand", sdk::indexOf(attempt.author), 1, sides, 0,
        ST_EVERYONE};
    attempt.chance.settled.assign(static_cast<std::size_t>(count), answerFor(die));
    takeValues(attempt.chance.settled, attempt.intent, attempt.author, attempt.module());
    std::vector<std::string> faces;
    Roll parts{.seat = attempt.author != SeatId::None ? attempt.module().seats[attempt.author].id : "",
               .title = "Roll by hand",
               .terms = fmt::format("{}d{}", count, sides)};
    for (int rolled = 0; rolled < count; ++rolled) {
        const Answer& answer = attempt.record.answers.emplace_back(attempt.chance.answer(die));
        faces.push_back(answer.nameOf(answer.proposed) + (answer.typed() ? " (a real die, typed in)" : ""));
        parts.dice.push_back(answer.proposed);
        parts.total += answer.proposed;
    }
    attempt.record.usedChance = true;
    attempt.record.events.push_back({.pattern = "{} rolled {}: {}.",
                                     .terms = {attempt.who(), {parts.terms}, {joinWords(faces, ", ")}},
                                     .style = Event::Style::Roll,
                                     .roll = parts});
}

} // namespace sandtable
