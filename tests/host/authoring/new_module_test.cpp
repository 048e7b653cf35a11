#include "authoring/new_module.hpp"
#include "authoring/pack.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;

/// Every picture is 1000 by 600. A sheet's counters are its file's words, and "-" is a blank one.
PictureTools fakePictures() {
    return {[](const std::filesystem::path& file) {
                readFile(file);
                return PictureSize{1000, 600};
            },
            [](const std::filesystem::path& file, const SheetLayout&) {
                std::vector<std::string> counters = splitWords(readFile(file));
                std::ranges::replace(counters, "-", "");
                return counters;
            }};
}

class NewModules : public testing::Test {
protected:
    std::string file(const char* name, const std::string& bytes) const {
        return folder.write(name, bytes).string();
    }
    std::shared_ptr<const Module> make(NewModule wanted) const {
        std::filesystem::remove_all(made);
        wanted.folder = made.string();
        createModule(wanted, fakePictures());
        return loadModule(openModuleFiles(made));
    }
    std::shared_ptr<const Module> fromList(const std::string& bytes) const {
        return make({.grid = "hex:9x9", .counters = {file("list.csv", bytes)}});
    }

    TemporaryFolder folder;
    std::filesystem::path made = folder / "Rivière War";
};

TEST_F(NewModules, AGridIsSpreadOverTheMap) {
    const auto module = make({.map = file("Scan.JPEG", "a map"), .grid = "square:10x6"});
    EXPECT_EQ(module->id, "riviere-war");
    EXPECT_EQ(readFile(made / module->boards[BoardId{0}].image), "a map");
    EXPECT_EQ(module->places[module->places.require("0101")].centre, (Point{50, 50}));
    EXPECT_EQ(module->places[module->places.require("1006")].centre, (Point{950, 550}));
    EXPECT_THAT(module->seats.ids(), ElementsAre("red", "blue"));
}

TEST_F(NewModules, ASheetIsCutUpWithItsBacksMirroredAndItsBlanksLeftOut) {
    const auto module = make({.counters = {"Union=" + file("front.png", "a b -  c - -")},
                              .backs = {file("back.png", "- - A  - - C")},
                              .sheet = "3x2"});
    EXPECT_THAT(module->pieces.ids(), ElementsAre("union-1", "union-2", "union-3"));
    const auto picture = [&](int piece, const char* fact) {
        return readFile(made / module->pieces[PieceId{piece}].fact(fact));
    };
    EXPECT_EQ(picture(0, "picture") + picture(0, "back-picture") + picture(2, "picture") +
                  picture(2, "back-picture"),
              "aAcC");
    EXPECT_THAT(module->types[module->pieces[PieceId{1}].type].faces, ElementsAre("front"));
    EXPECT_EQ(module->pieces[PieceId{1}].owner, module->seats.require("union"));
}

TEST_F(NewModules, AListGivesCountersTheirSidesRatingsAndPlaces) {
    const auto module = fromList(
        "Name,Side,Count,Attack,Type,Hex\n\"Guards, 1st\",Québec,1,4,Foot & <horse>,304\nLevy,Crown,2,1,,\n");
    EXPECT_THAT(module->seats.ids(), ElementsAre("quebec", "crown"));
    EXPECT_THAT(module->pieces.ids(), ElementsAre("guards-1st", "levy", "levy-2"));
    EXPECT_EQ(module->pieces[PieceId{0}].fact("counter-type"), "Foot & <horse>");
    EXPECT_TRUE(module->properties[module->properties.require("attack")].numeric());
    EXPECT_EQ(whereIs(Session::create(builtLibrary(), {.module = made.string()}), "guards-1st"), "0304");
}

TEST_F(NewModules, AHeadingThatIsAlsoAnAttributeStaysARating) {
    const auto module = fromList("Name,Advances,Dice\nGuards,2,3\n");
    EXPECT_EQ(module->pieces[PieceId{0}].fact("counter-advances"), "2");
    EXPECT_TRUE(module->tracks[TrackId{0}].advances);
}

