#include "game/protocol.hpp"
#include "game/script.hpp"
#include "game/verify.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

// The cells typed in here are made up for the test.
class PrintedCharts : public testing::Test {
protected:
    static Library withUserFolder(const std::filesystem::path& user) {
        Library library = builtLibrary();
        library.moduleFolders.insert(library.moduleFolders.begin(), library.userModules = user);
        return library;
    }
    Json ask(const Json& request) { return parseJson(protocol.handle(dumpJson(request))); }
    void begin(const char* module) { ask({{"op", "new"}, {"module", module}}); }
    Json typeIn(const char* chart, const std::vector<std::string>& columns,
                const std::vector<std::string>& rows, const std::vector<std::vector<std::string>>& cells) {
        return ask({{"op", "type-in"},
                    {"seat", "british"},
                    {"chart", chart},
                    {"columns", columns},
                    {"rows", rows},
                    {"cells", cells}});
    }
    int run(const std::string& script) {
        return runScript(library, folder.write("a.script", script), {}).expectations;
    }

    TemporaryFolder folder;
    Library library = withUserFolder(folder / "sandtable/modules");
    Protocol protocol{library};
};

TEST_F(PrintedCharts, AreKeptAsAVariantAndUsedByThisGameAndTheNext) {
    begin("dont-tread-on-me");
    EXPECT_EQ(typeIn("militia", {"3-", "4+"}, {"0-6", "7+"}, {{"0/3", "0/2"}, {"2/2", " 3 / 0 "}})["ok"],
              true);
    EXPECT_EQ(
        typeIn("combat", {"50%", "100%", "150%"}, {"1-5", "6"}, {{"ae", "", "AR"}, {"DE", "DE", "DE"}})["ok"],
        true);
    EXPECT_THAT(readFile(folder / "sandtable/modules/dont-tread-on-me/module.xml"),
                HasSubstr(R"(extends="dont-tread-on-me")"));
    const auto& charts = protocol.game().module().charts;
    EXPECT_THAT(charts[charts.require("militia")].cells.at(1), testing::ElementsAre("2/2", "3/0"));
    EXPECT_THAT(verify(protocol.game()).differences, testing::IsEmpty());

    EXPECT_EQ(run(R"(module dont-tread-on-me
        scenario hampton-roads
        dice 1 6
        british fight hampton-roads
        expect track loyalist-militia 3
        british done
        expect prompt 3 against 12: 50%
        dice 6
        british roll
        expect hessians@prisoners at prisoners)"),
              3);
}

TEST_F(PrintedCharts, ThatThePluginCannotReadAreRefusedAndNothingIsWritten) {
    begin("dont-tread-on-me");
    EXPECT_THAT(typeIn("combat", {"50%"}, {"1"}, {{"DX"}})["error"].get<std::string>(),
                HasSubstr("row 1, column 50% holds \"DX\" where the rules need one of AE"));
    EXPECT_THAT(typeIn("militia", {"1", "2"}, {"7"}, {{"1/2"}})["error"].get<std::string>(),
                HasSubstr("1 cells for 2 columns"));
    EXPECT_THAT(typeIn("figures", {"figure"}, {"1"}, {{"1"}})["error"].get<std::string>(),
                HasSubstr("not one to be typed in"));
    EXPECT_FALSE(std::filesystem::exists(folder / "sandtable"));
}

TEST_F(PrintedCharts, NeverReplaceAModuleOfTheUsersOwn) {
    const std::string own = R"(<module format="1" id="dont-tread-on-me" extends="dont-tread-on-me"/>)";
    const std::filesystem::path file = folder.write("sandtable/modules/dont-tread-on-me/module.xml", own);
    begin("dont-tread-on-me");
    EXPECT_THAT(typeIn("militia", {"1"}, {"7"}, {{"1/2"}})["error"].get<std::string>(),
                HasSubstr("your own copy of the module"));
    EXPECT_EQ(readFile(file), own);
}

TEST_F(PrintedCharts, ATypedTurnTrackAndAllowancesLeaveNothingToAsk) {
    begin("new-france-1760");
    typeIn("turn-track", {"year", "season", "first-player"}, {"1", "2"},
           {{"1755", "summer", "british"}, {"1756", "winter", "british"}});
    typeIn("allowances", {"summer", "winter", "more-if-forced"}, {"militia"}, {{"3", "1", "3"}});
    EXPECT_EQ(run(R"(module new-france-1760
        scenario house-rules
        british march
        british militia
        expect log militia move 6 hexes, or 8 with a forced march.
        british end-turn
        french end-turn
        expect log Turn 2, winter 1756: British)"),
              2);
}

TEST_F(PrintedCharts, ATypedTableOf1776IsRolledOn) {
    begin("montcalm-and-wolfe");
    typeIn("combat", {"1-1", "2-1"}, {"1-3", "4+"}, {{"A", "B"}, {"C", "D"}});
    EXPECT_EQ(ask({{"op", "roll"},
                   {"seat", "british"},
                   {"chart", "combat"},
                   {"column", "2-1"},
                   {"values", {{"0", 4}}}})["lines"][0]["roll"]["result"],
              "D");
}

} // namespace
} // namespace sandtable::test
