#pragma once

#include "box.hpp"
#include "sandtable/table.hpp"
#include "turns.hpp"
#include "vassal/format/piece.hpp"

namespace sandtable::vassal::play {

/// A piece on the table.
struct Counter : Piece {
    PieceId id = PieceId::None;
    const Surface* surface = nullptr; ///< null where no map is
    Pixel at{};
    const Deck* deck = nullptr;
    int run = 0;       ///< cards of a deck that share one other than 0 are in no order yet
    bool gone = false; ///< it is deleted, but finishes the key in progress

    // For the length of one command.
    bool selected = false;
    std::map<std::string, std::string> passing{}; ///< further properties
    std::shared_ptr<const Counter> before{};      ///< for reports
    mutable std::optional<std::string> locationName{};

    bool isOnMap() const { return surface != nullptr && !gone; }
    const Zone* zone() const { return surface != nullptr ? surface->map.zoneAt(at) : nullptr; }
    std::string mapName() const { return surface != nullptr ? surface->map.name() : ""; }
    std::string uid() const { return stored(PieceState::uid); }
    /// Keeps how it is now in `before`.
    void remember();
};

using Counters = std::vector<Counter*>;

/// The table as VASSAL sees it, for one seat. It changes nothing.
class World : public Surroundings {
public:
    World(const Box& box, const st_table& table, SeatId seat);

    const Box& box() const { return *box_; }
    const Game& game() const { return *game_; }
    const sdk::Table& table() const { return table_; }
    SeatId seat() const { return seat_; }
    bool admits(st_audience audience) const { return (audience & sdk::audienceOf(seat_)) != 0; }

    // Lists of counters run from the bottom up.
    const Counters& all() const { return order_; }
    Counters cardsOf(const Deck& deck) const;
    /// Itself among them. For a card in a deck, the deck's.
    Counters stackOf(const Counter& counter);
    Counters cargoOf(const Counter& mat) const;
    /// A mat or its cargo: both.
    Counters matAndCargoOf(const Counter& counter) const;

    // Each is null if there is none.
    Counter* counter(PieceId id) const;
    Counter* withUid(const std::string& uid) const;
    Counter* matOf(const Counter& cargo) const;
    const Surface* surfaceNamed(const std::string& name) const;
    const Deck* deckNamed(const std::string& name) const;
    const Deck* deckAt(const Surface& surface, Pixel at) const;

    bool isFaceDown(const Deck& deck) const;
    std::string locationName(const Surface& surface, Pixel at) const;
    const std::string& locationOf(const Counter& counter) const;
    /// Its drawing layer, from 0 for the lowest.
    int levelOf(const Counter& counter);
    static bool canStack(const Counter& counter);

    std::string valueOf(const Global& global) const;
    Turn turnOf(const Part& tracker) const;
    /// Of a zone, which may be null; then of a map, which may be too; then of the module.
    std::optional<std::string> sharedProperty(const Surface* surface, const Zone* zone,
                                              const std::string& name);
    Scope sharedScope(const Surface* surface = nullptr);

    double cellSizeAt(const Piece& piece) override;

    /// A question cannot roll, and gets the least.
    virtual int roll(const std::string& /*label*/, int least, int /*most*/) { return least; }
    /// Before the order of a deck is read.
    virtual void settle(const Deck& /*deck*/) {}

    std::map<std::string, std::string> passing; ///< further properties of the module, for one command

protected:
    std::optional<std::string> propertyAround(const Piece& piece, const std::string& name,
                                              Eyes eyes) override;
    std::optional<Value> call(const std::string& name, const std::vector<Value>& arguments,
                              const Scope& scope) override;

    /// Reads a piece of the table, and lays it on top of all.
    Counter& adopt(PieceId id);
    void raise(Counter& counter);
    void forget(Counter& counter);
    /// Null if it is not set.
    const st_property* setting(st_ref holder, PropertyId key) const;
    std::optional<std::string_view> textSetting(st_ref holder, PropertyId key) const;

private:
    virtual void alert(const std::string& /*text*/) {}
    std::optional<std::string> matProperty(const Counter& counter, const std::string& name, Eyes eyes);
    std::optional<std::string> moduleProperty(const std::string& name);
    int positionInStack(const Counter& counter);

    const Box* box_;
    sdk::Table table_;
    const Game* game_;
    SeatId seat_;
    std::deque<Counter> counters_;
    Counters order_;
    Counters byId_;
};

/// Every piece that a World is asked about is one of its counters.
inline const Counter& counterOf(const Piece& piece) {
    return static_cast<const Counter&>(piece); // NOLINT(*-static-cast-downcast)
}

} // namespace sandtable::vassal::play
