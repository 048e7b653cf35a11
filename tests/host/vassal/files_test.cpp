#include "plugins/vassal/table.hpp"

namespace sandtable::test::vmod {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class VassalFiles : public testing::Test {
protected:
    std::string start(const std::filesystem::path& module, const std::string& more = "") {
        return table.reply(fmt::format(R"({{"op":"new","module":"{}"{}}})", module.string(), more));
    }
    std::string open(const std::string& name, const std::string& game, const std::string& more = "") {
        writeZip(folder / name, {{"savedGame", game}, {"moduledata", "<data><name>Skirmish</name></data>"}});
        return table.reply(fmt::format(R"({{"op":"open","file":"{}"{}}})", (folder / name).string(), more));
    }

    Table table;
    const TemporaryFolder& folder = table.folder();
};

std::string twoBoards(const std::string& attributes = "") {
    const auto board = [](const std::string& name) {
        return element("Board", R"(width="400" height="300" reversible="true" name=")" + name + '"');
    };
    return element("Map",
                   R"(mapName="Main" edgeWidth="10" edgeHeight="20" allowMultiple="true" )" + attributes,
                   element("BoardPicker", "", board("West") + board("East")) +
                       element("SetupStack", R"(owningBoard="East" x="100" y="50")", slot("A")));
}

TEST_F(VassalFiles, ASaveOpensAtItsPositionWithItsOwnTraitsAndProperties) {
    write(folder, globalProperty("VP", "0") +
                      element("TurnTracker", "", element("CounterTurnLevel", R"(property="Turn")")) +
                      map("Main", stackAt(1, 1, slot("Unused"))));
    const Traits traits{shows("$N$ $VP$ $Turn$"), dynamic("N", "4", "More", "I,1")};
    EXPECT_THAT(
        open("game.vsav",
             savedGame({definition("A", traits, "a.svg", "11", "null;0;0"),
                        definition("B", {}, "a.svg", "12", "Main;9;9"),
                        definition("Boxed", {}, "a.svg", "13"), "+/20/stack/Main;200;300;12;99;11;@@0",
                        "MainBoardPicker\tField\t0\t0", "GlobalProperty\t;VP;7;Module",
                        "TURNTurnTracker0\t0|5;0;false;-1", "NOTES\tfirst|second", "SETUP_STACK\t"})),
        HasSubstr(R"("ok":true)"));
    EXPECT_EQ(table.namesAt("200,300") + ' ' + table.where("Boxed") + ' ' + table.where("Unused"),
              "B A nowhere nowhere");
    table.choose("A", "More");
    EXPECT_EQ(table.text("A"), "5 7 5");
    EXPECT_THAT(table.reply(R"({"op":"view"})"), HasSubstr(R"(first\nsecond)"));
}

TEST_F(VassalFiles, ASaveWithoutItsSetUpStacksGetsThemAndAVanishedMapOnlyWarns) {
    write(folder, map("Main", stackAt(1, 1, slot("A"))));
    EXPECT_THAT(open("game.vsav", savedGame({definition("B", {}, "a.svg", "12", "Old Map;9;9")})),
                AllOf(HasSubstr(R"("ok":true)"), HasSubstr("Old Map")));
    EXPECT_EQ(table.where("A"), "1,1");
}

TEST_F(VassalFiles, ALogIsAnEntryForEachStepAndCanBePlayedOn) {
    write(folder, map("Main", ""));
    const Traits traits{shows("$N$"), dynamic("N", "1", "More", "I,1")};
    open("game.vlog", savedGame({definition("A", traits, "a.svg", "11", "Main;100;100"),
                                 definition("B", {}, "a.svg", "12", "Main;9;9"), "SETUP_STACK\t"},
                                {{"M/11/Main/200/200/null/Main/100/100/null/pw", "CHAT* A advances"},
                                 {"D/11/$N$\t8\\\tMain;200;200;", "-/12"}}));
    EXPECT_THAT(table.reply(R"({"op":"view","at":1})"),
                AllOf(HasSubstr(R"("x":100)"), HasSubstr(R"("name":"B")")));
    EXPECT_THAT(table.reply(R"({"op":"view","at":2})"),
                AllOf(HasSubstr(R"("x":200)"), HasSubstr(R"("name":"B")")));
    EXPECT_THAT(table.news(), HasSubstr("A advances"));
    table.choose("A", "More");
    EXPECT_EQ(table.text("A") + ' ' + table.where("B"), "9 nowhere");
}

TEST_F(VassalFiles, PasswordsBecomeSidesAndAreNeverShownOrStored) {
    write(folder, map("Main", ""));
    const std::string reply = open("game.vsav",
                                   savedGame({definition("A",
                                                         {{{"attach"}, "swordfish"},
                                                          {{"restrict", "", "true"}, "swordfish"},
                                                          mask("player:", "swordfish;")},
                                                         "a.svg", "11", "Main;5;5"),
                                              "PLAYER\tswordfish\tAnn\tBlue", "SETUP_STACK\t"}),
                                   fmt::format(R"(,"into":"{}")", (folder / "game.sandtable").string()));
    EXPECT_EQ(table.namesAt("5,5"), "?");
    EXPECT_EQ(table.as("blue").namesAt("5,5"), "A");
    std::string everything = reply + table.seen() + table.news() + table.reply(R"({"op":"module"})");
    for (const auto& file : std::filesystem::directory_iterator(folder.path()))
        if (file.path().filename().string().starts_with("game.sandtable"))
            everything += readFile(file.path());
    EXPECT_THAT(everything, AllOf(HasSubstr("behaviour"), Not(HasSubstr("swordfish"))));
}

TEST_F(VassalFiles, AGameFileReopensWithItsBehaviourThoughTheModuleHasGone) {
    const std::filesystem::path module = write(
        folder, map("Main", stackAt(1, 1, slot("A", {shows("$N$"), dynamic("N", "1", "More", "I,1")}))));
    const std::string file = (folder / "game.sandtable").string();
    start(module, fmt::format(R"(,"file":"{}")", file));
    table.choose("A", "More");
    table.reply(R"({"op":"new","module":"mill-ford"})");
    std::filesystem::remove(module);
    table.reply(fmt::format(R"({{"op":"open","file":"{}"}})", file));
    table.choose("A", "More");
    EXPECT_EQ(table.text("A"), "3");
}

TEST_F(VassalFiles, PredefinedSetUpsAreScenariosAndAMissingOneWarns) {
    const auto setUp = [](const std::string& name) {
        return element("PredefinedSetup", fmt::format(R"(name="{0}" file="{0}.vsav")", name));
    };
    const auto module =
        write(folder,
              setUp("Lost") + element("PredefinedSetup", R"(name="Menu" isMenu="true")", setUp("Siege")) +
                  map("Main", ""),
              {{"Siege.vsav", savedGame({definition("A", {}, "a.svg", "1", "Main;7;8")})}});
    EXPECT_THAT(start(module, R"(,"scenario":"siege")"), HasSubstr("Set-ups whose file is missing: Lost"));
    EXPECT_EQ(table.where("A"), "7,8");
}

TEST_F(VassalFiles, BoardsAreChosenLaidSideBySideAndReversed) {
    const std::filesystem::path module = write(folder, twoBoards());
    EXPECT_THAT(start(module, R"(,"default_boards":false)"), HasSubstr(R"("needs_boards":true)"));
    start(module);
    EXPECT_EQ(table.where("A"), "nowhere");
    start(module, R"(,"boards":{"Main":[["West","East"]]})");
    EXPECT_EQ(table.where("A"), "510,70");
    start(module, R"(,"boards":{"Main":[["West"],["East/rev"]]})");
    EXPECT_EQ(table.where("A"), "310,570");
    EXPECT_THAT(start(module, R"(,"boards":{"Main":[["Eats"]]})"), HasSubstr("has no board"));
}

TEST_F(VassalFiles, AnExtensionAddsItsComponentsAndPictures) {
    const std::string added =
        R"(<VASSAL.build.module.ExtensionElement target="VASSAL.build.module.Map:Main">)" +
        stackAt(5, 5, slot("Extra", {}, "extra.svg")) + "</VASSAL.build.module.ExtensionElement>";
    writeZip(folder / "skirmish_ext/more.vmdx",
             {{"buildFile.xml", element("ModuleExtension", R"(module="Skirmish")", added)},
              {"images/extra.svg", R"(<svg width="20" height="30"/>)"}});
    start(write(folder, map("Main", "")));
    EXPECT_EQ(table.layers("Extra", "height"), "30");
}

TEST_F(VassalFiles, ALegacyBuildFileWithAByteOrderMarkOpens) {
    start(
        writeZip(folder / "old.mod", {{"buildFile", "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n" +
                                                        buildFile(map("Main", stackAt(3, 4, slot("A"))))}}));
    EXPECT_EQ(table.where("A"), "3,4");
}

TEST_F(VassalFiles, AnUntidyModuleWarnsAndOpensAndItsJavaIsOnlyNamed) {
    const std::string custom =
        "<com.example.Clock>" + globalProperty("Inside", "kept") + "</com.example.Clock><com.example.Clock/>";
    EXPECT_THAT(
        start(
            write(folder, custom + map("Main", stackAt(1, 1,
                                                       slot("A", {shows("$Inside$"), {{"prototype", "Gone"}}},
                                                            "lost.png"))))),
        AllOf(HasSubstr(R"("unsupported":["the Java class com.example.Clock"])"), HasSubstr("lost.png"),
              HasSubstr("not defined: Gone")));
    EXPECT_EQ(table.text("A"), "A kept");
}

TEST_F(VassalFiles, OddNamesBlankFilesAndOneDamagedPartRefuseNothing) {
    writeZip(folder / "skirmish_ext/bad.vmdx", {{"buildFile.xml", "<a><b>"}});
    const std::string setUps = element("PredefinedSetup", R"(name="Intro" file="1: Intro.vsav")") +
                               element("PredefinedSetup", R"(name="Broken" file="broken.vsav")");
    const auto module =
        write(folder,
              setUps + element("ChartWindow", "", element("HtmlChart", R"(fileName="blank.html")")) +
                  map("Main", stackAt(1, 1, slot(" ", {}, "lost.png"))),
              {{"1: Intro.vsav", savedGame({definition("Caf\xE9", {}, "a.svg", "1", "Main;7;8")})},
               {"broken.vsav", ""},
               {"blank.html", "\n"}});
    EXPECT_THAT(joinWords(vassal::importModule(module, folder / "made").warnings),
                AllOf(HasSubstr("bad.vmdx"), HasSubstr("Broken")));
    start(folder / "made");
    EXPECT_EQ(table.where("Café"), "7,8");
}

TEST_F(VassalFiles, DamagedAndOversizedFilesAreRefusedAndTheOpenGameStays) {
    const std::string whole = readFile(write(folder, map("Main", stackAt(1, 1, slot("A")))));
    start(folder / "skirmish.vmod");
    std::string doubling = prototype("P0", {marker("M", "")});
    for (int level = 1; level <= 40; ++level)
        doubling +=
            prototype(fmt::format("P{}", level), Traits(2, {{"prototype", fmt::format("P{}", level - 1)}}));
    const auto zip = [&](const FileTexts& files) { return writeZip(folder / "bad/bad.vmod", files); };

    EXPECT_THAT(start(folder.write("bad/cut.vmod", whole.substr(0, whole.size() / 2))), HasSubstr("damaged"));
    EXPECT_THAT(start(zip({{"readme", "x"}})), HasSubstr("no buildFile.xml"));
    EXPECT_THAT(start(zip({{"buildFile.xml", "<a>\n<b></a>"}})), HasSubstr("line 2"));
    EXPECT_THAT(start(zip({{"buildFile.xml", buildFile("")}})), HasSubstr("has no map"));
    EXPECT_THAT(start(zip({{"buildFile.xml", buildFile(map("Main", ""))}, {"../x", ""}})),
                HasSubstr("leads out of the archive"));
    EXPECT_THAT(start(zip({{"buildFile.xml", std::string(129 << 20, ' ')}})),
                HasSubstr("larger than 128 MB"));
    EXPECT_THAT(
        start(zip({{"buildFile.xml",
                    buildFile(doubling + map("Main", stackAt(1, 1, slot("A", {{{"prototype", "P40"}}}))))}})),
        HasSubstr("more than 5000 traits"));
    EXPECT_THAT(open("cut.vsav", savedGame({"SETUP_STACK\t"}).substr(0, 35)), HasSubstr("cut short"));
    EXPECT_THAT(open("odd.vsav", "!VCSKd6zz"), HasSubstr("damaged"));
    EXPECT_EQ(table.where("A"), "1,1");
}

TEST_F(VassalFiles, AnSvgMayUseTheModulesPicturesAndNoOtherFile) {
    const std::string outside = folder.write("outside.png", "outside").string();
    const auto files = vassal::filesOf(
        write(folder, map("Main", ""),
              {{"images/in.png", "inside"},
               {"images/c.svg",
                fmt::format(R"(<svg width="9" height="9"><image href="in.png"/><image href="{}"/></svg>)",
                            outside)}}));
    EXPECT_THAT(files("images/c.svg").value_or(""),
                AllOf(HasSubstr("base64,aW5zaWRl"), Not(HasSubstr("outside"))));
}

TEST_F(VassalFiles, AnImportedFolderPlaysAlikeAndAnAuthorCanAddToIt) {
    const auto module = write(
        folder, twoBoards() +
                    map("Other", stackAt(1, 1, slot("B", {shows("$N$"), dynamic("N", "1", "More", "I,1")})) +
                                     deckAt("Pile", 9, 9, "")));
    const vassal::Imported made = vassal::importModule(module, folder / "made");
    EXPECT_EQ(fmt::format("{} {} {}", made.boards, made.pieceTypes, made.scenarios), "3 2 1");
    EXPECT_THAT([&] { vassal::importModule(module, folder / "made"); }, failsWith("already exists"));
    EXPECT_THAT([&] { vassal::importModule(module, folder / "made/missing/.."); },
                failsWith("already exists"));
    folder.write("made/types.xml", replaced(readFile(folder / "made/types.xml"), "</part>",
                                            R"(<type id="flag" name="Flag" addable="yes"/></part>)"));

    start(folder / "made");
    table.choose("B", "More");
    table.drag("new flag", 50, 60);
    EXPECT_EQ(table.text("B") + ' ' + table.where("Flag"), "2 50,60");
}

} // namespace
} // namespace sandtable::test::vmod
