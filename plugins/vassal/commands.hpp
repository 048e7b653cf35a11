#pragma once

#include "play.hpp"

// What traits, buttons and gestures do to the table. Any of it may throw Refusal, Unanswered or Runaway.
namespace sandtable::vassal::play {

// keys.cpp
/// Hands a key to the outermost level of a piece.
void sendKey(Play& play, Counter& counter, const Key& key);

// toolbar.cpp
/// Presses every button and deck command that has this key.
void fireHotkey(Play& play, const Key& key);

// broadcast.cpp
struct Sender {
    Scope scope;
    const Surface* onlyMap = nullptr;
    const Deck* onlyDeck = nullptr;
    std::optional<int> range{};
};
void broadcast(Play& play, const Broadcast& what, const Sender& sender);
/// For a component, which has its settings as attributes.
void broadcast(Play& play, const Part& component, const Sender& sender);

// moving.cpp
struct Move {
    Counter* counter;
    const Surface* surface;
    Pixel to;
    const Deck* deck = nullptr; ///< if null, there may still be one at that point
};
/// Stores where the piece is, as OldX and so on.
void recordPlace(World& world, Counter& counter);
/// Moves them, with any cargo. `beforeKeys` runs once all lie in place, and is given all that have moved.
void movePieces(Play& play, std::vector<Move> moves,
                const std::function<void(const Counters&)>& beforeKeys = {});
void moveToDeck(Play& play, Counter& counter, const Deck& deck);
void removePiece(Play& play, Counter& counter);
/// Where the piece would come to rest if it were let go there.
Pixel restingPoint(World& world, const Piece& piece, const Surface& surface, Pixel at);
void findMat(World& world, Counter& cargo);
void leaveMat(Counter& cargo);
/// Sets the rotate trait there. A mat's cargo swings round with it.
void turnPiece(Play& play, Counter& counter, Level level, double degreesClockwise);
void setMoved(Counter& counter, bool moved);

// sending.cpp
void sendAway(Play& play, Counter& counter, Level level);
void sendBack(Play& play, Counter& counter, Level level);
void returnToDeck(Play& play, Counter& counter, const trait::ReturnToDeck& trait);
void translate(Play& play, Counter& counter, Level level);
void pivot(Play& play, Counter& counter, Pixel about, double degreesClockwise);

// making.cpp
void clonePiece(Play& play, Counter& original);
void placeMarker(Play& play, Counter& parent, Level level);

// values.cpp
/// What a property would become.
std::string changedValue(Play& play, const PropertyChange& change, const Limits& limits,
                         const std::string& value, const Scope& scope);
/// Each is "name:expression".
void passParameters(Play& play, const Texts& parameters, const Scope& sender, Counter& receiver);
double askForAngle(Play& play, double now);
/// Runs `pass` once, or as the loop says. It is given the index, and returns whether to go on.
void repeat(Play& play, const Loop& loop, const Scope& scope,
            const std::function<void(const std::string&)>& setIndex, const std::function<bool()>& pass);

// dice.cpp
void rollDice(Play& play, const Part& button);
void rollSpecialDice(Play& play, const Part& button);

// dragging.cpp
void dragPieces(Play& play, const Counters& counters, const Surface& surface, Pixel to);
void dragFromDeck(Play& play, const Deck& deck, const Surface& surface, Pixel to);
void dragFromPalette(Play& play, const Kind& kind, const Surface& surface, Pixel to);
/// For a card that has been chosen from a deck. It is not snapped.
void drawCard(Play& play, Counter& card, const Surface& surface, Pixel to);
/// `at` is from its centre.
void click(Play& play, Counter& counter, Pixel at);
/// `at` is on its map.
void noteClick(Counter& counter, Pixel at);

// replay.cpp
void startGame(Play& play);
int stepsPlayed(const Box& box, const sdk::Table& table);
void playNextStep(Play& play);

} // namespace sandtable::vassal::play
