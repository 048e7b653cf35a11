#pragma once

#include "sandtable/message.hpp"

#include <array>
#include <stdexcept>

namespace sandtable::sdk {

/// Changes the table, asks for dice and writes the log, during one action.
class Host {
public:
    /// Null while the plugin is only being asked about a position; every method here is non-const for that.
    explicit Host(const st_host* host) : host_(host) {}
    bool present() const { return host_ != nullptr; }
    /// Null unless the action is being run again for one that a seat was never asked about.
    const st_action* insisted() const {
        return host_->size > offsetof(st_host, insisting) ? host_->insisted : nullptr;
    }
    SeatId insisting() const { return SeatId{host_->insisting}; }

    // NOLINTBEGIN(readability-make-member-function-const)
    void move(PieceId piece, PlaceId place, st_end end = ST_TOP) {
        host_->move(host_->self, indexOf(piece), indexOf(place), end);
    }
    void put(PieceId piece, BoardId board, int x, int y) {
        host_->put(host_->self, indexOf(piece), indexOf(board), x, y);
    }
    PieceId create(TypeId type, SeatId owner, PlaceId place) {
        return PieceId{host_->create(host_->self, indexOf(type), indexOf(owner), indexOf(place))};
    }
    void destroy(PieceId piece) { host_->destroy(host_->self, indexOf(piece)); }
    void setFace(PieceId piece, int face) { host_->set_face(host_->self, indexOf(piece), face); }
    void setRotation(PieceId piece, int degrees) {
        host_->set_rotation(host_->self, indexOf(piece), degrees);
    }
    void setOwner(PieceId piece, SeatId seat) {
        host_->set_owner(host_->self, indexOf(piece), indexOf(seat));
    }
    void conceal(PieceId piece, st_audience seenBy) { host_->conceal(host_->self, indexOf(piece), seenBy); }
    void shuffle(PlaceId place) { host_->shuffle(host_->self, indexOf(place)); }
    void setTrack(TrackId track, int value) { host_->set_track(host_->self, indexOf(track), value); }
    void setProperty(st_ref holder, PropertyId key, const st_value& value, st_audience seenBy = ST_EVERYONE) {
        host_->set_property(host_->self, holder, indexOf(key), &value, seenBy);
    }
    void unsetProperty(st_ref holder, PropertyId key) {
        setProperty(holder, key, {{ST_NOTHING, 0}, nullptr, 0});
    }

    /// `None` for a draw.
    void finish(SeatId winner, const Message& why) {
        const st_message raw = why.raw();
        host_->finish(host_->self, indexOf(winner), &raw);
    }

    void exchangePlayers(SeatId seat, SeatId other) {
        if (host_->size <= offsetof(st_host, exchange_players))
            throw std::runtime_error("this Sandtable is too old to exchange the players' seats");
        host_->exchange_players(host_->self, indexOf(seat), indexOf(other));
    }
    void disclose(st_audience told = ST_EVERYONE) {
        if (host_->size > offsetof(st_host, disclose))
            host_->disclose(host_->self, told);
    }
    void reach(st_index milestone) {
        if (host_->size > offsetof(st_host, reach) && host_->reach != nullptr)
            host_->reach(host_->self, milestone);
    }

    /// Finds the piece but does not move it. `None` if the place is empty.
    PieceId draw(PlaceId place, st_end end = ST_TOP) {
        return PieceId{host_->draw(host_->self, indexOf(place), end)};
    }
    int die(const char* label, SeatId seat, int sides = 6) {
        return ask(ST_ASK_DIE, label, seat, 1, sides, 0);
    }

    // The plugin works these out, and then asks, so that players can overrule them.
    int modifier(const char* label, SeatId seat, int proposed) {
        return ask(ST_ASK_MODIFIER, label, seat, -largestAnswer, largestAnswer, proposed);
    }
    /// `headings`, if given, has one for each column.
    int column(const char* label, SeatId seat, int proposed, int last,
               const char* const* headings = nullptr) {
        return ask(ST_ASK_COLUMN, label, seat, 0, last, proposed, headings);
    }
    int result(const char* label, SeatId seat, int proposed, int most = largestAnswer) {
        return ask(ST_ASK_RESULT, label, seat, 0, most, proposed);
    }
    bool whether(const char* label, SeatId seat, bool proposed) {
        constexpr std::array names{"no", "yes"};
        return ask(ST_ASK_RESULT, label, seat, 0, 1, proposed ? 1 : 0, names.data()) != 0;
    }

    /// False if nobody will read the log.
    bool logging() const { return host_->logging != 0; }
    void log(const Message& message, const st_roll* roll = nullptr) {
        st_message raw = message.raw();
        raw.roll = roll;
        host_->log(host_->self, &raw);
    }
    /// `rule` may be null.
    template <class... Values>
    void log(st_style style, const char* rule, const char* pattern, const Values&... values) {
        if (logging())
            log(Message(pattern, values...).citing(rule).styled(style));
    }
    // NOLINTEND(readability-make-member-function-const)

private:
    static constexpr int largestAnswer = 99;

    int ask(st_question_kind kind, const char* label, SeatId seat, int least, int most, int proposed,
            const char* const* names = nullptr) const {
        const st_question question{sizeof(st_question), kind, label, indexOf(seat), least, most, proposed,
                                   ST_EVERYONE,         names};
        return host_->ask(host_->self, &question);
    }

    const st_host* host_;
};

} // namespace sandtable::sdk
