#include "facts/counters.hpp"

#include "sandtable/module.hpp"

namespace ww {
namespace {

Counter readRatings(const sdk::Module& module, PieceId id, bool isLeader) {
    Counter counter;
    counter.movement = module.number(id, "movement");
    if (isLeader) {
        counter.initiative = module.number(id, "initiative");
        counter.command = module.number(id, "command");
        counter.tactics = module.number(id, "tactics");
        counter.joinsPoolIn = module.numberOr(id, "joins-pool", 0);
    } else {
        counter.strength = module.number(id, "strength");
        counter.reducedStrength = module.number(id, "reduced-strength");
        counter.settlement = module.reference<PlaceId>(id, "settlement");
        counter.neededLeader = module.reference<PieceId>(id, "needs-leader");
        module.requireWith<sdk::TypeId>(module.text(id, "type"), {"front", "reduced"});
    }
    if (counter.settlement != PlaceId::None && module.text(counter.settlement, "kind") != "space")
        throw sdk::ModuleError(sdk::refOf(id), "a settlement must be a space");
    counter.reserve = module.reference<PlaceId>(id, "pool");
    counter.afterElimination =
        module.flag(id, "returns") ? counter.reserve : module.require<PlaceId>("eliminated");
    return counter;
}

} // namespace

Counters::Counters(const sdk::Module& module) {
    for (const PieceId id : module.all<PieceId>()) {
        const std::string_view kind = module.text(id, "class");
        if (kind.empty())
            continue;
        for (const Side owner : bothSides)
            side[owner].set(id, module.reference<SeatId>(id, "owner") == seatOf(owner));
        if (!either(side).contains(id))
            throw sdk::ModuleError(sdk::refOf(id), "a leader or unit needs an \"owner\"");

        ratings[id] = readRatings(module, id, kind == "leader");
        all.insert(id);
        (kind == "leader" ? leaders : units).insert(id);
        regulars.set(id, kind == "regular");
        lightInfantry.set(id, kind == "light-infantry");
        militia.set(id, kind == "militia");
        indians.set(id, kind == "indian");
        coureurs.set(id, kind == "coureurs");
        rangers.set(id, kind == "ranger");
        needingLeader.set(id, ratings[id].neededLeader != PieceId::None);
        if (kind == "provincial")
            provincials[module.text(id, "colonies") == "southern" ? Colonies::Southern : Colonies::Northern]
                .insert(id);
    }
    drilled = regulars | lightInfantry | provincials[Colonies::Northern] | provincials[Colonies::Southern];
    auxiliaries = indians | coureurs | rangers;
}

PieceId Counters::senior(const Pieces& group) const {
    const auto rank = [&](PieceId leader) {
        return std::pair(ratings[leader].command, ratings[leader].tactics);
    };
    PieceId best = PieceId::None;
    for (const PieceId leader : (group & leaders))
        if (best == PieceId::None || rank(leader) > rank(best))
            best = leader;
    return best;
}

} // namespace ww
