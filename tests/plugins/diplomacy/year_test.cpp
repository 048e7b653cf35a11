// Rules 1, 4 and 5 of the module.

#include "board.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(DiplomacyRetreats, NotToAnOccupiedProvinceAStandoffOrTheAttackers) {
    Board board = after({"germany A bur", "france A par - bur", "france A gas S A par - bur",
                         "england A bel - pic", "france A bre - pic", "italy A mar"});
    ASSERT_EQ(board.phase(), "spring-retreats");
    EXPECT_THAT(board.view()["acting"], ElementsAre("germany"));
    EXPECT_EQ(board.refusal("germany", "A bur - par"), "4.1: The attacker came from Paris.");
    EXPECT_EQ(board.refusal("germany", "A bur - mar"), "4.1: Marseilles is occupied.");
    EXPECT_EQ(board.refusal("germany", "A bur - pic"), "4.1: Picardy was left empty by a standoff.");
    EXPECT_THAT(board.refusal("germany", "A bur S A mar"), StartsWith("4.1"));
    EXPECT_EQ(board.refusal("germany", "A bur R ruh"), "");
    board.resolve();
    EXPECT_TRUE(board.units().contains("germany A ruh"));
    EXPECT_THAT(board.markers("standoff"), IsEmpty());
    EXPECT_EQ(board.phase(), "autumn");
}

TEST(DiplomacyRetreats, AUnitMayGoWhereAConvoyedAttackerCameFromButNotByConvoy) {
    Board board = after({"france A pic", "england A bel - pic via convoy", "england F eng C A bel - pic",
                         "england A bur S A bel - pic"});
    EXPECT_THAT(board.refusal("france", "A pic - lon"), StartsWith("2.2"));
    EXPECT_EQ(board.refusal("france", "A pic - bel"), "");
}

TEST(DiplomacyRetreats, TheBansCoverBothCoasts) {
    const Board board = after({"england F por", "france F spa-sc - por", "france F mao S F spa - por"});
    EXPECT_EQ(board.phase(), "autumn");
    EXPECT_EQ(board.units(), (Texts{"france F por", "france F mao"}));
    EXPECT_EQ(board.verdict("Disband F Portugal"), "done 4.1: It has nowhere to go.");
}

TEST(DiplomacyRetreats, TwoToOneProvinceAreDisbandedAsIsOneWithNoOrder) {
    const std::vector<std::string> moves{"germany A boh",       "italy A vie",
                                         "austria A tyr - boh", "austria A sil S A tyr - boh",
                                         "austria A tri - vie", "austria A bud S A tri - vie"};
    Board both = after(moves);
    both.order("germany", "A boh - gal");
    both.order("italy", "A vie - gal");
    both.resolve();
    EXPECT_EQ(both.units().size(), 4);
    EXPECT_THAT(both.verdict("A Vienna"), StartsWith("failed 4.2"));

    Board one = after(moves);
    one.order("germany", "A boh - gal");
    one.resolve();
    EXPECT_EQ(one.units().size(), 5);
    EXPECT_TRUE(one.units().contains("germany A gal"));
    EXPECT_THAT(one.dislodged(), IsEmpty());
}

TEST(DiplomacyYear, ACentreChangesHandsOnlyAfterTheAutumnRetreats) {
    Board board("diplomacy", "standard");
    board.order("france", "A mar - spa; A par - bur");
    board.order("germany", "A mun - ruh");
    board.resolve();
    EXPECT_EQ(board.markers("claim", "france"), (Texts{"bre", "mar", "par"}));
    board.order("france", "A spa - por; A bur - mun");
    board.resolve();
    EXPECT_EQ(board.markers("claim", "france"), (Texts{"bre", "mar", "par", "por", "mun"}));
    EXPECT_EQ(board.phase(), "winter");
    EXPECT_THAT(board.view()["acting"], ElementsAre("france", "germany"));
    board.resolve();
    EXPECT_EQ(board.view()["tracks"]["year"], 1902);
    EXPECT_EQ(board.phase(), "spring");
}

