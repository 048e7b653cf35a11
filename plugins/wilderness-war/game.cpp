#include "game.hpp"

namespace ww {

PlaceId Game::moverSpace() const {
    const PieceId lead = mover().force.lead;
    return onMap().contains(lead) ? where(lead) : PlaceId::None;
}

void Game::score(Side side, int points, const char* rule, const char* deed) {
    if (points == 0)
        return;
    const int vp = std::clamp(read(tracks.vp) + (side == Side::French ? points : -points), tracks.leastVp,
                              tracks.mostVp);
    set(tracks.vp, vp);
    if (vp == 0)
        log(rule, "The {} gain {} VP for {}. The score is level.", side, points, deed);
    else
        log(rule, "The {} gain {} VP for {}. The {} lead by {}.", side, points, deed,
            vp > 0 ? Side::French : Side::British, std::abs(vp));
}

void Game::move(const Pieces& pieces, PlaceId to) {
    if (pieces.empty())
        return;
    const Spaces vacated = where(pieces);
    // Leaders go on top, the senior last, so that a stack shows who commands it.
    const Pieces senior{counters.senior(pieces)};
    for (const Pieces& layer : {pieces - counters.leaders, (pieces & counters.leaders) - senior, senior})
        for (const PieceId piece : layer)
            host_.move(piece, to);
    countersChanged(pieces, vacated | Spaces{to});
}

void Game::setInside(const Pieces& pieces, bool isInside) {
    const Pieces changing = isInside ? pieces - inside() : (pieces & inside());
    if (changing.empty())
        return;
    for (const PieceId piece : changing) {
        if (isInside)
            host_.setProperty(sdk::refOf(piece), facts.inside, sdk::valueOf(1));
        else
            host_.unsetProperty(sdk::refOf(piece), facts.inside);
    }
    survey().readInside(facts, table());
    countersChanged(changing, where(changing));
}

void Game::eliminate(const Pieces& pieces, const char* rule) {
    if (pieces.any())
        log(rule, "Eliminated: {}.", pieces);
    takeOutOfPlay(pieces);
}

void Game::recall(const Pieces& leaders, const char* rule) {
    log(rule, "Recalled, and out of the game: {}.", leaders);
    takeOutOfPlay(leaders);
}

void Game::takeOutOfPlay(const Pieces& pieces) {
    turnToFullStrength(pieces);
    for (const PieceId piece : pieces)
        move({piece}, counters[piece].afterElimination);
}

void Game::loseStep(PieceId unit, const char* rule) {
    if (reduced().contains(unit))
        return eliminate({unit}, rule);
    host_.setFace(unit, reducedFace);
    countersChanged({unit}, {});
    log(rule, "Reduced: {}.", unit);
}

void Game::restore(const Pieces& units) {
    turnToFullStrength(units);
    if (units.any())
        log("5.523", "Restored at {}: {}.", where(units), units);
}

void Game::enter(const Pieces& pieces, PlaceId place) {
    turnToFullStrength(pieces);
    move(pieces, place);
    if (pieces.any())
        log("5.52", map.all.contains(place) ? "Arriving at {}: {}." : "Joining the {}: {}.", place, pieces);
}

void Game::turnToFullStrength(const Pieces& units) {
    for (const PieceId unit : (units & reduced())) {
        host_.setFace(unit, 0);
        survey().readCounter(facts, table(), unit);
    }
}

void Game::checkLeaders(const Pieces& leaders, const char* rule) {
    for (const PieceId leader : leaders) {
        const sdk::Roll check = roll("leader check", counters.sideOf(leader));
        const bool killed =
            host_.whether("leader killed", seatOf(counters.sideOf(leader)), killsLeader(check.total()));
        check.log([&] {
            return sdk::RollStory{
                .rule = rule,
                .line = {"Leader check for {}: {}. He {}.", leader, check, killed ? "is killed" : "survives"},
                .title = {"Leader check for {}", leader},
                .result = killed ? "Killed" : "Survives",
                .terms = "Killed on a 1",
                .pieces = Pieces{leader}};
        });
        if (killed)
            move({leader}, counters[leader].afterElimination);
    }
}

void Game::place(Marker kind, PlaceId space, SeatId owner, int face) {
    const PieceId created = host_.create(facts.markerTypes[kind], owner, space);
    if (face != 0)
        host_.setFace(created, face);
    markersChanged(space);
}

void Game::remove(Marker kind, PlaceId space, SeatId owner) {
    for (PieceId found = marker(kind, space, owner); found != PieceId::None;
         found = marker(kind, space, owner)) {
        host_.destroy(found);
        markersChanged(space);
    }
}

void Game::turn(PieceId marker, int face) {
    if (marker == PieceId::None || table().faceOf(marker) == face)
        return;
    host_.setFace(marker, face);
    markersChanged(where(marker));
}

void Game::countersChanged(const Pieces& pieces, const Spaces& spaces) {
    demolitionDeclined_ = false;
    if (pieces.overlaps(inside()))
        survey().readInside(facts, table()); // a piece loses the flag by moving
    for (const PieceId piece : pieces)
        survey().readCounter(facts, table(), piece);
    for (const PlaceId space : spaces)
        survey().readOccupation(facts, table(), space);
}

void Game::markersChanged(PlaceId space) {
    demolitionDeclined_ = false;
    survey().readMarkers(facts, table(), space);
}

} // namespace ww
