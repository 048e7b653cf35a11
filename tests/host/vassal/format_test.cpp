#include "vassal/format/evaluator.hpp"
#include "vassal/format/grids.hpp"
#include "vassal/format/markup.hpp"

#include <gtest/gtest.h>

#include <map>

namespace sandtable::vassal {
namespace {

Scope names() {
    return {[](const std::string& name) -> std::optional<std::string> {
        static const std::map<std::string, std::string> known{{"n", "3"},           {"Side", "Red"},
                                                              {"Hex", "0203"},      {"Flag", "true"},
                                                              {"Two words", "yes"}, {"Id", "1651162319895"}};
        return known.contains(name) ? std::optional(known.at(name)) : std::nullopt;
    }};
}

class Grid {
public:
    explicit Grid(const std::string& xml) {
        document_.load_string(("<Board>" + xml + "</Board>").c_str());
        grid_ = BoardGrid::of(Part(document_.document_element()), {{}, {1000, 800}});
    }
    const BoardGrid* operator->() const { return grid_.get(); }

private:
    pugi::xml_document document_;
    std::shared_ptr<const BoardGrid> grid_;
};

TEST(Sequences, ABackslashEscapesOnlyTheSeparator) {
    EXPECT_EQ(split("a;;b;", ';'), (Texts{"a", "", "b", ""}));
    EXPECT_EQ(split(R"(a\;b;c)", ';'), (Texts{"a;b", "c"}));
    EXPECT_EQ(split(R"(a\\;b;c)", ';'), (Texts{R"(a\;b)", "c"}));
    EXPECT_EQ(split(R"(a\,b;c\d)", ';'), (Texts{R"(a\,b)", R"(c\d)"}));
    EXPECT_EQ(split("'x';'';'", ';'), (Texts{"x", "", "'"}));
    EXPECT_EQ(join({"a;b", R"(\c)", "'d'"}, ';'), R"(a\;b;'\c';''d'')");
    EXPECT_EQ(unchain("delete\tmark;Side\\\tpiece"), (Texts{"delete", "mark;Side", "piece"}));
}

TEST(Sequences, AMissingFieldIsNotAnEmptyOne) {
    const Fields fields("x;;");
    EXPECT_EQ(fields.text(1, "usual") + fields.text(3, "usual"), "usual");
    EXPECT_FALSE(fields.flag(1, true));
    EXPECT_TRUE(fields.flag(3, true));
    EXPECT_EQ(fields.integer(1, 7), 7);
}

TEST(Keys, MatchByNameOrByNormalisedKeystroke) {
    for (const auto& [one, other] :
         {std::pair{"68,130", "68,2"}, {"68,128", "D"}, {"8,0", "127,0"}, {"57344,0,Go", "57400,0,Go"}})
        EXPECT_TRUE(Key::parse(one).matches(Key::parse(other))) << one;
    for (const auto& [one, other] :
         {std::pair{"68,130", "68,195"}, {"0,0", "0,0"}, {"57344,0,Go", "57344,0,go"}})
        EXPECT_FALSE(Key::parse(one).matches(Key::parse(other))) << one;
}

TEST(Expressions, FormatsFillInNames) {
    Evaluator evaluator;
    EXPECT_EQ(evaluator.text("Turn $n$ costs 5$", names()), "Turn 3 costs 5$");
    EXPECT_EQ(evaluator.text("$Lost$", names()) + '|' + evaluator.display("$Lost$", names()), "Lost|");
}

TEST(Expressions, OldStyleConditions) {
    Evaluator evaluator;
    for (const char* condition :
         {"", "Side = Red && n > 1", "Side = Blue || n <= 3", "Side =~ R.d|Blue", "Side !~ R", "Lost = null",
          "n < 10", "Side > Blue", "n = $n$", "no operator"})
        EXPECT_TRUE(evaluator.holds(condition, names())) << condition;
    for (const char* condition : {"Side != Red", "Side = Red && n > 3", "Hex = 203", "Side =~ R"})
        EXPECT_FALSE(evaluator.holds(condition, names())) << condition;
}

TEST(Expressions, BeanShell) {
    Evaluator evaluator;
    for (const auto& [script, expected] : std::map<std::string, std::string>{
             {"1 + 2 * n", "7"},
             {"-7 / 2", "-3"},
             {"-7 % 2", "-1"},
             {"n / 2.0", "1.5"},
             {"Lost + 1", "1"},
             {"Lost == 0", "true"},
             {"Hex + 1", "204"},
             {"Hex.length()", "4"},
             {"Id + 1", "16511623198951"},
             {"Side + n", "Red3"},
             {R"("10" < "9")", "true"},
             {R"(Side =~ "R.*" && !(Side !~ "Red"))", "true"},
             {"Flag ? 1 : 1 / 0", "1"},
             {"Flag || 1 / 0 == 1", "true"},
             {"$n$ + 1", "4"},
             {R"(GetProperty("Two" + " words"))", "yes"},
             {R"(GetString("Hex"))", "0203"},
             {"If(n > 5, 1, 2)", "2"},
             {"Math.max(n, 5) + Math.min(n, 5) + Math.abs(-1) + Math.round(2.5)", "12"},
             {R"(Integer.parseInt("a12".replaceAll("[^0-9]", "")))", "12"},
             {R"("a-b-c".split("-")[1].toUpperCase())", "B"},
             {R"(Side.substring(1).indexOf("d"))", "1"},
             {R"("a\"b")", "a\"b"},
             {"Side * 2", ""},
             {"1 +", ""},
             {"new Object()", ""}})
        EXPECT_EQ(evaluator.text('{' + script + '}', names()), expected) << script;
}

TEST(Expressions, APatternThatWouldTakeForEverFailsInstead) {
    Evaluator evaluator;
    EXPECT_THROW(evaluator.holds("{\"" + std::string(60, 'a') + R"(b!" =~ "(a*)*(a*)*b"})", names()),
                 Runaway);
}

