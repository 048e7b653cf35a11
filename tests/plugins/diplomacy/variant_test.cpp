// War in North America: its thirteen special rules, which the module numbers 6.1 to 6.13, and our rulings.

#include "board.hpp"

namespace sandtable::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr auto america = "war-in-north-america";

/// The opening position, in the autumn.
Board inAutumnOf(int year) {
    Board board(america, "standard");
    board.setTrack("year", year);
    board.setTrack("phase", "autumn");
    return board;
}

/// The Native Federation has two centres to spare, and armies in those places, in an autumn.
Board nativeArmiesIn(const std::vector<std::string>& places) {
    Board board(america);
    board.give("native", "apache comanche souix kansas");
    board.give("usa", "boston california");
    for (const std::string& place : places)
        board.add("native A " + place);
    board.setTrack("phase", "autumn");
    return board;
}

TEST(AmericanRule1, TheUnionHasFiveCentresAndBuildsItsFifthUnitOnlyInWinter) {
    Board board(america, "standard");
    EXPECT_EQ(withField(board.view()["orders"]["sides"], "seat", "usa")["text"], "5 centres, 4 units");
    EXPECT_THAT(board.refusal("usa", "Build A Chicago"), StartsWith("1.1"));
    board.order("usa", "A Chicago - Wisconsin");
    board.playUntil("winter");
    EXPECT_EQ(board.view()["tracks"]["year"], 1865);
    EXPECT_EQ(board.refusal("usa", "Build A Chicago"), "");
    board.resolve();
    EXPECT_EQ(withField(board.view()["orders"]["sides"], "seat", "usa")["text"], "5 centres, 5 units");
}

TEST(AmericanRule2, TheUnionCannotBuildInBostonOrCalifornia) {
    Board board = inAutumnOf(1865);
    board.order("usa", "F Boston - Gulf of Maine; A Chicago - Wisconsin");
    board.playUntil("winter");
    EXPECT_THAT(board.refusal("usa", "Build F Boston"), HasSubstr("not a centre where"));
    EXPECT_THAT(board.refusal("usa", "Build A California"), HasSubstr("not a centre where"));
}

TEST(AmericanRule3, NewYorkMustBeTakenBeforeItIsBuiltIn) {
    Board board = inAutumnOf(1865);
    board.order("usa", "A Chicago - Wisconsin");
    board.playUntil("winter");
    EXPECT_THAT(board.refusal("usa", "Build A NYC"), HasSubstr("does not own"));
    board.resolve();
    board.order("usa", "F Boston - New York");
    board.playUntil("winter");
    board.resolve();
    board.order("usa", "F New York - Boston");
    board.playUntil("winter");
    EXPECT_EQ(board.refusal("usa", "Build A NYC"), "");
}

TEST(AmericanRule4, FourCentresInsideHomeCountriesAreNeutral) {
    for (const auto& [power, centre] : {std::pair<std::string, std::string>{"native", "spokane"},
                                        {"native", "kansas"},
                                        {"csa", "new-orleans"},
                                        {"csa", "florida"}}) {
        Board board = inAutumnOf(1865);
        EXPECT_FALSE(board.markers("claim", power).contains(centre));
        board.removeAt(power == "csa" ? "jackson" : "apache", "army");
        board.add(fmt::format("{} A {}", power, centre));
        board.playUntil("winter");
        EXPECT_TRUE(board.markers("claim", power).contains(centre));
        board.removeAt(centre, "army");
        EXPECT_THAT(board.refusal(power, "Build A " + centre), HasSubstr("not a centre where"));
    }
}

TEST(AmericanRule5, TheFirstPortTakenBuildsFleetsOnlyAndTheSecondNothing) {
    Board board = nativeArmiesIn({"california", "upstate"});
    board.playUntil("winter");
    EXPECT_THAT(board.refusal("native", "Build F Apache"), StartsWith("6.5"));
    board.resolve();
    board.order("native", "A California - Oregon; A Upstate - Boston");
    board.playUntil("winter");
    board.removeAt("boston", "army");
    EXPECT_THAT(board.refusal("native", "Build F Boston"), StartsWith("6.5"));
    EXPECT_EQ(board.refusal("native", "Build A California"), "6.5: Only fleets can be built in California.");
    EXPECT_EQ(board.refusal("native", "Build F California"), "");
    board.resolve();
    EXPECT_THAT(board.units(), Contains("native F california"));
}

