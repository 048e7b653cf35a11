#include "game/verify.hpp"
#include "module/guide.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;

constexpr auto base = R"(
    <property id="strength" holds="integer"/>
    <type id="unit" pool="box" strength="2"><layer shape="rect"/><layer text="{name}"/></type>
    <type id="road"/>
    <board id="map" width="300" height="200" image="map.png">
      <group y="50"><space id="west" x="50"/><space id="middle" x="150"/><space id="east" x="250"/></group>
      <link from="middle" to="west east"/>
    </board>
    <pool id="box"/>
    <include file="units.xml"/>
    <chart id="combat" columns="low high"><description>Hits.</description><row head="1">0 1</row><row head="2">1 2</row></chart>
    <rule number="1" name="Moves">One space.</rule>
    <scenario id="battle"><place pieces="guard scout" at="west"/></scenario>)";

class Variant : public testing::Test {
protected:
    Variant() {
        folder.write("installed/test/module.xml", moduleXml(base, R"(name="The Test" version="3")"));
        folder.write("installed/test/units.xml",
                     R"(<part><group type="unit"><piece id="guard"/><piece id="scout"/></group></part>)");
        folder.write("installed/test/map.png", "a picture");
    }

    std::string write(const std::string& body, const std::string& where = "house",
                      const std::string& root = R"(id="house" extends="test")") const {
        return folder
            .write(where + "/module.xml", fmt::format("<module format=\"1\" {}>\n{}</module>", root, body))
            .parent_path()
            .string();
    }
    std::shared_ptr<const Module> variant(const std::string& body) const {
        return loadModule(library.filesOf(write(body)));
    }

    TemporaryFolder folder;
    Library library{{folder / "own", folder / "installed"}, {}};
};

TEST_F(Variant, ThatStatesNothingIsItsBaseUnderAnotherName) {
    const auto module = variant("");
    EXPECT_EQ(module->id, "house");
    EXPECT_EQ(module->name, "House");
    EXPECT_EQ(module->version, "3");
    EXPECT_THAT(module->pieces.ids(), ElementsAre("guard", "scout"));
    EXPECT_EQ(library.filesOf(write(""))("map.png"), "a picture");
}

TEST_F(Variant, ChangesOnlyTheAttributesRowsAndTextThatItStates) {
    const auto module = variant(R"(
        <type id="unit" strength="5"/> <piece id="scout" strength="1"/> <piece id="gun" type="unit"/>
        <chart id="combat"><row head="2">2 3</row><row head="3">3 4</row></chart>
        <rule number="1">Two spaces.</rule>
        <board id="map"><space id="east" x="290"/></board>)");
    EXPECT_THAT(module->pieces.ids(), ElementsAre("guard", "scout", "gun"));
    EXPECT_EQ(module->pieces[PieceId{0}].fact("strength"), "5");
    EXPECT_EQ(module->pieces[PieceId{1}].fact("strength"), "1");
    EXPECT_EQ(module->types[TypeId{0}].layers.size(), 2);
    const Chart& chart = module->charts[ChartId{0}];
    EXPECT_THAT(chart.cells,
                ElementsAre(ElementsAre("0", "1"), ElementsAre("2", "3"), ElementsAre("3", "4")));
    EXPECT_EQ(chart.description, "Hits.");
    EXPECT_EQ(module->statements.at(0).name + ": " + module->statements.at(0).text, "Moves: Two spaces.");
    EXPECT_EQ(module->places[module->places.require("east")].centre, (Point{290, 50}));
}

TEST_F(Variant, ReplacesLayersLinksAndWholeElements) {
    const auto module = variant(R"(
        <type id="unit"><layer shape="star"/></type>
        <board id="map"><link from="west" to="middle" type="road"/><drop link="east middle"/></board>
        <chart id="combat" replace="yes" columns="only"><row head="1">9</row></chart>)");
    EXPECT_THAT(module->types[TypeId{0}].layers, ElementsAre(Facts{{"shape", "star"}}));
    ASSERT_EQ(module->links.size(), 1);
    EXPECT_EQ(TypeId{module->links[0].type}, module->types.require("road"));
    EXPECT_THAT(module->charts[ChartId{0}].rows, ElementsAre("1"));
    EXPECT_EQ(module->charts[ChartId{0}].description, "");
}

