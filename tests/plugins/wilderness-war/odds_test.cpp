#include "dice_count.hpp"
#include "game/previews.hpp"

namespace sandtable::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Json forecastsOf(const Session& game, Viewer viewer = sharedScreen) {
    return odds(game, viewer, Json::object())["forecasts"];
}

std::string chancesOf(const Json& forecast, const char* outcome) {
    const Json& found = withField(forecast["outcomes"], "id", outcome);
    return fmt::format("{}/{}", found["chances"].dump(), found["out_of"].dump());
}

struct Case {
    const char* name;
    std::vector<std::string> kinds; ///< of its forecasts, in order
    const char* script;
};

const std::vector<Case>& cases() {
    static const std::vector<Case> all{
        {"EqualForcesOftenTie", {"battle"}, R"(
            place fr-bearn at ticonderoga
            place br-44th at wood-creek
            french activate card-5
            french single fr-bearn)"},
        {"BothSidesCanBeWipedOut", {"battle"}, R"(
            place fr-bearn at ticonderoga
            place br-44th at wood-creek
            flip fr-bearn br-44th
            french activate card-5
            french single fr-bearn)"},
        {"TacticsWoodsmenStockadeAndFieldworks", {"battle"}, R"(
            place montcalm fr-bearn fr-guyenne fr-la-reine at ticonderoga
            place johnson br-rogers br-44th br-48th at wood-creek
            add british stockade at wood-creek
            add fieldworks at wood-creek
            french activate card-5
            french lead montcalm
            french add-all)"},
        {"NoRegularsAgainstRegularsWithMilitiaLeftInTheBox", {"battle"}, R"(
            place dumas fr-marin fr-huron at hudson-carry-south
            place br-44th at hoosic
            place br-colonial-militia-1 at northern-militias
            french activate card-5
            french lead dumas
            french add-all)"},
        {"UnderWayWithMilitiaDeployed", {"battle"}, R"(
            place fr-bearn at hudson-carry-south
            place br-new-york-1 at hoosic
            place br-colonial-militia-1 br-colonial-militia-2 at northern-militias
            french activate card-5
            french single fr-bearn
            french move hoosic
            british decline
            british deploy br-colonial-militia-1)"},
        {"UnderWayWithPartOfTheGarrisonInside", {"battle"}, R"(
            place montcalm fr-bearn fr-guyenne at ticonderoga
            add british fort at hudson-carry-north
            place br-44th br-48th br-rogers at hudson-carry-north
            french activate card-5
            french lead montcalm
            french add-all
            french move hudson-carry-north
            british shelter br-rogers)"},
        {"ALanding", {"battle"}, R"(
            set turn british
            place card-34 card-17 at british-hand
            place wolfe br-40th br-45th at louisbourg
            add british captured at louisbourg
            place fr-bearn fr-marin at ile-d-orleans
            place card-14 at discard
            british activate card-34
            british lead wolfe
            british add-all
            british respond card-17)"},
        {"ASortie", {"battle"}, R"(
            add french fort at ticonderoga
            place montcalm fr-bearn fr-guyenne br-44th br-48th at ticonderoga
            mark montcalm fr-bearn fr-guyenne as inside
            add siege level-0 at ticonderoga
            french activate card-5
            french lead montcalm
            french add-all)"},
        {"AnAttackersAmbushThatMayKillTheLeaders", {"battle"}, R"(
            place card-11 at french-hand
            place card-35 at british-hand
            place card-14 at discard
            place dumas fr-marin fr-huron at ticonderoga
            place wolfe bradstreet br-44th br-virginia-1 br-rogers at wood-creek
            french activate card-5
            french lead dumas
            french add-all
            french move wood-creek
            british decline
            french respond card-11)"},
        {"ADefendersAmbushThatMayLeaveNobodyToReply", {"battle"}, R"(
            place card-11 card-35 at british-hand
            place card-14 at discard
            place dumas fr-bearn at ticonderoga
            place br-rogers br-goreham br-44th at wood-creek
            french activate card-5
            french lead dumas
            french add fr-bearn
            french move wood-creek
            british decline
            british respond card-11)"},
        {"ASiegeOrAnAssault", {"siege", "assault"}, R"(
            set turn british
            place card-34 at british-hand
            add british stockade at hudson-carry-north hudson-carry-south
            add french fort at ticonderoga
            place levis fr-languedoc wolfe br-44th br-48th br-rogers at ticonderoga
            mark levis fr-languedoc as inside
            add siege level-1 at ticonderoga
            british activate card-34
            british lead wolfe
            british add-all)"},
        {"ASiegeOfLouisbourgUnderWayWithCoehorns", {"siege"}, R"(
            set turn british
            place card-34 card-8 card-35 at british-hand
            place drucour fr-artois amherst br-44th at louisbourg
            mark drucour fr-artois as inside
            add british amphib at louisbourg
            add siege level-1 at louisbourg
            british activate card-34
            british lead amherst
            british add br-44th
            british siege
            british respond card-8)"},
        {"AnAssaultOnAnEmptyFortAfterTheSiegeRoll", {"assault"}, R"(
            set turn british
            place card-34 card-8 at british-hand
            add british stockade at hudson-carry-north hudson-carry-south
            add french fort at ticonderoga
            place murray br-44th at ticonderoga
            add siege level-0 at ticonderoga
            british activate card-34
            british lead murray
            british add br-44th
            british siege
            dice 2
            british respond card-8)"},
        {"ARaidOnAStockadeAgainstMilitia", {"raid"}, R"(
            place dumas fr-marin fr-huron at allegheny-south
            add british stockade at augusta
            place br-colonial-militia-1 br-colonial-militia-2 at southern-militias
            french activate card-5
            french lead dumas
            french add-all)"},
        {"ARaidUnderWayOrTheBattleWithTheMilitia", {"raid", "battle"}, R"(
            place fr-marin at allegheny-south
            flip fr-marin
            add british stockade at augusta
            place br-colonial-militia-1 at southern-militias
            french activate card-5
            french single fr-marin
            french move augusta)"},
        // 6.2: a step to any of three neighbours would end the move as well.
        {"RangersStopToRaid", {"raid", "raid", "raid", "raid"}, R"(
            set turn british
            place card-34 at british-hand
            place card-14 at discard
            place br-rogers at memphremagog
            british activate card-34
            british single br-rogers
            british move st-francois)"},
        {"InterceptionByEachCandidate",
         {"interception", "interception", "battle", "interception", "battle"},
         R"(
            place fr-bearn at ticonderoga
            place wolfe br-44th br-48th at hudson-carry-south
            french activate card-5
            french single fr-bearn
            french move wood-creek)"},
        {"InterceptionDuringItsMuster", {"interception", "battle"}, R"(
            place fr-bearn at ticonderoga
            place bradstreet br-44th br-48th at hudson-carry-south
            french activate card-5
            french single fr-bearn
            french move wood-creek
            british intercept bradstreet
            british add br-48th)"},
        {"AvoidingBattleWithAndWithoutARoll", {"battle", "avoidance", "avoidance", "avoidance"}, R"(
            place fr-bearn at ticonderoga
            place bradstreet br-44th br-rogers at wood-creek
            french activate card-5
            french single fr-bearn
            french move wood-creek)"},
        {"AvoidingBattleDuringItsMuster", {"avoidance"}, R"(
            place fr-bearn at ticonderoga
            place bradstreet br-44th br-rogers at wood-creek
            french activate card-5
            french single fr-bearn
            french move wood-creek
            british avoid bradstreet
            british add br-rogers)"},
    };
    return all;
}

