#include "game/history.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

std::string counted(int number, const char* one, const char* many) {
    return fmt::format("{} {}", number, number == 1 ? one : many);
}

bool hasQuestions(const Entry& entry, const Module& module) {
    return entry.isPerformance() &&
           std::ranges::any_of(parseAnswers(entry.answers, module), [](const Answer& answer) {
               return answer.kind != Answer::Kind::Draw && !answer.waiting;
           });
}

/// Its target is left out unless it is one that every seat was shown.
std::string actionName(const Session& session, const Entry& entry, const Json& intent) {
    const std::string id = textField(intent, "verb", entry.kind);
    if (session.rules() != nullptr && entry.kind == Entry::act)
        for (const st_verb& verb : session.rules()->verbs())
            if (id == verb.id && (verb.flags & ST_VERB_PUBLIC) != 0) {
                const int kind = verb.target_kind;
                const Thing* target = session.module().thing(
                    {kind, session.module().find(kind, textField(intent, "target", ""))});
                if (target != nullptr || kind == ST_NOTHING)
                    return textOf({verb.label, {{target != nullptr ? target->name : ""}}}, {});
            }
    return nameFromId(id);
}

/// The line that best stands for an entry.
Line headlineOf(const Session& session, const Entry& entry, const Json& intent, Viewer viewer) {
    using enum Event::Style;
    const std::vector<Line> lines = session.linesOf(entry, viewer);
    for (const Event::Style style : {Override, Heading, Roll, Plain, Note})
        if (const auto found = std::ranges::find(lines, style, &Line::style); found != lines.end())
            return *found;
    const SeatId author = session.module().seats.find(entry.author);
    const std::string who = author != SeatId::None ? session.module().seats[author].name : entry.author;
    return {who + ": " +
            (entry.kind == Entry::ask ? "Waiting for a die" : actionName(session, entry, intent))};
}

} // namespace

std::variant<int, const char*> undoable(const Session& session, SeatId seat) {
    const Journal& journal = session.journal();
    const std::string& id = session.module().seats[seat].id;
    const Entry* entry = &journal.at(journal.head());
    const auto passedOver = [&] {
        return !entry->barrier && (entry->isAside() || entry->is({Entry::undo, Entry::resume}) ||
                                   (entry->declines && entry->author != id));
    };
    while (entry->number > 1 && passedOver())
        entry = &journal.at(entry->parent);
    if (entry->number == 1)
        return "There is nothing to undo.";
    if (entry->isJump() || entry->is({Entry::resign, Entry::agree}))
        return "That cannot be undone. A rewind can go further back, and stays in the record.";
    if (entry->barrier)
        return "That cannot be undone: a die has been rolled or a secret shown.";
    if (entry->author != id)
        return "That cannot be undone: another seat has decided since.";
    return entry->number;
}

std::string TakenBack::asClause() const {
    if (steps == 0 && dice == 0)
        return "";
    std::vector<std::string> parts{counted(steps, "step", "steps")};
    if (dice > 0)
        parts.push_back(counted(dice, "die", "dice"));
    if (secrets)
        parts.emplace_back("something drawn or seen");
    if (result)
        parts.emplace_back("the result");
    const std::string last = parts.back();
    parts.pop_back();
    return ", taking back " + (parts.empty() ? last : joinWords(parts, ", ") + " and " + last);
}

TakenBack takenBack(const Session& session, int entry) {
    const Journal& journal = session.journal();
    TakenBack lost;
    bool laterRunCounted = false; // an action that paused repeats its dice in each later entry
    for (const int number : journal.lineage(journal.head(), journal.commonAncestor(entry, journal.head()))) {
        const Entry& taken = journal.at(number);
        const bool isPlay = taken.isPlay();
        const Answers answers = parseAnswers(taken.answers, session.module());
        const auto dice = static_cast<int>(std::ranges::count_if(answers, &Answer::rolled));
        if (taken.kind != Entry::ask || !laterRunCounted) {
            lost.steps += isPlay ? 1 : 0;
            lost.dice += dice;
        }
        lost.secrets |=
            std::ranges::count(answers, Answer::Kind::Draw, &Answer::kind) > 0 || taken.kind == Entry::look;
        if (isPlay)
            laterRunCounted = taken.is({Entry::ask, Entry::answer, Entry::amend, Entry::revisit});
    }
    lost.result = lost.steps > 0 && session.table().result();
    return lost;
}

const Entry& amendable(const Session& session, int entry) {
    const Journal& journal = session.journal();
    for (const int number : journal.lineage(journal.head()))
        if ((entry == 0 || number == entry) && hasQuestions(journal.at(number), session.module()))
            return journal.at(number);
    if (entry == 0)
        throw Error("The rules have not rolled anything yet.");
    throw Error("Entry {} is not a roll of the rules' on the present line of play.", entry);
}

Json questionsOf(const Session& session, const Entry& entry, Viewer viewer) {
    Json questions = Json::array();
    int number = 0;
    for (const Answer& answer : parseAnswers(entry.answers, session.module())) {
        if (answer.kind != Answer::Kind::Draw && viewer.sees(answer.audience))
            questions.emplace_back(answerToJson(answer, session.module()))["number"] = number;
        ++number;
    }
    return questions;
}

Json timeline(const Session& session, Viewer viewer, int since) {
    Json rows = Json::array();
    for (int number = std::max(0, since) + 1; number <= session.journal().head(); ++number) {
        const Entry& entry = session.journal().at(number);
        const Json intent = parseJson(entry.intent);
        Json& row = rows.emplace_back(lineToJson(headlineOf(session, entry, intent, viewer)));
        row.update({{"entry", number},
                    {"parent", entry.parent},
                    {"kind", entry.kind},
                    {"play", entry.isPlay()},
                    {"author", entry.author},
                    {"time", entry.time}});
        if (entry.kind == Entry::comment)
            row.update({{"about", integerField(intent, "entry", number - 1)},
                        {"comment", textField(intent, "text", "")},
                        {"bookmark", flagField(intent, "bookmark")}});
    }
    return rows;
}

} // namespace sandtable
