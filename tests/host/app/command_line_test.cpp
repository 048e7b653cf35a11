#include "command_line.hpp"

#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, EveryShippedModulePassesCheck) {
    ASSERT_THAT(builtLibrary().installed(), testing::IsSupersetOf({"mill-ford", "wilderness-war"}));
    for (const std::string& id : builtLibrary().installed()) {
        const Result result = run("check --json " + id);
        EXPECT_EQ(result.status, 0) << result.out;
        EXPECT_TRUE(parseJson(result.out)["warnings"].empty());
    }
}

TEST_F(CommandLine, TheLogKeepsSecretsUntilTheGameIsOverAndVerifyDoesToo) {
    folder.write(
        "a.script",
        "module wilderness-war\ndraws card-14\nscenario annus-mirabilis\nplace card-14 at british-hand");
    ASSERT_EQ(run("run a.script -o a.sandtable").status, 0);
    for (const char* command : {"log a.sandtable", "verify a.sandtable"})
        EXPECT_THAT(run(command).out,
                    AllOf(HasSubstr("moved something hidden"), Not(HasSubstr("Foul Weather"))));
    EXPECT_THAT(run("log a.sandtable --seat british").out, HasSubstr("moved Foul Weather"));
    EXPECT_EQ(run("log a.sandtable --html a.html").status, 0);
    EXPECT_THAT(readFile(folder / "a.html"),
                AllOf(testing::StartsWith("<!DOCTYPE html>"), Not(HasSubstr("Foul Weather"))));

    run("pipe", R"({"op":"open","file":"a.sandtable"})"
                "\n"
                R"({"op":"resign","seat":"french"})");
    for (const char* command : {"log a.sandtable", "verify a.sandtable"})
        EXPECT_THAT(run(command).out, HasSubstr("moved Foul Weather"));
}

TEST_F(CommandLine, TheLogRefusesAnUnknownSeatAndWillNotWriteOverAGame) {
    folder.write("a.script", "module mill-ford\nscenario crossing");
    ASSERT_EQ(run("run a.script -o a.sandtable").status, 0);
    EXPECT_THAT(run("log a.sandtable --seat green").errors, HasSubstr("no seat \"green\""));
    EXPECT_THAT(run("log a.sandtable --html a.sandtable").errors, HasSubstr("is not an HTML page"));
    EXPECT_THAT(run("log a.sandtable --html nowhere/a.html").errors, HasSubstr("Cannot write"));
    EXPECT_EQ(run("verify a.sandtable").status, 0);
    EXPECT_EQ(run("verify a.script").status, 1);
}

TEST_F(CommandLine, CheckGivesFileLineAndRemedy) {
    folder.write("broken/module.xml", moduleXml("<pool/>"));
    const Result text = run("check broken");
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.errors, HasSubstr("module.xml:2: "));
    const Json error = parseJson(run("check broken --json").out)["errors"].at(0);
    EXPECT_EQ(error["file"], "module.xml");
    EXPECT_EQ(error["line"], 2);
    EXPECT_THAT(error["remedy"], HasSubstr("Add id="));
}

TEST_F(CommandLine, TheUsersOwnModulesAreFoundById) {
    folder.write("sandtable/modules/mine/module.xml", moduleXml(""));
    EXPECT_EQ(run("check mine").status, 0);
}

TEST_F(CommandLine, RunSavesAGameWhoseStoryLogPrints) {
    folder.write("a.script", "module mill-ford\nscenario crossing\nplace red-horse at 0605\nred choose "
                             "red-horse\ndice 2\nred attack blue-foot-2");
    ASSERT_EQ(run("run a.script -o a.sandtable").status, 0);
    EXPECT_THAT(run("log a.sandtable").out,
                AllOf(HasSubstr("Override: A script moved Lancers"),
                      HasSubstr("die 2, +1 strength, -2 enemy strength, total 1")));
}

TEST_F(CommandLine, SelfPlayReportsAsJson) {
    const Result result =
        run("selfplay mill-ford --scenario crossing --games 3 --seed 5 --player red=random --fast --json");
    const Json report = parseJson(result.out);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(report["games"], 3);
    EXPECT_EQ(report["finished"], 3);
    EXPECT_EQ(report["failures"], 0);
    EXPECT_GT(report["actions"], 0);
    EXPECT_GT(report["seconds"], 0);
    EXPECT_EQ(report["wins"]["red"].get<int>() + report["wins"]["blue"].get<int>(), 3);
}

TEST_F(CommandLine, SelfPlayCountsWhatItReached) {
    const Json report = parseJson(
        run("selfplay wilderness-war --games 2 --option auction --player french=purposeful --fast --json")
            .out);
    EXPECT_EQ(report["options"], Json({{"auction", 2}}));
    EXPECT_EQ(report["reached"]["procedures"]["auction"], 2);
    EXPECT_EQ(report["reached"]["events"]["william-pitt"], 0); // not in this scenario's deck
    EXPECT_THAT(run("selfplay mill-ford --player red=purposeful").errors, HasSubstr("no purposeful player"));
    EXPECT_THAT(run("selfplay wilderness-war --option auctoin").errors, HasSubstr("auction"));
}

TEST_F(CommandLine, PipeAnswersEachLineWithALine) {
    const Result result = run("pipe", "nonsense\r\n{\"op\":\"new\",\"module\":\"mill-ford\"}\r\n");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, testing::MatchesRegex("[^\n]*\"ok\":false[^\n]*\n[^\n]*\"ok\":true[^\n]*\n"));
}

TEST_F(CommandLine, BadInputExitsWithOneAndWrongUsageWithTwo) {
    for (const char* arguments :
         {"check nothing", "run nothing", "log nothing", "selfplay mill-ford --scenario nothing", ""})
        EXPECT_EQ(run(arguments).status, 1) << arguments;
    for (const char* arguments :
         {"check", "--nonsense", "selfplay mill-ford --games many", "selfplay mill-ford --player red=oracle"})
        EXPECT_EQ(run(arguments).status, 2) << arguments;
    EXPECT_EQ(run("--help").status, 0);
}

} // namespace
} // namespace sandtable::test