void PrintTo(const Case& one, std::ostream* out) {
    *out << one.name;
}

class Odds : public testing::TestWithParam<Case> {};

TEST_P(Odds, EqualAnExhaustiveCountOverTheDice) {
    Session game = fromEmptyMap(std::string("place card-5 at french-hand\n") + GetParam().script);
    const Json forecasts = forecastsOf(game);
    EXPECT_EQ(eachField(forecasts, "kind"), GetParam().kinds);
    for (const Json& forecast : forecasts)
        expectCountOverTheDice(game, forecast);
}

INSTANTIATE_TEST_SUITE_P(WildernessWar, Odds, testing::ValuesIn(cases()), testing::PrintToStringParamName());

TEST(OddsInSelfPlay, EqualAnExhaustiveCountOverTheDice) {
    std::map<std::string, int> counted;
    for (std::uint64_t seed = 1; seed <= PREVIEWED_GAMES; ++seed) {
        std::map<std::string, int> seen;
        playThrough({.module = "wilderness-war", .seed = seed}, [&](Session& game) {
            // Battles are many and each takes 43 playings, so some are passed over.
            for (const Json& forecast : forecastsOf(game))
                if (const std::string kind = forecast["kind"];
                    seen[kind]++ % (kind == "siege" || kind == "assault" ? 1 : 12) == 0) {
                    expectCountOverTheDice(game, forecast);
                    ++counted[kind];
                }
        });
    }
    for (const char* kind : {"battle", "raid", "interception", "avoidance"})
        EXPECT_GT(counted[kind], 0) << kind;
    RecordProperty("counted", testing::PrintToString(counted));
}