TEST_F(NewModules, AListAsSpreadsheetsSaveItMakesTheSameModule) {
    const FileTexts clean = fromList("Name,Side,Attack\nBéarn,French,3\nLevy,British,1\n")->sources;
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string("Name\tSide\tAttack\r\nB\xE9"
                                         "arn\tFrench\t3\r\nLevy\tBritish\t1\r\n"))
        utf16 += {letter, '\0'};
    for (const std::string& saved :
         {std::string("\xEF\xBB\xBFName,Side,Attack\r\nBéarn,French,3\r\nLevy,British,1"),
          std::string("Name;Side;Attack\r\nB\xE9"
                      "arn;French;3\r\nLevy;British;1\r\n;;\r\n"),
          std::string("Order of battle\n\nName;Side;Attack\nBéarn;French;3,0\nLevy;British;1,00\n"),
          std::string("Name,Side,Attack\nBéarn,French,3\nLevy,British,1\nTOTAL:,,4\n"),
          std::string("```csv\nName,Side,Attack\nBéarn,French,3\nLevy,British,1\n```\n"),
          std::string("sep=;\nName;Side;Attack;;\nBéarn;French;3;;\n\nLevy;British;1\n"),
          std::string("\"NAME\" , \"side\",Attack\r\"Béarn \",French\u00A0, 3\rLevy,British,\"1\"\r"), utf16})
        EXPECT_EQ(fromList(saved)->sources, clean) << saved;
}

TEST_F(NewModules, BadInputIsNamedAndLeavesNothingBehind) {
    EXPECT_THAT([&] { fromList("Title,Side\nA,B\n"); },
                failsWith("has no column \"name\". Its headings are: Title, Side."));
    EXPECT_THAT([&] { fromList("Name,Count\nA,1\n\nB,many\n"); },
                failsWith("row 4: the count cannot be \"many\""));
    EXPECT_THAT([&] { fromList("Name\n\"A\n"); }, failsWith("row 2: a quotation mark is never closed"));
    EXPECT_THAT([&] { fromList("Name\nA,B\n"); }, failsWith("row 2: \"B\" is in a column with no heading"));
    EXPECT_THAT([&] { fromList("Name,Picture\nA,a.png\n"); }, failsWith("row 2: Cannot read"));
    EXPECT_THAT([&] { fromList("Name,At\nA,9999\n"); }, failsWith("There is no place \"9999\""));
    EXPECT_THAT([&] { make({.counters = {file("list.csv", "Name,At\nA,0101\n")}}); },
                failsWith("A starts at 0101, but the map has no grid"));
    EXPECT_THAT([&] { fromList("PK\3\4"); }, failsWith("is a workbook. Save it as CSV."));
    EXPECT_THAT([&] { make({.grid = "triangle:3x3"}); }, failsWith("There is no grid \"triangle\""));
    EXPECT_THAT([&] { make({.counters = {file("sheet.png", "a")}}); }, failsWith("--sheet 10x6"));
    EXPECT_FALSE(std::filesystem::exists(made));
    EXPECT_THAT([&] { createModule({folder.path().string()}, fakePictures()); }, failsWith("already exists"));
}

TEST_F(NewModules, APackedModuleLeavesStraysOutAndIsInstalledAsItIs) {
    make({.map = file("map.png", "a map")});
    for (const char* stray : {".git/config", "test.sandtable", "rules.so", "module.xml~"})
        folder.write(std::string("Rivière War/") + stray, "private");
    std::filesystem::create_symlink(file("secret", "private"), made / "linked.txt");
    std::filesystem::create_directory(folder / "modules");
    const std::filesystem::path archive = folder / "modules/riviere-war.zip";
    EXPECT_EQ(packModule(builtLibrary(), made, archive), 4); // the map, two XML files and the schema
    const std::string first = readFile(archive);
    packModule(builtLibrary(), made, archive);
    EXPECT_EQ(readFile(archive), first);

    const Library library{{folder / "modules"}, {}};
    EXPECT_THAT(library.installed(), ElementsAre("riviere-war"));
    EXPECT_EQ(library.filesOf("riviere-war")("map.png"), "a map");
    EXPECT_THAT([&] { packModule(builtLibrary(), made, folder / "secret"); },
                failsWith("is not an archive of this module"));
    folder.write("other/module.xml", moduleXml(""));
    EXPECT_THAT([&] { packModule(library, folder / "other", archive); },
                failsWith("is not an archive of this module"));
    folder.write("other/module.xml", moduleXml(R"(<include file="units.bak"/>)"));
    folder.write("other/units.bak", "<part/>");
    EXPECT_THAT([&] { packModule(library, folder / "other", folder / "other.zip"); },
                failsWith("needs units.bak"));
}

} // namespace
} // namespace sandtable::test
