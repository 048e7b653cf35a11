#include "overruling/waivers.hpp"

namespace ww {
namespace {

Pieces piecesFor(const Game& game, Side side, Verb verb) {
    const Counters& counters = game.counters;
    const Pieces own = game.onMap(side);
    switch (verb) {
    case Verb::Activate:
    case Verb::BuildStockades:
    case Verb::BuildForts:
    case Verb::PlayEvent:
    case Verb::Respond:
    case Verb::Discard:
    case Verb::Take: return game.cards.all;
    case Verb::Lead: return own & counters.leaders;
    case Verb::Single:
    case Verb::Begin:
    case Verb::Add:
    case Verb::Intercept:
    case Verb::Avoid:
    case Verb::Pick: return own;
    case Verb::Shelter: return own - game.inside();
    case Verb::Join: return own & game.inside();
    case Verb::Drop: return game.company() - Pieces{game.mover().force.lead};
    case Verb::Deploy: return counters.militia & counters.side[side];
    case Verb::Lose: return (own | counters.militia) & counters.units & counters.side[side];
    case Verb::Eliminate: return game.onMap();
    case Verb::Restore: return game.reduced();
    case Verb::Exchange: return game.onMap() & counters.leaders;
    default: return {};
    }
}

Spaces placesFor(const Game& game, Side side, Verb verb) {
    const Markers& markers = game.markers();
    const Spaces elsewhere = game.map.all - Spaces{game.moverSpace()};
    switch (verb) {
    case Verb::Move:
    case Verb::Land: return elsewhere;
    case Verb::Infiltrate: return elsewhere & game.hostileTo(side);
    case Verb::Sail: return elsewhere & (game.map.ports | markers.amphibs);
    case Verb::Place: return game.map.all | game.map.militiaBoxes;
    case Verb::DemolishStockade: return markers.stockades[side];
    case Verb::DemolishFort: return markers.forts[side] | markers.unfinishedForts[side];
    case Verb::RemoveFieldworks: return markers.fieldworks;
    default: return game.map.all;
    }
}

Refusal whyNotMarker(Marker kind) {
    switch (kind) {
    case Marker::Stockade:
    case Marker::Fort:
        return {"5.4", "Works are built with a card, and are lost by capture, raid or demolition."};
    case Marker::Siege: return {"8.21", "A Siege marker stays for as long as its siege lasts."};
    case Marker::Captured:
        return {"8.24", "A fortress changes hands only by assault, surrender or reversion."};
    case Marker::Fieldworks: return {"7.55", "Fieldworks are placed by their card, in a battle."};
    case Marker::Raided: return {"10.31", "A Raided marker comes of a raid, and stays until the year ends."};
    case Marker::Amphib: return {"6.431", "An Amphib marker is placed by a landing."};
    case Marker::Allied: return {"5.532", "An Allied marker stays while its tribe has a unit on the map."};
    case Marker::None: break;
    }
    return allowed;
}

Refusal whyNotTrack(const Tracks& tracks, TrackId track) {
    if (track == tracks.vp)
        return {"13.2", "The score moves only for what the rules reward."};
    if (track == tracks.assemblies)
        return {"5.54", "The Assemblies are moved only by events."};
    return {"4.0", "This follows from the sequence of play and from the cards played."};
}

} // namespace

bool fits(const Game& game, Side side, Action action) {
    switch (verbTable.at(sdk::slotOf(action.verb)).target_kind) {
    case ST_PIECE: return piecesFor(game, side, action.verb).contains(action.piece());
    case ST_PLACE: return placesFor(game, side, action.verb).contains(action.place());
    case ST_TYPE:
        return std::ranges::any_of(bothColonies, [&](Colonies kind) {
            return game.table().typeOf(game.counters.provincials[kind].first()) == action.type();
        });
    default: return action.verb != Verb::Accept; // there is no bid to accept
    }
}

Refusal whyNotByHand(const Game& game, st_ref thing) {
    if (thing.kind == ST_TRACK)
        return whyNotTrack(game.tracks, TrackId{thing.index});
    if (thing.kind == ST_TYPE)
        return whyNotMarker(game.facts.markerOf(sdk::TypeId{thing.index}));
    const PieceId piece{thing.kind == ST_PIECE ? thing.index : ST_NONE};
    if (game.cards.all.contains(piece))
        return {"5.2", "A card changes place only when it is dealt or played, or an event moves it."};
    if (game.onMap().contains(piece))
        return {"5.3",
                "A piece moves only when it is activated, reacts, retreats or goes home, and is turned "
                "over only by a loss or an event."};
    if (game.counters.all.contains(piece))
        return {"5.52", "A piece enters play only by an event."};
    return whyNotMarker(game.facts.markerOf(game.table().typeOf(piece)));
}

} // namespace ww
