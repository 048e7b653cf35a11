#include "game/previews.hpp"

#include "preview_canvas.hpp"

#include <deque>

namespace sandtable {
namespace {

/// Whether a decision is being put: the game is not over, and no die is waiting.
bool isAtDecision(const Session& session) {
    return session.rulesAreAsking() && !session.table().result() && session.pausedAction() == nullptr;
}

/// The first seat that is acting, of those whose choices the viewer is shown.
SeatId decidingSeat(const Session& session, Viewer viewer) {
    const Viewer acting{session.rules()->status(session.table(), session.position().rulesState()).acting};
    SeatId onSharedScreen = SeatId::None;
    for (const SeatId seat : session.module().seats.keys()) {
        if (acting.holds(seat) && (viewer.holds(seat) || viewer.omniscient))
            return seat;
        if (acting.holds(seat) && viewer.sharedScreen && onSharedScreen == SeatId::None)
            onSharedScreen = seat;
    }
    return onSharedScreen;
}

/// The "via" and "ways" of a request, in the contract's form. Throws Error.
class RouteRequest {
public:
    RouteRequest(const Json& request, const Sight& sight) : wayIds_(textListField(request, "ways")) {
        constexpr std::size_t mostWaypoints = 32;
        for (const std::string& id : wayIds_)
            ways_.push_back(id.c_str());
        if (!hasField(request, "via"))
            return;
        const Json& via = request["via"];
        if (!via.is_array() || via.size() > mostWaypoints ||
            !std::ranges::all_of(via, [](const Json& one) { return one.is_object(); }))
            throw Error("\"via\" must be a list of at most {} objects, each with a \"place\".",
                        mostWaypoints);
        for (const Json& waypoint : via) {
            std::vector<st_index>& left = left_.emplace_back();
            for (const std::string& piece : textListField(waypoint, "leave"))
                left.push_back(sdk::indexOf(seenPiece(piece, sight)));
            via_.push_back({sight.table().require(ST_PLACE, textField(waypoint, "place")).index,
                            {left.data(), static_cast<int32_t>(left.size())}});
        }
    }

    /// Points into this.
    st_route_request raw() const {
        return {sizeof(st_route_request), via_.data(), static_cast<int32_t>(via_.size()), ways_.data(),
                static_cast<int32_t>(ways_.size())};
    }

private:
    static PieceId seenPiece(const std::string& id, const Sight& sight) {
        const PieceId piece = sight.resolve(id).front();
        if (!sight.sees(piece))
            throw Error("Only a piece that you can see can be left at a waypoint.");
        return piece;
    }

    std::vector<std::string> wayIds_;
    std::vector<const char*> ways_;
    std::deque<std::vector<st_index>> left_;
    std::vector<st_waypoint> via_;
};

} // namespace

// NOLINTBEGIN(misc-const-correctness): the plugin draws on each canvas
Json routes(const Session& session, Viewer viewer, const Json& request) {
    Json reply{{"seat", nullptr}, {"from", nullptr}};
    for (const char* list : {"pieces", "leavable", "ways", "routes"})
        reply[list] = Json::array();
    const Sight sight = session.sight(session.table(), viewer);
    const RouteRequest wanted(request, sight);
    const SeatId seat = isAtDecision(session) ? decidingSeat(session, viewer) : SeatId::None;
    if (seat == SeatId::None)
        return reply;

    PreviewCanvas canvas(*session.rules(), sight, reply);
    const std::vector<Event> refusals = session.rules()->routes(
        session.table(), session.position().rulesState(), seat, wanted.raw(), canvas.raw());
    canvas.check();
    if (const auto refusal = firstLine(refusals, viewer))
        throw Refused(refusal->text, refusal->rule);
    if (hasField(reply, "from"))
        reply["seat"] = seatToJson(seat, session.module());
    return reply;
}

Json odds(const Session& session, Viewer viewer, const Json& /*request*/) {
    Json reply{{"forecasts", Json::array()}};
    if (!isAtDecision(session))
        return reply;
    const Sight sight = session.sight(session.table(), viewer);
    PreviewCanvas canvas(*session.rules(), sight, reply);
    session.rules()->forecasts(session.table(), session.position().rulesState(),
                               decidingSeat(session, viewer), canvas.raw());
    canvas.check();
    return reply;
}

Json overlays(const Session& session, Viewer viewer, const Json& request) {
    Json reply{{"overlays", Json::array()}};
    const std::string only = textField(request, "only", "");
    if (!session.rulesAreAsking())
        return reply;
    const Sight sight = session.sight(session.table(), viewer);
    PreviewCanvas canvas(*session.rules(), sight, reply);
    session.rules()->overlays(session.table(), session.position().rulesState(),
                              hasField(request, "only") ? only.c_str() : nullptr, canvas.raw());
    canvas.check();

    std::vector<std::string> known;
    for (const Json& overlay : reply["overlays"])
        known.push_back(textField(overlay, "id"));
    if (!only.empty() && !known.empty() && std::ranges::count(known, only) == 0)
        throw Error("There is no overlay \"{}\". This game has: {}.", only, joinWords(known, ", "));
    return reply;
}
// NOLINTEND(misc-const-correctness)

} // namespace sandtable
