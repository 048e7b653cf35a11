#include "traits.hpp"

namespace sandtable::test::vmod {
namespace {

Trait broadcasts(const std::string& condition, std::map<std::size_t, std::string> fields = {}) {
    fields.insert({{1, "All"}, {2, key("All")}, {3, key("Hit")}, {4, condition}, {8, "true"}, {11, "-1"}});
    return numbered("globalkey", fields);
}

TEST(Traits, AReportKnowsWhatWasBeforeAndLosesItsMarkup) {
    Table table(withA(
        {reports(
             "More",
             "!<b>$newPieceName$</b>: $menuCommand$ $oldN$ to $N$ at $location$$Unknown$ by $PlayerSide$"),
         dynamic("N", "1", "More", "I,1")},
        "", squares()));
    table.as("blue").choose("A", "More");
    EXPECT_EQ(table.news(), "A: More 1 to 2 at A1 by Blue");
}

TEST(Traits, AReportCyclesThroughItsMessages) {
    Table table(withA({{{"report", keys({"On"}), "", keys({"Off"}), "one,two,three"}, "0"},
                       sends("On", {"On"}),
                       sends("Off", {"Off"})}));
    for (const char* line : {"On", "On", "Off", "On"})
        table.choose("A", line);
    EXPECT_EQ(table.news(), "one\ntwo\none\ntwo");
}

TEST(Traits, TriggersAndReportsActLastFromTheInnermost) {
    const auto trigger = [](const std::string& sent) {
        return Trait{{"macro", "", "", "", "", keys({"Go"}), keys({sent})}};
    };
    Table table(withA({reports("Go", "outer report $N$"), trigger("A"), dynamic("N", "0", "Go", "I,1"),
                       trigger("B"), reports("A", "A $N$"), reports("B", "B $N$")}));
    table.choose("A", "Go");
    EXPECT_EQ(table.news(), "B 1\nA 1\nouter report 1");
}

TEST(Traits, ATriggerHasAConditionAndThreeKindsOfLoop) {
    const auto loop = [](const std::string& way, std::size_t field, const std::string& text) {
        return numbered("macro", {{2, way},
                                  {3, key(way)},
                                  {6, keys({"More"})},
                                  {7, "true"},
                                  {9, key("Done")},
                                  {10, way},
                                  {field, text},
                                  {14, "true"},
                                  {15, "i"},
                                  {16, "10"},
                                  {17, "5"}});
    };
    Table table(withA({loop("counted", 13, "2"), loop("while", 11, "N < 2"), loop("until", 12, "{N > 0}"),
                       numbered("macro", {{2, "Never"}, {3, key("Never")}, {4, "N = 99"}}),
                       reports("More", "$i$"), reports("Done", "N=$N$"), dynamic("N", "0", "More", "I,1")}));
    EXPECT_EQ(table.menu("A"), "counted, while, until, (Never), More");
    EXPECT_THAT([&] { table.choose("A", "Never"); }, failsWith("not on offer"));
    for (const char* way : {"counted", "while", "until"})
        table.choose("A", way);
    EXPECT_EQ(table.news(), "10\n15\nN=2\nN=2\n10\nN=3");
}

TEST(Traits, AKeyWhoseTriggerIsDisabledStillReachesOtherTraits) {
    Table table(
        withA({numbered("macro", {{2, "Never"}, {3, "84,130"}, {4, "{false}"}}), layer({{28, "84,130"}})}));
    table.press("A", "Ctrl+T");
    EXPECT_EQ(table.menu("A") + ' ' + table.pictures("A"), "(Never) a.svg b.svg");
}

TEST(Traits, EndlessTriggersAreRefusedAndLeaveTheGameAsItWas) {
    Table table(withA(
        {numbered("macro", {{2, "Spin"}, {3, key("Spin")}, {6, keys({"More"})}, {7, "true"}, {10, "while"}}),
         sends("Echo", {"More", "menu Echo"}),
         numbered(
             "macro",
             {{2, "Fork"}, {3, key("Fork")}, {4, "{N < 40}"}, {6, keys({"More", "Fork", "Fork", "Less"})}}),
         numbered("PROP", {{1, "N"}, {3, R"(:57344\,0\,More:I\,1,:57344\,0\,Less:I\,-1)"}}, "0"),
         shows("$N$")}));
    const std::string before = table.seen();
    EXPECT_THAT([&] { table.choose("A", "Spin"); }, failsWith("500 passes"));
    EXPECT_THAT([&] { table.choose("A", "Echo"); }, failsWith("50 deep"));
    EXPECT_THAT([&] { table.choose("A", "Fork"); }, failsWith("keep setting each other off"));
    EXPECT_EQ(table.seen() + table.news(), before);
}

TEST(Traits, AGlobalKeyReachesThoseThatItsConditionTargetAndRangeAllow) {
    const std::string others = target("B", 100, 100) + target("C", 300, 100, "Blue") + target("D", 600, 100);
    for (const auto& [trait, expected] : std::vector<std::pair<Trait, std::string>>{
             {broadcasts(R"({Side == "$Side$"})"), "B\nD\nE"},
             {broadcasts("Side != $Side$"), "C"},
             {broadcasts("", {{5, "true"}, {6, "2"}}), "B\nC"},
             {broadcasts("", {{7, "true"}}), ""},
             {broadcasts("", {{12, "COUNTER|true|CURSTACK"}}), "B"},
             {broadcasts("", {{12, "COUNTER|true|CURZONE"}}), "B\nC"},
             {broadcasts("", {{12, "COUNTER|true|MAP|Other"}}), "E"},
             {broadcasts("", {{12, "COUNTER|true|LOCATION|Main|||Ford"}}), "D"},
             {broadcasts("", {{12, "COUNTER|true|XY|||||300|100"}}), "C"},
             {broadcasts("", {{12, "COUNTER|false|MAP||||||||true|CurrentX|300|GREATER_EQUALS"}}), "C\nD"},
             {broadcasts("", {{12, "COUNTER|false|MAP||||||||true|Side|B.*|MATCH"}}), "C"}}) {
        Table table(withA({trait, marker("Side", "Red")}, others, zones()) +
                    map("Other", target("E", 100, 100)));
        table.choose("A", "All");
        EXPECT_EQ(table.news(), expected) << trait.type.back();
    }
}

TEST(Traits, MenusNestMergeAndPart) {
    Table table(withA({{{"submenu", "Outer", "Inner,One"}},
                       sends("One", {}),
                       sends("Two", {}),
                       {{"submenu", "Inner", "Two"}},
                       {{"menuSeparator", "", ""}},
                       {{"delete", "Go", "68,130"}},
                       {{"clone", "Go away", "68,2"}},
                       {{"submenu", "Empty", "Nothing"}}}));
    EXPECT_EQ(table.menu("A"), "Outer[Inner[Two], One], | Go away");
}

TEST(Traits, RestrictedCommandsGoNoFurtherInwardWhoeverSendsThem) {
    Table table(withA({sends("Poke", {"More"}),
                       {{"hideCmd", "", "Hide", "N > 1", keys({"More"})}},
                       {{"hideCmd", "", "Disable", "{N > 0}", keys({"Kill"})}},
                       shows("$N$"),
                       dynamic("N", "0", "More", "I,1"),
                       {{"delete", "Kill", key("Kill")}}}));
    for (int times = 0; times < 3; ++times)
        table.choose("A", "Poke");
    EXPECT_EQ(table.text("A") + ' ' + table.menu("A"), "2 Poke, (Kill)");
}

TEST(Traits, RestrictedAccessShutsOtherSidesOut) {
    Table table(withA({sends("Poke", {"More"}),
                       {{"restrict", "Red", "false", "true"}},
                       shows("$N$"),
                       dynamic("N", "0", "More", "I,1")}));
    table.as("blue").choose("A", "Poke");
    EXPECT_EQ(table.menu("A") + table.text("A"), "Poke0");
    EXPECT_THAT([&] { table.drag("A", 200, 200); }, failsWith("does not let Blue move"));
    EXPECT_EQ(table.as("red").menu("A"), "Poke, More");
}

TEST(Traits, AButtonSendsItsKeyForAClickInItsArea) {
    Table table(withA({shows("$N$ $ClickedX$"),
                       {{"button", key("More"), "0", "-25", "25", "50"}},
                       dynamic("N", "0", "More", "I,1")}));
    EXPECT_THAT([&] { table.click("A", -10, 0); }, failsWith("no button there"));
    table.click("A", 10, 0);
    EXPECT_EQ(table.text("A"), "1 110");
}

TEST(Traits, AGlobalHotkeyPressesEveryButtonOfThatKey) {
    const auto button = [](const std::string& report) {
        return element("DoActionButton",
                       R"(hotkey="57344,0,Bell" doReport="true" reportFormat=")" + report + '"');
    };
    Table table(button("ding") + button("dong") +
                withA({{{"globalhotkey", "Ring", key("Ring"), key("Bell")}}}));
    table.choose("A", "Ring");
    EXPECT_EQ(table.news(), "ding\ndong");
}

TEST(Traits, AKeyGoesToEverySelectedPieceAsOneEntry) {
    Table table(withA({shows("$N$"), dynamic("N", "0", "More", "I,1")},
                      stackAt(300, 300, slot("B", {shows("$N$"), dynamic("N", "5", "More", "I,1")}))));
    const std::string before = table.seen();
    table.choose("A B", "More");
    EXPECT_EQ(table.text("A") + table.text("B"), "16");
    table.reply(R"({"op":"undo","seat":"red"})");
    EXPECT_EQ(table.seen(), before);
}

} // namespace
} // namespace sandtable::test::vmod
