#include "previews/forecasts.hpp"

#include "previews/fire_odds.hpp"
#include "previews/reaction_odds.hpp"
#include "previews/tally.hpp"

namespace ww {
namespace {

Forecast forecastOf(const Game& game, const SiegeRoll& siege) {
    const Side side = game.phase().side;
    const PlaceId space = siege.space;
    const sdk::Modifiers modifiers = siege.modifiers(game);
    const int level = game.siegeLevel(space);
    const int needed = assaultLevel(game, space);
    Forecast forecast{"siege", Message("Siege of {}", game.map.fortAt(space)).citing("8.231"), space};
    forecast.sides.push_back({seatOf(side),
                              game.at(space, side),
                              {"Siege level {}; an assault needs {}", level, needed},
                              modifiers,
                              game.charts.siege.column()});
    forecast.sides.push_back({seatOf(enemyOf(side)), game.at(space, enemyOf(side)), "Besieged"});

    std::map<int, int> levels;
    for (const int die : dieFaces)
        ++levels[siege.levelAfter(game, game.charts.siege.result(die + modifiers.sum()))];
    OutcomeGroup result(forecast, "Result", dieSides);
    for (const auto& [after, chances] : levels | std::views::reverse)
        result.add("level-" + std::to_string(after),
                   {after >= needed ? "Level {}: an assault is possible" : "Level {}", after}, chances,
                   seatOf(after > level || after >= needed ? side : enemyOf(side)));
    return forecast;
}

Forecast forecastOf(const Game& game, const Raid& raid) {
    const Side side = game.phase().side;
    const Pieces raiders = game.at(raid.space, side);
    const RaidChart::Column column = raid.column(game);
    const sdk::Modifiers modifiers = raid.modifiers(game);
    st_cell cell = game.charts.raid.cell(0, column);
    cell.row = ST_NONE;
    Forecast forecast{"raid", Message("Raid on {}", raidTarget(game, raid.space)).citing("10.3"), raid.space};
    forecast.sides.push_back(
        {seatOf(side), raiders, {"{} column", RaidChart::headings.at(column)}, modifiers, cell});

    int successes = 0;
    LossTally losses(game, side, game.outside(raid.space, side));
    for (const int die : dieFaces) {
        const RaidChart::Result result = game.charts.raid.result(die + modifiers.sum(), column);
        successes += result.success ? 1 : 0;
        losses.count(result.losses, 1);
    }
    OutcomeGroup(forecast, "Result", dieSides)
        .add("success", "The raid succeeds", successes, seatOf(side))
        .add("failure", "The raid fails", dieSides - successes, seatOf(enemyOf(side)));
    losses.addTo(forecast, dieSides);
    if (!raid.yieldsMarker(game))
        forecast.notes.emplace_back("The space has been raided already, and yields no further marker.");
    return forecast;
}

std::optional<Forecast> dieThatIsDue(const Outlook& outlook) {
    const Rehearsal& now = outlook.rehearsal();
    const Game game = now.game();
    std::optional<Forecast> forecast;
    if (const auto* fight = outlook.at<Firefight>())
        forecast = forecastOf(now, *fight);
    if (const auto* siege = outlook.at<SiegeRoll>();
        siege != nullptr && siege->step == SiegeRoll::Step::Roll && !siege->surrendered)
        forecast = forecastOf(game, *siege);
    if (const auto* raid = outlook.at<Raid>();
        raid != nullptr && raid->step == Raid::Step::Roll && raid->goesAhead(game))
        forecast = forecastOf(game, *raid);
    if (forecast) {
        std::ranges::copy(outlook.assumptions(), std::back_inserter(forecast->notes));
        forecast->notes.emplace_back("No further response card is played.");
    }
    return forecast;
}

/// Gathers the forecasts of one decision.
class Forecaster {
public:
    explicit Forecaster(const Rehearsal& now) : now_(now), game_(now.game()), offered_(now.offered()) {}

    std::vector<Forecast> all() {
        const Rehearsal::Procedures& procedures = now_.procedures();
        if (const auto* muster = procedures.top<Muster>()) {
            addForMuster(procedures.caller<Interception>(), *muster);
            addForMuster(procedures.caller<Avoidance>(), *muster);
        } else if (procedures.top<Raids>() == nullptr && procedures.top<Retreat>() == nullptr) {
            add(forecastsAt(Outlook(now_).playOn(), sdk::underWay));
        }
        for (const Action action : offered_) {
            addForLead(procedures.top<Interception>(), Verb::Intercept, action);
            addForLead(procedures.top<Avoidance>(), Verb::Avoid, action);
            if (commitsToAFight(action.verb))
                add(forecastsAt(Outlook(now_).take(action), sdk::stepOf(action)));
        }
        return std::move(found_);
    }

private:
    bool commitsToAFight(Verb verb) const {
        constexpr std::array committing{Verb::Move, Verb::Sail,  Verb::Land,    Verb::Attack,
                                        Verb::Stop, Verb::Siege, Verb::Assault, Verb::Raid};
        return std::ranges::count(committing, verb) > 0 ||
               (verb == Verb::Deploy && now_.procedures().top<Raid>() != nullptr);
    }

    void add(std::vector<Forecast> forecasts) { std::ranges::move(forecasts, std::back_inserter(found_)); }

    template <class Reaction>
    void addForLead(const Reaction* attempt, Verb verb, Action action) {
        if (attempt != nullptr && action.verb == verb)
            addReaction(*attempt, action.piece(), largestGroup(game_, *attempt, action.piece()), action);
    }

    template <class Reaction>
    void addForMuster(const Reaction* attempt, const Muster& muster) {
        // Until he has a unit, the odds are those of all that he could take.
        if (attempt != nullptr && !offered_.empty())
            addReaction(*attempt, muster.commander,
                        includes(offered_, {Verb::Done}) ? muster.chosen & muster.withCommander(game_)
                                                         : muster.everyone(game_),
                        {Verb::Done});
    }

    template <class Reaction>
    void addReaction(const Reaction& attempt, PieceId lead, const Pieces& group, Action action) {
        found_.push_back(forecastOf(game_, attempt, lead, group));
        found_.back().action = sdk::stepOf(action);
        if constexpr (std::is_same_v<Reaction, Interception>)
            if (includes(offered_, action) && found_.back().outcomes.front().id == "success")
                addBattleAfter(action);
    }

    /// A commander who has yet to muster his force gets no further than that.
    void addBattleAfter(Action interception) {
        Outlook outlook(now_);
        outlook.loadDie(dieSides);
        for (Forecast& battle : forecastsAt(outlook.take(interception), sdk::stepOf(interception))) {
            battle.notes.insert(battle.notes.begin(), "The interception succeeds.");
            found_.push_back(std::move(battle));
        }
    }

    const Rehearsal& now_;
    const Game game_;
    std::vector<Action> offered_;
    std::vector<Forecast> found_;
};

} // namespace

std::vector<Forecast> forecastsAt(const Outlook& outlook, st_step action) {
    std::vector<Forecast> forecasts;
    const auto addFor = [&](const Outlook& reached) {
        if (std::optional<Forecast> forecast = dieThatIsDue(reached)) {
            forecast->action = action;
            forecasts.push_back(std::move(*forecast));
        }
    };
    if (outlook.at<Raids>() == nullptr)
        addFor(outlook);
    else
        for (const Action raid : outlook.offered())
            addFor(Outlook(outlook).take(raid));
    return forecasts;
}

std::vector<Forecast> Previews::forecasts(const Rehearsal& now) {
    return Forecaster(now).all();
}

} // namespace ww
