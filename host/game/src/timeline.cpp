#include "game/history.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// Its target is left out unless it is one that every seat was shown.
std::string actionName(const Session& session, const Entry& entry, const Json& intent) {
    const bool hasVerb =
        entry.isPerformance() && textField(intent, "op", "") != Entry::skip && !hasField(intent, "action");
    const std::string id = hasVerb ? textField(intent, "verb", entry.kind) : entry.kind;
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

/// An entry in brief: its overrides with their note, and the line that best stands for its play.
Line summaryOf(const Session& session, const Entry& entry, const Json& intent, Viewer viewer) {
    using enum Event::Style;
    const std::vector<Line> lines = session.linesOf(entry, viewer);
    Line summary;
    std::vector<std::string> parts;
    const auto take = [&](const Line& line) {
        summary = parts.empty() ? line : summary;
        parts.push_back(line.text);
    };
    for (const Line& line : lines)
        if (line.style == Override || line.deed != Event::Deed::None)
            take(line);
    for (const Event::Style style : {Heading, Roll, Plain, Note})
        if (const auto found = std::ranges::find_if(
                lines,
                [&](const Line& line) { return line.style == style && line.deed == Event::Deed::None; });
            found != lines.end()) {
            take(*found);
            break;
        }
    if (const std::string note = textField(intent, "note", "");
        !note.empty() && !parts.empty() && !parts.back().ends_with(note))
        parts.push_back("Note: " + note);

    for (const Answer& die : parseAnswers(entry.kind == Entry::ask ? entry.answers : "[]", session.module()))
        if (die.awaited())
            parts.push_back(fmt::format("Waiting for {}.", die.subject(session.module())));
    if (const SeatId author = session.module().seats.find(entry.author);
        parts.empty() && author != SeatId::None)
        parts.push_back(session.module().seats[author].name + ": " + actionName(session, entry, intent));
    summary.text = joinWords(parts);
    return summary;
}

} // namespace

Json timeline(const Session& session, Viewer viewer, int since) {
    Json rows = Json::array();
    for (int number = std::max(0, since) + 1; number <= session.journal().head(); ++number) {
        const Entry& entry = session.journal().at(number);
        const Json intent = parseJson(entry.intent);
        Json& row = rows.emplace_back(lineToJson(summaryOf(session, entry, intent, viewer)));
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
