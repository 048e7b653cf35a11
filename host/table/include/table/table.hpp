#pragma once

#include "sandtable/table.hpp"
#include "table/change.hpp"

#include <memory>

namespace sandtable {

/// Where everything is. A value, cheap to copy, laid out as plugins read it.
class Table {
public:
    /// Every piece in its pool and every track at its start. The scenario's own options are added to
    /// `options`.
    Table(std::shared_ptr<const Module> module, ScenarioId scenario,
          const std::vector<OptionId>& options = {});

    /// Throws Error, having changed nothing, if the change cannot be represented.
    void apply(const Change& change);

    const Module& module() const { return *module_; }
    /// Good until the next change.
    st_table raw() const;

    bool exists(PieceId id) const {
        return sdk::slotOf(id) < pieces_.size() && pieces_[sdk::slotOf(id)].type != ST_NONE;
    }
    /// Throws Error for a piece that does not exist.
    const st_piece& piece(PieceId id) const;
    const Type& typeOf(PieceId id) const { return module_->types[TypeId{piece(id).type}]; }
    std::string idOf(PieceId id) const;
    const std::string& nameOf(PieceId id) const;
    /// The module's piece that this is, or is a copy of. Null for any other.
    const Piece* originalOf(PieceId id) const;
    Spot spotOf(PieceId id) const;
    /// `None` if there is none. Does not ask who may know the id.
    PieceId findPiece(std::string_view id) const;
    Audience audienceOf(PieceId id) const;
    /// Renewed whenever a piece enters a place that not everyone can see into, or it is shuffled.
    int veilOf(PlaceId place) const { return placeVeils_.at(sdk::slotOf(place)); }
    int nextSerial() const { return lastSerial_ + 1; }

    sdk::Stack stack(PlaceId place) const { return {pieces_.data(), stacks_.at(sdk::slotOf(place))}; }
    sdk::Stack surface(BoardId board) const { return {pieces_.data(), stacks_.at(surfaceSlot(board))}; }
    /// Place by place, then surface by surface, each from the bottom up.
    std::vector<PieceId> allPieces() const;
    /// The last piece put there; on a free surface, anywhere on it.
    PieceId topAt(const Spot& spot) const {
        return (spot.place != PlaceId::None ? stack(spot.place) : surface(spot.board)).top();
    }
    /// The pieces that this one could be, from the bottom up: its whole run, or itself.
    std::vector<PieceId> runOf(PieceId id) const;

    int track(TrackId track) const { return tracks_.at(sdk::slotOf(track)); }
    bool option(OptionId option) const { return options_.at(sdk::slotOf(option)) != 0; }
    const std::vector<st_property>& properties() const { return properties_; }
    /// Null if it is not set.
    const st_property* setting(st_ref holder, PropertyId key) const;
    PropertyValue valueOf(const st_property& setting) const;
    /// Of a text property, as set in play. Nothing if it is not set. Good until the next change.
    std::optional<std::string_view> textOf(st_ref holder, PropertyId key) const;
    /// As set in play, or else as the module gives it. Empty if neither.
    std::string propertyOf(PieceId id, PropertyId key) const;
    const std::optional<change::Finish>& result() const { return result_; }
    /// The seat in which the present occupant of this one began the game.
    SeatId firstSeatOf(SeatId seat) const {
        return firstSeats_.empty() ? seat : firstSeats_.at(sdk::slotOf(seat));
    }

    // Any thing, created pieces included, by its stable id.
    std::string idOf(st_ref ref) const;
    /// Throws Error.
    st_ref require(int kind, std::string_view id) const;

private:
    friend class Redealer;
    friend class Snapshot;

    void perform(const change::Move& move);
    void perform(const change::Put& put);
    void perform(const change::Create& create);
    void perform(const change::Destroy& destroy);
    void perform(const change::Turn& turn);
    void perform(const change::Rotate& rotate);
    void perform(const change::Own& own);
    void perform(const change::Conceal& conceal);
    void perform(const change::Shuffle& shuffle);
    void perform(const change::Fix& fix);
    void perform(const change::SetTrack& set);
    void perform(const change::SetProperty& set);
    void perform(const change::ExchangePlayers& exchange);
    void perform(const change::Finish& finish);
    void perform(const change::Reopen& reopen);

    st_piece& slot(PieceId id) { return pieces_[sdk::slotOf(id)]; }
    std::size_t surfaceSlot(BoardId board) const {
        return static_cast<std::size_t>(module_->places.size()) + sdk::slotOf(board);
    }
    /// Leaves no piece and no property.
    void sweep();
    /// Puts a piece into a vacant slot, on top of the stack that it names.
    void install(PieceId id, const st_piece& piece);
    void renewRevision();
    st_stack& stackOf(const st_piece& piece);
    void unlink(PieceId id);
    void link(PieceId id, bool atBottom = false);
    void relocate(PieceId id, const Spot& spot, bool toBottom);
    void demand(const Spot& spot) const;
    void demand(st_ref ref) const;
    void demandSeatOrNone(SeatId seat) const;
    int intern(const std::string& text);
    void dropUnusedText();

    std::shared_ptr<const Module> module_;
    ScenarioId scenario_;
    std::vector<st_piece> pieces_;
    std::vector<st_stack> stacks_;
    std::vector<int> placeVeils_;
    std::vector<int32_t> tracks_;
    std::vector<int32_t> options_;
    std::vector<st_property> properties_;
    std::string text_;
    std::size_t textInUse_ = 0; ///< when the unused was last dropped
    std::optional<change::Finish> result_;
    std::vector<SeatId> firstSeats_; ///< empty until players change seats
    int lastSerial_ = 0;
    bool mayHaveVacancy_ = false; ///< among the slots of created pieces
    int lastVeil_ = 0;
    std::uint64_t revision_ = 0;
};

/// Changes a table on behalf of a set-up or an edit.
class TableWriter {
public:
    virtual ~TableWriter() = default;
    virtual const Table& table() const = 0;
    virtual void apply(const Change& change) = 0;
    /// One of them, at random if there are several.
    virtual PieceId pick(const std::vector<PieceId>& pieces) = 0;
};

/// A Move or a Put.
Change moveTo(PieceId piece, const Spot& spot, bool toBottom = false);

/// Lays out a scenario and shuffles the decks.
void setUp(const Scenario& scenario, TableWriter& writer);

} // namespace sandtable
