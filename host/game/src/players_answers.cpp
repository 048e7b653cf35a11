#include "requests.hpp"

#include "game/history.hpp"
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

void takeValues(Answers& answers, const Json& request, SeatId by, const Module& module) {
    if (!hasField(request, "values"))
        return;
    const Json& values = request["values"];
    if (!values.is_object())
        throw Error("\"values\" must be an object that gives a value for the number of each question.");
    for (const auto& item : values.items()) {
        const auto position = static_cast<std::size_t>(sdk::parseInteger(item.key()).value_or(-1));
        if (position >= answers.size() || !answers[position].open() ||
            !Viewer::of(by).sees(answers[position].audience))
            throw Error("There is no question \"{}\".", item.key());
        Answer& answer = answers[position];
        const int value = valueFor(answer, values, item.key(), module);
        if (!answer.value) {
            answer.typedBy = by;
            answer.proposed = value;
        } else if (value != answer.value) {
            answer.changedBy = by;
        }
        answer.value = value;
    }
}

std::vector<Event> remarksOn(const Answers& answers, const Module& module) {
    const auto name = [&](SeatId seat) {
        return Event::Term{seat == SeatId::None ? "Someone" : module.seats[seat].name};
    };
    std::vector<Event> remarks;
    for (const Answer& answer : answers) {
        const auto value = [&](int number) {
            return Event::Term{.text = answer.nameOf(number), .seenBy = answer.audience};
        };
        if (answer.typed() && !answer.spare) {
            const bool own = answer.seat == SeatId::None || answer.seat == answer.typedBy;
            remarks.push_back({"{} typed in a real die as {}: {}.",
                               {name(answer.typedBy), {answer.subject(module)}, value(answer.proposed)},
                               own ? Event::Style::Note : Event::Style::Override});
        }
        if (answer.changedBy != SeatId::None && !answer.spare)
            remarks.push_back({answer.overruled() ? "{} changed {} from {} to {}." : "{} put {} back to {}.",
                               {name(answer.changedBy),
                                {answer.subject(module)},
                                value(answer.proposed),
                                value(answer.value.value_or(0))},
                               Event::Style::Override});
    }
    return remarks;
}

const Entry& amendable(const Session& session, int entry) {
    const Journal& journal = session.journal();
    const auto settled = [](const Answer& answer) { return answer.open() && !answer.waiting; };
    const Entry* lastRun =
        nullptr; // an action that has paused is changed as it last stood, with all its dice
    for (const int number : journal.lineage(journal.head())) {
        const Entry& one = journal.at(number);
        if (!one.isPlay())
            continue;
        if (one.kind != Entry::ask || lastRun == nullptr || !lastRun->isPerformance())
            lastRun = &one;
        if ((entry == 0 || number == entry) && one.isPerformance() &&
            std::ranges::any_of(parseAnswers(lastRun->answers, session.module()), settled))
            return *lastRun;
    }
    if (entry == 0)
        throw Error("The rules have not rolled anything yet.");
    throw Error("Entry {} is not a roll of the rules' on the present line of play.", entry);
}

Json questionsOf(const Session& session, const Entry& entry, Viewer viewer) {
    Json questions = Json::array();
    int number = 0;
    for (const Answer& answer : parseAnswers(entry.answers, session.module())) {
        if (answer.open() && viewer.sees(answer.audience))
            questions.emplace_back(answerToJson(answer, session.module()))["number"] = number;
        ++number;
    }
    return questions;
}

} // namespace sandtable
