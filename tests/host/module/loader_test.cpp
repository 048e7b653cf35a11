#include "support/support.hpp"

#include <zip.h>

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> problemsIn(FileTexts files) {
    std::vector<std::string> described;
    try {
        loadModule(filesInMemory(std::move(files)));
    } catch (const BrokenModule& broken) {
        for (const Problem& problem : broken.problems())
            described.push_back(problem.describe());
    }
    return described;
}

struct Mistake {
    const char* name;
    const char* xml;
    const char* message;
    const char* remedy;
};

class ModuleMistake : public testing::TestWithParam<Mistake> {};

TEST_P(ModuleMistake, NamesFileLineAndRemedy) {
    const std::string sound =
        R"(<property id="cost" holds="integer"/><type id="unit" pool="box"/><pool id="box"/>)";
    EXPECT_THAT(problemsIn({{"module.xml", moduleXml(sound + "\n" + GetParam().xml)}}),
                ElementsAre(AllOf(testing::StartsWith("module.xml:3: "), HasSubstr(GetParam().message),
                                  HasSubstr(GetParam().remedy))));
}

INSTANTIATE_TEST_SUITE_P(
    Loader, ModuleMistake,
    testing::Values(
        Mistake{"Syntax", R"(<pool id=cup/>)", "not well formed", "quotes"},
        Mistake{"UnknownElement", R"(<peice id="a"/>)", "<peice> does not belong", "Move or remove it"},
        Mistake{"MisspeltProperty", R"(<pool id="cup" costs="1"/>)", R"(unknown attribute "costs")",
                R"(Did you mean "cost"?)"},
        Mistake{"RepeatedAttribute", R"(<pool id="cup" cost="1" cost="2"/>)", "twice", "Remove one"},
        Mistake{"NotANumber", R"(<pool id="cup" cost="1.5"/>)", R"(cannot be "1.5")", "whole number"},
        Mistake{"MissingId", R"(<pool/>)", R"(has no "id")", "Add id="},
        Mistake{"BadId", R"(<pool id="a cup"/>)", "cannot be an id", "Use only"},
        Mistake{"RepeatedId", R"(<pool id="box"/>)", "already used at module.xml:2", "another id"},
        Mistake{"UnknownType", R"(<piece id="a" type="unot"/>)", R"(no type "unot")",
                R"(Did you mean "unit"?)"},
        Mistake{"UnknownPool", R"(<piece id="a" type="unit" pool="bax"/>)", R"(no place "bax")",
                R"(Did you mean "box"?)"},
        Mistake{"TypeExtendsItself", R"(<type id="a" extends="a"/>)", "before this one", "unit"},
        Mistake{"OwnerlessHand", R"(<hand id="hand"/>)", "has none", "Add owner="},
        Mistake{"OffTheBoard", R"(<board id="b" width="9" height="9"><space id="s" x="10" y="1"/></board>)",
                R"("x" cannot be)", "0 to 9"},
        Mistake{"MissingPicture", R"(<board id="b" width="9" height="9" image="map.png"/>)", "map.png",
                "Put it there"},
        Mistake{"RaggedChart", R"(<chart id="c" columns="a b"><row head="1">7</row></chart>)",
                "1 cells for 2 columns", "one cell for each"},
        Mistake{"TrackStartOutOfRange", R"(<track id="t" least="1" most="3" start="4"/>)", "start",
                "from 1 to 3"},
        Mistake{"PlacedTwice",
                R"(<piece id="a" type="unit"/><setup id="s"><place at="box" pieces="a a"/></setup>)",
                "placed twice", "Remove it"},
        Mistake{"BuiltInName", R"(<property id="width"/>)", "built in", "another id"},
        Mistake{"NotAColour", R"(<seat id="east" colour="blurple"/>)", "not a colour", "#rrggbb"},
        Mistake{"UnknownCondition", R"(<type id="a"><layer text="a" when="cast=1"/></type>)",
                "cannot be tested", "cost"},
        Mistake{"UnknownUse", R"(<property id="speed" shown-as="rating total"/>)", R"(shown as "total")",
                "rating, tally, rank, alias"},
        Mistake{"UnknownAlignment", R"(<type id="a"><layer text="a" align="middle"/></type>)", "middle",
                "left"},
        Mistake{"AngleInWords", R"(<type id="a"><layer text="a" angle="steep"/></type>)", "steep",
                "whole number"},
        Mistake{"MarkupInText", R"(<description>a <b>bold</b> plan</description>)", "cannot hold <b>",
                "remove"},
        Mistake{
            "GridOffTheBoard",
            R"(<board id="b" width="9" height="9"><hex-grid columns="2" rows="2" spacing="20" x="1" y="1" type="unit"/></board>)",
            "off the board", "Enlarge"},
        Mistake{"MissingInclude", R"(<include file="more.xml"/>)", "more.xml", "Put it in"},
        Mistake{"IncludeCycle", R"(<include file="module.xml"/>)", "go round in a circle", "Remove one"}),
    [](const auto& tested) { return tested.param.name; });