TEST(DiplomacyYear, AUnitThatRetreatsIntoACentreInAutumnTakesIt) {
    Board board;
    board.setTrack("phase", "autumn");
    board.deploy({"germany A bur", "france A par - bur", "france A gas S A par - bur"});
    board.resolve();
    board.order("germany", "A bur - mar");
    board.resolve();
    EXPECT_EQ(board.markers("claim", "germany"), Texts{"mar"});
}

TEST(DiplomacyYear, EighteenCentresWin) {
    for (const char* order : {"france A bur H", "france A bur - mun"}) {
        Board board;
        board.give("france", "bre mar par spa por bel hol lon lvp edi nwy swe den kie ber tun nap");
        board.setTrack("phase", "autumn");
        board.deploy({order});
        board.resolve();
        const Json result = board.view()["result"];
        EXPECT_EQ(result.is_null() ? "" : textField(result, "winner"),
                  std::string(order).ends_with('H') ? "" : "france");
    }
}

TEST(DiplomacyYear, AfterTheLastYearTheMostCentresWinAndATieIsADraw) {
    for (const bool tied : {false, true}) {
        Board board("diplomacy", "short");
        board.setTrack("year", 1908);
        board.setTrack("phase", "autumn");
        board.order("turkey", tied ? "A con - bul" : "A con H");
        board.resolve();
        ASSERT_TRUE(board.view()["result"].is_object());
        EXPECT_EQ(board.view()["result"]["winner"], tied ? Json() : Json("russia"));
    }
}

Board winterWith(const std::string& power, const std::string& centres,
                 const std::vector<std::string>& units) {
    Board board;
    board.give(power, centres);
    board.deploy(units);
    board.setTrack("phase", "winter");
    return board;
}

TEST(DiplomacyBuilds, NeedAnEmptyHomeCentreThatIsOwned) {
    Board board = winterWith("russia", "mos stp sev rum swe", {"russia A sev"});
    EXPECT_THAT(board.refusal("russia", "build A war"), HasSubstr("does not own"));
    EXPECT_THAT(board.refusal("russia", "build A rum"), HasSubstr("not a centre where"));
    EXPECT_THAT(board.refusal("russia", "build F sev"), HasSubstr("occupied"));
    EXPECT_THAT(board.refusal("russia", "build F mos"), HasSubstr("inland"));
    EXPECT_THAT(board.refusal("russia", "build F stp"), HasSubstr("Name the coast"));
    EXPECT_THAT(board.refusal("russia", "build stp"), HasSubstr("an army or a fleet"));
    EXPECT_EQ(board.refusal("russia", "build A stp/sc; cancel mos"),
              "2.1: There is no such order to cancel.");
    EXPECT_THAT(board.ordersOf("russia"), ElementsAre("Build A St Petersburg"));
    EXPECT_THAT(board.refusal("russia", "remove A sev"), StartsWith("5.2"));
    EXPECT_EQ(board.refusal("russia", "build mos; build a fleet in stp/nc; waive"), "");
    board.resolve();
    EXPECT_EQ(board.units(), (Texts{"russia A sev", "russia A mos", "russia F stp-nc"}));
}

TEST(DiplomacyBuilds, TheFirstLegalOnesCount) {
    Board board = winterWith("england", "lon edi lvp", {"england F nth"});
    EXPECT_EQ(board.order("england", "F yor\nF lon\nA lon\nA edi\nF lvp").size(), 3);
    board.resolve();
    EXPECT_EQ(board.units(), (Texts{"england F nth", "england F lon", "england A edi"}));
}

