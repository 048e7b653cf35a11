#include "previews/forecasts.hpp"
#include "previews/route_search.hpp"
#include "rules/route.hpp"

namespace ww {
namespace {

constexpr st_way byLand{"land", "By land", "means"};
constexpr st_way byBoat{"boat", "By boat", "means"};
constexpr st_way infiltrating{"infiltrate", "Infiltrate", "infiltration"};

/// The mover at its next step, and the actions that get it there.
struct Departure {
    Outlook outlook;
    std::vector<Action> actions{};

    void take(Action action) {
        if (includes(outlook.offered(), action)) {
            outlook.take(action);
            actions.push_back(action);
        }
    }
};

/// Who would move if the player named nobody else. `None` if that is not yet clear.
PieceId nextLead(const Rehearsal::Procedures& procedures) {
    if (const auto* muster = procedures.top<Muster>()) {
        const auto* activation = procedures.caller<Activation>();
        const bool last =
            activation != nullptr && (!activation->campaign || activation->forces[0].lead != PieceId::None);
        return last ? muster->commander : PieceId::None;
    }
    const auto* activation = procedures.top<Activation>();
    return activation != nullptr && activation->naming && activation->singles.size() == 1
               ? activation->singles.first()
               : PieceId::None;
}

std::optional<Departure> depart(const Rehearsal& now) {
    const PieceId lead = nextLead(now.procedures());
    if (lead == PieceId::None && now.procedures().top<Move>() == nullptr)
        return std::nullopt;
    Departure departure{Outlook(now)};
    if (lead != PieceId::None) {
        departure.take({Verb::Done});
        departure.take({Verb::Begin, sdk::indexOf(lead)});
    }
    departure.take({Verb::March});
    if (departure.outlook.at<Move>() == nullptr)
        return std::nullopt;

    // A mover with nowhere to go may be waiting only for a card in its hand, which must not show.
    const Game game = departure.outlook.rehearsal().game();
    if (game.moverSpace() == PlaceId::None || game.mover().halted ||
        game.inside().contains(game.mover().force.lead))
        return std::nullopt;
    const bool canGo = std::ranges::any_of(departure.outlook.offered(), isStep, &Action::verb) ||
                       Marcher(game, {game.mover().force.lead}).canStepAnywhere();
    return canGo ? std::optional(std::move(departure)) : std::nullopt;
}

std::optional<Message> readWays(const std::vector<std::string_view>& ways, Wishes& wishes) {
    for (const std::string_view way : ways) {
        const Wishes::Means means = way == byLand.id ? Wishes::Means::Land : Wishes::Means::Boat;
        if (way == infiltrating.id)
            wishes.infiltrate = true;
        else if (way != byLand.id && way != byBoat.id)
            return Message(R"(The ways are "{}", "{}" and "{}".)", byLand.id, byBoat.id, infiltrating.id);
        else if (std::exchange(wishes.means, means) ==
                 (way == byLand.id ? Wishes::Means::Boat : Wishes::Means::Land))
            return Message("A move is wholly by land or wholly by boat.").citing("6.1");
    }
    return std::nullopt;
}

std::vector<st_way> meansOpenTo(const Game& game) {
    const Marcher marcher(game, game.company());
    std::vector<st_way> ways;
    if (game.mover().landing || marcher.neighbours().empty())
        return ways;
    if (marcher.leftByLand() > 0)
        ways.push_back(byLand);
    if (marcher.leftByBoat() > 0 &&
        marcher.neighbours().where([&](PlaceId to) { return marcher.canGoByBoat(to); }).any())
        ways.push_back(byBoat);
    return ways;
}

const char* meansInWords(bool land, bool boat) {
    if (land && boat)
        return "land or boat";
    return land ? "land" : "boat";
}

bool infiltrates(const Trail& last) {
    for (const Trail* trail = &last; trail->before != nullptr; trail = trail->before)
        if (trail->progress.infiltrating)
            return true;
    return false;
}

Message describe(const Trail& trail, int spaces, Wishes::Means means) {
    if (const Verb last = trail.actions.front().verb; last == Verb::Sail || last == Verb::Land)
        return last == Verb::Sail ? "By sea" : "By Amphibious Landing";
    const bool land = trail.progress.legalByLand && means != Wishes::Means::Boat;
    const bool boat = trail.progress.route.byBoat && means != Wishes::Means::Land;
    const char* const unit = spaces == 1 ? "space" : "spaces";
    const char* remark = infiltrates(trail) ? "; infiltrating" : "";
    if (trail.outlook.at<Move>() == nullptr)
        return {"{} {} by {}, ending the move{}", spaces, unit, meansInWords(land, boat), remark};

    const Game game = trail.outlook.rehearsal().game();
    const Marcher marcher(game, game.company());
    const int leftByLand = land ? marcher.leftByLand() : 0;
    const int leftByBoat = boat ? marcher.leftByBoat() : 0;
    if (trail.outlook.rehearsal().whyNot({Verb::Stop}))
        remark = "; infiltrating, and cannot stop there";
    if (leftByLand > 0 && leftByBoat > 0 && leftByLand != leftByBoat)
        return {"{} {}, {} left by land or {} by boat{}", spaces, unit, leftByLand, leftByBoat, remark};
    return {"{} {} by {}, {} left{}",
            spaces,
            unit,
            meansInWords(land && leftByLand >= leftByBoat, boat && leftByBoat >= leftByLand),
            std::max(leftByLand, leftByBoat),
            remark};
}

/// The battle on arriving, or else the raid if the move ends there.
std::vector<Forecast> fightsAt(const Trail& trail) {
    std::vector<Forecast> fights;
    if (trail.outlook.at<Move>() == nullptr) {
        fights = forecastsAt(trail.outlook, sdk::stepOf(trail.actions.back()));
    } else if (const Game game = trail.outlook.rehearsal().game();
               !trail.progress.infiltrating && !whyNotRaid(game, trail.progress.place)) {
        constexpr Action stop{Verb::Stop};
        fights = forecastsAt(trail.outlook.fork().take(stop), sdk::stepOf(stop));
        for (Forecast& raid : fights)
            raid.notes.insert(raid.notes.begin(), "The move ends here.");
    }
    std::erase_if(fights, [&](const Forecast& fight) { return fight.place != trail.progress.place; });
    return fights;
}

sdk::Reach::Route routeAlong(const Trail& last, const std::vector<Action>& opening, Wishes::Means means) {
    std::vector<const Trail*> trails;
    for (const Trail* trail = &last; trail != nullptr; trail = trail->before)
        trails.insert(trails.begin(), trail);

    sdk::Reach::Route route{.to = last.progress.place,
                            .text = describe(last, static_cast<int>(trails.size()) - 1, means),
                            .forecasts = fightsAt(last)};
    std::ranges::transform(opening, std::back_inserter(route.steps), sdk::stepOf<Verb>);
    for (const Trail* trail : trails) {
        if (trail->before != nullptr)
            route.places.add(trail->progress.place);
        std::ranges::transform(trail->actions, std::back_inserter(route.steps), sdk::stepOf<Verb>);
        std::ranges::copy(trail->outlook.risks(), std::back_inserter(route.risks));
    }
    return route;
}

} // namespace

sdk::Reach Previews::routes(const Rehearsal& now, const sdk::RouteRequest& request) {
    Wishes wishes{request.via};
    if (std::optional<Message> refusal = readWays(request.ways, wishes))
        return {.refusal = std::move(refusal)};
    const std::optional<Departure> departure = depart(now);
    if (!departure)
        return {};

    const Game game = departure->outlook.rehearsal().game();
    const RouteSearch search(departure->outlook.fork(), wishes);
    sdk::Reach reach{.from = game.moverSpace(),
                     .pieces = game.company(),
                     .ways = meansOpenTo(game),
                     .refusal = search.obstacle()};
    if (!game.mover().landing)
        reach.leavable = game.company() - Pieces{game.mover().force.lead};
    if (search.couldInfiltrate())
        reach.ways.push_back(infiltrating);
    for (const Trail* trail : search.bestTrails())
        reach.routes.push_back(routeAlong(*trail, departure->actions, wishes.means));
    return reach;
}

} // namespace ww