TEST(AmericanRule5, RulingPassingThroughInSpringTakesNothing) {
    Board board = nativeArmiesIn({"california"});
    board.setTrack("phase", "spring");
    board.resolve();
    board.order("native", "A California - Oregon");
    board.playUntil("winter");
    EXPECT_THAT(board.markers("dockyard", "native"), IsEmpty());
}

TEST(AmericanRule5, RulingWithBothAtOnceItsPlayerChooses) {
    for (const bool chooses : {true, false}) {
        Board board = nativeArmiesIn({"california", "boston"});
        board.playUntil("winter");
        EXPECT_THAT(board.view("native")["prompt"], HasSubstr("Choose your port"));
        EXPECT_EQ(board.refusal("native", chooses ? "Choose California" : "Waive"), "");
        board.resolve();
        EXPECT_EQ(board.markers("dockyard", "native"), Texts{chooses ? "california" : "boston"});
    }
}

TEST(AmericanRule5, RulingTheRightStaysWithThatCentreAndNeedsItsOwnership) {
    Board board = nativeArmiesIn({"california", "upstate"});
    board.playUntil("spring");
    board.removeAt("california", "army");
    board.give("usa", "california");
    board.order("native", "A Upstate - Boston");
    board.playUntil("winter");
    EXPECT_EQ(board.markers("dockyard", "native"), Texts{"california"});
    EXPECT_THAT(board.refusal("native", "Build F California"), HasSubstr("does not own"));
    board.give("native", "california");
    EXPECT_EQ(board.refusal("native", "Build F California"), "");
}

TEST(AmericanRule6, ANeutralHoldsCanBeSupportedAndMustBeDislodged) {
    std::vector<std::string> orders{"neutral A kansas", "native A comanche - kansas"};
    EXPECT_THAT(after(orders, america).units(), Contains("neutral A kansas"));
    orders.emplace_back("native A nebraska S A comanche - kansas");
    EXPECT_EQ(after(orders, america).units(), (Texts{"native A kansas", "native A nebraska"}));
    orders.emplace_back("usa A missouri S A kansas");
    EXPECT_THAT(after(orders, america).units(), Contains("neutral A kansas"));
}

Board russiansThrownOut(std::vector<std::string> others) {
    others.insert(others.end(), {"russian A alaska", "mexico F bering-sea - alaska",
                                 "mexico F north-pacific-coast S F bering-sea - alaska"});
    return after(others, america);
}

TEST(AmericanRule7, TheRussiansRetreatToAnOpenCentreOrLeave) {
    EXPECT_THAT(russiansThrownOut({"canada A vancouver"}).units(), Contains("russian A yukon"));
    const Board gone = russiansThrownOut({"canada A vancouver", "canada A yukon"}); // Mackenzie is no centre
    EXPECT_EQ(gone.units().size(), 4);
    EXPECT_THAT(gone.verdict("Disband A Alaska"), StartsWith("done 6.7"));
}

TEST(AmericanRule7, TheirRetreatMustBeLegal) {
    const Board board = russiansThrownOut({"canada A oregon - vancouver", "native A spokane - vancouver"});
    EXPECT_THAT(board.units(), Contains("russian A yukon"));
}

TEST(AmericanRule7, RulingOpenMeansEmptyTheFirstInTheAlphabetIsTakenAndItKeepsItsOwner) {
    Board board(america);
    board.give("canada", "vancouver");
    board.setTrack("phase", "autumn");
    board.deploy({"russian A alaska", "mexico F bering-sea - alaska",
                  "mexico F north-pacific-coast S F bering-sea - alaska"});
    board.resolve();
    EXPECT_THAT(board.units(), Contains("russian A vancouver"));
    EXPECT_EQ(board.markers("claim", "canada"), Texts{"vancouver"});
    EXPECT_EQ(board.markers("claim", "mexico"), Texts{"alaska"});
}

TEST(AmericanRule8, TheUnionBuysAlaskaIn1867AndByOurRulingCanBuildThereAtOnce) {
    Board early = inAutumnOf(1866);
    early.resolve();
    EXPECT_THAT(early.units(), Contains("russian A alaska"));

    Board board = inAutumnOf(1867);
    board.playUntil("winter");
    EXPECT_THAT(board.markers("claim", "usa"), Contains("alaska"));
    EXPECT_THAT(board.units(), testing::Not(Contains("russian A alaska")));
    EXPECT_EQ(board.refusal("usa", "Build F Alaska"), "");
}

