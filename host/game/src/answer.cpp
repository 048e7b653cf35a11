#include "game/answer.hpp"

#include "module/named.hpp"
#include "table/json_values.hpp"
#include "table/sight.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 5> kindNames{"die", "modifier", "column", "result", "draw"};

Answer answerFromJson(const Json& json, const Module& module) {
    Answer answer{.kind = named<Answer::Kind>(textField(json, "ask"), kindNames, "kind of question"),
                  .audience = readAudience(json, module),
                  .spare = hasField(json, "spare")};
    if (answer.kind == Answer::Kind::Draw) {
        answer.most = integerField(json, "among");
        answer.piece = textField(json, "answer");
        return answer;
    }
    answer.label = textField(json, "label");
    answer.seat = optionalSeatField(json, "seat", module);
    answer.least = integerField(json, "least");
    answer.most = integerField(json, "most");
    answer.names = textListField(json, "names");
    if (hasField(json, "answer"))
        answer.value = integerField(json, "answer");
    answer.proposed = integerField(json, "proposed", answer.value.value_or(0));
    answer.typedBy = optionalSeatField(json, "typed_by", module);
    answer.changedBy = optionalSeatField(json, "changed_by", module);
    answer.waiting = hasField(json, "waiting");
    return answer;
}

} // namespace

std::string Answer::subject(const Module& module) const {
    const std::string whose = seat == SeatId::None ? "the" : "the " + module.seats[seat].name;
    return kind == Kind::Modifier
               ? fmt::format("{} modifier \"{}\"", whose, label)
               : fmt::format("{} {} for {}", whose, kindNames.at(sdk::slotOf(kind)), label);
}

std::string Answer::nameOf(int number) const {
    if (const auto position = static_cast<std::size_t>(std::int64_t{number} - least); position < names.size())
        return names[position];
    return kind == Kind::Modifier && number != 0 ? fmt::format("{:+}", number) : std::to_string(number);
}

Answer answerFor(const st_question& question) {
    constexpr std::int64_t mostNames = 1000;
    Answer answer{.kind = static_cast<Answer::Kind>(question.kind),
                  .label = question.label,
                  .seat = SeatId{question.seat},
                  .least = question.least,
                  .most = question.most,
                  .audience = question.audience};
    if (answer.kind != Answer::Kind::Die)
        answer.value = answer.proposed = std::clamp(question.proposed, question.least, question.most);
    const std::int64_t count = std::int64_t{question.most} - question.least + 1;
    if (question.size > offsetof(st_question, names) && question.names != nullptr && count <= mostNames)
        for (const char* name : std::span(question.names, static_cast<std::size_t>(count)))
            answer.names.emplace_back(name != nullptr ? name : "");
    return answer;
}

Json answerToJson(const Answer& answer, const Module& module) {
    Json json{{"ask", kindNames.at(sdk::slotOf(answer.kind))}};
    writeAudience(json, answer.audience, module);
    if (answer.spare)
        json["spare"] = true;
    if (answer.kind == Answer::Kind::Draw) {
        json.update({{"among", answer.most}, {"answer", answer.piece}});
        return json;
    }
    json.update({{"label", answer.label},
                 {"seat", seatToJson(answer.seat, module)},
                 {"least", answer.least},
                 {"most", answer.most},
                 {"answer", answer.value ? Json(*answer.value) : Json()}});
    if (answer.kind != Answer::Kind::Die || answer.overruled())
        json["proposed"] = answer.proposed;
    if (!answer.names.empty())
        json["names"] = answer.names;
    if (answer.typed())
        json["typed_by"] = seatToJson(answer.typedBy, module);
    if (answer.changedBy != SeatId::None)
        json["changed_by"] = seatToJson(answer.changedBy, module);
    if (answer.waiting)
        json["waiting"] = true;
    return json;
}

Answers parseAnswers(std::string_view text, const Module& module) {
    Answers answers;
    if (text != "[]")
        for (const Json& json : parseJson(text))
            answers.push_back(answerFromJson(json, module));
    return answers;
}

} // namespace sandtable
