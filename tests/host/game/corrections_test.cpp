#include "game/corrections.hpp"
#include "game/verify.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

class Corrections : public testing::Test {
protected:
    void install(const std::string& body) const { folder.write("box/module.xml", moduleXml(body)); }
    void correct(const std::string& from, const std::string& to) const {
        install(replaced(smallGameXml(), from, to));
    }
    void reopen() { game = Session::open(builtLibrary(), file); }
    void update() { submit(game, "north", R"({"op":"update"})"); }

    TemporaryFolder folder;
    std::filesystem::path file = folder / "a.sandtable";
    Session game = Session::create(
        builtLibrary(),
        {.module = folder.write("box/module.xml", moduleXml(smallGameXml())).parent_path().string(),
         .file = file});
};

TEST_F(Corrections, AChangedModuleIsToldOfButNotUsedUnasked) {
    correct(R"(<piece id="guard"/>)", R"(<piece id="guard" strength="3"/>)");
    reopen();
    EXPECT_THAT(textField(game.view({}), "notice"), HasSubstr("Guard: strength from 2 to 3."));
    EXPECT_EQ(game.module().pieces[PieceId{0}].fact("strength"), "2");
}

TEST_F(Corrections, AChangeOfLayoutOrLineEndingsIsNoDifference) {
    install("\r\n<!-- tidied -->\r\n" + smallGameXml());
    reopen();
    EXPECT_EQ(game.view({})["notice"], "");
}

TEST_F(Corrections, AMissingOrBrokenModuleLeavesTheGameWhole) {
    const Json pieces = game.view({})["pieces"];
    install("<pool/>");
    reopen();
    EXPECT_THAT(textField(game.view({}), "notice"), HasSubstr("has errors, such as module.xml:2"));
    EXPECT_THROW(update(), Error);
    std::filesystem::remove_all(folder / "box");
    reopen();
    EXPECT_THAT(textField(game.view({}), "notice"), HasSubstr("is not installed"));
    EXPECT_EQ(game.view({})["pieces"], pieces);
}

TEST_F(Corrections, TheTableIsCarriedOverByIdAndTheOldModuleIsStillBehindIt) {
    submit(game, "north", R"({"op":"edit","edit":"move","piece":"scout","to":"east"})");
    submit(game, "north", R"({"op":"edit","edit":"add","type":"flag","to":"middle"})");
    submit(game, "north", R"({"op":"edit","edit":"set","track":"score","value":7})");
    install(R"(<track id="weather" values="fair foul" start="foul"/>)" +
            replaced(replaced(smallGameXml(), R"(<piece id="guard"/>)",
                              R"(<piece id="cook"/><piece id="gunner"/>)"),
                     R"(<space id="west")", R"(<space id="cape" x="9" y="9"/><space id="west")"));
    update();
    submit(game, "south", R"({"op":"edit","edit":"move","piece":"cook","to":"cape"})");
    reopen();
    EXPECT_EQ(game.view({})["notice"], "");
    EXPECT_EQ(game.view({})["tracks"], Json({{"score", 7}, {"weather", "foul"}}));
    for (const auto& [piece, place] : std::map<std::string, std::string>{
             {"scout", "east"}, {"flag.1", "middle"}, {"cook", "cape"}, {"gunner", "west"}})
        EXPECT_EQ(whereIs(game, piece), place);
    EXPECT_THAT(story(game),
                AllOf(HasSubstr("New pieces: Cook, Gunner."), HasSubstr("Removed pieces: Guard.")));

    submit(game, "south", R"({"op":"undo"})");
    EXPECT_THAT([&] { submit(game, "north", R"({"op":"undo"})"); }, failsWith("rewind"));
    submit(game, "south", R"({"op":"rewind","entry":4})");
    reopen();
    EXPECT_EQ(whereIs(game, "guard"), "west");
    EXPECT_THAT(verify(game).differences, testing::IsEmpty());
}

TEST_F(Corrections, WhatIsInUseAndHasNoPlaceInTheNewModuleIsNamed) {
    submit(game, "north", R"({"op":"edit","edit":"move","piece":"scout","to":"east"})");
    submit(game, "north", R"({"op":"edit","edit":"set","track":"score","value":7})");
    const std::vector<std::array<const char*, 3>> cases{
        {R"(<piece id="scout"/>)", "", "Return Scout to West first"},
        {R"(id="east")", R"(id="orient")", "no place \"east\""},
        {R"(most="20")", R"(most="5")", "Score cannot be 7"},
        {"<deck", R"(<seat id="east"/><deck)", "other seats"}};
    for (const auto& [from, to, fault] : cases) {
        correct(from, to);
        EXPECT_THAT([&] { update(); }, failsWith(fault));
    }
    EXPECT_EQ(game.journal().head(), 3);
}

TEST(CorrectedRules, AChangedChartIsNamedByItsCellAndUsedInTheMiddleOfAMove) {
    const TemporaryFolder folder;
    const std::string printed = readFile(builtLibrary().locate("mill-ford") / "module.xml");
    Session game =
        Session::create(builtLibrary(), {.module = folder.write("box/module.xml", printed).string()});
    submit(game, "", R"({"op":"edit","edit":"move","piece":"blue-foot-2","to":"0205"})");
    act(game, "red", "choose", "red-horse");

    const Chart& chart = game.module().charts[ChartId{0}];
    const std::string row = fmt::format(R"(<row head="{}">)", chart.rows.front());
    const std::string cell =
        fmt::format("row {}, column {} from 0 to 2", chart.rows.front(), chart.columns.front());
    folder.write("box/module.xml", replaced(printed, row + '0', row + '2'));
    EXPECT_THAT(compareWithInstalled(game).differences, testing::ElementsAre(HasSubstr(cell)));
    submit(game, "red", R"({"op":"update"})");
    game.givenAnswers().dice = {1};
    act(game, "red", "attack", "blue-foot-2");
    EXPECT_THAT(story(game), HasSubstr("Levy is worn."));
}

} // namespace
} // namespace sandtable::test
