#include "support/support.hpp"

#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Secrets : public testing::Test {
protected:
    Session newGame(const std::vector<std::string>& draws = {}) const {
        Session session = Session::create(builtLibrary(), {.module = module.string(), .seed = 1});
        session.givenAnswers().draws = draws;
        return session;
    }
    static std::vector<std::string> handlesAt(const Session& session, const std::string& seat,
                                              const std::string& place) {
        std::vector<std::string> handles;
        const Json view = session.view(seatOf(session, seat));
        for (const Json& piece : view["pieces"])
            if (piece["at"] == place)
                handles.push_back(piece.at("handle"));
        return handles;
    }
    static void move(Session& session, const std::string& seat, const std::string& piece,
                     const std::string& to) {
        submit(session, seat, dumpJson({{"op", "edit"}, {"edit", "move"}, {"piece", piece}, {"to", to}}));
    }
    static void draw(Session& session, const std::string& seat) {
        move(session, seat, handlesAt(session, seat, "deck").front(), seat + "-hand");
    }

    TemporaryFolder folder;
    std::filesystem::path module = folder.write("module.xml", moduleXml(smallGameXml()));
};

TEST_F(Secrets, WhichCardWasDrawnChangesNothingThatOthersAreSent) {
    Session ace = newGame({"ace"});
    Session queen = newGame({"queen"});
    draw(ace, "north");
    draw(queen, "north");
    for (const Viewer other : {seatOf(ace, "south"), Viewer{}}) {
        EXPECT_EQ(ace.view(other), queen.view(other));
        EXPECT_EQ(story(ace, other), story(queen, other));
    }
    EXPECT_THAT(story(ace, seatOf(ace, "north")), HasSubstr("North moved Ace from Deck to North hand."));
}

TEST_F(Secrets, AHiddenPiecesIdFailsLikeAnUnknownOne) {
    Session session = newGame();
    for (const std::string id : {"ace", "axe"})
        EXPECT_THAT([&] { move(session, "south", id, "west"); },
                    testing::ThrowsMessage<Error>("There is no piece \"" + id + "\" in sight."));
}

TEST_F(Secrets, AnEditThatFailsTellsNothingAboutAHand) {
    Session session = newGame({"ace"});
    draw(session, "north");
    for (const std::string guess : {"ace", "king"}) {
        const Json pieces = {handlesAt(session, "south", "north-hand").front(), guess, "nonsense"};
        const Json probe{{"op", "edit"}, {"edit", "move"}, {"pieces", pieces}, {"to", "south-hand"}};
        EXPECT_THAT([&] { submit(session, "south", probe.dump()); }, failsWith("no piece \"" + guess));
    }
}

TEST_F(Secrets, ACardSeenGoingIntoAHandCannotBeFollowed) {
    Session session = newGame({"ace", "king", "ace"});
    draw(session, "north");
    move(session, "north", handlesAt(session, "north", "deck").front(), "middle");
    move(session, "north", "king", "north-hand");
    move(session, "south", handlesAt(session, "south", "north-hand").back(), "east");
    EXPECT_EQ(whereIs(session, "ace"), "east");
}

TEST_F(Secrets, AShuffleRenewsEveryHandle) {
    Session session = newGame();
    const auto before = handlesAt(session, "north", "deck");
    submit(session, "north", R"({"op":"edit","edit":"shuffle","place":"deck"})");
    EXPECT_THAT(handlesAt(session, "north", "deck"), testing::Each(Not(testing::AnyOfArray(before))));
}

TEST_F(Secrets, ACardPutOnTopStaysOnTop) {
    Session session = newGame({"king"});
    draw(session, "north");
    move(session, "north", "king", "deck");
    move(session, "south", handlesAt(session, "south", "deck").back(), "middle");
    EXPECT_EQ(whereIs(session, "king"), "middle");
}

TEST_F(Secrets, ATrackIsShownOnlyToItsAudience) {
    Session session = newGame();
    submit(session, "north", R"({"op":"edit","edit":"set","track":"plan","value":"attack"})");
    EXPECT_EQ(session.view(seatOf(session, "north"))["tracks"]["plan"], "attack");
    EXPECT_FALSE(session.view(seatOf(session, "south"))["tracks"].contains("plan"));
    EXPECT_THAT(story(session, seatOf(session, "south")), Not(HasSubstr("attack")));
}

TEST_F(Secrets, LookingAtASecretEndsFreeUndo) {
    Session session = newGame();
    draw(session, "north");
    move(session, "south", handlesAt(session, "south", "north-hand").front(), "south-hand");
    EXPECT_THAT([&] { submit(session, "south", R"({"op":"undo"})"); }, failsWith("a secret shown"));
}

} // namespace
} // namespace sandtable::test
