#include "game/history.hpp"

namespace sandtable {
namespace {

std::string counted(int number, const char* one, const char* many) {
    return fmt::format("{} {}", number, number == 1 ? one : many);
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
    if (entry->isJump() || entry->is({Entry::resign, Entry::agree, Entry::update}))
        return "That cannot be undone. A rewind can go further back, and stays in the record.";
    if (entry->barrier)
        return "That cannot be undone: a die has been rolled or a secret shown.";
    if (entry->author != id)
        return "That cannot be undone: another seat has decided since.";
    return entry->number;
}

std::string TakenBack::asClause() const {
    if (decisions == 0 && dice == 0)
        return "";
    std::vector<std::string> parts{counted(decisions, "decision", "decisions")};
    if (overrides > 0)
        parts.back() += fmt::format(" ({} against the rules)", overrides);
    if (dice > 0)
        parts.push_back(counted(dice, "die", "dice"));
    if (secrets)
        parts.emplace_back("something drawn or seen");
    if (result)
        parts.emplace_back("the end of the game, after which its log kept no secrets");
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
        const Answers answers = parseAnswers(taken.answers, session.module());
        const auto dice = static_cast<int>(std::ranges::count_if(answers, &Answer::rolled));
        if (taken.kind != Entry::ask || !laterRunCounted) {
            lost.decisions += taken.isPlay() ? 1 : 0;
            lost.dice += dice;
        }
        if (!taken.isPlay())
            continue;
        // Parsing every line of a long game would make a rewind slow.
        lost.overrides += taken.events.find(R"("style":"override")") != std::string::npos ? 1 : 0;
        lost.secrets |=
            std::ranges::any_of(answers, &Answer::drawn) ||
            (taken.barrier && dice == 0 && taken.is({Entry::act, Entry::call, Entry::edit, Entry::look}));
        laterRunCounted = taken.is({Entry::ask, Entry::answer, Entry::amend, Entry::revisit});
    }
    lost.result = lost.decisions > 0 && session.table().result();
    return lost;
}

bool playedByHand(const Session& session, int entry) {
    for (const Journal& journal = session.journal(); entry > 1; entry = journal.at(entry).parent) {
        const Entry& one = journal.at(entry);
        const bool enforced = session.ledger().modeAt(entry) == Mode::Enforced;
        if (one.kind == Entry::resume || (enforced && one.is({Entry::act, Entry::call, Entry::skip})))
            return false;
        if (!enforced && one.is({Entry::edit, Entry::call, Entry::ask, Entry::answer, Entry::abandon}))
            return true;
    }
    return false;
}

} // namespace sandtable
