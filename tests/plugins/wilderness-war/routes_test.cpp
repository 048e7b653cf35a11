#include "game/previews.hpp"
#include "support/playthrough.hpp"

#include <deque>

namespace sandtable::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Words = std::vector<std::string>;

Json reachOf(const Session& game, const std::string& request = "{}") {
    return routes(game, sharedScreen, parseJson(request));
}

Json routeTo(const Session& game, const char* place, const std::string& request = "{}") {
    return withField(reachOf(game, request)["routes"], "to", place);
}

Words destinations(const Session& game, const std::string& request = "{}") {
    return eachField(reachOf(game, request)["routes"], "to");
}

Words stepsOf(const Json& route) {
    Words steps;
    for (const Json& step : route["steps"])
        steps.push_back(textField(step, "verb") +
                        (hasField(step, "target") ? ' ' + textField(step, "target") : ""));
    return steps;
}

/// A copy of a position, played by the rules alone, with an enemy who lets every chance go by.
class March {
public:
    March(const Session& game, const Json& reach)
        : rules_(game.rules()),
          position_(game.position()),
          seat_(game.module().seats.require(textField(reach, "seat"))) {
        for (const Json& piece : reach["pieces"])
            if (std::ranges::count(reach["leavable"], piece) == 0)
                lead_ = piece;
    }

    /// False if the step is not on offer.
    bool take(const Json& step) {
        const st_index verb = rules_->requireVerb(textField(step, "verb"));
        const Action action{
            verb,
            hasField(step, "target")
                ? position_.table.require(rules_->verb({verb}).target_kind, textField(step, "target")).index
                : ST_NONE};
        if (std::ranges::count(actions(seat_), action) == 0)
            return false;
        take(action);
        return true;
    }

    void take(Action action) {
        apply(seat_, action);
        const SeatId enemy{1 - sdk::indexOf(seat_)};
        for (auto choices = actions(enemy); !choices.empty() && !rolled_ && isUnder("move");
             choices = actions(enemy)) {
            for (const auto& [verb, kind] : {std::pair{"intercept", "interception"}, {"avoid", "avoidance"}})
                if (std::ranges::count(choices, rules_->requireVerb(verb), &Action::verb) > 0)
                    risks.push_back(kind + (" at " + entered.back()));
            apply(enemy, idOf(choices.back()) == "decline" || idOf(choices.back()) == "done"
                             ? choices.back()
                             : choices.front());
        }
    }

    /// The steps that the same mover could take next.
    std::vector<Action> steps() const {
        const auto prompt = firstLine(rules_->prompt(position_.table, position_.rulesState(), seat_), {});
        if (rolled_ || !prompt || prompt->pieces.empty() || prompt->pieces.front() != lead_)
            return {};
        std::vector<Action> found = actions(seat_);
        std::erase_if(found, [&](Action action) {
            return !std::set<std::string>{"move", "infiltrate", "sail", "land"}.contains(idOf(action));
        });
        return found;
    }

    std::string idOf(Action action) const { return rules_->verb(action).id; }
    std::string procedureState() const { return rules_->save(position_.table, position_.rulesState()); }

    Words entered;
    Words risks;

private:
    std::vector<Action> actions(SeatId seat) const {
        return rules_->actions(position_.table, position_.rulesState(), seat);
    }
    bool isUnder(const char* procedure) const {
        return std::ranges::count(rules_->procedures(position_.table, position_.rulesState()), procedure) > 0;
    }

    void apply(SeatId seat, Action action) {
        Chance chance{Random(1, 0)};
        Record record;
        RulesState state = position_.rulesState();
        Transaction transaction(position_.table, chance, &record);
        rules_->apply(transaction, state, seat, action);
        position_.state = std::move(state);
        rolled_ |= record.usedChance;
        for (const Event& event : record.events)
            for (const char* arrival :
                 {"{} moves to {}.", "{} infiltrates {}.", "{} sails to {}.", "{} lands at {}."})
                if (event.pattern.ends_with(arrival) && event.terms.front().piece == lead_)
                    entered.push_back(event.terms.back().place);
    }