constexpr auto bearnAgainstThe44th = R"(
    place card-5 at french-hand
    place fr-bearn at ticonderoga
    place br-44th at wood-creek
    french activate card-5
    french single fr-bearn)";

// Column 3 takes 0, 1, 1, 1, 1, 2 steps. The attacker wins with 1 against 0 (4 ways) or 2 against less (5).
TEST(OddsByHand, OneRegularAgainstAnother) {
    const Json battle = forecastsOf(fromEmptyMap(bearnAgainstThe44th)).at(0);
    EXPECT_EQ(battle["title"], "Battle at Wood Creek");
    EXPECT_EQ(battle["verb"], "move");
    EXPECT_EQ(battle["target"], "wood-creek");
    EXPECT_EQ(battle["sides"][0]["text"], "Strength 3, column 3");
    EXPECT_EQ(battle["sides"][1]["pieces"], Json::array({"br-44th"}));
    EXPECT_EQ(battle["outcomes"][0]["group"], "Result");
    EXPECT_EQ(chancesOf(battle, "attacker-wins"), "9/36");
    EXPECT_EQ(chancesOf(battle, "british-loses-2"), "6/36");
    EXPECT_EQ(chancesOf(battle, "overrun"), "1/36");
    EXPECT_THAT(battle["notes"], Contains("Nobody avoids battle."));
}

TEST(OddsByHand, AHouseRuledChartChangesThem) {
    const TemporaryFolder folder;
    std::filesystem::copy(builtLibrary().locate("wilderness-war"), folder / "variant",
                          std::filesystem::copy_options::recursive);
    folder.write("variant/charts.xml",
                 replaced(readFile(folder / "variant/charts.xml"), R"("2">0 0 0 1)", R"("2">0 0 0 2)"));
    Session game = scripted(fmt::format("module {}\nscenario annus-mirabilis\nclear\n{}",
                                        (folder / "variant").string(), bearnAgainstThe44th));
    // Now 0, 2, 1, 1, 1, 2: 1 against 0 (3 ways), or 2 against less (8).
    const Json battle = forecastsOf(game).at(0);
    EXPECT_EQ(chancesOf(battle, "attacker-wins"), "11/36");
    expectCountOverTheDice(game, battle);
}

TEST(OddsByHand, EachModifierNamesItsRule) {
    const Json battle = forecastsOf(fromEmptyMap(R"(
        place card-5 at french-hand
        place montcalm fr-bearn at ticonderoga
        place br-rogers at wood-creek
        add british stockade at wood-creek
        french activate card-5
        french lead montcalm
        french add fr-bearn)"))
                            .at(0);
    EXPECT_EQ(battle["sides"][0]["modifiers"], parseJson(R"([
        {"label":"Tactics", "amount":2, "rule":"7.51"},
        {"label":"no Auxiliaries or Light Infantry", "amount":-1, "rule":"7.52"},
        {"label":"stockade", "amount":-1, "rule":"7.54"}])"));
    EXPECT_THAT(battle["sides"][1]["modifiers"], IsEmpty());
}

TEST(OddsByHand, OnlyTheDecidingSeatIsShownThoseOfItsActions) {
    Session game = fromEmptyMap(bearnAgainstThe44th);
    EXPECT_THAT(eachField(forecastsOf(game, seatOf(game, "french")), "verb"), ElementsAre("move"));
    EXPECT_THAT(forecastsOf(game, seatOf(game, "british")), IsEmpty());

    act(game, "french", "move", "wood-creek");
    EXPECT_THAT(eachField(forecastsOf(game, seatOf(game, "british")), "verb"), ElementsAre("", "avoid"));
    EXPECT_THAT(eachField(forecastsOf(game, seatOf(game, "french")), "verb"), ElementsAre(""));
    EXPECT_THAT(eachField(forecastsOf(game, {}), "title"), ElementsAre(HasSubstr("Battle at")));
}

} // namespace
} // namespace sandtable::test