TEST(AmericanRule8, RulingTheRussiansLeaveFromWhereverTheyHaveRetreatedTo) {
    Board board = inAutumnOf(1867);
    board.removeAt("alaska", "russian-army");
    board.add("russian A yukon");
    board.playUntil("winter");
    EXPECT_THAT(board.markers("claim", "usa"), Contains("alaska"));
    EXPECT_THAT(board.units(), testing::Not(Contains("russian A yukon")));
}

TEST(AmericanVictory, RulingItTakesMoreThanHalfOfTheCentres) {
    for (const bool nineteenth : {false, true}) {
        Board board(america);
        board.give(
            "csa",
            "jackson richmond savannah florida new-orleans el-paso galveston san-antonio kansas spokane "
            "chihuahua cuba deseret indian-territory missouri newfoundland nicaragua yucatan");
        board.setTrack("phase", "autumn");
        board.deploy({nineteenth ? "csa A yukon" : "csa A mackenzie"});
        board.resolve();
        EXPECT_EQ(board.view()["result"].is_object(), nineteenth);
    }
}

TEST(AmericanRule8, AConqueredAlaskaIsNotSoldAndIsNobodysHome) {
    for (const char* conqueror : {"canada", "usa"}) {
        Board board = inAutumnOf(1867);
        board.removeAt("alaska", "russian-army");
        board.add(std::string(conqueror) + " A alaska");
        board.resolve();
        EXPECT_THAT(board.markers("claim", conqueror), Contains("alaska"));
        EXPECT_THAT(board.markers("new-home", "usa"), IsEmpty());
    }
}

TEST(AmericanRule8, WithTheUnionOutItStaysRussian) {
    Board board = inAutumnOf(1867);
    board.give("csa", "boston california chicago cincinnati philadelphia");
    for (const char* place : {"boston", "chicago", "cincinnati", "philadelphia-ec"})
        for (const char* type : {"army", "fleet"})
            board.removeAt(place, type);
    board.resolve();
    EXPECT_THAT(board.markers("claim", "usa"), IsEmpty());
    EXPECT_THAT(board.units(), Contains("russian A alaska"));
}

TEST(AmericanRule9, ThereIsNoCanalSinceByOurRulingPanamaHasTwoCoasts) {
    Board board(america);
    board.deploy({"mexico F pacific-ocean - panama"});
    board.resolve();
    EXPECT_EQ(board.units(), Texts{"mexico F panama-pacific"});
    EXPECT_THAT(board.refusal("mexico", "F Panama - Atlantic Ocean"), StartsWith("2.2"));
    EXPECT_EQ(after({"mexico F pacific-ocean - Cape Horn", "usa F cape-horn - Atlantic"}, america).units(),
              (Texts{"mexico F cape-horn", "usa F atlantic-ocean"}));
}

TEST(AmericanRule10, AnyNumberOfFleetsEnterAndEachTakesItsOwnOrder) {
    Board board = after({"usa F davis-strait - Atlantic", "usa F grand-banks - Atlantic",
                         "csa F sargasso-sea - Atlantic", "canada F atlantic-ocean"},
                        america);
    EXPECT_EQ(board.units(), (Texts{"usa F atlantic-ocean", "usa F atlantic-ocean #2", "csa F atlantic-ocean",
                                    "canada F atlantic-ocean"}));
    EXPECT_THAT(board.view()["findings"], IsEmpty());
    EXPECT_EQ(board.refusal("usa", "F Atlantic - Cape Horn; F Atlantic - Davis Strait"), "");
    board.resolve();
    EXPECT_THAT(board.units(), testing::IsSupersetOf({"usa F cape-horn", "usa F davis-strait"}));
}

TEST(AmericanRule10, RulingAFleetRetreatsToAnOceanUnlessItsAttackerCameFromThere) {
    Board board = after({"usa F davis-strait", "canada F labrador - davis-strait",
                         "canada F hudson-bay S F labrador - davis-strait", "csa F sargasso-sea",
                         "canada F richmond - sargasso-sea", "canada F carolina S F richmond - sargasso-sea",
                         "texas F atlantic-ocean"},
                        america);
    EXPECT_EQ(board.refusal("usa", "F Davis Strait - Atlantic"), "");
    EXPECT_EQ(board.refusal("csa", "F Sargasso Sea - Atlantic"), "");
    board.resolve();
    EXPECT_THAT(board.units(), testing::IsSupersetOf({"usa F atlantic-ocean", "csa F atlantic-ocean"}));

    Board barred = after({"usa F davis-strait", "canada F atlantic-ocean - davis-strait",
                          "canada F hudson-bay S F atlantic-ocean - davis-strait"},
                         america);
    EXPECT_THAT(barred.refusal("usa", "F Davis Strait - Atlantic"), HasSubstr("The attacker came from"));
}