TEST(DiplomacyBuilds, OneThatHasBeenOrderedMustBeCancelledToBeWaived) {
    Board board = winterWith("france", "par bre", {"france A pic"});
    EXPECT_EQ(board.refusal("france", "Build Par A"), "");
    EXPECT_THAT(board.refusal("france", "Waive"), HasSubstr("Cancel one"));
    EXPECT_EQ(board.refusal("france", "Cancel Par; Waive 1 build"), "");
    board.resolve();
    EXPECT_EQ(board.units(), Texts{"france A pic"});
}

TEST(DiplomacyRemovals, MayBeListedAfterOneWord) {
    Board board = winterWith("france", "par", {"france A par", "france A pic", "france A bur"});
    EXPECT_EQ(board.refusal("france", "Removals:\nRemove A Par, A Bur"), "");
    board.resolve();
    EXPECT_EQ(board.units(), Texts{"france A pic"});
}

TEST(DiplomacyRemovals, ThoseOrderedGoFirstAndNoMoreThanAreDue) {
    Board board = winterWith("france", "par bre", {"france A par", "france A pic", "france A mos"});
    EXPECT_THAT(board.order("france", "remove A pic; remove A par"), ElementsAre(StartsWith("5.2")));
    board.resolve();
    EXPECT_EQ(board.units(), (Texts{"france A par", "france A mos"}));
}

TEST(DiplomacyRemovals, OtherwiseTheFarthestFromAnOwnedCentreThenAFleetThenByName) {
    const auto left = [](const std::string& centre, const std::vector<std::string>& units) {
        Board board = winterWith("france", centre, units);
        board.resolve();
        return board.units();
    };
    EXPECT_EQ(left("mos", {"france A par", "france A war"}), Texts{"france A war"});
    EXPECT_EQ(left("tun", {"france A gre", "france A pie"}), Texts{"france A gre"}); // over the sea
    EXPECT_EQ(left("bre", {"france A gas", "france F pic"}), Texts{"france A gas"});
    // The Gulf of Bothnia comes after Finland, though "bot" comes before "fin".
    EXPECT_EQ(left("stp", {"france F bot", "france F fin"}), Texts{"france F bot"});
}

TEST(DiplomacyUnplayed, APowerWithNoPlayerHoldsCanBeSupportedAndIsNotWaitedFor) {
    Board board;
    board.game = Session::create(builtLibrary(), {.module = "diplomacy", .options = {"without-italy"}});
    EXPECT_THAT(board.view()["acting"], testing::Not(testing::Contains("italy")));
    board.order("austria", "A vie - tyr");
    board.order("france", "A mar - pie");
    board.resolve();
    board.order("austria", "A tyr - ven; F tri S A tyr - ven");
    const int unsupported = board.game.journal().head();
    board.order("france", "A pie S A ven");
    board.resolve();
    EXPECT_TRUE(board.units().contains("italy A ven"));

    goBackTo(board.game, unsupported);
    board.resolve();
    EXPECT_EQ(board.verdict("Disband A Venice"), "done 1.5: Nobody orders it.");
    EXPECT_EQ(board.phase(), "winter");
}

TEST(DiplomacyEdits, APositionThatBreaksARuleIsReportedAndStillResolves) {
    Board board;
    board.deploy({"france A par - bur", "france A eng", "germany F mun", "italy F spa", "italy A rom",
                  "austria A rom - nap"});
    EXPECT_THAT(eachField(board.view()["findings"], "text"),
                testing::UnorderedElementsAre(HasSubstr("English Channel"), HasSubstr("Munich"),
                                              HasSubstr("neither coast"), HasSubstr("Rome")));
    board.removeAt("par", "army");
    EXPECT_EQ(withField(board.view("france")["orders"]["given"], "fate", "refused")["remark"],
              "France has no unit in Paris.");
    board.resolve();
    EXPECT_THAT(board.verdict("A Paris"), StartsWith("failed 2.1: Void"));
    EXPECT_TRUE(board.units().contains("austria A nap"));
}

} // namespace
} // namespace sandtable::test
