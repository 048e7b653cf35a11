#include "board.hpp"
#include "module/text.hpp"

#include <rapidcheck.h>

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class DiplomacyNotation : public testing::Test {
protected:
    DiplomacyNotation() {
        board.deploy({"france A par", "france A mar", "france F mao", "france F nth", "france A lon",
                      "france F stp-nc", "france F rom", "france A con", "france A hol", "france A lvp",
                      "germany A mun"});
    }
    std::string read(const std::string& text) {
        std::vector<std::string> lines;
        for (const Json reply = board.ask({{"seat", "france"}, {"text", text}});
             const Json& line : reply["orders"])
            lines.push_back(line[line["fate"] == "given" ? "text" : "remark"]);
        return joinWords(lines, " | ");
    }
    void expectAll(const char* meaning, std::initializer_list<const char*> spellings) {
        for (const char* typed : spellings)
            EXPECT_EQ(read(typed), meaning) << typed;
    }

    Board board;
};

TEST_F(DiplomacyNotation, TheDestinationMayComeFirst) {
    expectAll("A Marseilles S A Paris - Burgundy",
              {"A Mar supports Burgundy from Paris", "A Mar S Bur <- Par", "A Mar support move Par - Bur",
               "Army at Marseilles support move to Burgundy from Paris",
               "A Mar S army from Paris to Burgundy"});
    expectAll("F North Sea C A London - Belgium", {"The fleet at North Sea convoy to Belgium from London",
                                                   "F NTH C A Lon - NTH - Bel", "F NTH C British A Lon-Bel"});
    expectAll("A Paris - Burgundy",
              {"Army from Paris to Burgundy", "Move A Par - Bur", "S1901M\nSpring 1901 France\nA Par - Bur"});
}

TEST_F(DiplomacyNotation, NationalitiesRoutesAndCoastsInOtherForms) {
    expectAll("A Marseilles S A Munich - Burgundy",
              {"A Mar S Ger A Mun - Bur", "A Mar S A Mun (German) - Bur", "A Mar S Bavarian A Mun - Bur"});
    expectAll("A London - Belgium via convoy", {"A Lon - Bel via NTH - ENG", "A Lon - Bel via NTH, ENG"});
    expectAll("F Mid-Atlantic Ocean - Spain (nc)",
              {"F MAO - Spa(n)", "F MAO - Spa (n.c.)", "F MAO - Spanc", "F MAO - north coast of Spain"});
}

TEST(AmericanNotation, TheLetterOfAnOrderComesFirstUnlessItIsIllegal) {
    Board board("war-in-north-america");
    board.deploy(
        {"canada A yukon", "russian A alaska", "mexico F central-pacific-coast", "mexico A baja-california"});
    for (const auto& [power, typed, meaning] :
         {std::array{"canada", "A Yuk - Ala", "A Yukon - Alaska"},
          {"canada", "A Yukon S Russian A Alaska", "A Yukon S A Alaska"},
          {"mexico", "F Central Pacific Coast S A Baja California",
           "F Central Pacific Coast S A Baja California"}}) {
        EXPECT_EQ(board.refusal(power, typed), "");
        EXPECT_THAT(board.ordersOf(power), ElementsAre(meaning));
    }
}

TEST_F(DiplomacyNotation, Moves) {
    expectAll("A Paris - Burgundy", {"A Par - Bur",
                                     "a par-bur",
                                     "A PAR-BUR",
                                     "Par -> Bur",
                                     "A Paris – Burgundy",
                                     "A Paris—Burgundy.",
                                     "A Par → Bur",
                                     "A par => bur",
                                     "Army Paris to Burgundy",
                                     "the army in Paris moves to Burgundy",
                                     "A(Par)-Bur",
                                     "A Par M Bur",
                                     "par bur",
                                     "F Par - Bur",
                                     "France: A Par - Bur",
                                     "French army Paris - Burg",
                                     "  1. A Par - Bur\r\n",
                                     "* A Par - Bur",
                                     "- A Par - Bur",
                                     "A\u00A0Par\u00A0-\u00A0Bur",
                                     "\uFEFFA Par - Bur",
                                     "A Paris - Burgandy",
                                     "A Par\t-\tBur",
                                     "Spring 1901\nFrance:\nA Par - Bur\n"});
    expectAll("F Mid-Atlantic Ocean - Western Mediterranean",
              {"F MAO - WES", "F Mid-Atlantic Ocean-Western Mediterranean", "F Mid Atlantic - W Med",
               "F Mid - West Med"});
    expectAll("F Mid-Atlantic Ocean - Spain (nc)",
              {"F MAO - Spa/nc", "F MAO - Spa(nc)", "F MAO-Spa NC", "f mao - spa-nc",
               "F MAO - Spain (north coast)", "F MAO - Spain, north coast"});
    expectAll("F St Petersburg (nc) - Barents Sea", {"F StP - Bar", "F St. Petersburg (nc) - Barents",
                                                     "F Saint Petersburg/sc - BAR", "F St Pete - Bar"});
    expectAll("A London - Belgium via convoy",
              {"A Lon - Bel", "A Lon - Bel via convoy", "A Lon - Bel by convoy", "A Lon - NTH - Bel",
               "A Lon - Bel via North Sea"});
}

