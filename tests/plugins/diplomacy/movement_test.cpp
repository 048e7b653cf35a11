// Rules 2 and 3 of the module.

#include "board.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(DiplomacyOrders, AUnitMovesOnlyWhereItsArmCanGo) {
    Board board;
    board.deploy({"italy F rom", "italy A nap", "italy F ven", "germany A mun"});
    EXPECT_EQ(board.refusal("italy", "F rom - apu"), "2.2: Apulia shares no shore with Rome.");
    EXPECT_THAT(board.refusal("italy", "F ven - pie"), StartsWith("2.2"));
    EXPECT_THAT(board.refusal("italy", "F ven - Tyrolia"), HasSubstr("inland"));
    EXPECT_THAT(board.refusal("italy", "A nap - ion"), HasSubstr("sea"));
    EXPECT_THAT(board.refusal("italy", "A nap - nap"), HasSubstr("that it is in"));
    EXPECT_THAT(board.refusal("italy", "A nap - tun"), HasSubstr("no chain of fleets"));
    EXPECT_EQ(board.refusal("italy", "A mun - bur"), "2.1: Italy has no unit in Munich.");
    EXPECT_EQ(board.refusal("italy", "A nap - apu; F rom - tys"), "");
    board.resolve();
    EXPECT_EQ(board.units(), (Texts{"italy A apu", "italy F tys", "italy F ven", "germany A mun"}));
}

TEST(DiplomacyOrders, AFleetNamesItsCoastOnlyWhereItHasAChoice) {
    Board board;
    board.deploy({"turkey F con", "france F gas", "russia F stp-sc", "france A por"});
    EXPECT_THAT(board.refusal("turkey", "F con - bul"),
                AllOf(StartsWith("2.3"), HasSubstr("Bulgaria (ec)"), HasSubstr("Bulgaria (sc)")));
    EXPECT_THAT(board.refusal("france", "F gas - spa/sc"), StartsWith("2.3"));
    EXPECT_THAT(board.refusal("russia", "F stp/nc - bar"), StartsWith("2.2"));
    EXPECT_EQ(board.refusal("turkey", "F con - bul/ec"), "");
    EXPECT_EQ(board.refusal("france", "F gas - spa"), "");
    EXPECT_EQ(board.refusal("russia", "A stp/nc - bot/wc"), "");
    board.resolve();
    EXPECT_EQ(board.units(), (Texts{"turkey F bul-ec", "france F spa-nc", "russia F bot", "france A por"}));
}

TEST(DiplomacyOrders, AProvinceWithTwoCoastsIsOnePlace) {
    EXPECT_EQ(after({"france F gas - spa/nc", "italy F wes - spa/sc"}).units(),
              (Texts{"france F gas", "italy F wes"}));
    EXPECT_EQ(after({"france F spa-nc - por", "italy F por - spa/sc"}).units(),
              (Texts{"france F spa-nc", "italy F por"}));
}

TEST(DiplomacyOrders, SupportGoesOnlyWhereTheSupporterCouldMove) {
    Board board;
    board.deploy({"france F spa-nc", "france F mar", "france F mao", "france A bur", "italy F ion",
                  "italy A apu", "italy A alb"});
    EXPECT_THAT(board.refusal("france", "F spa S F mar"), StartsWith("2.4"));
    EXPECT_THAT(board.refusal("france", "F mar S A bur"), StartsWith("2.4"));
    EXPECT_THAT(board.refusal("france", "F mar S F mar"), StartsWith("2.4"));
    EXPECT_THAT(board.refusal("france", "F mar S A bur - mar"), StartsWith("2.4"));
    EXPECT_THAT(board.refusal("italy", "F ion S A apu - gre"), HasSubstr("need this fleet"));
    EXPECT_EQ(board.refusal("france", "F mar S F mao - spa/nc"), ""); // any coast will do
}

TEST(DiplomacyOrders, ACoastInASupportMustMatch) {
    const auto with = [](const char* support) {
        return after({"france F mao - spa/nc", support, "italy F lyo - spa/sc"})
            .units()
            .contains("france F spa-nc");
    };
    EXPECT_TRUE(with("france F por S F mao - spa"));
    EXPECT_TRUE(with("france F por S F mao - spa/nc"));
    EXPECT_FALSE(with("france F por S F mao - spa/sc"));
}

