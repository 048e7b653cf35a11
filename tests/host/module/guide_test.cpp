#include "module/guide.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Guide guideFrom(FileTexts texts, References references = References::Checked) {
    texts.emplace("module.xml", moduleXml(smallGameXml()));
    const ModuleFiles files = filesInMemory(std::move(texts));
    return loadGuide(files, *loadModule(files), references);
}

TEST(GuideFile, HasArticlesAChronologyAndLessonsInAnyOfItsParts) {
    const Guide guide =
        guideFrom({{"guide.xml", R"(<guide><include file="more.xml"/>
        <chronology track="score" by="plan"><date at="wait" value="-2"><p>Quiet.</p></date>
                                            <date at="attack" name="Noon"><p>Loud.</p></date></chronology>
        <lesson id="first-steps" script="a.script">How to begin.</lesson></guide>)"},
                   {"more.xml", R"(<part><group section="Cards"><article id="high" about="ace king">
                          <p name="Why">They
                             win.</p></article></group></part>)"},
                   {"a.script", ""}});
    EXPECT_EQ(guide.articles.at(0).section, "Cards");
    EXPECT_EQ(guide.articles.at(0).paragraphs.at(0).name, "Why");
    EXPECT_EQ(guide.noteOn("king"), "They win.");
    EXPECT_EQ(guide.noteOn("jack"), "");
    const Chronology chronology = guide.chronology.value_or(Chronology());
    EXPECT_EQ(chronology.dates.at(0).value, -2);
    EXPECT_EQ(chronology.dates.at(1).value, std::nullopt);
    EXPECT_EQ(guide.lessons.at(0).name, "First steps");
    EXPECT_EQ(guide.lessons.at(0).description, "How to begin.");
}

TEST(GuideFile, IsOptionalAndMayBeAnOlderModulesOwnPart) {
    EXPECT_TRUE(guideFrom({}).articles.empty());
    EXPECT_TRUE(guideFrom({{"module.xml", moduleXml(R"(<include file="guide.xml"/>)")},
                           {"guide.xml", R"(<part><rule number="1">Be nice.</rule></part>)"}})
                    .articles.empty());
}

TEST(GuideFile, MayNameWhatASavedGamesModuleLacks) {
    const FileTexts texts{
        {"guide.xml", R"(<guide><article id="a" about="joker"><p>New.</p></article></guide>)"}};
    EXPECT_EQ(guideFrom(texts, References::Unchecked).noteOn("joker"), "New.");
}

TEST(GuideFile, EachMistakeNamesFileLineAndRemedy) {
    const auto chronology = [](const std::string& attributes, const std::string& dates) {
        return fmt::format("<chronology {}>{}</chronology>", attributes, dates);
    };
    const std::string sound = R"(track="score" by="plan")";
    const std::string date = R"(<date at="wait"><p>A.</p></date>)";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"(<article id="a" about="guardd"><p>A.</p></article>)",
         R"(or scenario "guardd". Did you mean "guard"?)"},
        {R"(<article id="a">A.</article>)", "Put each between <p> and </p>."},
        {R"(<article id="a"><p/></article>)", "The paragraph is empty."},
        {R"(<article id="a"><p>A <b>b</b>.</p></article>)", "<p> cannot hold <b>."},
        {R"(<article id="a" sektion="b"><p>A.</p></article>)", R"(Did you mean "section"?)"},
        {R"(<article id="a"><p>A.</p></article><article id="a"><p>B.</p></article>)",
         "already used at guide.xml:2"},
        {R"(<artikle id="a"/>)", R"(Did you mean "article"?)"},
        {R"(<include file="absent.xml"/>)", R"("absent.xml" is not in the module.)"},
        {R"(<lesson id="a"/>)", R"(Add script="...".)"},
        {R"(<lesson id="a" script="../a.script"/>)", R"(The script "../a.script" is not in the module.)"},
        {chronology(R"(track="scor" by="plan")", date), R"(Did you mean "score"?)"},
        {chronology(R"(track="plan" by="plan")", date), "Name a track that holds a number."},
        {chronology(sound, ""), "The chronology has no dates."},
        {chronology(sound, date + date), R"(The date "wait" is given twice.)"},
        {chronology(sound, R"(<date at="wait 3"><p>A.</p></date>)"), "The date has 2 values for 1 tracks."},
        {chronology(sound, R"(<date at="flee"><p>A.</p></date>)"), "Use one of: wait, attack."},
        {chronology(sound, R"(<date at="wait" value="few"><p>A.</p></date>)"), "Use a whole number."},
        {chronology(sound, date) + chronology(sound, date), "Put all the dates in one."}};
    for (const auto& [xml, words] : mistakes) {
        std::vector<std::string> problems;
        try {
            guideFrom({{"guide.xml", "<guide>\n" + xml + "</guide>"}});
        } catch (const BrokenModule& broken) {
            std::ranges::transform(broken.problems(), std::back_inserter(problems), &Problem::describe);
        }
        EXPECT_THAT(problems, ElementsAre(AllOf(testing::StartsWith("guide.xml:2: "), HasSubstr(words))))
            << xml;
    }
}

} // namespace
} // namespace sandtable::test