TEST(Loader, RefusesAFileThatIsIncludedTwice) {
    EXPECT_THAT(problemsIn({{"module.xml", moduleXml(R"(<include file="a.xml"/><include file="a.xml"/>)")},
                            {"a.xml", "<part/>"}}),
                testing::ElementsAre(testing::HasSubstr("\"a.xml\" is included twice")));
}

TEST(Loader, ReportsEveryProblemInEveryFile) {
    EXPECT_THAT(problemsIn({{"module.xml", moduleXml("<include file=\"a.xml\"/>\n<pool/>")},
                            {"a.xml", "<part>\r\n\r\n<track/></part>"}}),
                ElementsAre(HasSubstr("a.xml:3: "), HasSubstr("module.xml:3: ")));
}

TEST(Loader, RefusesANewerFormat) {
    EXPECT_THAT(problemsIn({{"module.xml", R"(<module format="2" id="a"><novelty/></module>)"}}),
                ElementsAre(HasSubstr("newer Sandtable")));
}

TEST(Loader, FactsPassFromTypeToGroupToPiece) {
    const auto module = moduleFrom(R"(
        <piece id="plain" type="heavy"/>
        <group type="heavy" speed="3"><piece id="grouped"/><piece id="own" speed="4"/></group>
        <type id="unit" pool="box" speed="1" armour="1"/> <type id="heavy" extends="unit" armour="2"/>
        <property id="speed"/> <property id="armour"/> <pool id="box"/>)");
    const auto fact = [&](const char* piece, const char* key) {
        return module->pieces[module->pieces.require(piece)].fact(key);
    };
    EXPECT_EQ(fact("plain", "speed"), "1");
    EXPECT_EQ(fact("plain", "armour"), "2");
    EXPECT_EQ(fact("grouped", "speed"), "3");
    EXPECT_EQ(fact("own", "speed"), "4");
}

TEST(Loader, AModulesOwnPropertyKeepsANameThatTheFormatLaterTook) {
    const std::string option = R"(<option id="fog" warning="Thick"/>)";
    EXPECT_EQ(moduleFrom(option)->options[OptionId{0}].warning, "Thick");
    const auto older = moduleFrom(R"(<property id="warning"/>)" + option);
    EXPECT_EQ(older->options[OptionId{0}].warning, "");
    EXPECT_EQ(older->options[OptionId{0}].fact("warning"), "Thick");
}

TEST(Loader, ReadsFilesAsWindowsEditorsSaveThem) {
    const std::string latin = replaced(moduleXml("", "name=\"Qu\xE9"
                                                     "bec\""),
                                       "\n", "\r\n");
    std::string littleEndian = "\xFF\xFE";
    std::string bigEndian = "\xFE\xFF";
    for (const char letter : latin) {
        littleEndian += {letter, '\0'};
        bigEndian += {'\0', letter};
    }
    for (const std::string& bytes :
         {latin, littleEndian, bigEndian, "\xEF\xBB\xBF" + moduleXml("", "name=\"Québec\"")})
        EXPECT_EQ(loadModule(filesInMemory({{"module.xml", bytes}}))->name, "Québec");
}

TEST(Loader, DoesNotReadOutsideTheModulesFolder) {
    const TemporaryFolder folder;
    folder.write("outside.xml", "<part/>");
    folder.write("game/module.xml", moduleXml(R"(<include file="../outside.xml"/>)"));
    EXPECT_THAT([&] { loadModule(openModuleFiles(folder / "game")); }, failsWith("is not in the module"));
}

TEST(Loader, ReadsAnArchiveOfTheFolderOrOfItsContents) {
    const TemporaryFolder folder;
    const std::string main = moduleXml(R"(<include file="more.xml"/>)");
    const std::string more = R"(<part><pool id="cup"/></part>)";
    for (const std::string prefix : {"", "game/"}) {
        const auto file = folder / fmt::format("{}.zip", prefix.size());
        zip_t* archive = zip_open(file.c_str(), ZIP_CREATE, nullptr);
        zip_file_add(archive, (prefix + "module.xml").c_str(),
                     zip_source_buffer(archive, main.data(), main.size(), 0), 0);
        zip_file_add(archive, (prefix + "more.xml").c_str(),
                     zip_source_buffer(archive, more.data(), more.size(), 0), 0);
        ASSERT_EQ(zip_close(archive), 0);
        EXPECT_THAT(loadModule(openModuleFiles(file))->places.ids(), ElementsAre("cup"));
    }
    EXPECT_THAT([&] { openModuleFiles(folder.write("text.zip", "no archive")); },
                failsWith("nor a ZIP archive"));
}

} // namespace
} // namespace sandtable::test