TEST(DiplomacyOrders, OnlyAFleetThatSomeChainNeedsCanConvoy) {
    Board board;
    board.deploy({"turkey A smy", "turkey F con", "turkey F aeg", "turkey F eas", "turkey F ion",
                  "turkey F bla", "turkey F gre"});
    EXPECT_EQ(board.refusal("turkey", "F con C A smy - bul"), "2.5: Only a fleet at sea can convoy.");
    EXPECT_EQ(board.refusal("turkey", "F aeg C F gre - con"), "2.5: Only an army can be convoyed.");
    EXPECT_THAT(board.refusal("turkey", "F bla C A smy - bul"), StartsWith("2.5"));
    EXPECT_THAT(board.refusal("turkey", "F ion C A smy - bul"),
                StartsWith("2.5")); // the Aegean does it alone
    EXPECT_EQ(board.refusal("turkey", "F eas C A smy - gre; F ion C A smy - gre"), "");
}

TEST(DiplomacyOrders, ALaterOrderReplacesAnEarlierButTwoTogetherAreBothRefused) {
    Board board;
    board.deploy({"france A par - bur", "france A mar - spa"});
    EXPECT_THAT(board.order("france", "A par - pic\nA par - gas\nA mar - pie\nA mar - pie"),
                testing::SizeIs(2));
    EXPECT_THAT(board.ordersOf("france"),
                testing::ElementsAre("A Paris - Burgundy", "A Marseilles - Piedmont"));
    EXPECT_EQ(board.refusal("france", "cancel paris"), "");
    EXPECT_THAT(board.ordersOf("france"), testing::ElementsAre("A Marseilles - Piedmont"));
}

TEST(DiplomacyMoves, EqualForcesBounceAndTheStrongerDislodges) {
    const Board bounce = after({"france A par - bur", "germany A mun - bur"});
    EXPECT_EQ(bounce.units(), (Texts{"france A par", "germany A mun"}));
    EXPECT_EQ(bounce.verdict("A Paris"), "failed 3.1: Kept out by A Munich, 1 against 1.");

    const Board won = after({"france A par - bur", "france A mar S A par - bur", "germany A bur H"});
    EXPECT_EQ(won.units(), (Texts{"france A bur", "france A mar"}));
    EXPECT_EQ(won.dislodged(), Texts{"germany A bur"});
    EXPECT_EQ(won.verdict("A Burgundy"), "failed 3.1: Dislodged by A Paris, 2 against 1.");
}

TEST(DiplomacyMoves, SupportToHoldHelpsOnlyAUnitThatIsNotOrderedToMove) {
    const auto dislodgedWith = [](const char* order) {
        return after({"france A par - bur", "france A mar S A par - bur", order, "germany A mun S A bur",
                      "england A bel"})
            .dislodged();
    };
    EXPECT_THAT(dislodgedWith("germany A bur"), IsEmpty());
    EXPECT_THAT(dislodgedWith("germany A bur S A bel - pic"), IsEmpty());
    EXPECT_EQ(dislodgedWith("germany A bur - bel"), Texts{"germany A bur"});
}

TEST(DiplomacyMoves, ASupportForAnotherMoveIsVoid) {
    const Board board = after({"france A par - bur", "france A mar S A par - gas", "germany A bur"});
    EXPECT_THAT(board.dislodged(), IsEmpty());
    EXPECT_THAT(board.verdict("A Marseilles"), StartsWith("failed 2.4: Void"));
}

TEST(DiplomacyMoves, SupportIsCutExceptByItsTargetOrItsOwnPower) {
    const auto withThird = [](const char* order) {
        return after({"austria A vie - gal", "austria A bud S A vie - gal", order, "russia A war"});
    };
    EXPECT_EQ(withThird("russia A gal - bud").dislodged(), Texts{"russia A gal"});
    const Board cut =
        after({"austria A vie - gal", "austria A bud S A vie - gal", "russia A gal", "russia A rum - bud"});
    EXPECT_THAT(cut.dislodged(), IsEmpty());
    EXPECT_EQ(cut.verdict("A Budapest"), "failed 3.3: Cut by A Rumania.");
    EXPECT_EQ(
        after({"austria A vie - gal", "austria A bud S A vie - gal", "russia A gal", "austria A rum - bud"})
            .dislodged(),
        Texts{"russia A gal"});
}

TEST(DiplomacyMoves, ADislodgedUnitGivesNoSupportButStillCuts) {
    const Board board = after({"austria A vie - gal", "austria A bud S A vie - gal", "russia A gal - bud",
                               "russia A rum S A gal - bud", "russia A war - gal"});
    EXPECT_EQ(board.units(), (Texts{"austria A vie", "russia A bud", "russia A rum", "russia A war"}));
    const Board cutter = after({"austria A vie - gal", "austria A bud S A vie - gal", "russia A gal",
                                "russia A rum - bud", "turkey A bul - rum", "turkey F bla S A bul - rum"});
    EXPECT_EQ(cutter.dislodged(), Texts{"russia A rum"});
}

