#include "script_overrides.hpp"

#include "game/history.hpp"
#include "sandtable/module.hpp"

namespace sandtable {
namespace {

struct Form {
    const char* keyword;
    const char* op;
    std::vector<const char*> fields; ///< that the words after the seat fill, in order
    std::size_t needed;
    const char* usage;
};

Json amendment(const Session& game, const Words& words) {
    constexpr auto usage = "change SEAT KIND LABEL to VALUE";
    const auto [question, value] = splitAt(words, "to", usage);
    if (question.size() < 3 || value.size() != 1)
        throw Error("Write it as: {}", usage);
    const std::string label = joinWords({question.begin() + 2, question.end()});
    const auto number = sdk::parseInteger(value.front());
    Words asked;
    for (const Json& one : questionsOf(game, amendable(game, 0), {0, true})) {
        asked.push_back(
            joinWords({textField(one, "seat", ""), textField(one, "ask"), textField(one, "label")}));
        if (asked.back() == joinWords({question[0], question[1], label}))
            return {{"op", "amend"},
                    {"values",
                     {{dumpJson(one["number"]),
                       number && !hasField(one, "names") ? Json(*number) : Json(value.front())}}}};
    }
    throw Error("The last roll has no such question. It has:\n{}", joinWords(asked, "\n"));
}

} // namespace

std::optional<std::pair<SeatId, Json>> overrideFor(const Session& game, const std::string& keyword,
                                                   const Words& words) {
    static const std::vector<Form> forms{
        {"anyway", "act", {"verb", "target"}, 1, "anyway SEAT VERB [TARGET]"},
        {"call", "call", {"verb", "target"}, 1, "call SEAT VERB [TARGET]"},
        {"skip", "skip", {"procedure"}, 0, "skip SEAT [PROCEDURE]"},
        {"abandon", "abandon", {}, 0, "abandon SEAT"},
        {"resign", "resign", {}, 0, "resign SEAT"},
        {"mode", "mode", {"mode"}, 1, "mode SEAT MODE"}};
    if (keyword == "change") {
        Json request = amendment(game, words);
        return {{game.module().seats.require(words.front()), std::move(request)}};
    }
    const auto form = std::ranges::find_if(forms, [&](const Form& one) { return keyword == one.keyword; });
    if (form == forms.end())
        return std::nullopt;
    if (words.size() < 1 + form->needed || words.size() > 1 + form->fields.size())
        throw Error("Write it as: {}", form->usage);
    Json request{{"op", form->op}};
    for (std::size_t word = 1; word < words.size(); ++word)
        request[form->fields[word - 1]] = words[word];
    if (keyword == "anyway")
        request["anyway"] = true;
    return {{game.module().seats.require(words.front()), std::move(request)}};
}

} // namespace sandtable
