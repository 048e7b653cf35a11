#include "game/history.hpp"
#include "game/lessons.hpp"
#include "request.hpp"
#include "requests.hpp"

namespace sandtable {
namespace {

/// `pattern` has a {} for the author, the entry and what is taken back, and then one for each of `more`.
void jump(Attempt& attempt, int to, const char* pattern, const std::vector<Event::Term>& more = {}) {
    attempt.goTo(to);
    const TakenBack lost = takenBack(*attempt.session, to);
    Event event{pattern, {attempt.who(), {std::to_string(to)}, {lost.asClause()}}};
    std::ranges::copy(more, std::back_inserter(event.terms));
    event.deed = Event::Deed::Rewind;
    attempt.overrule(std::move(event));
    attempt.resumeIfEnforced();
    attempt.entry.barrier = true; // what was seen there cannot be unseen
}

std::string quoted(const std::string& name) {
    return name.empty() ? "" : fmt::format(" \"{}\"", name);
}

} // namespace

void requests::undo(Attempt& attempt) {
    const auto target = undoable(*attempt.session, attempt.author);
    if (const auto* reason = std::get_if<const char*>(&target))
        throw Error("{}", *reason);
    const Entry& undone = attempt.journal().at(std::get<int>(target));
    attempt.goTo(undone.parent);
    attempt.note("{} took back {}.", {attempt.who(), {undone.kind == Entry::edit ? "an edit" : "an action"}});
    attempt.resumeIfEnforced();
}

void requests::rewind(Attempt& attempt) {
    if (lessonIsUntouched(*attempt.session))
        return takeOver(attempt);
    const int to = integerField(attempt.intent, "entry");
    const Journal& journal = attempt.journal();
    if (to == journal.head())
        throw Error("Entry {} is the present position.", to);
    const bool behind = to >= 1 && to < journal.head() && journal.commonAncestor(to, journal.head()) == to;
    jump(attempt, to,
         behind ? "{} rewound the game to entry {}{}."
                : "{} took the game to entry {}, on another line of play{}.");
}

void requests::branch(Attempt& attempt) {
    const Event::Term name{quoted(remarkField(attempt.intent, "name"))};
    if (const int from = integerField(attempt.intent, "entry", attempt.entry.parent);
        from != attempt.entry.parent)
        return jump(attempt, from, "{} went to entry {}{}, to try a branch{}.", {name});
    attempt.note("{} began to try a branch{}.", {attempt.who(), name});
    attempt.entry.barrier = true;
}

void requests::comeBack(Attempt& attempt) {
    if (attempt.ledger().branches.empty())
        throw Error("No branch is being tried.");
    const auto& [name, begunBy, home] = attempt.ledger().branches.back();
    if (flagField(attempt.intent, "keep"))
        attempt.note("{} kept the branch{} as the game.", {attempt.who(), {quoted(name)}});
    else
        jump(attempt, home, "{} came back to entry {}{}, and left the branch{}.", {{quoted(name)}});
}

void requests::comment(Attempt& attempt) {
    if (attempt.entry.isStep())
        return step(attempt);
    const int about = integerField(attempt.intent, "entry", attempt.entry.parent);
    attempt.journal().require(about);
    const std::string text = remarkField(attempt.intent, "text");
    const bool bookmark = flagField(attempt.intent, "bookmark");
    if (text.empty() && !bookmark)
        throw Error("A comment needs \"text\".");
    attempt.note(bookmark ? "{} bookmarked entry {}{}" : "{} commented on entry {}{}",
                 {attempt.who(), {std::to_string(about)}, {text.empty() ? "." : ": " + text}});
}

} // namespace sandtable
