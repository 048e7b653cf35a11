#include "previews/route_search.hpp"

#include "previews/reaction_odds.hpp"
#include "rules/route.hpp"

namespace ww {
namespace {

/// Products of sixths that are equal may differ by this, from the order of multiplying.
constexpr double rounding = 1e-12;

bool isBySea(Verb verb) {
    return verb == Verb::Sail || verb == Verb::Land;
}

double safetyFrom(const std::vector<sdk::Risk>& risks) {
    double safety = 1;
    for (const sdk::Risk& risk : risks)
        if (std::string_view(risk.kind) == interceptionKind)
            safety *= 1 - (static_cast<double>(risk.odds.chances) / static_cast<double>(risk.odds.out_of));
    return safety;
}

const char* meansInWords(Wishes::Means means) {
    constexpr ArrayBy<Wishes::Means, const char*, 3> words{{"", " by land", " by boat"}};
    return words[means];
}

/// Why the mover cannot go on from the end of a trail towards `goal`.
Refusal whyNoFurther(const Trail& trail, PlaceId goal) {
    const Game game = trail.outlook.rehearsal().game();
    const PlaceId here = trail.progress.place;
    if (game.moverSpace() != here)
        return allowed;
    if (const Refusal halted = whyHalted(game))
        return halted;
    const Marcher marcher(game, game.company());
    for (const PlaceId next : marcher.neighbours())
        if (game.map.distance(next, goal) < game.map.distance(here, goal))
            return marcher.whyNotMove(next);
    return allowed;
}

} // namespace

bool isStep(Verb verb) {
    return verb == Verb::Move || verb == Verb::Infiltrate || isBySea(verb);
}

bool Progress::isBetterThan(const Progress& other) const {
    if (unwantedInfiltrations != other.unwantedInfiltrations)
        return unwantedInfiltrations < other.unwantedInfiltrations;
    if (std::abs(safety - other.safety) > rounding)
        return safety > other.safety;
    return route.steps < other.route.steps;
}

bool Progress::outdoes(const Progress& other) const {
    const bool asFreeByLand = route.byLand || !other.route.byLand;
    const bool asFreeByBoat =
        !other.route.byBoat || (route.byBoat && (!route.portaged || other.route.portaged));
    return infiltrating == other.infiltrating && unwantedInfiltrations <= other.unwantedInfiltrations &&
           safety >= other.safety - rounding && route.steps <= other.route.steps && asFreeByLand &&
           asFreeByBoat;
}

RouteSearch::RouteSearch(Outlook start, const Wishes& wishes) : wishes_(wishes) {
    Progress standing;
    {
        const Game game = start.rehearsal().game();
        standing = {.place = game.moverSpace(),
                    .route = game.mover().route,
                    .infiltrating = game.mover().infiltrating};
    }
    keep({nullptr, standing, std::move(start)});
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
    for (std::size_t next = 0; next < trails_.size(); ++next)
        if (trails_[next].outlook.at<Move>() != nullptr)
            extend(trails_[next]);
}

void RouteSearch::extend(const Trail& trail) {
    const Game game = trail.outlook.rehearsal().game();
    const Marcher marcher(game, game.company());
    const std::vector<Action> offered = trail.outlook.offered();
    couldInfiltrate_ |= game.counters.isLoneAuxiliary(game.company()) && !game.mover().landing;
    for (const Action step : offered) {
        const bool slipsPast = wishes_.infiltrate && includes(offered, {Verb::Infiltrate, step.target});
        if (!isStep(step.verb) || (step.verb == Verb::Move && slipsPast))
            continue;
        Progress next = trail.progress;
        next.place = step.place();
        next.leg = trail.waypointsDone;
        next.route = isBySea(step.verb) ? seaRoute : marcher.routeTo(next.place);
        next.legalByLand = !isBySea(step.verb) && marcher.leftByLand() > 0;
        next.infiltrating = step.verb == Verb::Infiltrate;
        next.unwantedInfiltrations += next.infiltrating && !wishes_.infiltrate ? 1 : 0;
        // A step can only add to the risk, so most are ruled out without being played.
        if (!isWanted(next, step.verb) || isOutdone(next))
            continue;
        Outlook outlook = trail.outlook.fork();
        next.safety *= safetyFrom(outlook.take(step).risks());
        if (!isOutdone(next))
            keep({&trail, next, std::move(outlook), {step}});
    }
}

bool RouteSearch::isWanted(const Progress& next, Verb verb) const {
    if (verb == Verb::Land) // the card has left no other way
        return true;
    switch (wishes_.means) {
    case Wishes::Means::Land: return next.legalByLand;
    case Wishes::Means::Boat: return next.route.byBoat;
    case Wishes::Means::Any: break;
    }
    return true;
}

bool RouteSearch::isOutdone(const Progress& progress) const {
    const auto rivals = arrivals_.find({progress.leg, progress.place});
    return rivals != arrivals_.end() && std::ranges::any_of(rivals->second, [&](const Trail* rival) {
               return rival->progress.outdoes(progress);
           });
}

void RouteSearch::keep(Trail trail) {
    std::size_t& done = trail.waypointsDone;
    for (done = trail.progress.leg;
         done < wishes_.via.size() && wishes_.via[done].place == trail.progress.place; ++done)
        if (!leaveBehind(trail, wishes_.via[done].leave))
            return;
    waypointsReached_ = std::max(waypointsReached_, done);
    const Trail& kept = trails_.emplace_back(std::move(trail));
    arrivals_[{kept.progress.leg, kept.progress.place}].push_back(&kept);
}

bool RouteSearch::leaveBehind(Trail& trail, const std::vector<PieceId>& pieces) {
    // Units go first, since a leader cannot leave while the force needs his Command (5.34).
    std::vector<PieceId> inOrder = pieces;
    const Pieces leaders = trail.outlook.rehearsal().game().counters.leaders;
    std::ranges::sort(inOrder, {}, [&](PieceId piece) { return std::pair(leaders.contains(piece), piece); });
    for (const PieceId piece : inOrder) {
        const Action drop{Verb::Drop, sdk::indexOf(piece)};
        if (trail.outlook.at<Move>() == nullptr) // the move ends here, so everyone stays
            break;
        if (const Refusal refusal = trail.outlook.rehearsal().whyNot(drop)) {
            if (trail.waypointsDone >= waypointsReached_)
                refusedDrop_ = {trail.waypointsDone, Message("{} cannot be left at {}. {}", piece,
                                                             trail.progress.place, refusal.reason)
                                                         .citing(refusal.rule)};
            return false;
        }
        trail.outlook.take(drop);
        trail.actions.push_back(drop);
    }
    return true;
}

std::vector<const Trail*> RouteSearch::bestTrails() const {
    std::map<PlaceId, const Trail*> best;
    for (const Trail& trail : trails_)
        if (trail.waypointsDone == wishes_.via.size())
            if (const Trail*& rival = best[trail.progress.place];
                rival == nullptr || trail.progress.isBetterThan(rival->progress))
                rival = &trail;
    std::vector<const Trail*> found;
    for (const auto& [place, trail] : best)
        if (trail->before != nullptr)
            found.push_back(trail);
    return found;
}

std::optional<Message> RouteSearch::obstacle() const {
    if (waypointsReached_ == wishes_.via.size())
        return std::nullopt;
    if (refusedDrop_ && refusedDrop_->first >= waypointsReached_)
        return refusedDrop_->second;
    const PlaceId missed = wishes_.via[waypointsReached_].place;
    const char* const how = meansInWords(wishes_.means);
    const Trail* nearest = nearestTo(missed);
    const Refusal refusal = nearest != nullptr ? whyNoFurther(*nearest, missed) : allowed;
    const char* const after = waypointsReached_ > 0 ? " after the waypoint before it" : "";
    if (!refusal)
        return Message("{} is out of reach{}{}.", missed, how, after).citing("6.1");
    return Message("{} is out of reach{}{}. The move gets no nearer than {}. {}", missed, how, after,
                   nearest->progress.place, refusal.reason)
        .citing(refusal.rule);
}

const Trail* RouteSearch::nearestTo(PlaceId goal) const {
    if (trails_.empty())
        return nullptr;
    const Game game = trails_.front().outlook.rehearsal().game();
    if (!game.map.all.contains(goal))
        return nullptr;
    const auto distance = [&](const Trail& trail) { return game.map.distance(trail.progress.place, goal); };
    const Trail* nearest = nullptr;
    for (const Trail& trail : trails_)
        if (trail.waypointsDone == waypointsReached_ &&
            (nearest == nullptr || distance(trail) < distance(*nearest)))
            nearest = &trail;
    return nearest;
}

} // namespace ww
