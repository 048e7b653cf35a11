#include "game/story.hpp"
#include "game/verify.hpp"
#include "support/skirmish.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Item = Verification::Item;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

auto item(int entry, const std::string& words) {
    return AllOf(Field(&Item::entry, entry), Field(&Item::text, HasSubstr(words)));
}

class Verify : public Skirmish {
protected:
    /// The game as someone would leave it who changed its entries and sealed them again.
    Session forged(const std::function<void(Entry&)>& change) {
        const auto copy = folder / fmt::format("forged-{}.sandtable", ++forgeries_);
        Journal journal(game.journal().header(), copy);
        for (Entry entry : game.journal().entries()) {
            change(entry);
            journal.append(entry, game.positionAt(entry.number).table);
        }
        return Session::open(builtLibrary(), copy);
    }

private:
    int forgeries_ = 0;
};

TEST_F(Verify, HonestPlayHasNothingToReport) {
    act(game, "red", "choose", "red-horse");
    act(game, "red", "move", "0205");
    send("red", R"({"op":"undo"})");
    send("red", R"({"op":"comment","text":"hm"})");
    const Verification report = verify(game);
    EXPECT_EQ(report.entries, 5);
    EXPECT_EQ(report.undos, 1);
    for (const auto* list : {&report.overrides, &report.rewinds, &report.byHand, &report.differences})
        EXPECT_THAT(*list, IsEmpty());
}

TEST_F(Verify, EachOverrideAndRewindIsListedEvenIfTakenBack) {
    closeIn();
    attackWith(1);
    send("red", R"({"op":"amend","values":{"0":6},"note":"cocked die"})");
    send("blue", R"({"op":"rewind","entry":3})");
    send("blue", R"({"op":"mode","mode":"manual"})");
    send("blue", R"({"op":"edit","edit":"flip","piece":"red-horse"})");
    const Verification report = verify(game);
    EXPECT_THAT(report.overrides, ElementsAre(item(2, "moved Levy"),
                                              AllOf(item(5, "from 1 to 6"), Field(&Item::note, "cocked die"),
                                                    Field(&Item::stands, false)),
                                              item(7, "Manual")));
    EXPECT_THAT(report.rewinds, ElementsAre(item(6, "to entry 3")));
    EXPECT_THAT(report.byHand, ElementsAre(item(8, "flipped Lancers")));
    EXPECT_THAT(report.differences, IsEmpty());
}

TEST_F(Verify, AForgedChangeIsOneDifference) {
    act(game, "red", "choose", "red-horse");
    act(game, "red", "move", "0205");
    act(game, "red", "stop");
    const Session cheat = forged([](Entry& entry) {
        if (entry.number == 3)
            entry.changes = replaced(entry.changes, "0205", "0703");
    });
    EXPECT_EQ(whereIs(cheat, "red-horse"), "0703");
    EXPECT_THAT(verify(cheat).differences,
                ElementsAre(item(3, R"("move red-horse 0703", where the rules have "move red-horse 0205")")));
}

TEST_F(Verify, AnOverrideCannotBeHiddenByRewritingTheLogOrTheRequest) {
    act(game, "red", "choose", "red-horse");
    send("red", R"({"op":"act","verb":"move","target":"0401","anyway":true})");
    EXPECT_THAT(verify(forged([](Entry& entry) { entry.events = "[]"; })).overrides,
                ElementsAre(item(3, "did it anyway")));
    EXPECT_THAT(verify(forged([](Entry& entry) {
                    if (entry.number == 3)
                        entry.intent = replaced(entry.intent, R"("anyway":true)", R"("anyway":false)");
                })).differences,
                ElementsAre(item(3, "under rule 2")));
}

TEST_F(Verify, ARewindDressedAsAnUndoIsADifference) {
    closeIn();
    attackWith(1);
    send("red", R"({"op":"rewind","entry":3})");
    const Session cheat = forged([](Entry& entry) {
        entry.barrier = false;
        if (entry.kind == Entry::rewind) {
            entry.kind = Entry::undo;
            entry.intent = R"({"op":"undo"})";
        }
    });
    EXPECT_THAT(verify(cheat).differences, ElementsAre(item(5, "a die has been rolled")));
}

TEST_F(Verify, AForgedSnapshotIsADifference) {
    act(game, "red", "choose", "red-horse");
    const Session cheat = forged([&](Entry& entry) {
        if (entry.number == 2)
            entry.snapshot = replaced(game.journal().at(1).snapshot, R"("at":"0105")", R"("at":"0703")");
    });
    EXPECT_EQ(whereIs(cheat, "red-horse"), "0703");
    EXPECT_THAT(verify(cheat).differences, ElementsAre(item(2, "The table that is stored")));
}

TEST_F(Verify, WithoutThePluginItListsWhatTheLogSaysAndOwnsUp) {
    closeIn();
    const Verification report = verify(Session::open({builtLibrary().moduleFolders, {}}, file));
    EXPECT_THAT(report.obstacle, HasSubstr("not installed"));
    EXPECT_THAT(report.overrides, ElementsAre(item(2, "moved Levy")));
}

TEST_F(Verify, ThePageShowsPlayersWordsAsTextAndLinksTheRulesCited) {
    closeIn();
    attackWith(1);
    send("red", R"({"op":"comment","text":"<script>alert(\"x\")</script> & co"})");
    EXPECT_THAT(storyAsHtml(game, {}),
                AllOf(HasSubstr("&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp; co"),
                      Not(HasSubstr("<script>")), HasSubstr(R"(href="#rule-3")"),
                      HasSubstr(R"(<dt id="rule-3">)"), Not(HasSubstr(R"(id="rule-5")"))));
}

} // namespace
} // namespace sandtable::test