    const Rules* rules_;
    Position position_;
    SeatId seat_;
    std::string lead_;
    bool rolled_ = false;
};

/// Returns how many there are.
std::size_t expectEachRouteArrives(const Session& game, const Json& request) {
    const Json reach = routes(game, sharedScreen, request);
    for (const Json& route : reach["routes"]) {
        SCOPED_TRACE(route.dump());
        March march(game, reach);
        for (const Json& step : route["steps"])
            EXPECT_TRUE(march.take(step)) << step;
        EXPECT_EQ(Json(march.entered), route["places"]);
        EXPECT_EQ(route["places"].back(), route["to"]);
        Words risks;
        for (const Json& risk : route["risks"])
            risks.push_back(textField(risk, "kind") + " at " + textField(risk, "place"));
        EXPECT_EQ(march.risks, risks);
    }
    return reach["routes"].size();
}

/// Tries every sequence of offered steps. For each place: the fewest steps of a way there with no chance of
/// interception and no infiltration, or 0 if there is no such way.
std::map<std::string, std::size_t> searchByBruteForce(const March& start) {
    std::map<std::string, std::size_t> fewest;
    std::set<std::pair<bool, std::string>> seen;
    for (std::deque<std::pair<March, bool>> pending{{start, true}}; !pending.empty(); pending.pop_front()) {
        const auto& [march, safe] = pending.front();
        for (const Action step : march.steps()) {
            March next = march;
            next.take(step);
            const bool stillSafe = safe && next.idOf(step) != "infiltrate" &&
                                   std::ranges::none_of(next.risks, [](const std::string& risk) {
                                       return risk.starts_with("interception");
                                   });
            if (std::size_t& least = fewest[next.entered.back()]; least == 0 && stillSafe)
                least = next.entered.size();
            if (seen.emplace(stillSafe, next.procedureState()).second)
                pending.emplace_back(std::move(next), stillSafe);
        }
    }
    return fewest;
}

void expectReachOfBruteForce(const Session& game) {
    const Json reach = reachOf(game);
    std::map<std::string, std::size_t> shown;
    for (const Json& route : reach["routes"]) {
        const bool safe = std::ranges::count(eachField(route["risks"], "kind"), "interception") +
                              std::ranges::count(eachField(route["steps"], "verb"), "infiltrate") ==
                          0;
        shown[route["to"]] = safe ? route["places"].size() : 0;
    }
    std::map<std::string, std::size_t> found = searchByBruteForce(March(game, reach));
    found.erase(reach["from"]);
    EXPECT_EQ(shown, found);
}

TEST(RoutesInSelfPlay, EachArrivesAndMeetsTheRisksItTells) {
    std::size_t followed = 0;
    Random random(1, 0);
    const auto anyOf = [&](const Json& list) { return list[random.below(list.size())]; };
    for (std::uint64_t seed = 1; seed <= PREVIEWED_GAMES; ++seed)
        playThrough({.module = "wilderness-war", .seed = seed}, [&](const Session& game) {
            const Json reach = reachOf(game);
            if (reach["routes"].empty() || random.below(3) != 0)
                return;
            followed += expectEachRouteArrives(game, Json::object());
            if (!reach["ways"].empty())
                followed += expectEachRouteArrives(game, {{"ways", {anyOf(reach["ways"])["id"]}}});
            Json waypoint{{"place", anyOf(reach["routes"])["to"]}};
            if (!reach["leavable"].empty())
                waypoint["leave"] = {anyOf(reach["leavable"])};
            try {
                followed += expectEachRouteArrives(game, {{"via", Json::array({waypoint})}});
            } catch (const Refused& refusal) {
                EXPECT_THAT(refusal.what(), HasSubstr("cannot be left at"));
            }
        });
    EXPECT_GT(followed, 1000U);
    RecordProperty("followed", std::to_string(followed));
}

