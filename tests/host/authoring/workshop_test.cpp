#include "authoring/workshop.hpp"
#include "support/manual_module.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

constexpr auto handWritten = R"(<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="mine">
  <seat id="north"/>   <scenario id="plain"/>
  <type id="space"/>
  <!-- <board id="map"> is below -->
  <board id="map" width="900"
         height="600">
    <space id="ford" name="A > B" x = '10'
           y="20"/> <!-- my comment -->
  </board>
</module>
)";

class Workshop : public testing::Test {
protected:
    Workshop() { addWorkshop(protocol); }

    Json ask(const Json& request) { return parseJson(protocol.handle(dumpJson(request))); }
    void layOut() { ASSERT_EQ(ask({{"op", "new"}, {"module", folder.path().string()}})["ok"], true); }
    void open(const std::string& xml) {
        folder.write("module.xml", xml);
        layOut();
    }
    /// Returns the error, if any.
    std::string author(const std::string& fields) {
        return textField(ask(parseJson(R"({"op":"author","board":"map",)" + fields + '}')), "error", "");
    }
    std::string xml() const { return readFile(folder / "module.xml"); }

    TemporaryFolder folder;
    Protocol protocol{builtLibrary()};
};

TEST_F(Workshop, SpacesArePlacedMovedAndLinkedWithoutDisturbingTheRestOfTheFile) {
    open(handWritten);
    EXPECT_EQ(author(R"("do":"space","name":"Trois-Rivières & \"Co\"","x":300,"y":200)"), "");
    EXPECT_EQ(author(R"("do":"move","place":"ford","x":111,"y":222)"), "");
    EXPECT_EQ(author(R"("do":"link","from":"ford","to":"trois-rivieres-co")"), "");
    const std::string link = "    <link from=\"ford\" to=\"trois-rivieres-co\"/>\n";
    const std::string wanted = replaced(
        replaced(replaced(handWritten, "x = '10'", R"(x="111")"), R"(y="20")", R"(y="222")"), "  </board>",
        R"(    <space id="trois-rivieres-co" name="Trois-Rivières &amp; &quot;Co&quot;" type="space" x="300" y="200"/>)"
        "\n" +
            link + "  </board>");
    EXPECT_EQ(xml(), wanted);
    EXPECT_EQ(author(R"("do":"link","from":"trois-rivieres-co","to":"ford")"), "");
    EXPECT_EQ(xml(), replaced(wanted, link, ""));

    for (int change = 0; change < 4; ++change)
        EXPECT_EQ(author(R"("do":"undo")"), "");
    EXPECT_EQ(xml(), handWritten);
}

TEST_F(Workshop, AGridIsFittedBetweenTwoClicks) {
    open(handWritten);
    for (const char* shape : {"square", "pointed-hex", "hex"}) {
        EXPECT_EQ(
            author(fmt::format(
                R"("do":"grid","shape":"{}","columns":12,"rows":8,"first":{{"x":41,"y":37}},"last":{{"x":853,"y":561}})",
                shape)),
            "");
        layOut();
        const auto& places = protocol.game().module().places;
        EXPECT_EQ(places[places.require("0101")].centre, (Point{41, 37})) << shape;
        EXPECT_EQ(places[places.require("1208")].centre, (Point{853, 561})) << shape;
        EXPECT_EQ(places.size(), (12 * 8) + 1);
    }
    // Seven and a half hexes in 524 pixels.
    EXPECT_THAT(xml(), HasSubstr(R"(<type id="cell" width="70" height="70">)"));
}

TEST_F(Workshop, AGridKeepsItsCellsWhenItsShapeChanges) {
    open(moduleXml(R"(<type id="t"/><board id="map" width="500" height="500">
        <square-grid columns="3" rows="3" x="50" y="50" spacing="90" type="t" prefix="a" diagonals="yes"><cell at="a0202" name="Mill"/></square-grid></board>)"));
    EXPECT_EQ(
        author(
            R"("do":"grid","shape":"hex","columns":3,"rows":3,"first":{"x":50,"y":50},"last":{"x":250,"y":250})"),
        "");
    EXPECT_THAT(xml(), HasSubstr(R"(<cell at="a0202" name="Mill"/></hex-grid>)"));
}

TEST_F(Workshop, AVariantsSetUpTakesThePlaceOfItsBases) {
    open(
        R"(<module format="1" id="mine" extends="wilderness-war" plugin=""><scenario id="annus-mirabilis"/></module>)");
    const std::size_t pieces = protocol.game().table().allPieces().size();
    submit(protocol.game(), "french", R"({"op":"edit","edit":"move","piece":"montcalm","to":"albany"})");
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(author(R"("do":"setup")"), "");
        layOut();
        EXPECT_EQ(whereIs(protocol.game(), "montcalm"), "albany");
        EXPECT_EQ(protocol.game().table().allPieces().size(), pieces);
    }
}

TEST_F(Workshop, APositionBecomesTheScenariosSetUp) {
    open(manualModuleXml());
    for (const char* edit :
         {R"("move","pieces":["guard","scout"],"to":"dogger")", R"("flip","piece":"scout")",
          R"("rotate","piece":"levy","by":120)", R"("move","piece":"levy","to":"map@950,650")",
          R"("conceal","piece":"guard")", R"("split","piece":"infantry.1","amount":4)",
          R"("advance","track":"phase")", R"("label","piece":"scout","text":"A & B")"})
        submit(protocol.game(), "north", std::string(R"({"op":"edit","edit":)") + edit + '}');
    const auto table = [&] {
        Json view = protocol.game().view({0, true});
        for (Json& piece : view["pieces"])
            piece.erase("id"); // those made in play are numbered afresh
        return Json{view["pieces"], view["tracks"]};
    };
    const Json arranged = table();
    EXPECT_EQ(author(R"("do":"setup")"), "");
    layOut();
    EXPECT_EQ(table(), arranged);
}

TEST_F(Workshop, AFileFromWindowsKeepsItsLettersAndItsLineEndings) {
    std::string saved;
    for (const char letter :
         replaced(replaced(handWritten, "UTF-8", "windows-1252"), "my comment", "caf\xE9"))
        saved.append(letter == '\n' ? "\r" : "") += letter;
    open(saved);
    EXPECT_EQ(author(R"("do":"move","place":"ford","x":1,"y":2)"), "");
    EXPECT_THAT(xml(), testing::AllOf(HasSubstr("encoding=\"UTF-8\"?>\r\n"), HasSubstr("<!-- café -->\r\n")));
}

TEST_F(Workshop, AChangeThatWouldBreakTheModuleOrLoseTheAuthorsOwnIsRefused) {
    open(handWritten);
    EXPECT_THAT(author(R"("do":"space","name":"Far","x":5000,"y":1)"),
                HasSubstr("That would break the module, so nothing was changed"));
    EXPECT_THAT(
        author(
            R"("do":"grid","shape":"hex","columns":5,"rows":5,"first":{"x":99,"y":99},"last":{"x":9,"y":9})"),
        HasSubstr("must be below the first"));
    EXPECT_EQ(xml(), handWritten);
    author(R"("do":"move","place":"ford","x":1,"y":2)");
    folder.write("module.xml", xml() + "<!-- more of mine -->");
    EXPECT_THAT(author(R"("do":"undo")"), HasSubstr("has been saved since"));
    EXPECT_THAT(xml(), HasSubstr("more of mine"));
}

} // namespace
} // namespace sandtable::test
