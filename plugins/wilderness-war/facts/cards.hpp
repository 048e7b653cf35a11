#pragma once

#include "types.hpp"

namespace ww {

enum class Event : std::uint8_t {
    None,
    Campaign,
    ColonialPolitics,
    Surrender,
    Massacre,
    Coehorns,
    Fieldworks,
    Ambush,
    Blockhouses,
    FoulWeather,
    LakeSchooner,
    GeorgeCroghan,
    AmphibiousLanding,
};

/// As the module's cards name them.
inline constexpr auto eventIds = std::to_array<std::string_view>(
    {"", "campaign", "colonial-politics", "surrender", "massacre", "coehorns", "fieldworks", "ambush",
     "blockhouses", "foul-weather", "lake-schooner", "george-croghan", "amphibious-landing"});

struct Card {
    const char* name = "";
    int value = 0;
    Event event = Event::None;
};

struct Cards {
    explicit Cards(const sdk::Module& module);

    const Card& operator[](PieceId card) const { return cards[card]; }

    ArrayBy<PieceId, Card> cards;
    ArrayBy<Event, Pieces, eventIds.size()> copies;
    PerSide<Pieces> eventOpenTo;
    Pieces all;
    Pieces responses;
    Pieces removedByEvent;

    PerSide<PlaceId> hand;
    PlaceId drawPile;
    PlaceId discardPile;
    PlaceId removedPile;
};

} // namespace ww
