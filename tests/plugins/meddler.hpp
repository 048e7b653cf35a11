#pragma once

#include "game/session.hpp"

namespace sandtable::test {

/// Does at random all that players can do besides a legal action, through the same requests. Each request is
/// one that ought to be taken, so any Error is a failure.
class Meddler {
public:
    Meddler(Session& game, Random& random) : game_(&game), random_(&random) {}

    static const std::vector<std::string>& kinds();
    /// False if the position gives no opening for that kind.
    bool meddle(const std::string& kind);

    /// A legal action, or the answer to a die that is waiting. False if there is neither.
    bool playOn(bool honestly);

private:
    using Deed = bool (Meddler::*)();
    static const std::map<std::string, Deed>& deeds();

    bool move();
    bool flip();
    bool add();
    bool remove();
    bool setFlag();
    bool setTrack();
    bool shuffle();
    bool look();
    bool doAnyway();
    bool call();
    bool amend();
    bool skip();
    bool abandon();
    bool accept();
    bool switchMode();
    bool switchDice();
    bool undo();
    bool rewind();
    bool branch();
    bool resignAndReopen();

    int below(int limit) { return static_cast<int>(random_->below(static_cast<std::size_t>(limit))); }
    template <class List>
    auto oneOf(const List& list) {
        return list[random_->below(list.size())];
    }
    SeatId anySeat() { return SeatId{below(game_->module().seats.size())}; }
    /// As often as not, one that the decision in hand is about.
    PieceId anyPiece();
    PlaceId anyPlace();
    st_index anyTarget(const st_verb& verb);
    int anyEntry();
    Json request(const char* op, SeatId seat, const st_verb& verb, st_index target) const;
    Json otherValue(const Json& question);
    bool canRunRules() const;
    bool submit(SeatId seat, const Json& request);
    bool editPiece(PieceId piece, Json request, bool mustSee);

    Session* game_;
    Random* random_;
};

} // namespace sandtable::test
