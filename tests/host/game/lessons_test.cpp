#include "game/lessons.hpp"
#include "game/protocol.hpp"
#include "game/script.hpp"
#include "game/verify.hpp"
#include "module/guide.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

#include <regex>
#include <set>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr Viewer everything{0, true};

Session lesson(const std::string& id) {
    return startLesson(builtLibrary(), {.module = "wilderness-war"}, id);
}

Json stepsOf(const Session& game) {
    return lessonView(game, {}, {})["lesson"]["steps"];
}

void takeOver(Session& game, const Json& step) {
    game.submit(SeatId{0}, {{"op", "rewind"}, {"entry", step["entry"]}});
}

int track(const Session& game, const std::string& id) {
    return game.table().track(game.module().tracks.require(id));
}

Guide installedGuide() {
    const ModuleFiles files = openModuleFiles(builtLibrary().locate("wilderness-war"));
    return loadGuide(files, *loadModule(files));
}

class Client {
public:
    Json send(const Json& request) { return parseJson(protocol_.handle(dumpJson(request))); }
    std::string errorOf(const Json& request) { return textField(send(request), "error", ""); }

private:
    Protocol protocol_{builtLibrary()};
};

TEST(Playbook, TheLessonsMeetTheirOwnExpectations) {
    checkGuide(builtLibrary(), "wilderness-war", rulesOf("wilderness-war")->module());
}

TEST(Playbook, BraddockIsAmbushedAndHisArmyGetsBackToItsStockade) {
    const Session game = lesson("monongahela");
    EXPECT_THAT(story(game),
                AllOf(HasSubstr("total 7. Steps inflicted: 4."), HasSubstr("total 0. Steps inflicted: 1.")));
    EXPECT_EQ(whereIs(game, "braddock"), "eliminated");
    EXPECT_EQ(whereIs(game, "beaujeu"), "eliminated");
    EXPECT_EQ(whereIs(game, "br-44th"), "gists-station");
    EXPECT_EQ(track(game, "vp"), 1);
}

TEST(Playbook, DumasBurnsAugustaAtTheSecondAttempt) {
    const Session game = lesson("shenandoah");
    EXPECT_THAT(story(game), AllOf(HasSubstr("The British win the battle at Augusta."),
                                   HasSubstr("The French win the battle at Augusta."),
                                   HasSubstr("A French Raided marker is placed at Augusta.")));
    EXPECT_EQ(track(game, "vp"), 1) << "nothing is scored before the year ends";
    EXPECT_EQ(whereIs(game, "fr-mingo-1"), "french-reserve");
    EXPECT_EQ(whereIs(game, "fr-shawnee-1"), "ohio-forks");
}

TEST(Playbook, AmherstLandsAndBesiegesLouisbourg) {
    const Session game = lesson("louisbourg");
    EXPECT_THAT(story(game), AllOf(HasSubstr("(shifted for Fieldworks)"), HasSubstr("-1 landing"),
                                   HasSubstr("The British lay siege to Louisbourg.")));
    EXPECT_EQ(whereIs(game, "drucour"), "louisbourg");
    EXPECT_EQ(track(game, "vp"), 4);
}

TEST(Playbook, WolfeAndMontcalmFallAtQuebec) {
    const Session game = lesson("quebec");
    EXPECT_THAT(story(game), AllOf(HasSubstr("strength 34 against 23"), HasSubstr("Steps inflicted: 8."),
                                   HasSubstr("Steps inflicted: 4."), HasSubstr("The British gain 1 VP"),
                                   HasSubstr("The British lay siege to Québec.")));
    EXPECT_EQ(whereIs(game, "wolfe"), "eliminated");
    EXPECT_EQ(whereIs(game, "montcalm"), "eliminated");
    EXPECT_EQ(whereIs(game, "vaudreuil"), "becancour");
}

TEST(Playbook, TheFrenchLeadByFiveAfter1757) {
    const Session game = lesson("1757");
    EXPECT_EQ(track(game, "year"), 1758);
    EXPECT_EQ(track(game, "vp"), 5);
    EXPECT_EQ(whereIs(game, "br-1st-royal"), "eliminated");
}

TEST(Playbook, EveryCardScenarioAndSideHasItsArticle) {
    const Guide guide = installedGuide();
    const auto module = rulesOf("wilderness-war")->module();
    std::vector<std::string> subjects = module->scenarios.ids();
    subjects.insert(subjects.end(), {"french", "british"});
    for (int card = 1; card <= 70; ++card)
        subjects.push_back(fmt::format("card-{}", card));
    for (const std::string& id : subjects)
        EXPECT_THAT(guide.noteOn(id), Not(IsEmpty())) << id;
    for (const Article& article : guide.articles)
        for (const std::string& id : article.about)
            if (const PieceId card = module->pieces.find(id); card != PieceId::None) {
                EXPECT_EQ(article.name, module->pieces[card].name);
            }
}