TEST(RoutesInSelfPlay, ReachWhatABruteForceSearchOfTheOfferedStepsDoes) {
    int searched = 0;
    int moves = 0;
    for (std::uint64_t seed = 1; seed <= PREVIEWED_GAMES; ++seed)
        playThrough({.module = "wilderness-war", .scenario = "early-war", .seed = seed},
                    [&](const Session& game) {
                        if (!findAction(actionsIn(game), "move").is_null() && moves++ % 10 == 0) {
                            expectReachOfBruteForce(game);
                            ++searched;
                        }
                    });
    EXPECT_GT(searched, 5);
    RecordProperty("searched", searched);
}

constexpr auto armyAtMontreal = R"(
    place card-5 at french-hand
    place montcalm levis fr-bearn fr-guyenne fr-marin at montreal
    french activate card-5
    french lead montcalm
)";

TEST(Routes, AreGivenForTheForceMusteredSoFar) {
    Session game = fromEmptyMap(armyAtMontreal);
    EXPECT_EQ(reachOf(game)["pieces"], Json::array({"montcalm"}));
    act(game, "french", "add", "fr-bearn");
    const Json reach = reachOf(game);
    EXPECT_EQ(reach["seat"], "french");
    EXPECT_EQ(reach["from"], "montreal");
    EXPECT_EQ(reach["leavable"], Json::array({"fr-bearn"}));
    EXPECT_THAT(eachField(reach["ways"], "id"), ElementsAre("land", "boat"));
    EXPECT_THAT(stepsOf(routeTo(game, "sorel")), ElementsAre("done", "move sorel"));
    EXPECT_EQ(routeTo(game, "sorel")["text"], "1 space, 3 left by land or 8 by boat");
    EXPECT_EQ(routeTo(game, "oswego")["text"], "6 spaces by boat, 3 left");
    EXPECT_THAT(routes(game, seatOf(game, "british"), Json::object())["routes"], IsEmpty());
}

// 6.2: without Auxiliaries, Drilled Troops stop in the space after one of wilderness.
TEST(Routes, ByLandRespectTheStopsThatAGuideLifts) {
    constexpr auto land = R"({"ways":["land"]})";
    Session game = fromEmptyMap(std::string(armyAtMontreal) + "french add fr-bearn");
    EXPECT_THAT(destinations(game, land), AllOf(Contains("winooski"), Not(Contains("crown-point"))));
    EXPECT_THAT(destinations(game, R"({"ways":["boat"]})"),
                AllOf(Contains("crown-point"), Not(Contains("memphremagog"))));
    act(game, "french", "add", "fr-marin");
    EXPECT_THAT(destinations(game, land),
                AllOf(Contains("ticonderoga"), Not(Contains("hudson-carry-north"))));
}

TEST(Routes, FollowGeorgeCroghanAndFoulWeather) {
    const std::string start = R"(
        set turn british
        place card-5 card-16 at british-hand
        place card-14 at french-hand
        place br-44th at wills-creek
        british activate card-5
        british single br-44th
    )";
    constexpr auto viaRaystown = R"({"via":[{"place":"raystown"},{"place":"juniata"}], "ways":["land"]})";
    EXPECT_THAT(destinations(fromEmptyMap(start + "french decline"), viaRaystown), ElementsAre("juniata"));
    EXPECT_THAT(destinations(fromEmptyMap(start + "french decline\nbritish respond card-16"), viaRaystown),
                Contains("shamokin"));
    const Json inFoulWeather = reachOf(fromEmptyMap(start + "french respond card-14"));
    EXPECT_THAT(inFoulWeather["routes"], Not(IsEmpty()));
    for (const Json& route : inFoulWeather["routes"])
        EXPECT_LE(route["places"].size(), 2U);
}

