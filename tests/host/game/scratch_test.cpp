#include "support/apart.hpp"
#include "support/manual_module.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Scratch : public Apart {
protected:
    Json planned(const std::string& player, Json request) {
        request["scratch"] = true;
        return must(player, request);
    }
    Json freshCopy(const std::string& player) {
        const Json seats = must(player, {{"op", "scratch"}})["seats"];
        return planned(player, {{"op", "view"}, {"seats", seats}});
    }
    void startManualGame() {
        game = Session::create(builtLibrary(),
                               {.module = manual.write("manual/module.xml", manualModuleXml()).string(),
                                .scenario = "skirmish"});
    }

    TemporaryFolder manual;
};

TEST_F(Scratch, APlayerTriesBothSidesAndTheGameIsUntouched) {
    const Json before = view("french");
    EXPECT_EQ(piecesAt(freshCopy("french"), "french-hand"), piecesAt(before, "french-hand"));
    planned("french", {{"op", "act"}, {"verb", "event"}, {"target", "card-24"}});
    Json edit = moving("webb", "albany");
    edit["seat"] = "british";
    planned("french", edit);
    EXPECT_TRUE(piecesAt(planned("french", {{"op", "view"}}), "albany").contains("webb"));
    EXPECT_EQ(view("french"), before);
}

TEST_F(Scratch, TheOtherHandIsDealtAfreshFromAllTheUnseenCards) {
    // Of 62 cards the French hold 9. The chance that one of the other 53 is in none of 150 hands of 9 is
    // 4e-11.
    std::set<std::string> seen;
    for (int copies = 0; copies < 150; ++copies)
        seen.merge(piecesAt(freshCopy("french"), "british-hand"));
    const Json everything = game.view({.omniscient = true});
    std::set<std::string> unseen = piecesAt(everything, "draw");
    unseen.merge(piecesAt(everything, "british-hand"));
    EXPECT_EQ(seen, unseen);
}

TEST_F(Scratch, ItHasNoneOfTheOthersSecrets) {
    startManualGame();
    must("north", {{"op", "edit"}, {"edit", "notes"}, {"private", true}, {"text", "Feint left"}});
    must("north", {{"op", "edit"}, {"edit", "set"}, {"track", "plan"}, {"value", 7}});
    must("north", {{"op", "edit"}, {"edit", "flip"}, {"piece", "guard"}});
    must("north", {{"op", "edit"}, {"edit", "conceal"}, {"pieces", {"guard", "scout"}}});
    std::set<std::string> standIns;
    for (int copies = 0; copies < 80; ++copies) {
        const Json copy = freshCopy("south");
        ASSERT_EQ(copy["tracks"]["plan"], 0);
        ASSERT_THAT(dumpJson(copy), Not(AnyOf(HasSubstr("Feint"), HasSubstr("worn"))));
        standIns.merge(piecesAt(copy, "0202"));
    }
    EXPECT_THAT(standIns, testing::IsSupersetOf({"guard", "scout"}));
    EXPECT_EQ(freshCopy("north")["private_notes"]["north"], "Feint left");
}

TEST_F(Scratch, AHiddenPieceThatWasMadeInPlayIsOnlyItsBack) {
    startManualGame();
    must("north", {{"op", "edit"}, {"edit", "conceal"}, {"piece", "guard"}});
    must("north", {{"op", "edit"}, {"edit", "clone"}, {"piece", "guard"}});
    must("north", moving("guard", "0404"));
    const Json copy = freshCopy("south");
    std::vector<Json> there;
    for (const Json& piece : copy["pieces"])
        if (piece.value("at", "") == "0202")
            there.push_back(piece);
    ASSERT_EQ(there.size(), 1U);
    EXPECT_EQ(there.front()["type"], "plain");
    EXPECT_THAT(dumpJson(there.front()), Not(HasSubstr("uard")));
}

TEST_F(Scratch, ARequestForACopyThatHasGoneNeverReachesTheGame) {
    freshCopy("french");
    must("french", {{"op", "scratch"}, {"end", true}});
    EXPECT_THAT(
        refusal("french", {{"op", "act"}, {"verb", "event"}, {"target", "card-24"}, {"scratch", true}}),
        HasSubstr("no scratch copy"));
    EXPECT_EQ(whereIs(game, "card-24"), "french-hand");
}

} // namespace
} // namespace sandtable::test