TEST(Grids, HexesSnapNameAndMeasure) {
    const Grid grid(
        R"(<HexGrid dx="60" dy="70" x0="30" y0="35"><HexGridNumbering sep="" stagger="false"/></HexGrid>)");
    EXPECT_EQ(grid->snap({95, 75}), (Pixel{90, 70}));
    // Inside the rectangle of column 1, and the hexagon of column 0.
    EXPECT_EQ(grid->snap({65, 35}), (Pixel{30, 35}));
    EXPECT_EQ(grid->nameOf({150, 105}), "0302");
    EXPECT_EQ(grid->find("0201"), (Pixel{90, 70}));
    EXPECT_EQ(grid->range({30, 35}, {210, 140}), 3);
}

TEST(Grids, SidewaysHexesSwapTheAxesOriginIncluded) {
    const Grid grid(
        R"(<HexGrid dx="60" dy="70" x0="30" y0="35" sideways="true"><HexGridNumbering sep="-" hType="A" hOff="0" vLeading="0"/></HexGrid>)");
    EXPECT_EQ(grid->snap({75, 95}), (Pixel{70, 90}));
    EXPECT_EQ(grid->nameOf({70, 90}), "B-2");
}

TEST(Grids, SquaresCountLettersInDoublesAndMayDescend) {
    const Grid grid(R"(<SquareGrid dx="20" dy="100" x0="10" y0="50" range="Manhattan" cornersLegal="true">
                       <SquareGridNumbering sep="" hType="A" hOff="0" vOff="0" vDescend="true"/></SquareGrid>)");
    EXPECT_EQ(grid->nameOf({550, 150}), "BB07");
    EXPECT_EQ(grid->snap({21, 98}), (Pixel{20, 100}));
    EXPECT_EQ(grid->range({10, 50}, {50, 350}), 5);
}

TEST(Grids, ACellIsFoundByItsNameInAnyFormat) {
    for (const auto& [attributes, name] :
         std::map<std::string, std::string>{{"", "12.03"},
                                            {R"(first="V")", "03.12"},
                                            {R"(hDescend="true")", "10.03"},
                                            {R"(locationFormat="$column$/$row$")", "12/03"},
                                            {R"(locationFormat="Hex $gridLocation$")", "Hex 12.03"}}) {
        const Grid grid(R"(<SquareGrid dx="50" dy="50" x0="25" y0="25"><SquareGridNumbering sep="." )" +
                        attributes + "/></SquareGrid>");
        EXPECT_EQ(grid->find(name), (Pixel{575, 125})) << attributes;
    }
}

TEST(Grids, APointBelongsToTheFirstZoneAndTheNearestRegion) {
    const Grid grid(R"(<ZonedGrid><Zone name="Box" path="0,0;100,0;100,100;0,100"/>
        <Zone name="Land" path="0,0;500,0;500,500;0,500" locationFormat="$name$ $gridLocation$" useParentGrid="true"/>
        <RegionGrid><Region name="Ford" originx="200" originy="200"/><Region name="Mill" originx="900" originy="700"/></RegionGrid></ZonedGrid>)");
    EXPECT_EQ(grid->nameOf({50, 50}), "Box");
    EXPECT_EQ(grid->snap({51, 52}), (Pixel{51, 52}));
    EXPECT_EQ(grid->nameOf({400, 400}), "Land Ford");
    EXPECT_EQ(grid->snap({800, 600}), (Pixel{900, 700}));
    EXPECT_EQ(grid->find("Box"), (Pixel{50, 50}));
}

TEST(Markup, BecomesPlainTextButANameInBracketsStays) {
    EXPECT_EQ(plainText("<html><b>1 &lt; 2</b><p>by <Player 1></html>"), "1 < 2 by <Player 1>");
}

} // namespace
} // namespace sandtable::vassal