TEST(Playbook, EveryRuleThatTheGuideCitesHasAStatement) {
    const Guide guide = installedGuide();
    std::string prose;
    for (const Article& article : guide.articles)
        for (const Paragraph& paragraph : article.paragraphs)
            prose += paragraph.text + ' ';
    for (const Lesson& one : guide.lessons)
        prose += dumpJson(stepsOf(lesson(one.id)));
    const auto module = rulesOf("wilderness-war")->module();
    const std::regex number(R"(\d+\.\d+)");
    for (std::sregex_iterator cited(prose.begin(), prose.end(), number), end; cited != end; ++cited)
        EXPECT_EQ(std::ranges::count(module->statements, cited->str(), &RuleStatement::number), 1)
            << cited->str();
}

class EachLesson : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Playbook, EachLesson,
                         testing::Values("monongahela", "shenandoah", "louisbourg", "quebec", "1757"),
                         [](const auto& test) { return std::string(test.param); });

TEST_P(EachLesson, CanBePlayedOnFromEveryStep) {
    constexpr int actionsPlayed = 25;
    for (const Json& step : stepsOf(lesson(GetParam()))) {
        SCOPED_TRACE(textField(step, "title"));
        Session game = lesson(GetParam());
        takeOver(game, step);
        EXPECT_THAT(game.view(everything)["findings"], IsEmpty());
        EXPECT_THAT(textField(game.view(everything), "prompt"), Not(HasSubstr("by hand")));
        Random random(1, step["entry"]);
        for (int played = 0; played < actionsPlayed && !game.table().result(); ++played) {
            const std::string acting = game.view({})["acting"].at(0);
            const Json actions = game.view(seatOf(game, acting))["actions"];
            ASSERT_THAT(actions, Not(IsEmpty())) << story(game);
            const Json& action = actions[random.below(actions.size())];
            act(game, action["seat"], action["verb"], textField(action, "target", ""));
        }
    }
}

TEST_P(EachLesson, NeitherItsSetUpNorTakingItOverIsAnOverride) {
    Session game = lesson(GetParam());
    takeOver(game, stepsOf(game)[1]);
    const Verification report = verify(game);
    EXPECT_THAT(report.overrides, IsEmpty());
    EXPECT_THAT(report.rewinds, IsEmpty());
    EXPECT_THAT(report.differences, IsEmpty());
}

TEST(Lesson, DiceAreLeftToChanceOnceItIsTakenOver) {
    std::set<std::string> stories;
    for (int attempt = 0; attempt < 20; ++attempt) {
        Session game = lesson("shenandoah");
        EXPECT_EQ(game.view({})["seeded"], false);
        takeOver(game, stepsOf(game)[0]);
        act(game, "french", "event", "card-26"); // which rolls a die
        stories.insert(story(game));
    }
    EXPECT_GT(stories.size(), 1);
}

TEST(Lesson, TheLogKeepsOnlyTheStepsBeforeTheTakeOver) {
    Session game = lesson("monongahela");
    takeOver(game, stepsOf(game)[1]);
    EXPECT_THAT(story(game),
                AllOf(HasSubstr("Lesson: Braddock forms a force"), Not(HasSubstr("Lesson: Ambush!")),
                      HasSubstr("The learner took over the lesson.")));
    takeOver(game, stepsOf(game)[0]);
    EXPECT_EQ(verify(game).rewinds.size(), 1) << "only the first rewind is free";
}

TEST(Lesson, ItsStepsSurviveReopeningAndItsFileTakesFurtherPlay) {
    const TemporaryFolder folder;
    const std::string file = (folder / "a.sandtable").string();
    Client client;
    const Json begun = client.send({{"op", "new"},
                                    {"module", "wilderness-war"},
                                    {"lesson", "quebec"},
                                    {"file", file},
                                    {"players", {{"french", "Ann"}}}});
    EXPECT_EQ(begun["players"], Json({{"french", "Ann"}, {"british", "Ann"}}));
    const Json fresh = client.send({{"op", "lesson"}})["lesson"];
    EXPECT_EQ(fresh["name"], "The Plains of Abraham");
    EXPECT_EQ(fresh["steps"][0]["place"], "ile-d-orleans");
    client.send(
        {{"op", "comment"}, {"seat", "french"}, {"text", "A comment is no step, and takes nothing over."}});

    Client later;
    later.send({{"op", "open"}, {"file", file}});
    EXPECT_EQ(later.send({{"op", "lesson"}})["lesson"], fresh);
    EXPECT_EQ(fresh["taken_over"], false);
    EXPECT_EQ(later.errorOf({{"op", "act"}, {"seat", "french"}, {"verb", "event"}, {"target", "card-23"}}),
              "");
    later.send({{"op", "open"}, {"file", file}});
    EXPECT_EQ(later.send({{"op", "lesson"}})["lesson"]["taken_over"], true);
}

