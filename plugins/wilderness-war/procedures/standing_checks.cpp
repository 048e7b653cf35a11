#include "procedures/procedures.hpp"
#include "rules/consequences.hpp"

namespace ww {

Next StandingChecks::run(Game& game) {
    using enum Consequence::Kind;
    const std::vector<Consequence> all = allConsequences(game);
    if (all.empty())
        game.noteSettled();
    const auto next = std::ranges::find_if(all, [&](const Consequence& one) { return !mustWait(game, one); });
    if (next == all.end())
        return done();

    const auto [kind, space, side] = *next;
    switch (kind) {
    case AllianceBegins:
        game.place(Marker::Allied, space, seatOf(side));
        game.log("5.532", "{} is allied to the {}.", space, side);
        break;
    case AllianceEnds:
        game.remove(Marker::Allied, space, seatOf(side));
        game.log("5.532", "{} is no longer allied to the {}.", space, side);
        break;
    case FortressReverts:
    case KeySpaceTaken: recordGain(game, *next, true); break;
    case SiegeEnds:
        game.remove(Marker::Siege, space);
        game.log("8.232", "The siege of {} ends.", game.map.fortAt(space));
        break;
    case SiegeBegins:
        game.place(Marker::Siege, space);
        game.phase().siegesBegun.insert(space);
        game.log("8.21", "The {} lay siege to {}.", side, game.map.fortAt(space));
        break;
    case GarrisonComesOut: game.setInside(game.at(space, side), false); break;
    case LeadersRetreat:
        game.log("6.53", "Leaders alone cannot stay with the enemy at {}.", space);
        return call(
            Retreat::asDefenders(game, side, space, game.outside(space, side),
                                 side != game.phase().side ? game.mover().entryTo(space) : PlaceId::None));
    case UnfinishedFortFalls:
        game.remove(Marker::Fort, space, seatOf(side));
        game.log("5.45", "The unfinished {} fort at {} is destroyed.", side, game.map.fortAt(space));
        break;
    case AmphibLeaves:
        game.remove(Marker::Amphib, space);
        game.log("6.431", "The British lose their beachhead at {}.", space);
        break;
    case FieldworksAbandoned:
        game.remove(Marker::Fieldworks, space);
        game.log("7.55", "The Fieldworks at {} are abandoned.", space);
        break;
    }
    return again();
}

} // namespace ww
