#include "game/script.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

class HouseRules : public testing::Test {
protected:
    HouseRules() {
        std::filesystem::copy(builtLibrary().locate("wilderness-war"), folder / "variant",
                              std::filesystem::copy_options::recursive);
    }

    void amend(const std::string& file, const std::string& from, const std::string& to) const {
        folder.write("variant/" + file, replaced(readFile(folder / "variant" / file), from, to));
    }
    int play(const std::string& script) const {
        return runScript(
                   builtLibrary(),
                   folder.write("a.script", "module ./variant\nscenario annus-mirabilis\nclear\n" + script))
            .expectations;
    }

    TemporaryFolder folder;
};

TEST_F(HouseRules, AnEditedCombatTableIsEnforced) {
    amend("charts.xml", R"(<row head="2">0 0 0 1)", R"(<row head="2">0 0 0 2)");
    EXPECT_EQ(play(R"(place card-5 card-13 at french-hand
                      place fr-bearn at ticonderoga
                      place br-44th at wood-creek
                      french activate card-5
                      french single fr-bearn
                      french move wood-creek
                      dice 2 1
                      british decline
                      expect br-44th at eliminated)"),
              1);
}

// T23 with each of its water links made land-only. The line runs from Ticonderoga to Montréal.
TEST_F(HouseRules, T23_12_21_SupplyCrossesBareWildernessOnlyByWater) {
    const std::string position = R"(place card-5 card-13 at french-hand
                                    place fr-bearn at ticonderoga
                                    add french stockade at crown-point ile-aux-noix
                                    french build-forts card-5
                                    )";
    EXPECT_EQ(play(position + "expect offered french start-fort ticonderoga"), 1);

    const std::string map = readFile(folder / "variant/map.xml");
    const std::string asLand = R"(<group type="land"><link from="crown-point" to="winooski"/>)";
    amend("map.xml", R"(<link from="crown-point" to="ticonderoga winooski"/>)",
          R"(<link from="crown-point" to="ticonderoga"/>)");
    amend("map.xml", R"(<group type="land">)", asLand);
    EXPECT_EQ(play(position + "expect no offered french start-fort"), 1);

    folder.write("variant/map.xml", map);
    amend("map.xml", R"(<link from="ile-aux-noix" to="winooski"/>)",
          R"(<link type="land" from="ile-aux-noix" to="winooski"/>)");
    EXPECT_EQ(play(position + "expect no offered french start-fort"), 1);
}

TEST_F(HouseRules, TheDoubtfulTermsOfCardsAreData) {
    amend("cards.xml", R"(needs-fort="ohio-forks")", R"(needs-control="montreal")");
    amend("cards.xml", R"(leaders="2" anyway-from="1759")", R"(leaders="2" anyway-from="1757")");
    amend("charts.xml", R"("foul-weather-allowance">2)", R"("foul-weather-allowance">1)");
    EXPECT_EQ(play(R"(set pitt no
                      place card-26 card-5 at french-hand
                      place card-60 card-14 at british-hand
                      place fr-bearn at montreal
                      expect offered french event card-26
                      french activate card-5
                      french single fr-bearn
                      british respond card-14
                      french move sorel
                      expect offered british event card-60)"),
              2);
}

TEST_F(HouseRules, ACardThatLacksATermOfItsEventIsReportedAtTheCard) {
    amend("cards.xml", R"(event="mohawks" troops="mohawk")", R"(event="mohawks")");
    EXPECT_THAT([&] { play(""); }, testing::ThrowsMessage<Error>(testing::ContainsRegex(
                                       R"(cards.xml:[0-9]+: .*"mohawks" needs "troops")")));
}

TEST_F(HouseRules, ACardWithImpossibleTermsIsRefused) {
    amend("cards.xml", R"(leader="shirley")", R"(leader="card-1")");
    EXPECT_THAT([&] { play(""); }, failsWith("must name a leader"));
    amend("cards.xml", R"(event="indians-desert" units="2")", R"(event="indians-desert" units="-1")");
    EXPECT_THAT([&] { play(""); }, failsWith("cannot be negative"));
}

TEST_F(HouseRules, ACardThatNamesNoSuchSpaceIsReportedAtTheCard) {
    amend("cards.xml", R"(sites="canajoharie")", R"(sites="canajohary")");
    EXPECT_THAT([&] { play(""); },
                testing::ThrowsMessage<Error>(testing::ContainsRegex("cards.xml:[0-9]+: .*canajohary")));
}

TEST_F(HouseRules, AFigureThatTheRulesCannotUseIsReportedAtItsChart) {
    amend("charts.xml", "success/1", "maybe");
    EXPECT_THAT([&] { play(""); }, testing::ThrowsMessage<Error>(testing::ContainsRegex(
                                       "charts.xml:[0-9]+: .*row 5, column stockade holds \"maybe\"")));
}

} // namespace
} // namespace sandtable::test
