#include "game/previews.hpp"
#include "support/playthrough.hpp"

// What all the previews have in common, and the overlays.
namespace sandtable::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Json everyPreview(const Session& game) {
    const Json plain = Json::object();
    return {routes(game, sharedScreen, plain), odds(game, sharedScreen, plain),
            overlays(game, sharedScreen, plain)};
}

std::vector<std::string> piecesAt(const Session& game, const char* place) {
    std::vector<std::string> ids;
    for (const PieceId piece : game.table().stack(game.module().places.require(place)))
        ids.push_back(game.table().idOf(piece));
    return ids;
}

void moveByHand(Session& game, const std::string& piece, const std::string& place) {
    game.submit(SeatId::None, {{"op", "edit"}, {"edit", "move"}, {"piece", piece}, {"to", place}});
}

/// Exchanges the cards of both hands for others from the draw pile, the responses first.
void redeal(Session& game) {
    std::vector<std::string> pile = piecesAt(game, "draw");
    std::ranges::partition(pile, [&](const std::string& card) {
        return game.module().pieces[game.table().findPiece(card)].fact("response") != "yes";
    });
    for (const char* hand : {"british-hand", "french-hand"})
        for (const std::string& card : piecesAt(game, hand))
            if (!pile.empty()) {
                moveByHand(game, card, "draw");
                moveByHand(game, pile.back(), hand);
                pile.pop_back();
            }
}

TEST(Previews, ChangeNothingAndDoNotDependOnAHiddenCard) {
    int compared = 0;
    for (std::uint64_t seed = 1; seed <= PREVIEWED_GAMES; ++seed) {
        int visited = 0;
        // When windows are skipped, the hands decide which of them open.
        const std::vector<std::string> options(seed % 2, "skip-windows");
        playThrough({.module = "wilderness-war", .options = options, .seed = seed}, [&](Session& game) {
            if (visited++ % 4 != 0)
                return;
            const Json view = game.view({.omniscient = true});
            const Json before = everyPreview(game);
            EXPECT_EQ(game.view({.omniscient = true}), view);
            redeal(game);
            EXPECT_EQ(Json::diff(before, everyPreview(game)), Json::array());
            compared += before[0]["routes"].empty() && before[1]["forecasts"].empty() ? 0 : 1;
        });
    }
    EXPECT_GT(compared, 20);
}

TEST(Previews, HoldForAnyEditedPosition) {
    Random random(1, 0);
    const auto anyOf = [&](const auto& list) { return list[random.below(list.size())]; };
    for (std::uint64_t seed = 1; seed <= PREVIEWED_GAMES; ++seed)
        playThrough({.module = "wilderness-war", .seed = seed}, [&](Session& game) {
            // The edits fall on what is being decided about, as often as not.
            const Json focus = game.view(sharedScreen)["focus"];
            if (focus["places"].empty() || random.below(2) == 0)
                return;
            const auto pick = [&](const Json& near, const std::vector<std::string>& all) {
                return near.empty() || random.below(3) == 0 ? anyOf(all) : anyOf(near).get<std::string>();
            };
            for (int edits = 0; edits < 4; ++edits) {
                const std::string place = pick(focus["places"], game.module().places.ids());
                if (random.below(4) == 0)
                    game.submit(SeatId::None,
                                {{"op", "edit"},
                                 {"edit", "add"},
                                 {"to", place},
                                 {"type", anyOf(std::array{"fort", "stockade", "siege", "amphib"})},
                                 {"owner", anyOf(std::array{"french", "british"})}});
                else if (const std::string piece =
                             pick(Json(piecesAt(game, focus["places"][0].get<std::string>().c_str())),
                                  game.module().pieces.ids());
                         whereIs(game, piece) != place)
                    moveByHand(game, piece, place);
                EXPECT_NO_THROW(everyPreview(game)) << "seed " << seed << ", entry " << game.journal().head();
            }
        });
}

Json overlay(const Session& game, const char* id) {
    return withField(overlays(game, {}, {{"only", id}})["overlays"], "id", id);
}

TEST(Overlays, SupplyShowsSourcesLinesAndTroopsCutOff) {
    const Json supply =
        overlay(fromEmptyMap("place fr-bearn fr-marin at ohio-forks\nplace fr-guyenne at crown-point"),
                "french-supply");
    EXPECT_EQ(withField(supply["marks"], "place", "montreal")["label"], "Source");
    // 12.21: the lakes carry the line to Crown Point, but nothing covers the portages to the Ohio.
    EXPECT_EQ(withField(supply["marks"], "place", "crown-point")["tone"], "good");
    const Json& cutOff = withField(supply["marks"], "place", "ohio-forks");
    EXPECT_EQ(cutOff["tone"], "bad");
    EXPECT_EQ(cutOff["pieces"], Json::array({"fr-bearn"}));
    EXPECT_THAT(eachField(supply["marks"], "place"), Not(Contains("albany")));
    EXPECT_EQ(supply["lines"][0], "Sources: Québec, Montréal, Louisbourg.");
}

TEST(Overlays, AttritionShowsWhatWinterWouldTake) {
    const Json winter = overlay(fromEmptyMap(R"(
        add british fort at hudson-carry-north hudson-carry-south
        place br-15th br-17th br-22nd br-27th at hudson-carry-south
        place br-28th br-35th br-40th br-43rd br-rogers at hudson-carry-north
        place fr-bearn at oswego
        place fr-guyenne at toronto
        place fr-la-reine at sorel
        flip br-28th br-35th br-40th fr-bearn)"),
                                "attrition");
    EXPECT_THAT(eachField(winter["marks"], "place"), ElementsAre("oswego", "toronto", "hudson-carry-north"));
    // 11.2: two of the three reduced units go, and the full one is reduced. A last step stays.
    EXPECT_THAT(eachField(winter["marks"], "label"), ElementsAre("", "−1", "−3"));
    EXPECT_THAT(eachField(winter["marks"], "tone"), ElementsAre("neutral", "warning", "bad"));
    EXPECT_EQ(winter["lines"][1], "The British would lose 3 steps, at Hudson Carry North.");
}

TEST(Overlays, VictoryPointsShowWhatEachPlaceIsWorth) {
    const Json points = overlay(fromEmptyMap(R"(
        add french fort at niagara
        add british stockade at hoosic
        add french raided at augusta culpeper woodstock)"),
                                "victory-points");
    const auto worth = [&](const char* place) {
        const Json& mark = withField(points["marks"], "place", place);
        return textField(mark, "seat") + ' ' + textField(mark, "label");
    };
    // 13.2, 13.23
    EXPECT_EQ(worth("quebec"), "british 3 VP");
    EXPECT_EQ(worth("niagara"), "british 3 VP");
    EXPECT_EQ(worth("ohio-forks"), "british 1 VP");
    EXPECT_EQ(worth("hoosic"), "french 1 VP");
    EXPECT_EQ(worth("augusta"), "french Raided");
    EXPECT_THAT(points["lines"].get<std::vector<std::string>>(),
                AllOf(Contains("The French lead by 4 VP."),
                      Contains(HasSubstr("markers: 3, which will score 2 VP")),
                      Contains(HasSubstr("a lead of 11 VP"))));
}

} // namespace
} // namespace sandtable::test
