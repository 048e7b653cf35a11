#include "game/script.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

class ScriptTest : public testing::Test {
protected:
    ScriptOutcome run(const std::string& text) const {
        return runScript(builtLibrary(), folder.write("a.script", text));
    }

    TemporaryFolder folder;
};

// Every rules test is a script, so each kind of expectation must be able to fail.
TEST_F(ScriptTest, WhatIsNotSoFailsAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"expect red-horse at 0101", "red-horse is at 0105"},
        {"expect no red-foot-1 red-horse at 0105", "red-horse is at 0105"},
        {"expect 2 horse at 0105", "There are 1"},
        {"expect blue horse at 0105", "There are 0"},
        {"expect horse worn at 0105", "There are 0"},
        {"expect no hoarse at 0105", "no piece or type"},
        {"expect no horse wron at 0105", "no face"},
        {"expect red-horse is worn", "red-horse is fresh"},
        {"expect red-horse is spent", "not spent"},
        {"expect track round 2", "It is 1"},
        {"expect acting blue", "is red"},
        {"expect offered red move", "On offer"},
        {"expect no offered red fly", "no verb"},
        {"expect only red choose red-horse", "On offer"},
        {"expect prompt retreat", "The prompt reads"},
        {"expect log attacks", "The log reads"},
        {"expect finding", "There is none"},
        {"expect winner red", "undecided"},
        {"expect rain", "cannot be read"},
        {"refused 1 red end-turn", "It was allowed"},
        {"refused 2 red choose blue-horse", R"(under rule "1", not 2)"},
        {"red choose blue-horse", "Refused under rule 1"},
        {"dice 3", "never used"},
        {"dice six", "not a die roll"},
        {"plaice red-horse at 0101", R"(Did you mean "place"?)"},
        {"place red-horse 0101", "place PIECES at PLACE"},
    };
    for (const auto& one : cases) {
        const auto attempt = [&] { run("module mill-ford\nscenario crossing\n" + one.first); };
        EXPECT_THAT(attempt, failsWith("a.script:3: "));
        EXPECT_THAT(attempt, failsWith(one.second));
    }
}

TEST_F(ScriptTest, ADieMustBeGivenUnlessThereIsASeed) {
    const std::string attack =
        "module mill-ford\nscenario crossing\nplace red-horse at 0605\nred choose red-horse\n";
    EXPECT_THAT([&] { run(attack + "red attack blue-foot-2"); }, failsWith("A die is needed"));
    EXPECT_THAT([&] { run(attack + "dice 7\nred attack blue-foot-2"); }, failsWith("cannot show 7"));
    EXPECT_EQ(run("seed 1\n" + attack + "red attack blue-foot-2\nexpect log attacks").expectations, 1);
}

TEST_F(ScriptTest, ItReadsAsWindowsSavesIt) {
    EXPECT_EQ(run("\xEF\xBB\xBFmodule mill-ford\r\n\r\n\tscenario  crossing # go\r\nexpect\u00A0acting red")
                  .expectations,
              1);
}

} // namespace
} // namespace sandtable::test
