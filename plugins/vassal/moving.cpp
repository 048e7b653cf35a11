#include "commands.hpp"
#include "vassal/format/appearance.hpp"

#include <fmt/core.h>

#include <cmath>
#include <ranges>

namespace sandtable::vassal::play {
namespace {

using namespace trait;

constexpr auto noMat = "noMat";

/// The topmost under that point, or within the cargo's reach of it.
const Counter* matUnder(World& world, const Piece& piece, const Surface& surface, Pixel at) {
    const auto* cargo = piece.chain().find<Cargo>();
    if (cargo == nullptr)
        return nullptr;
    Counters mats = world.all();
    std::erase_if(mats, [&](const Counter* mat) {
        return mat->surface != &surface || mat->deck != nullptr || mat == &piece ||
               mat->chain().find<Mat>() == nullptr;
    });
    const Pixel reach = cargo->reach;
    for (const Pixel offset :
         {Pixel(), reach, Pixel{-reach.x, reach.y}, Pixel{reach.x, -reach.y}, Pixel() - reach}) {
        for (const Counter* mat : std::views::reverse(mats))
            if (contains(appearanceOf(*mat, world, Eyes::Owner).shape, at + offset - mat->at))
                return mat;
        if (reach == Pixel())
            break;
    }
    return nullptr;
}

void setMat(Counter& cargo, const std::string& uid) {
    for (const Level level : cargo.chain().levelsOf<Cargo>())
        cargo.setState(level, uid);
}

void leaveDeck(Play& play, Counter& card) {
    const bool masked = card.faceDown && !card.deck->settings.flag("drawFaceUp");
    for (const Level level : card.chain().levelsOf<Mask>())
        card.setState(level, masked ? play.side : "");
}

void announceIfEmpty(Play& play, const Deck* deck) {
    if (deck != nullptr && deck->settings.flag("hotkeyOnEmpty") && play.cardsOf(*deck).empty())
        fireHotkey(play, deck->settings.key("emptyHotkey"));
}

/// Adds the cargo of each mat, and returns those that are carried.
std::set<const Counter*> addCargo(Play& play, std::vector<Move>& moves) {
    std::set<const Counter*> carried;
    for (const Move& move : std::vector(moves))
        for (Counter* cargo : play.cargoOf(*move.counter)) {
            if (move.deck != nullptr || play.deckAt(*move.surface, move.to) != nullptr) {
                leaveMat(*cargo);
            } else if (carried.insert(cargo).second) {
                std::erase_if(moves, [&](const Move& other) { return other.counter == cargo; });
                moves.push_back({cargo, move.surface, move.to + cargo->at - move.counter->at});
            }
        }
    return carried;
}

} // namespace

void recordPlace(World& world, Counter& counter) {
    for (const auto& [old, now] : {std::pair{"OldX", "CurrentX"},
                                   {"OldY", "CurrentY"},
                                   {"OldMap", "CurrentMap"},
                                   {"OldBoard", "CurrentBoard"},
                                   {"OldZone", "CurrentZone"},
                                   {"OldLocationName", "LocationName"},
                                   {"OldDeckName", "DeckName"}})
        counter.state.stored[old] = world.property(counter, now).value_or("");
    if (counter.chain().find<Cargo>() != nullptr)
        for (const std::string what : {"", "ID", "BasicName", "PieceName", "OffsetX", "OffsetY"})
            counter.state.stored["OldMat" + what] = world.property(counter, "CurrentMat" + what).value_or("");
}

void movePieces(Play& play, std::vector<Move> moves, const std::function<void(const Counters&)>& beforeKeys) {
    std::erase_if(moves, [](const Move& move) { return move.counter->gone; });
    const std::set<const Counter*> carried = addCargo(play, moves);
    for (const Move& move : moves)
        recordPlace(play, *move.counter);

    Counters moved;
    std::vector<const Deck*> left;
    for (const auto& [counter, surface, to, deck] : moves) {
        if (counter->deck != nullptr) {
            leaveDeck(play, *counter);
            if (std::ranges::count(left, counter->deck) == 0)
                left.push_back(counter->deck);
        }
        if (surface != counter->surface)
            counter->state.stored.erase(trailKey);
        if (deck != nullptr)
            play.put(*counter, *deck);
        else
            play.put(*counter, *surface, to);
        moved.push_back(counter);
    }
    for (Counter* counter : moved)
        if (!carried.contains(counter))
            findMat(play, *counter);

    if (beforeKeys)
        beforeKeys(moved);
    for (const Move& move : moves)
        if (!move.counter->gone)
            sendKey(play, *move.counter, move.surface->map.part().key("moveKey"));
    for (const Deck* deck : left)
        announceIfEmpty(play, deck);
}

void moveToDeck(Play& play, Counter& counter, const Deck& deck) {
    movePieces(play, {{&counter, deck.surface, deck.at, &deck}});
}

void removePiece(Play& play, Counter& counter) {
    if (counter.gone)
        return;
    recordPlace(play, counter);
    for (Counter* cargo : play.cargoOf(counter))
        leaveMat(*cargo);
    play.destroy(counter);
    announceIfEmpty(play, counter.deck);
}

Pixel restingPoint(World& world, const Piece& piece, const Surface& surface, Pixel at) {
    const auto* settings = piece.chain().find<DoesNotStack>();
    const bool ignoresGrid = (settings != nullptr && settings->ignoresGrid) ||
                             world.deckAt(surface, at) != nullptr ||
                             matUnder(world, piece, surface, at) != nullptr;
    return ignoresGrid ? at : surface.map.snap(at);
}

void findMat(World& world, Counter& cargo) {
    const Counter* mat =
        cargo.isOnMap() && cargo.deck == nullptr ? matUnder(world, cargo, *cargo.surface, cargo.at) : nullptr;
    setMat(cargo, mat != nullptr ? mat->uid() : noMat);
}

void leaveMat(Counter& cargo) {
    setMat(cargo, noMat);
}

void turnPiece(Play& play, Counter& counter, Level level, double degreesClockwise) {
    const int facings = counter.chain().at<Rotate>(level).facings;
    const double before = counter.angleAt(level);
    const double angle = std::fmod(std::fmod(degreesClockwise, 360) + 360, 360);
    counter.setState(level, facings == 1 ? fmt::format("{:.1f}", 0 - angle)
                                         : std::to_string(toPixels(angle * facings / 360) % facings));
    for (Counter* cargo : counter.isOnMap() ? play.cargoOf(counter) : Counters())
        play.put(*cargo, *counter.surface,
                 counter.at + turned(cargo->at - counter.at, counter.angleAt(level) - before));
}

void setMoved(Counter& counter, bool moved) {
    for (const Level level : counter.chain().levelsOf<MarkMoved>())
        counter.setState(level, textOf(moved));
    if (!moved)
        counter.state.stored.erase(trailKey);
}

} // namespace sandtable::vassal::play
