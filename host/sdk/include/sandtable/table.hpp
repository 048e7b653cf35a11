#pragma once

#include "sandtable/ids.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace sandtable::sdk {

/// The pieces of one stack, from the bottom up. Do not move them while walking it.
class Stack {
public:
    struct Iterator {
        const st_piece* pieces;
        st_index piece;
        PieceId operator*() const { return PieceId{piece}; }
        void operator++() { piece = pieces[piece].above; }
        bool operator==(std::nullptr_t) const { return piece == ST_NONE; }
    };

    Stack(const st_piece* pieces, const st_stack& stack) : pieces_(pieces), stack_(stack) {}
    Iterator begin() const { return {pieces_, stack_.bottom}; }
    static std::nullptr_t end() { return nullptr; }
    int size() const { return stack_.count; }
    bool empty() const { return stack_.count == 0; }
    PieceId top() const { return PieceId{stack_.top}; }
    PieceId bottom() const { return PieceId{stack_.bottom}; }

private:
    const st_piece* pieces_;
    st_stack stack_;
};

/// Reads the table as it is at each call.
class Table {
public:
    explicit Table(const st_table& table) : table_(&table) {}

    ScenarioId scenario() const { return ScenarioId{table_->scenario}; }
    bool finished() const { return table_->finished != 0; }
    /// Two tables with one revision hold the same. 0 from a host too old to say.
    std::uint64_t revision() const {
        return table_->size > offsetof(st_table, revision) ? table_->revision : 0;
    }
    /// 0 for `None`.
    int track(TrackId track) const { return track != TrackId::None ? table_->tracks[indexOf(track)] : 0; }
    bool option(OptionId option) const {
        return option != OptionId::None && table_->options[indexOf(option)] != 0;
    }

    /// Includes the slots of destroyed pieces, whose type is `None`.
    IdRange<PieceId> pieces() const { return IdRange<PieceId>(table_->piece_count); }
    const st_piece& piece(PieceId piece) const {
        static constexpr st_piece nowhere{ST_NONE, ST_NONE, ST_NONE, ST_NONE, ST_NONE, ST_NONE, 0, 0,
                                          0,       0,       0,       0,       0,       0,       0};
        return slotOf(piece) < static_cast<std::size_t>(table_->piece_count) ? table_->pieces[indexOf(piece)]
                                                                             : nowhere;
    }
    TypeId typeOf(PieceId id) const { return TypeId{piece(id).type}; }
    PlaceId placeOf(PieceId id) const { return PlaceId{piece(id).place}; }
    SeatId ownerOf(PieceId id) const { return SeatId{piece(id).owner}; }
    int faceOf(PieceId id) const { return piece(id).face; }

    Stack stack(PlaceId place) const {
        constexpr st_stack nothing{ST_NONE, ST_NONE, 0};
        return {table_->pieces, place == PlaceId::None ? nothing : table_->stacks[indexOf(place)]};
    }

    /// Every setting of one property, whoever holds it.
    std::span<const st_property> settings(PropertyId key) const {
        const std::span all(table_->properties, static_cast<std::size_t>(table_->property_count));
        const auto found = std::ranges::equal_range(all, indexOf(key), {}, &st_property::key);
        return {found.begin(), found.end()};
    }
    /// Null if it is not set.
    const st_property* setting(st_ref holder, PropertyId key) const {
        for (const st_property& one : settings(key))
            if (one.holder.kind == holder.kind && one.holder.index == holder.index)
                return &one;
        return nullptr;
    }
    /// A module may have declared the property a number, so the offset is not trusted.
    const char* textOf(const st_property& setting) const {
        const bool bounded = table_->size > offsetof(st_table, text_size);
        return setting.value < 0 || (bounded && setting.value >= table_->text_size)
                   ? ""
                   : table_->text + setting.value;
    }

private:
    const st_table* table_;
};

} // namespace sandtable::sdk
