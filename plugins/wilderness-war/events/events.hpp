#pragma once

#include "procedures/next.hpp"

// Cards played for their events (5.5).
namespace ww {

/// For a card played as an Action Phase.
Refusal whyNotEvent(const Game& game, Side side, PieceId card);
/// Whether it is an Action Phase by itself, and not a response.
bool standsAlone(Event event);
/// An event whose requirements hold may be played even if nothing comes of it (5.522).
bool eventHasEffect(const Game& game, Side side, PieceId card);
/// Carries out the event of the Action Phase's card.
Next resolveEvent(Game& game);

/// Takes a card that is being played for its event, as an Action Phase or a response, out of the hand (5.23).
void spendOnEvent(Game& game, PieceId card);
/// One for each event, in the order of `Event`.
std::vector<st_milestone> eventMilestones();

} // namespace ww
