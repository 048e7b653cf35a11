#pragma once

#include "facts/event_list.hpp"
#include "types.hpp"

#include <optional>
#include <vector>

namespace ww {

/// The values of the track that the two Cherokee events share.
enum class CherokeeStatus : std::uint8_t { Neutral, Allied, Risen };

/// What a card asks before its event can be played. card-type.xml explains each term.
struct Requirements {
    int fromYear = 0;
    std::optional<int> frenchLead;
    PlaceId control = PlaceId::None;
    PlaceId fort = PlaceId::None;
    TrackId oncePerSeason = TrackId::None;
    bool beforeQuiberon = false;
};

/// A card, and the figures, places and pieces that its event names. card-type.xml explains each term.
struct Card {
    const char* name = "";
    int value = 0;
    Event event = Event::None;
    Requirements needs;

    Pieces troops;
    Pieces farTroops;
    PlaceId farFort = PlaceId::None;
    int units = 0;
    int frenchUnits = 0;
    int southernUnits = 0;
    int restores = 0;
    int leaders = 0;
    int roll = 0;
    std::optional<int> fullRollFrom;
    std::optional<int> anywayFrom;
    Spaces sites;
    PieceId leader = PieceId::None;
    int range = 0;
    Pieces namedCards;
    TrackId status = TrackId::None;
};

struct Cards {
    explicit Cards(const sdk::Module& module);

    const Card& operator[](PieceId card) const { return cards[card]; }
    /// The cards of a list of event ids. Throws ModuleError at `wantedBy`.
    Pieces ofEvents(std::string_view ids, st_ref wantedBy) const;

    ArrayBy<PieceId, Card> cards;
    ArrayBy<Event, Pieces, eventNames.size() + 1> copies;
    PerSide<Pieces> eventOpenTo;
    Pieces all;
    Pieces responses;
    Pieces removedByEvent;
    std::vector<TrackId> seasonTracks; ///< cleared at each deal

    PerSide<PlaceId> hand;
    PlaceId drawPile;
    PlaceId discardPile;
    PlaceId removedPile;
};

} // namespace ww