TEST(Lesson, BadRequestsAreExplained) {
    const TemporaryFolder folder;
    Client client;
    const auto errorWith = [&](const Json& more) {
        Json request{{"op", "new"}, {"module", "wilderness-war"}, {"lesson", "quebec"}};
        request.update(more);
        return client.errorOf(request);
    };
    EXPECT_THAT(errorWith({{"lesson", "qebec"}}), HasSubstr("Did you mean \"quebec\"?"));
    EXPECT_THAT(errorWith({{"module", "mill-ford"}}), HasSubstr("The module has none."));
    EXPECT_THAT(errorWith({{"seed", 1}}), HasSubstr("its own scenario, options and dice"));
    EXPECT_THAT(errorWith({{"players", {{"spanish", "Ann"}}}}), HasSubstr("no seat \"spanish\""));
    const auto taken = folder.write("a.sandtable", "mine");
    EXPECT_THAT(errorWith({{"file", taken.string()}}), HasSubstr("already exists"));
    EXPECT_EQ(readFile(taken), "mine");
    EXPECT_EQ(errorWith(Json::object()), "");
    EXPECT_THAT(client.errorOf({{"op", "rewind"}, {"seat", "french"}, {"entry", 9999}}),
                HasSubstr("no entry 9999"));
    EXPECT_THAT(client.errorOf({{"op", "guide"}, {"at", 9999}}), HasSubstr("no entry 9999"));
}

/// Mill Ford in a folder of the test's own, with whatever guide the test gives it.
class OwnGuide : public testing::Test {
protected:
    void SetUp() override {
        folder.write("module.xml", readFile(builtLibrary().locate("mill-ford") / "module.xml"));
    }
    std::string location() const { return folder.path().string(); }
    Session play(const std::string& script) const {
        folder.write("guide.xml", R"(<guide><lesson id="one" script="one.script"/></guide>)");
        folder.write("one.script", script);
        return startLesson(builtLibrary(), {.module = location()}, "one");
    }

    TemporaryFolder folder;
    Client client;
};

TEST_F(OwnGuide, AStepHasATitleAPlaceAndText) {
    const Json steps =
        stepsOf(play("scenario crossing\nstep At the mill @0703\n> Room 3 # of 4\n\n>is <b>here</b>."));
    EXPECT_EQ(
        steps,
        parseJson(
            R"([{"entry":2,"title":"At the mill","place":"0703","text":"Room 3 # of 4 is <b>here</b>."}])"));
}

TEST_F(OwnGuide, AScriptIsHeldToItsModuleAndToOneUnseededGame) {
    const std::string step = "step One\n> Text\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"module wilderness-war\nscenario early-war\n" + step,
         "one.script:1: A lesson can name only its own module"},
        {"module ../other\n", "one.script:1: A lesson can name only its own module"},
        {"seed 1\nscenario crossing\n" + step, "one.script:1: A lesson cannot have a seed"},
        {"scenario crossing\nscenario crossing\n" + step, "one.script:2: A lesson is one game"},
        {"scenario crossing\n" + step + "red end-turn\n", "one.script:4: A lesson must end with a step"},
        {"scenario crossing\ndice 3\n" + step, "never used"},
        {"scenario crossing\nstep One\n", "one.script:2: Write it as: step TITLE"},
        {"scenario crossing\n> Text\n", "one.script:2: A line that starts with \">\" must follow a step"},
        {"scenario crossing\nstep One @nowhere\n> Text\n", "There is no place \"nowhere\""},
        {"scenario crossing\nstep One\n> " + std::string(2001, 'x'), "at most 2000 bytes"},
        {std::string(2'000'000, ' '), "1 MB at most"},
        {"", "No game has begun"}};
    for (const auto& fault : faults)
        EXPECT_THAT([&] { play(fault.first); }, failsWith(fault.second));
}

TEST_F(OwnGuide, OnlyCheckingTestsALessonsExpectations) {
    const Session game = play("scenario crossing\nexpect red-horse at 0703\nstep One\n> Text\n");
    EXPECT_THAT([&] { checkGuide(builtLibrary(), location(), game.position().edition->module); },
                testing::ThrowsMessage<BrokenModule>(HasSubstr("one.script:2: Expected red-horse at 0703")));
}

