#include "rules/force.hpp"

namespace ww {

Refusal whyNotForce(const Counters& counters, PieceId commander, const Pieces& pieces) {
    if (pieces.overlaps(counters.militia))
        return {"3.12", "Militia leave their box only for a battle."};
    for (const PieceId leader : (pieces & counters.leaders))
        if (counters[leader].command > counters[commander].command)
            return {"5.34", "A leader cannot serve under one of lower Command."};
    for (const PieceId unit : (pieces & counters.needingLeader))
        if (!pieces.contains(counters[unit].neededLeader))
            return {"5.534",
                    "British Mohawk and Iroquois units go with a force only if their own leader is in it."};
    return refuseIf(((pieces & counters.units) - counters.needingLeader).size() >
                        commandLimit(counters, pieces),
                    "5.34", "That is more units than the force's leaders can command.");
}

int commandLimit(const Counters& counters, const Pieces& pieces) {
    int limit = 0;
    for (const PieceId leader : (pieces & counters.leaders))
        limit += counters[leader].command;
    return limit;
}

Pieces fullStaff(const Counters& counters, PieceId commander, const Pieces& pool) {
    return ((pool | Pieces{commander}) & counters.leaders).where([&](PieceId leader) {
        return counters[leader].command <= counters[commander].command;
    });
}

} // namespace ww