TEST(Routes, LeavePiecesAtWaypoints) {
    const Session game = fromEmptyMap(std::string(armyAtMontreal) + "french add-all");
    const std::string via =
        R"({"via":[{"place":"montreal","leave":["levis","fr-guyenne"]}, {"place":"st-jean","leave":["fr-bearn"]}]})";
    EXPECT_THAT(stepsOf(routeTo(game, "sorel", via)),
                ElementsAre("drop fr-guyenne", "drop levis", "move st-jean", "drop fr-bearn", "move sorel"));
    EXPECT_THAT(stepsOf(routeTo(game, "st-jean", via)), testing::SizeIs(4));
    // Without the Regulars the force has six spaces by land.
    EXPECT_EQ(routeTo(game, "memphremagog", via)["text"], "2 spaces by land, 4 left");
}

TEST(Routes, RefuseWhatCannotBeDone) {
    const Session game = fromEmptyMap(std::string(armyAtMontreal) + "french add-all");
    const auto asking = [&](const char* request) { return [&game, request] { reachOf(game, request); }; };
    EXPECT_THAT(asking(R"({"via":[{"place":"boston"}]})"), failsWith("Boston is out of reach."));
    EXPECT_THAT(asking(R"({"via":[{"place":"oswego"},{"place":"quebec"}]})"),
                failsWith("Québec is out of reach after the waypoint before it."));
    EXPECT_THAT(asking(R"({"via":[{"place":"oswego"}],"ways":["land"]})"), failsWith("out of reach by land"));
    EXPECT_THAT(asking(R"({"via":[{"place":"sorel","leave":["montcalm"]}]})"),
                failsWith("Montcalm cannot be left at Sorel."));
    EXPECT_THAT(asking(R"({"ways":["land","boat"]})"), failsWith("wholly by land or wholly by boat"));
    EXPECT_THAT(asking(R"({"ways":["air"]})"), failsWith("The ways are"));
    EXPECT_THAT(asking(R"({"via":[{"place":"draw"}]})"), failsWith("out of reach"));
}

TEST(Routes, NameWhatStopsAMoveShortOfAPlace) {
    // 6.2: a mountain ends the move, so Woodstock, one space beyond Allegheny South, cannot be reached.
    const Session game = fromEmptyMap("place card-5 at french-hand\nplace fr-shawnee-1 at mingo-town\n"
                                      "french activate card-5\nfrench single fr-shawnee-1");
    EXPECT_THAT([&] { reachOf(game, R"({"via":[{"place":"woodstock"}]})"); },
                failsWith("no nearer than Allegheny South."));
}

TEST(Routes, GoRoundAnInterceptionAndTellOfOneThatCannotBeAvoided) {
    const Session game = fromEmptyMap(R"(
        place card-5 at french-hand
        place fr-bearn at montreal
        place wolfe br-44th at memphremagog
        french activate card-5
        french single fr-bearn)");
    // St-François is next to Memphremagog, and Trois-Rivières is not.
    EXPECT_EQ(routeTo(game, "quebec")["places"], Json({"sorel", "trois-rivieres", "becancour", "quebec"}));
    EXPECT_THAT(routeTo(game, "quebec")["risks"], IsEmpty());
    // 6.71: 4 or more, with his Tactics of 2.
    EXPECT_EQ(
        routeTo(game, "st-jean")["risks"],
        parseJson(
            R"([{"kind":"interception", "place":"st-jean", "rule":"6.71", "chances":5, "out_of":6, "text":"Wolfe could intercept at St-Jean, from Memphremagog."}])"));
    EXPECT_THAT(routeTo(game, "memphremagog")["risks"], Not(IsEmpty()));
    EXPECT_THAT(eachField(routeTo(game, "memphremagog")["forecasts"], "title"),
                ElementsAre("Battle at Memphremagog"));
    expectReachOfBruteForce(game);
}

