#include "game/story.hpp"

#include "game/history.hpp"
#include "game/wording.hpp"

#include <fmt/ranges.h>

namespace sandtable {
namespace {

constexpr auto styleSheet = R"(
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.45 Georgia, serif; color: #26221a; background: #fffcf2 }
h2 { font-size: 1.05rem; margin: 1.2rem 0 .2rem }
p { margin: .1rem 0; padding: 0 .5rem; white-space: pre-wrap }
.roll { background: #e6ead7 }
.override { background: #fbe3cf; color: #a3330f }
.note { color: #6a6350; font-style: italic }
.rule { float: right; margin-left: 1rem; font-size: .8rem; font-weight: normal; color: #6a6350 }
td, th { padding: .1rem .6rem; text-align: left }
dt { font-weight: bold; margin-top: .6rem }
)";

std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        switch (letter) {
        case '&': html += "&amp;"; break;
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        case '"': html += "&quot;"; break;
        default: html += letter;
        }
    }
    return html;
}

std::string worded(const Line& line) {
    return (line.style == Event::Style::Override ? "Override: " : "") + line.text;
}

std::string whoseStory(const Session& game, Viewer reader) {
    if (reader.omniscient)
        return "The game is over, so nothing is hidden.";
    return reader.seats == 0 ? "As a spectator would read it."
                             : fmt::format("As {} would read it.", seatNames(game.module(), reader.seats));
}

std::string diceTable(const Session& game, Viewer reader) {
    std::string rows;
    for (const DiceTally& tally : diceStatistics(game, reader))
        rows += fmt::format("<tr><th>{}<td>{}<td>{}<td>{:.2f}<td>{:.2f}<td>{}\n",
                            escaped(seatNames(game.module(), sdk::audienceOf(tally.seat))), tally.rolls(),
                            tally.typed, tally.mean(), tally.expectedMean(), fmt::join(tally.counts, ", "));
    return rows.empty()
               ? ""
               : "<h1>Dice</h1>\n<table>\n<tr><th><th>Rolls<th>Typed in<th>Mean<th>Expected<th>Each face\n" +
                     rows + "</table>\n";
}

} // namespace

std::string storyAsText(const Session& game, Viewer reader) {
    std::string text;
    for (const auto& [entry, line] : game.log(reader)) {
        const char* lead = entry == 1 ? "" : "\n";
        text += (line.style == Event::Style::Heading ? lead : "  ") + worded(line);
        text += line.rule.empty() ? "\n" : fmt::format(" [{}]\n", line.rule);
    }
    return text;
}

std::string storyAsHtml(const Session& game, Viewer reader) {
    const Module& module = game.module();
    const std::string title = escaped(module.name);
    std::string html =
        fmt::format("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width\">\n"
                    "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n<p class=\"note\">{2}</p>\n",
                    title, styleSheet, escaped(whoseStory(game, reader)));
    std::set<std::string> cited;
    for (const auto& [entry, line] : game.log(reader)) {
        std::string rule;
        if (std::ranges::count(module.statements, line.rule, &RuleStatement::number) > 0)
            rule = fmt::format(R"(<a class="rule" href="#rule-{0}">{0}</a>)",
                               escaped(*cited.insert(line.rule).first));
        else if (!line.rule.empty())
            rule = fmt::format(R"(<span class="rule">{}</span>)", escaped(line.rule));
        html += fmt::format("<{0} class=\"{1}\" title=\"Entry {2}\">{3}{4}</{0}>\n",
                            line.style == Event::Style::Heading ? "h2" : "p",
                            styleNames.at(sdk::slotOf(line.style)), entry, rule, escaped(worded(line)));
    }
    html += diceTable(game, reader);
    if (!cited.empty())
        html += "<h1>Rules cited</h1>\n";
    for (const auto& [number, name, text] : module.statements)
        if (cited.contains(number))
            html += fmt::format("<dl><dt id=\"rule-{0}\">{0} {1}<dd>{2}</dl>\n", escaped(number),
                                escaped(name), escaped(text));
    return html + "</html>\n";
}

} // namespace sandtable