TEST_F(Variant, MovesAndDropsPiecesOfASetUp) {
    const Session moved = Session::create(
        library, {write(R"(<scenario id="battle"><place pieces="scout" at="east"/></scenario>)"), "battle"});
    EXPECT_EQ(whereIs(moved, "guard"), "west");
    EXPECT_EQ(whereIs(moved, "scout"), "east");
    const Session fewer = Session::create(library, {write(R"(<drop piece="guard" scenario="plain"/>)")});
    EXPECT_THAT(fewer.module().pieces.ids(), ElementsAre("scout"));
    EXPECT_EQ(whereIs(fewer, "scout"), "west");
}

TEST_F(Variant, HasItsMistakesReportedInItsOwnFile) {
    EXPECT_THAT(
        [&] { variant("\n<piece id=\"guard\" strenght=\"1\"/>"); },
        failsWith("module.xml:3: <piece> has an unknown attribute \"strenght\". Did you mean \"strength\"?"));
    EXPECT_THAT([&] { variant(R"(<drop piece="gaurd"/>)"); },
                failsWith("module.xml:2: There is no <piece> \"gaurd\" here to drop."));
    EXPECT_THAT([&] { variant(R"(<drop type="unit"/>)"); },
                failsWith("(test)/units.xml:1: There is no type \"unit\"."));
    EXPECT_THAT([&] { variant(R"(<piece id="gun" type="unit"/><piece id="gun" type="unit"/>)"); },
                failsWith("already used"));
}

TEST_F(Variant, CanStandInForItsBaseAndBeExtendedInTurn) {
    write(R"(<type id="unit" strength="7"/>)", "own/test", R"(id="test" extends="test")");
    EXPECT_EQ(loadModule(library.filesOf("test"))->name, "The Test");
    EXPECT_EQ(variant("")->pieces[PieceId{0}].fact("strength"), "7");
}

TEST_F(Variant, OfAMissingModuleOrOfItselfIsRefused) {
    EXPECT_THAT([&] { library.filesOf(write("", "house", R"(id="house" extends="chess")")); },
                failsWith("extends the module \"chess\", which is not installed"));
    EXPECT_THAT([&] { library.filesOf(write("", "house", R"(id="house" extends="../installed/test")")); },
                failsWith("is not installed"));
    write("", "own/hen", R"(id="hen" extends="egg")");
    write("", "own/egg", R"(id="egg" extends="hen")");
    EXPECT_THAT([&] { library.filesOf("hen"); }, failsWith("leads back to itself"));
}

TEST_F(Variant, IsSavedWithItsBaseAndOpensWhenBothAreGone) {
    Session game = Session::create(
        library, {.module = write(R"(<type id="unit" strength="5"/>)"), .file = folder / "a.sandtable"});
    submit(game, "north", R"({"op":"edit","edit":"move","piece":"guard","to":"east"})");
    std::filesystem::remove_all(folder / "installed");
    std::filesystem::remove_all(folder / "house");
    const Session again = Session::open(library, folder / "a.sandtable");
    EXPECT_EQ(whereIs(again, "guard"), "east");
    EXPECT_EQ(again.module().pieces[PieceId{0}].fact("strength"), "5");
    EXPECT_THAT(verify(again).differences, testing::IsEmpty());
}

TEST(HardWinters, KeepsTheArticlesOfWildernessWarButNotItsLessons) {
    const ModuleFiles files = builtLibrary().filesOf("wilderness-war-hard-winters");
    const Guide guide = loadGuide(files, *loadModule(files));
    EXPECT_THAT(guide.noteOn("annus-mirabilis"), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(guide.lessons, testing::IsEmpty());
}

} // namespace
} // namespace sandtable::test