TEST_F(OwnGuide, AGameSavedBeforeItWasWrittenGetsItWithNoCorrection) {
    const std::string file = (folder / "a.sandtable").string();
    client.send({{"op", "new"}, {"module", location()}, {"file", file}});
    EXPECT_THAT(client.send({{"op", "guide"}})["articles"], IsEmpty());
    EXPECT_EQ(client.send({{"op", "lesson"}})["lesson"], nullptr);

    folder.write(
        "guide.xml",
        R"(<guide><article id="a" about="red-horse crossing"><p>One.</p><p>Two.</p></article></guide>)");
    EXPECT_EQ(client.send({{"op", "open"}, {"file", file}})["notice"], "");
    EXPECT_EQ(client.send({{"op", "guide"}})["articles"][0]["paragraphs"][1]["text"], "Two.");
    EXPECT_EQ(client.send({{"op", "module"}})["module"]["notes"], Json({{"red-horse", "One.\n\nTwo."}}));
    EXPECT_EQ(client.send({{"op", "modules"}, {"also", {location()}}})["modules"][0]["scenarios"][0]["note"],
              "One.\n\nTwo.");
}

TEST_F(OwnGuide, ABrokenOneStopsNoGame) {
    folder.write("guide.xml", "<guide><article");
    const Json listed = client.send({{"op", "modules"}, {"also", {location()}}})["modules"][0];
    EXPECT_THAT(textField(listed, "guide_error"), HasSubstr("guide.xml:1"));
    EXPECT_EQ(listed["lessons"], Json::array());
    EXPECT_EQ(client.errorOf({{"op", "new"}, {"module", location()}}), "");
    EXPECT_EQ(client.errorOf({{"op", "module"}}), "");
    EXPECT_THAT(textField(client.send({{"op", "guide"}}), "obstacle"), HasSubstr("guide.xml:1"));
}

TEST_F(OwnGuide, ASecretTrackIsPlottedOnlyForThoseWhoSeeIt) {
    folder.write("module.xml", replaced(readFile(folder / "module.xml"), "</module>",
                                        R"(<track id="score" start="3" seen-by="red"/></module>)"));
    folder.write(
        "guide.xml",
        R"(<guide><chronology track="score" by="round"><date at="1"><p>Dawn.</p></date></chronology></guide>)");
    client.send({{"op", "new"}, {"module", location()}});
    EXPECT_EQ(client.send({{"op", "guide"}, {"seat", "red"}})["chronology"]["dates"][0]["game"], 3);
    EXPECT_EQ(client.send({{"op", "guide"}, {"seat", "blue"}})["chronology"]["dates"][0]["game"], nullptr);
}

/// The dates that have a figure in this field.
std::map<std::string, int> plotted(Client& client, const char* key, const Json& at = nullptr) {
    std::map<std::string, int> values;
    const Json reply = client.send({{"op", "guide"}, {"at", at}});
    for (const Json& date : reply["chronology"]["dates"])
        if (hasField(date, key))
            values[date["name"]] = date[key];
    return values;
}

TEST(Chronology, HasThePlaybooksScoresAndTheGamesAtTheEndOfEachSeason) {
    using Scores = std::map<std::string, int>;
    Client client;
    client.send({{"op", "new"}, {"module", "wilderness-war"}, {"lesson", "1757"}});
    EXPECT_EQ(plotted(client, "value"), (Scores{{"Early 1755", 0},
                                                {"Late 1755", 1},
                                                {"Early 1756", 1},
                                                {"Late 1756", 4},
                                                {"Early 1757", 3},
                                                {"Late 1757", 5},
                                                {"Early 1758", 4},
                                                {"Late 1758", 1},
                                                {"Early 1759", 2},
                                                {"Late 1759", -9},
                                                {"Early 1760", -8},
                                                {"Late 1760", -12}}));
    EXPECT_EQ(plotted(client, "game"), (Scores{{"Early 1757", 3}, {"Late 1757", 5}, {"Early 1758", 5}}));
    EXPECT_EQ(plotted(client, "game", 2), (Scores{{"Early 1757", 4}}));
    client.send({{"op", "rewind"}, {"seat", "french"}, {"entry", 2}});
    EXPECT_EQ(plotted(client, "game"), (Scores{{"Early 1757", 4}}));

    client.send({{"op", "new"}, {"module", "wilderness-war"}, {"lesson", "quebec"}});
    EXPECT_EQ(plotted(client, "game"), (Scores{{"Late 1759", 1}})) << "a set-up passes through no seasons";
}

} // namespace
} // namespace sandtable::test