TEST(DiplomacyMoves, TheLoserOfAHeadToHeadBattleHindersNobody) {
    EXPECT_EQ(after({"germany A ber - pru", "russia A pru - ber"}).verdict("A Berlin"),
              "failed 3.2: Stopped head to head by A Prussia, 1 against 1.");
    const Board board = after(
        {"germany A ber - pru", "germany A sil S A ber - pru", "germany A kie - ber", "russia A pru - ber"});
    EXPECT_EQ(board.units(), (Texts{"germany A pru", "germany A sil", "germany A ber"}));
}

TEST(DiplomacyMoves, APowerNeitherDislodgesItsOwnUnitNorHelpsTo) {
    const Board own = after({"germany A ber", "germany A kie - ber", "germany A mun S A kie - ber",
                             "russia A pru - ber", "russia A sil S A pru - ber"});
    EXPECT_THAT(own.dislodged(), IsEmpty());
    EXPECT_THAT(own.verdict("A Kiel"), StartsWith("failed 3.5"));
    const Board helped = after({"germany A ber", "germany A mun S A pru - ber", "russia A pru - ber"});
    EXPECT_THAT(helped.dislodged(), IsEmpty());
    EXPECT_THAT(helped.verdict("A Prussia"), StartsWith("failed 3.5"));
}

TEST(DiplomacyMoves, AUnitAttackedEquallyFromTwoSidesSurvives) {
    EXPECT_THAT(after({"germany A bur", "france A par - bur", "france A gas S A par - bur",
                       "england A bel - bur", "england A pic S A bel - bur"})
                    .dislodged(),
                IsEmpty());
}

TEST(DiplomacyMoves, ARingMovesUnlessItIsBlocked) {
    std::vector<std::string> ring{"austria A vie - bud", "russia A bud - gal", "germany A gal - boh",
                                  "italy A boh - vie"};
    EXPECT_EQ(after(ring).units(), (Texts{"austria A bud", "russia A gal", "germany A boh", "italy A vie"}));
    ring.emplace_back("turkey A rum - bud");
    EXPECT_EQ(after(ring).units(),
              (Texts{"austria A vie", "russia A bud", "germany A gal", "italy A boh", "turkey A rum"}));
}

TEST(DiplomacyConvoys, AnyUnbrokenChainCarries) {
    std::vector<std::string> orders{"italy A nap - tun",    "italy F ion C A nap - tun",
                                    "turkey F aeg - ion",   "turkey F gre S F aeg - ion",
                                    "france F tun S F wes", "france F wes"};
    const Board broken = after(orders);
    EXPECT_EQ(broken.verdict("A Naples"), "failed 3.4: Its convoy is broken: F Ionian Sea is dislodged.");
    EXPECT_THAT(broken.verdict("F Tunis"), StartsWith("done"));
    orders.emplace_back("austria F tys C A nap - tun");
    EXPECT_EQ(after(orders).verdict("F Tunis"), "failed 3.3: Cut by A Naples.");
}

TEST(DiplomacyConvoys, AnArmyThatIsNotCarriedKeepsNobodyOutAndCannotBeSupported) {
    const Board board = after({"italy A nap - tun", "italy F ion", "italy A rom S A nap",
                               "france A naf - tun", "austria A apu - nap", "austria F tys S A apu - nap"});
    EXPECT_TRUE(board.units().contains("france A tun"));
    EXPECT_TRUE(board.units().contains("austria A nap"));
}

TEST(DiplomacyConvoys, NeighboursChangePlacesOnlyIfOneMeansToGoBySea) {
    const auto swaps = [](const char* army, const char* fleet) {
        return after({army, fleet, "france A pic - bel"}).units().contains("france A bel");
    };
    EXPECT_TRUE(swaps("england A bel - pic", "england F eng C A bel - pic"));
    EXPECT_TRUE(swaps("england A bel - pic via convoy", "germany F eng C A bel - pic"));
    EXPECT_FALSE(swaps("england A bel - pic", "germany F eng C A bel - pic"));
    EXPECT_EQ(after({"england A bel - pic via convoy", "england F eng"}).units(),
              (Texts{"england A bel", "england F eng"}));
}

TEST(DiplomacyConvoys, AParadoxFailsItsOwnConvoyAndNoOther) {
    const Board board =
        after({"italy A apu - alb", "italy F adr C A apu - alb", "austria F tri - adr",
               "austria F alb S F tri - adr", "england A lon - bel", "england F nth C A lon - bel"});
    EXPECT_EQ(board.dislodged(), Texts{"italy F adr"});
    EXPECT_THAT(board.verdict("A Apulia"), StartsWith("failed 3.6"));
    EXPECT_TRUE(board.units().contains("england A bel"));
}

} // namespace
} // namespace sandtable::test
