#include "script_counters.hpp"

#include "sandtable/module.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

int numberIn(const std::string& word) {
    if (const auto number = sdk::parseInteger(word))
        return *number;
    throw Error("\"{}\" is not a whole number.", word);
}

Json gift(const Module& module, const Words& words) {
    if (words.size() != 3)
        throw Error("Write it as: give PIECE-OR-PLACE PROPERTY VALUE");
    const bool numeric =
        module.properties[module.properties.require(words[1])].holds == Property::Holds::Integer;
    return {{"edit", "set"},
            {module.places.find(words[0]) != PlaceId::None ? "place" : "piece", words[0]},
            {"property", words[1]},
            {"value", numeric ? Json(numberIn(words[2])) : Json(words[2])}};
}

} // namespace

Words withPiecesNamed(const Table& table, Words words) {
    for (std::string& word : words) {
        const std::size_t at = word.find('@');
        const TypeId type =
            at != std::string::npos ? table.module().types.find(word.substr(0, at)) : TypeId::None;
        const PlaceId place =
            type != TypeId::None ? table.module().places.find(word.substr(at + 1)) : PlaceId::None;
        if (place == PlaceId::None)
            continue;
        PieceId topmost = PieceId::None;
        for (const PieceId piece : table.stack(place))
            if (TypeId{table.piece(piece).type} == type)
                topmost = piece;
        if (topmost == PieceId::None)
            throw Error("There is no {} at {}.", word.substr(0, at), word.substr(at + 1));
        word = table.idOf(topmost);
    }
    return words;
}

std::optional<Json> counterEditFor(const Module& module, const std::string& keyword, const Words& words) {
    if (keyword == "give")
        return gift(module, words);
    if (keyword == "merge")
        return Json{{"edit", "merge"}, {"pieces", words}};
    if (keyword != "split")
        return std::nullopt;
    if (words.size() != 2)
        throw Error("Write it as: split PIECE NUMBER");
    return Json{{"edit", "split"}, {"piece", words[0]}, {"amount", numberIn(words[1])}};
}

} // namespace sandtable
