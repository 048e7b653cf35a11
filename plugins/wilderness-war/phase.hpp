#pragma once

#include "sandtable/archive.hpp"
#include "types.hpp"

namespace ww {

/// A commander and those under him (5.34), or one piece activated singly.
struct Force {
    PieceId lead = PieceId::None;
    Pieces pieces; ///< the lead among them
    bool commanded = false;
    bool senior = false;  ///< when it was named, no leader in the space outranked its commander
    bool excused = false; ///< it breaks 5.34, by the players' leave

    PieceId commander() const { return commanded ? lead : PieceId::None; }
    void fields(Archive& archive) {
        archive("lead", lead)("pieces", pieces)("commanded", commanded)("senior", senior)
            .optional("excused", excused);
    }
};

/// A path so far. It is land or boat movement for as long as it is wholly legal as either (6.1).
struct Route {
    int steps = 0;
    bool byLand = true;
    bool byBoat = true;
    bool portaged = false;

    void fields(Archive& archive) {
        archive("steps", steps)("by-land", byLand)("by-boat", byBoat)("portaged", portaged);
    }
};

/// The force or piece whose activation is being carried out.
struct Mover {
    Force force;
    Pieces dropped;
    Route route;
    PlaceId cameFrom = PlaceId::None;
    PlaceId reached = PlaceId::None; ///< by its last step
    bool foulWeather = false;
    bool croghan = false;
    bool landing = false;
    bool infiltrating = false;
    bool halted = false;
    Pieces failedInterceptors; ///< 6.84
    Spaces interceptedInto;    ///< 6.85
    Spaces avoidedFrom;        ///< 6.85
    Spaces foughtIn;           ///< 10.2

    /// `None` unless its last step was into this space.
    PlaceId entryTo(PlaceId space) const { return space == reached ? cameFrom : PlaceId::None; }

    void fields(Archive& archive) {
        archive("force", force)("dropped", dropped)("route", route)("came-from", cameFrom)("reached",
                                                                                           reached);
        archive("foul-weather", foulWeather)("croghan", croghan)("landing", landing)("infiltrating",
                                                                                     infiltrating);
        archive("halted", halted)("failed-interceptors", failedInterceptors)("intercepted-into",
                                                                             interceptedInto);
        archive("avoided-from", avoidedFrom)("fought-in", foughtIn);
    }
};

/// What the procedures of one Action Phase share. Nothing here outlasts the card.
struct Phase {
    Side side = Side::French;
    PieceId card = PieceId::None;
    bool forcesMaySail = false; ///< 6.41
    Mover mover;

    PlaceId contested = PlaceId::None; ///< being entered or fought over; its standing checks wait
    Pieces spent;                      ///< have acted or fought, so cannot be activated (5.36)
    Pieces arrived;                    ///< have moved, so cannot qualify a siege (8.231) or go home again
    Spaces siegesBegun;
    Spaces siegeRolls;
    Spaces assaults;
    PlaceId coehornsAt = PlaceId::None;
    Side coehornsBy = Side::French;
    PlaceId confinedTo = PlaceId::None; ///< in a procedure called by the players, other spaces are left alone

    bool hasCoehorns(Side who, PlaceId space) const { return coehornsAt == space && coehornsBy == who; }

    void fields(Archive& archive) {
        archive("side", side)("forces-may-sail", forcesMaySail)("mover", mover)("contested", contested);
        archive("spent", spent)("arrived", arrived)("sieges-begun", siegesBegun)("siege-rolls", siegeRolls);
        archive("assaults", assaults)("coehorns-at", coehornsAt)("coehorns-by", coehornsBy)
            .optional("card", card)
            .optional("confined-to", confinedTo);
    }
};

} // namespace ww