TEST_F(DiplomacyNotation, HoldsSupportsAndConvoys) {
    expectAll("A Holland H",
              {"A Hol H", "A Hol Holds", "hol hold", "A Holland stands", "A Hol xxx", "A Hol - Holds"});
    expectAll("A Marseilles S A Paris - Burgundy",
              {"A Mar S A Par - Bur", "Mar S Par-Bur", "A Marseille supports A Paris to Burgundy",
               "a mar sup par -> bur"});
    expectAll("A Marseilles S A Munich - Burgundy",
              {"A Mar S German A Mun - Bur", "A Mar S Italian F Mun - Bur"});
    expectAll("A Holland S A London - Belgium", {"A Hol S A Lon - Bel", "A Hol S A Lon - Bel via convoy"});
    expectAll("F North Sea S A London",
              {"F NTH S A Lon", "F North Sea S A Lon H", "F N Sea supports London to hold"});
    expectAll("F North Sea C A London - Norway",
              {"F NTH C A Lon - Nwy", "Fleet North Sea convoys Army London to Norway", "nth c lon-nor"});
    expectAll("A Constantinople - Bulgaria", {"A Con - Bul", "con bul", "A Const - Bul/sc"});
}

TEST_F(DiplomacyNotation, AnAbbreviationMeansTheOnlyPlaceThatFits) {
    EXPECT_EQ(read("F Rom - Tyr"), "F Rome - Tyrrhenian Sea");
    EXPECT_EQ(read("A Liv - Edi"), "A Liverpool - Edinburgh");
    EXPECT_THAT(read("F NTH - Nor"),
                AllOf(HasSubstr("could mean"), HasSubstr("Norway"), HasSubstr("Norwegian Sea")));
}

TEST_F(DiplomacyNotation, AnUnreadableOrderNamesTheCause) {
    EXPECT_EQ(read("A Par - Narnia"), "\"narnia\" is no province of this map.");
    EXPECT_EQ(read("A Par dances"), "\"dances\" makes no sense there.");
    EXPECT_EQ(read("A Par -"), "It stops where a province should follow.");
    EXPECT_THAT(read("A Par"), HasSubstr("does not say what the unit is to do"));
    EXPECT_THAT(read("Build A Bre"), HasSubstr("not built or removed in a movement phase"));
    EXPECT_THAT(read(std::string(30'000, 'a')), HasSubstr("too long"));
}

TEST_F(DiplomacyNotation, ABadOrderLeavesTheOthersAlone) {
    board.order("france", "A Mar - Spa");
    EXPECT_EQ(board.order("france", "A Par - Bur, A Mar - Narnia; F MAO - Por").size(), 1);
    EXPECT_THAT(board.ordersOf("france"),
                ElementsAre("A Marseilles - Spain", "A Paris - Burgundy", "F Mid-Atlantic Ocean - Portugal"));
    // As one action they stand or fall together.
    EXPECT_THAT(
        [&] {
            submit(board.game, "france",
                   R"({"op":"act","verb":"order","arguments":["A Par H\nA Mar - Mos"]})");
        },
        failsWith("A Mar - Mos: Marseilles does not border Moscow."));
    EXPECT_EQ(board.ordersOf("france").at(1), "A Paris - Burgundy");
}

TEST_F(DiplomacyNotation, OnePersonCanTypeForEveryPower) {
    const Json orders =
        board.ask({{"seats", {"france", "germany"}}, {"text", "A Par - Bur\nA Mun - Bur"}})["orders"];
    EXPECT_THAT(eachField(orders, "seat"), ElementsAre("france", "germany"));
}

TEST_F(DiplomacyNotation, WhateverIsTypedIsRefusedWithAReasonOrReadsBackAsItself) {
    const std::vector<std::string> words =
        splitWords("A F par bur nth lon bel mao spa nor stp / nc sc coast - -> S C H to via convoy ; , "
                   "cancel build France North Sea ( ) 1. é \xFF");
    EXPECT_TRUE(rc::check([&] {
        const std::string text = joinWords(*rc::gen::container<std::vector<std::string>>(
            *rc::gen::inRange<std::size_t>(0, 9), rc::gen::elementOf(words)));
        for (const Json reply = board.ask({{"seat", "france"}, {"text", text}});
             const Json& line : reply["orders"])
            if (line["fate"] == "given")
                RC_ASSERT(read(line["text"]) == textField(line, "text"));
            else
                RC_ASSERT(!textField(line, "remark").empty());
    }));
}

} // namespace
} // namespace sandtable::test
