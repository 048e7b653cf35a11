#include "table/roll.hpp"

#include "table/event.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

std::string publicText(const st_message* message, const Table& table) {
    return message != nullptr ? textOf(wordsFrom(*message, table), {}) : "";
}

Json idOrNull(const std::string& id) {
    return id.empty() ? Json() : Json(id);
}

Json positionOrNull(int position) {
    return position < 0 ? Json() : Json(position);
}

} // namespace

Roll rollFrom(const st_roll& raw, const Table& table) {
    const std::span dice = spanOf(raw.dice, raw.die_count);
    Roll roll{.seat = raw.seat != ST_NONE ? table.idOf({ST_SEAT, raw.seat}) : "",
              .title = publicText(raw.title, table),
              .terms = publicText(raw.terms, table),
              .dice = {dice.begin(), dice.end()},
              .modifiers = modifiersFrom(spanOf(raw.modifiers, raw.modifier_count)),
              .total = raw.total,
              .result = publicText(raw.result, table)};
    if (raw.cell.chart != ST_NONE) {
        roll.chart = table.idOf({ST_CHART, raw.cell.chart});
        roll.row = raw.cell.row;
        roll.column = raw.cell.column;
    }
    for (const st_index piece : spanOf(raw.pieces.members, raw.pieces.count))
        if (Viewer{}.sees(table.audienceOf(PieceId{piece})))
            roll.pieces.push_back(table.idOf(PieceId{piece}));
    return roll;
}

Roll::Modifier modifierFrom(std::string label, int amount, std::string rule) {
    const std::size_t bracket = label.rfind(" (");
    if (bracket != std::string::npos && label.ends_with(')') &&
        label.find_first_not_of("0123456789.", bracket + 2) == label.size() - 1) {
        rule = label.substr(bracket + 2, label.size() - bracket - 3);
        label.resize(bracket);
    }
    return {std::move(label), amount, std::move(rule)};
}

std::vector<Roll::Modifier> modifiersFrom(std::span<const st_modifier> raw) {
    std::vector<Roll::Modifier> modifiers;
    for (const auto& [label, rule, amount] : raw)
        if (amount != 0)
            modifiers.push_back(
                modifierFrom(label != nullptr ? label : "", amount, rule != nullptr ? rule : ""));
    return modifiers;
}

Json modifiersToJson(const std::vector<Roll::Modifier>& modifiers) {
    Json list = Json::array();
    for (const auto& [label, amount, rule] : modifiers)
        list.push_back({{"label", label}, {"amount", amount}, {"rule", rule}});
    return list;
}

Json rollToJson(const Roll& roll) {
    return {{"seat", idOrNull(roll.seat)},
            {"title", roll.title},
            {"text", roll.terms},
            {"dice", roll.dice},
            {"modifiers", modifiersToJson(roll.modifiers)},
            {"total", roll.total},
            {"chart", idOrNull(roll.chart)},
            {"row", positionOrNull(roll.row)},
            {"column", positionOrNull(roll.column)},
            {"result", roll.result},
            {"pieces", roll.pieces}};
}

Roll rollFromJson(const Json& json) {
    Roll roll{.seat = textField(json, "seat", ""),
              .title = textField(json, "title", ""),
              .terms = textField(json, "text", ""),
              .total = integerField(json, "total"),
              .chart = textField(json, "chart", ""),
              .row = integerField(json, "row", ST_NONE),
              .column = integerField(json, "column", ST_NONE),
              .result = textField(json, "result", ""),
              .pieces = textListField(json, "pieces")};
    for (const Json& die : field(json, "dice")) {
        if (!die.is_number_integer())
            throw Error("\"dice\" must be a list of whole numbers.");
        roll.dice.push_back(die.get<int>());
    }
    for (const Json& modifier : field(json, "modifiers"))
        roll.modifiers.push_back({textField(modifier, "label"), integerField(modifier, "amount"),
                                  textField(modifier, "rule", "")});
    return roll;
}

} // namespace sandtable
