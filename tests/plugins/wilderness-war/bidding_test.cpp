#include "support/support.hpp"

#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

class Bidding : public testing::Test {
protected:
    static Session tournament(const std::filesystem::path& file = {}) {
        return Session::create(builtLibrary(), {.module = "wilderness-war",
                                                .scenario = "tournament",
                                                .seed = 1,
                                                .file = file,
                                                .players = {{"french", "North"}, {"british", "South"}}});
    }
    static int bid(Session& game, const std::string& seat, const std::string& side, const Json& vp) {
        return submit(game, seat,
                      dumpJson({{"op", "act"}, {"verb", "bid"}, {"target", side}, {"arguments", {vp}}}));
    }

    TemporaryFolder folder;
};

TEST_F(Bidding, ASealedBidShowsNothingToTheOtherSeat) {
    Session low = tournament();
    Session high = tournament();
    bid(low, "french", "french", 0);
    bid(high, "french", "british", 3);
    for (const Viewer viewer : {seatOf(low, "british"), Viewer{.sharedScreen = true}}) {
        EXPECT_EQ(low.view(viewer), high.view(viewer));
        EXPECT_EQ(story(low, viewer), story(high, viewer));
    }
    EXPECT_EQ(high.view(seatOf(high, "french"))["properties"]["seat"]["french"]["bid-for-british"], 3);
}

TEST_F(Bidding, TheChangeOfSeatsIsInTheFileAndCannotBeUndone) {
    {
        Session game = tournament(folder / "a.sandtable");
        bid(game, "french", "british", 2);
        EXPECT_EQ(bid(game, "british", "british", 1), 3);
        EXPECT_THAT([&] { submit(game, "british", R"({"op":"undo"})"); }, failsWith("cannot be undone"));
    }
    const Json view = Session::open(builtLibrary(), folder / "a.sandtable").view({});
    EXPECT_EQ(view["players"], Json({{"french", "South"}, {"british", "North"}}));
    EXPECT_EQ(view["tracks"]["vp"], 6);
    EXPECT_EQ(view["acting"], Json::array({"french"}));
    EXPECT_EQ(view["options"], Json::array({"bidding", "draws-to-french"}));
}

TEST_F(Bidding, AfterTheChangeARepeatedRequestIsHarmlessAndANewPlayerTakesTheRightSeat) {
    Session game = tournament(folder / "a.sandtable");
    bid(game, "french", "british", 2);
    const Json frenchDecision = game.view(seatOf(game, "french"))["decision"];
    constexpr auto lastBid = R"({"op":"act","id":"b","verb":"bid","target":"british","arguments":[1]})";
    EXPECT_EQ(submit(game, "british", lastBid), submit(game, "british", lastBid));
    EXPECT_EQ(game.view(seatOf(game, "french"))["decision"], frenchDecision);

    submit(game, "french", R"({"op":"seat","player":"East"})");
    EXPECT_EQ(Session::open(builtLibrary(), folder / "a.sandtable").view({})["players"],
              Json({{"french", "East"}, {"british", "North"}}));
}

TEST_F(Bidding, AnythingButOneNumberInRangeIsRefused) {
    Session game = tournament();
    EXPECT_EQ(game.view(seatOf(game, "french"))["actions"][0]["number"], Json({{"least", 0}, {"most", 20}}));
    for (const Json& vp : {Json(-1), Json(21), Json("two")})
        EXPECT_THAT([&] { bid(game, "french", "british", vp); }, failsWith("one whole number, from 0 to 20"));
    EXPECT_THAT([&] { bid(game, "french", "british", 1.5); }, testing::Throws<Error>());
    EXPECT_EQ(game.journal().head(), 1);
}

} // namespace
} // namespace sandtable::test
