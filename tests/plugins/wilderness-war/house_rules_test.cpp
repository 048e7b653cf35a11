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

TEST_F(HouseRules, AFigureThatTheRulesCannotUseIsReportedAtItsChart) {
    amend("charts.xml", "success/1", "maybe");
    EXPECT_THAT([&] { play(""); }, testing::ThrowsMessage<Error>(testing::ContainsRegex(
                                       "charts.xml:[0-9]+: .*row 5, column stockade holds \"maybe\"")));
}

} // namespace
} // namespace sandtable::test