TEST(Routes, InfiltrateOnlyWhereTheyMustUnlessAsked) {
    const Session game = fromEmptyMap(R"(
        place card-5 at french-hand
        place fr-marin at ticonderoga
        add british fort at hudson-carry-north
        add british stockade at wood-creek
        french activate card-5
        french single fr-marin)");
    constexpr auto infiltrating = R"({"ways":["infiltrate"]})";
    EXPECT_THAT(eachField(reachOf(game)["ways"], "id"), Contains("infiltrate"));
    EXPECT_THAT(stepsOf(routeTo(game, "wood-creek")), ElementsAre("move wood-creek"));
    EXPECT_THAT(eachField(routeTo(game, "wood-creek")["forecasts"], "kind"), ElementsAre("raid"));
    EXPECT_THAT(stepsOf(routeTo(game, "wood-creek", infiltrating)), ElementsAre("infiltrate wood-creek"));
    EXPECT_THAT(stepsOf(routeTo(game, "hudson-carry-south")),
                ElementsAre(HasSubstr("infiltrate"), "move hudson-carry-south"));
    EXPECT_THAT(textField(routeTo(game, "hudson-carry-north"), "text"), HasSubstr("cannot stop there"));
    expectReachOfBruteForce(game);
}

TEST(Routes, TellOfTheRaidIfTheMoveEndsThere) {
    const Session game = fromEmptyMap(R"(
        place card-23 at french-hand
        place fr-huron fr-ottawa at allegheny-south
        french activate card-23
        french single fr-huron)");
    const Json route = routeTo(game, "augusta");
    EXPECT_THAT(stepsOf(route), ElementsAre("done", "move augusta"));
    EXPECT_EQ(route["forecasts"].at(0)["verb"], "stop");
    EXPECT_EQ(route["forecasts"].at(0)["outcomes"][0]["chances"], 2); // 10.3: 5 or 6
}

TEST(Routes, GoBySeaAndLandOnceTheCardIsPlayed) {
    Session game = fromEmptyMap(R"(
        set turn british
        place card-34 card-17 at british-hand
        place wolfe br-40th at louisbourg
        add british captured at louisbourg
        british activate card-34
        british lead wolfe
        british add br-40th)");
    EXPECT_THAT(stepsOf(routeTo(game, "boston")), ElementsAre("sail boston"));
    EXPECT_THAT(destinations(game), Not(Contains("ile-d-orleans")));
    act(game, "british", "respond", "card-17");
    EXPECT_THAT(destinations(game), ElementsAre("baie-st-paul", "riviere-ouelle", "ile-d-orleans"));
    EXPECT_THAT(stepsOf(routeTo(game, "ile-d-orleans")), ElementsAre("land ile-d-orleans"));
}

TEST(Routes, BeginByMarchingAwayFromASiege) {
    const Session game = fromEmptyMap(R"(
        place card-5 at french-hand
        add british fort at hudson-carry-north
        place montcalm fr-bearn fr-guyenne at hudson-carry-north
        add siege level-1 at hudson-carry-north
        french activate card-5
        french lead montcalm
        french add fr-bearn)");
    EXPECT_THAT(stepsOf(routeTo(game, "ticonderoga")), ElementsAre("done", "march", "move ticonderoga"));
}

TEST(Routes, AreGivenForTheSecondForceOfACampaignButNotTheFirstOrAnInterception) {
    Session game = fromEmptyMap(R"(
        place card-1 at french-hand
        place montcalm fr-bearn at montreal
        place levis dumas fr-guyenne at quebec
        place wolfe br-44th br-48th at notre-dame-mountains
        french event card-1
        french lead montcalm)");
    EXPECT_THAT(destinations(game), IsEmpty());
    act(game, "french", "done");
    act(game, "french", "lead", "levis");
    act(game, "french", "add", "fr-guyenne");
    const Json route = routeTo(game, "notre-dame-north");
    EXPECT_THAT(stepsOf(route), ElementsAre("done", "begin levis", "move notre-dame-north"));
    for (const Json& step : route["steps"])
        take(game, step);
    act(game, "british", "intercept", "wolfe");
    EXPECT_THAT(destinations(game), IsEmpty());
}

} // namespace
} // namespace sandtable::test