TEST(AmericanRule11, FleetsOffTheBoardNeitherSupportNorFight) {
    Board board(america);
    board.deploy({"usa F atlantic-ocean", "usa F davis-strait", "usa F grand-banks"});
    EXPECT_THAT(board.refusal("usa", "F Atlantic S F Davis Strait"), StartsWith("6.11"));
    EXPECT_THAT(board.refusal("usa", "F Davis Strait S F Atlantic"), StartsWith("6.11"));
    EXPECT_THAT(board.refusal("usa", "F Davis Strait S F Grand Banks - Atlantic"), StartsWith("6.11"));
    EXPECT_EQ(
        after({"usa F atlantic-ocean - davis-strait", "canada F davis-strait - Atlantic"}, america).units(),
        (Texts{"usa F davis-strait", "canada F atlantic-ocean"}));
}

TEST(AmericanRule11, RulingAReturnIsAnOrdinaryMoveAndIfItFailsTheFleetStays) {
    const Board board = after({"usa F atlantic-ocean - davis-strait",
                               "canada F davis-strait S F newfoundland", "canada F newfoundland"},
                              america);
    EXPECT_THAT(board.units(), Contains("usa F atlantic-ocean"));
    EXPECT_THAT(board.verdict("F Davis Strait"), StartsWith("failed 3.3"));
}

TEST(AmericanRule12, AReturningFleetCanBeSupportedAndTheSupportSaysWhose) {
    Board board(america);
    board.deploy({"usa F atlantic-ocean - davis-strait", "csa F atlantic-ocean - davis-strait",
                  "canada F labrador", "texas F davis-strait"});
    EXPECT_THAT(board.refusal("canada", "F Labrador S F Atlantic - Davis Strait"), HasSubstr("Say which"));
    EXPECT_EQ(board.refusal("canada", "F Labrador S Confederate F Atlantic - Davis Strait"), "");
    board.resolve();
    EXPECT_THAT(board.units(), testing::IsSupersetOf({"csa F davis-strait", "usa F atlantic-ocean"}));
    EXPECT_THAT(board.dislodged(), ElementsAre("texas F davis-strait"));
}

TEST(AmericanRule13, CapeHornConvoysAndByOurRulingSoDoTheOceans) {
    std::vector<std::string> orders{"canada A newfoundland - alaska",
                                    "canada F davis-strait C A newfoundland - alaska",
                                    "usa F atlantic-ocean C A newfoundland - alaska",
                                    "mexico F pacific-ocean C A newfoundland - alaska",
                                    "csa F bering-sea - Pacific",
                                    "texas F cape-horn"};
    EXPECT_THAT(after(orders, america).units(), Contains("canada A newfoundland"));
    orders.back() += " C A newfoundland - alaska";
    EXPECT_THAT(after(orders, america).units(), Contains("canada A alaska"));
}

TEST(AmericanCoasts, RulingPhiladelphiaIsEastOnTheBayAndNorthOnTheLakes) {
    EXPECT_EQ(after({"usa F chesapeake-bay - philadelphia"}, america).units(),
              Texts{"usa F philadelphia-ec"});
    EXPECT_EQ(after({"usa F great-lakes - philadelphia"}, america).units(), Texts{"usa F philadelphia-nc"});
}

TEST(AmericanCoasts, NiagaraFallsPartsTheLakesFromTheGulf) {
    Board board(america);
    board.deploy({"canada F gulf-of-st-lawrence"});
    EXPECT_THAT(board.refusal("canada", "F Gulf of St. Lawrence - Great Lakes"), StartsWith("2.2"));
    EXPECT_EQ(board.refusal("canada", "F Gulf of St. Lawrence - Toronto"), "");
    board.resolve();
    EXPECT_EQ(board.refusal("canada", "F Toronto - Great Lakes"), "");
}

} // namespace
} // namespace sandtable::test
