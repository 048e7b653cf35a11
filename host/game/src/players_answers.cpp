#include "requests.hpp"

#include "sandtable/module.hpp"

namespace sandtable {
namespace {

/// A number, or the name of a column or a result.
int valueFor(const Answer& answer, const Json& values, const std::string& key, const Module& module) {
    if (const Json& given = values.at(key); given.is_string()) {
        const auto found = std::ranges::find(answer.names, given.get<std::string>());
        if (found == answer.names.end())
            throw Error("{} is no value for {}.", dumpJson(given), answer.subject(module));
        return answer.least + static_cast<int>(found - answer.names.begin());
    }
    const int value = integerField({{"value", values.at(key)}}, "value");
    if (value < answer.least || value > answer.most)
        throw Error("{} is out of range: {} runs from {} to {}.", value, answer.subject(module), answer.least,
                    answer.most);
    return value;
}

} // namespace

void takeValues(Answers& answers, const Json& request, Viewer viewer, const Module& module) {
    if (!hasField(request, "values"))
        return;
    const Json& values = request["values"];
    if (!values.is_object())
        throw Error("\"values\" must be an object that gives a value for the number of each question.");
    for (const auto& item : values.items()) {
        const auto position = static_cast<std::size_t>(sdk::parseInteger(item.key()).value_or(-1));
        if (position >= answers.size() || answers[position].kind == Answer::Kind::Draw ||
            !viewer.sees(answers[position].audience))
            throw Error("There is no question \"{}\".", item.key());
        Answer& answer = answers[position];
        const int value = valueFor(answer, values, item.key(), module);
        if (!answer.value) {
            answer.typed = true;
            answer.proposed = value;
        }
        answer.value = value;
    }
}

std::vector<Event> remarksOn(const Answers& answers, const Module& module) {
    std::vector<Event> remarks;
    for (const Answer& answer : answers) {
        if (answer.typed)
            remarks.push_back({.pattern = "A real die, typed in: {} for {}.",
                               .terms = {{.text = answer.nameOf(answer.proposed), .seenBy = answer.audience},
                                         {answer.seat == SeatId::None
                                              ? answer.label
                                              : module.seats[answer.seat].name + ' ' + answer.label}},
                               .style = Event::Style::Note});
        if (answer.overruled())
            remarks.push_back(
                {.pattern = "Changed {} from {} to {}.",
                 .terms = {{answer.subject(module)},
                           {.text = answer.nameOf(answer.proposed), .seenBy = answer.audience},
                           {.text = answer.nameOf(answer.value.value_or(0)), .seenBy = answer.audience}},
                 .style = Event::Style::Override});
    }
    return remarks;
}

} // namespace sandtable
