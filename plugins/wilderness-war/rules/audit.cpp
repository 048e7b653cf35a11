#include "rules/audit.hpp"

#include "rules/consequences.hpp"

namespace ww {
namespace {

void reportMeetings(const Game& game, const Spaces& quiet, const sdk::Output& out) {
    for (const PlaceId space :
         game.withUnitsOutside(Side::French) & game.withUnitsOutside(Side::British) & quiet)
        out.cite("7.1", "Opposing units stand in the open at {}. They must fight.", space);
    for (const Side side : bothSides)
        for (const PlaceId space : (game.markers().stockades[enemyOf(side)] & game.withUnits(side) & quiet) -
                                       game.withUnits(enemyOf(side)))
            out.cite("6.51", "{} units stand at the enemy stockade at {}, and have not taken or raided it.",
                     side, space);
}

void reportWorks(const Game& game, const sdk::Output& out) {
    ArrayBy<PlaceId, int> fortifications;
    for (const PlaceId space : game.map.fortresses)
        fortifications[space] = 1;
    for (const PieceId piece : game.table().pieces()) {
        const Marker kind = game.facts.markerOf(game.table().typeOf(piece));
        const bool fortifies =
            kind == Marker::Stockade || (kind == Marker::Fort && game.table().faceOf(piece) == finishedFace);
        if (!fortifies || !game.map.all.contains(game.where(piece)))
            continue;
        if (game.table().ownerOf(piece) == SeatId::None)
            out.cite("3.3", "The {} at {} belongs to neither side.", piece, game.where(piece));
        else if (++fortifications[game.where(piece)] == 2)
            out.cite("5.43", "{} has more than one fortification.", game.where(piece));
    }
    for (const PlaceId space : game.where(game.inside() & game.onMap()))
        if (const Refusal refusal = game.whyNotInside(space, {}))
            out.cite(refusal.rule, "{}: {}", space, refusal.reason);
}

void reportCounters(const Game& game, const Spaces& quiet, const sdk::Output& out) {
    const Counters& counters = game.counters;
    for (const PieceId unit : game.onMap() & counters.militia)
        if (quiet.contains(game.where(unit)))
            out.cite("3.12", "{} is at {}, but Militia leave their box only for a battle.", unit,
                     game.where(unit));
    for (const PlaceId box : game.map.militiaBoxes)
        for (const PieceId piece : game.at(box) - counters.militia)
            out.cite("3.12", "{} is in the box of the {}, which is for Militia alone.", piece, box);
    for (const PlaceId settlement :
         game.alliedSettlements(Side::French) & game.alliedSettlements(Side::British))
        out.cite("5.533", "The tribe of {} has a unit on each side.", settlement);
    if (const Pieces serving = game.facts.topLeaders & game.onMap();
        serving.size() > game.facts.mostTopLeaders)
        out.cite("5.55", "Only {} of these leaders may be in play at once: {}.", game.facts.mostTopLeaders,
                 serving);
}

} // namespace

void reportBreaches(const Game& game, const sdk::Output& out) {
    const Mover& mover = game.mover();
    const Spaces quiet =
        game.map.all - game.where(mover.force.pieces | mover.dropped) - Spaces{game.phase().contested};
    reportMeetings(game, quiet, out);
    reportWorks(game, out);
    reportCounters(game, quiet, out);
}

void reportConsequences(const Game& game, const sdk::Output& out) {
    using enum Consequence::Kind;
    for (const auto& [kind, space, side] : pendingConsequences(game)) {
        switch (kind) {
        case AllianceBegins: out.cite("5.532", "{} lacks its {} Allied marker.", space, side); break;
        case AllianceEnds:
            out.cite("5.532", "{} has a {} Allied marker, but no unit on the map.", space, side);
            break;
        case FortressReverts:
            out.cite("8.24", "{} has no garrison, so it reverts to the {}.", space, side);
            break;
        case SiegeEnds: out.cite("8.232", "Nobody keeps up the siege of {}.", space); break;
        case SiegeBegins: out.cite("8.21", "{} should be under siege by the {}.", space, side); break;
        case GarrisonComesOut:
            out.cite("8.1", "Pieces at {} are inside, but no {} fort there is besieged.", space, side);
            break;
        case LeadersRetreat:
            out.cite("6.53", "At {}, {} leaders are alone with the enemy and must retreat.", space, side);
            break;
        case UnfinishedFortFalls:
            out.cite("5.45", "The unfinished {} fort at {} falls to the enemy there.", side, space);
            break;
        case AmphibLeaves: out.cite("6.431", "The French hold {}, so its Amphib marker goes.", space); break;
        case FieldworksAbandoned:
            out.cite("7.55", "The {} have left their Fieldworks at {}.", side, space);
            break;
        case KeySpaceTaken:
            out.cite("13.23", "The {} hold {}, and have not scored for it.", side, space);
            break;
        }
    }
}

} // namespace ww
