#include "traits.hpp"

namespace sandtable::test::vmod {
namespace {

using testing::HasSubstr;

TEST(Traits, MarkersMessagesAndBasicNamesAreConstants) {
    Table table(withA({shows("$P$ $Q$ $Motto$ $BasicName$"),
                       {{"mark", "P,Q"}, "1,$P$"},
                       {{"locmsg", "Motto", "", "Onward"}}},
                      stackAt(300, 300, slot("B", {{{"basicName", "Scout"}}}))));
    EXPECT_EQ(table.text("A"), "1 $P$ Onward A");
    EXPECT_EQ(table.look("Scout", "title"), R"("Scout")");
}

TEST(Traits, ADynamicPropertyIsSetAddedToAskedForAndChosen) {
    Table table(withA({shows("$W$ $C$ $S$ $R$ $E$"), dynamic("W", "3", "Wrap", "I,2", "true,1,4,true"),
                       dynamic("C", "3", "Clamp", "I,2", "true,1,4,false"),
                       dynamic("S", "", "Set", "P,{W + C + 100}", "true,1,4,false"),
                       dynamic("R", "", "Ask", "R,How many?", "true,1,9,false"),
                       dynamic("E", "", "Pick", R"(E,Which?,left\,right)")}));
    for (const char* line : {"Wrap", "Clamp", "Set"})
        table.choose("A", line);
    EXPECT_THAT([&] { table.choose("A", "Ask", {"10"}); }, failsWith("from 1 to 9"));
    EXPECT_THAT([&] { table.choose("A", "Pick", {"ahead"}); }, failsWith("Which?"));
    table.choose("A", "Ask", {"7"});
    table.choose("A", "Pick", {"right"});
    EXPECT_EQ(table.text("A"), "1 4 105 7 right");
}

TEST(Traits, AGlobalPropertyIsSetInTheNearestPlaceThatHasIt) {
    const auto setter = [](const std::string& menu, const std::string& scope) {
        Trait trait = dynamic("Weather", "", menu, "P," + menu);
        trait.type[0] = "setprop";
        trait.type.insert(trait.type.end(), {"", scope, "Main"});
        return trait;
    };
    Table table(globalProperty("Weather", "fair") +
                withA({shows(R"({Weather + " " + GetMapProperty("Weather", "Main")})"), setter("rain", ""),
                       setter("snow", "Named Map")},
                      "", zones()));
    table.choose("A", "rain");
    EXPECT_EQ(table.text("A"), "rain fair");
    table.choose("A", "snow");
    EXPECT_EQ(table.text("A"), "rain snow");
}

TEST(Traits, CalculatedPropertiesCountAndSumOverTheTable) {
    const auto unit = [](const std::string& name, const std::string& strength) {
        return slot(name, {marker("S", strength)});
    };
    for (const auto& [script, expected] : {std::pair{"SumStack(\"S\")", "3"},
                                           {"CountStack()", "3"},
                                           {"CountStack(\"S\")", "2"},
                                           {R"(Sum("S", "{S > 1}"))", "14"},
                                           {R"(Count("{S > 1}", "Main"))", "2"},
                                           {"SumZone(\"S\")", "7"},
                                           {R"(CountLocation("C1", "Main"))", "1"},
                                           {"SumMap(\"S\")", "7"},
                                           {"StackPos * 10 + StackSize", "33"},
                                           {"Random(4, 4)", "4"}}) {
        Table table(
            withA({shows("$V$"), {{"calcProp", "V", script}}},
                  stackAt(100, 100, unit("B", "1") + unit("C", "2")) + stackAt(300, 100, unit("D", "4")),
                  zones()) +
            map("Other", stackAt(1, 1, unit("E", "8"))));
        EXPECT_EQ(table.text("A"), expected) << script;
    }
}

TEST(Traits, SheetsKeepTheirValues) {
    Table table(withA(
        {{{"propertysheet", "0Name~2Notes~7Wounds", "Sheet", "", "0", "", "", "", key("Sheet")}, "Olaf~~1"},
         {{"table", "1", "2", "Cells", key("Cells")}, "a,b"}}));
    table.choose("A", "Sheet", {"3. Wounds: 1", "2"});
    table.choose("A", "Sheet", {"3. Wounds: 2", "3"});
    table.choose("A", "Cells", {"2. Row 1, column 2: b", "c"});
    EXPECT_THAT([&] { table.choose("A", "Cells", {"2. Row 1, column 2: b", "d"}); },
                failsWith("Change which?"));
}

TEST(Traits, AnErrorInAnExpressionGivesNothingAndAWarning) {
    Table table(withA({shows("[$N$]"), dynamic("N", "1", "Break", "P,{1 / 0}")}));
    table.choose("A", "Break");
    EXPECT_EQ(table.text("A"), "[]");
    EXPECT_THAT(table.news(), HasSubstr("divides by zero"));
}

} // namespace
} // namespace sandtable::test::vmod
