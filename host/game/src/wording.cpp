#include "game/wording.hpp"

#include "sodium.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// "Activate with {}" gives "Activate", and "Put {} inside" gives "Put inside".
std::string withoutTarget(std::string label) {
    const std::size_t gap = label.find("{}");
    if (gap == std::string::npos)
        return label;
    if (gap + 2 < label.size())
        return label.erase(gap, label[gap + 2] == ' ' ? 3 : 2);
    label.resize(gap);
    for (const std::string_view leadIn :
         {" the ", " at ", " for ", " from ", " in ", " into ", " of ", " on ", " to ", " under ", " with "})
        if (label.ends_with(leadIn))
            label.resize(label.size() - leadIn.size() + 1);
    return label.erase(label.find_last_not_of(' ') + 1);
}

} // namespace

std::string keyOf(const Event& finding) {
    constexpr std::size_t digits = 16;
    return hashOf({finding.rule, textOf(finding, {})}).substr(0, digits);
}

std::string seatNames(const Module& module, Audience seats) {
    std::vector<std::string> names;
    for (const SeatId seat : seatsIn(seats, module))
        names.push_back(module.seats[seat].name);
    return joinWords(names, ", ");
}

Json actionToJson(const st_verb& verb, SeatId seat, st_index target, const Sight& sight) {
    const Table& table = sight.table();
    Json json{{"seat", table.module().seats[seat].id},
              {"verb", verb.id},
              {"target", nullptr},
              {"label", textOf(labelOf(verb, target, table), sight.viewer())},
              {"short", withoutTarget(verb.label)}};
    if ((verb.flags & ST_VERB_DECLINES) != 0)
        json["declines"] = true;
    for (const auto& [flag, gesture] : {std::pair{ST_VERB_MENU, "menu"},
                                        {ST_VERB_DRAG, "drag"},
                                        {ST_VERB_CLICK, "click"},
                                        {ST_VERB_WRITE, "write"},
                                        {ST_VERB_READY, "ready"},
                                        {ST_VERB_UNREADY, "unready"}})
        if ((verb.flags & flag) != 0)
            json["gesture"] = gesture;
    if (target != ST_NONE) {
        json["kind"] = sdk::nounFor(verb.target_kind);
        json["target"] = verb.target_kind == ST_PIECE ? sight.callSign(PieceId{target})
                                                      : table.idOf({verb.target_kind, target});
    }
    return json;
}

} // namespace sandtable
