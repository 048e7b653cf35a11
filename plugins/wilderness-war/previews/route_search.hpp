#pragma once

#include "previews/outlook.hpp"

#include <deque>
#include <map>

namespace ww {

/// What the player has asked of a route.
struct Wishes {
    enum class Means : std::uint8_t { Any, Land, Boat };

    std::span<const sdk::RouteRequest::Waypoint> via;
    Means means = Means::Any;
    bool infiltrate = false;
};

/// How a mover stands on arriving somewhere: all that tells one way of getting there from another.
struct Progress {
    PlaceId place = PlaceId::None;
    std::size_t leg = 0; ///< how many waypoints lie behind it
    Route route{};
    bool legalByLand = true;
    bool infiltrating = false;
    int unwantedInfiltrations = 0;
    double safety = 1; ///< the chance that every interception on the way fails

    /// Less infiltration that was not asked for, then less risk, then fewer steps.
    bool isBetterThan(const Progress& other) const;
    /// It is worse in no way, here or further on.
    bool outdoes(const Progress& other) const;
};

/// A way of getting somewhere, one step longer than the one before it.
struct Trail {
    const Trail* before; ///< null where the mover stands
    Progress progress;
    Outlook outlook;               ///< on arriving, with the risks of that step
    std::vector<Action> actions{}; ///< the step, then any drop-offs
    std::size_t waypointsDone = 0; ///< counting this place
};

/// Finds the mover's ways to everywhere by taking each step on a scratch table.
class RouteSearch {
public:
    /// `start` waits for the mover's next step.
    RouteSearch(Outlook start, const Wishes& wishes);

    /// For each place that is reached after every waypoint, in the module's order.
    std::vector<const Trail*> bestTrails() const;
    /// Why the waypoints cannot be followed, if they cannot.
    std::optional<Message> obstacle() const;
    /// Whether the mover is a lone Auxiliary anywhere on the way.
    bool couldInfiltrate() const { return couldInfiltrate_; }

private:
    void extend(const Trail& trail);
    bool isWanted(const Progress& next, Verb verb) const;
    bool isOutdone(const Progress& progress) const;
    void keep(Trail trail);
    bool leaveBehind(Trail& trail, const std::vector<PieceId>& pieces);
    /// The shortest of those after the last waypoint reached that end nearest to a place. Null if it is no
    /// space.
    const Trail* nearestTo(PlaceId goal) const;

    Wishes wishes_;
    std::deque<Trail> trails_;                                                      ///< in order of length
    std::map<std::pair<std::size_t, PlaceId>, std::vector<const Trail*>> arrivals_; ///< by leg and place
    std::size_t waypointsReached_ = 0;
    std::optional<std::pair<std::size_t, Message>> refusedDrop_; ///< at which waypoint, and why
    bool couldInfiltrate_ = false;
};

bool isStep(Verb verb);

} // namespace ww
