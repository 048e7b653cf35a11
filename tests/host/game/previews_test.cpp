#include "game/previews.hpp"
#include "game/protocol.hpp"
#include "support/playthrough.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PreviewRequests : public testing::Test {
protected:
    PreviewRequests() {
        send(R"({"op":"new","module":"mill-ford","seed":1})");
        send(R"({"op":"edit","seat":"red","edit":"move","piece":"blue-horse","to":"0205"})");
        send(R"({"op":"act","seat":"red","verb":"choose","target":"red-horse"})");
    }

    Json send(std::string_view request) { return parseJson(protocol_.handle(request)); }
    std::string errorOf(std::string_view request) { return textField(send(request), "error", ""); }

    void expectNothing() {
        for (const auto& [op, list] :
             {std::pair{"routes", "routes"}, {"odds", "forecasts"}, {"overlays", "overlays"}})
            EXPECT_EQ(send(dumpJson({{"op", op}, {"shared_screen", true}}))[list], Json::array()) << op;
    }

    Protocol protocol_{builtLibrary()};
};

TEST_F(PreviewRequests, ARouteIsOrdinaryActions) {
    const Json reach = send(R"({"op":"routes","seat":"red","via":[{"place":"0204"}]})");
    EXPECT_EQ(reach["from"], "0105");
    // Rule 2: three fields and the ford take all 5 points.
    const Json& route = withField(reach["routes"], "to", "0505");
    EXPECT_EQ(route["text"], "Points left: 0");
    for (Json step : route["steps"]) {
        step.update({{"op", "act"}, {"seat", "red"}});
        EXPECT_EQ(send(dumpJson(step))["ok"], true);
    }
    EXPECT_EQ(withField(send(R"({"op":"view"})")["pieces"], "id", "red-horse")["at"], "0505");
}

TEST_F(PreviewRequests, TheyTakeSeatsAsAViewDoes) {
    EXPECT_THAT(send(R"({"op":"routes","seats":["red","blue"]})")["routes"], Not(IsEmpty()));
    EXPECT_EQ(send(R"({"op":"routes","seat":"blue","shared_screen":true})")["seat"], "red");
    EXPECT_THAT(send(R"({"op":"routes","seat":"blue"})")["routes"], IsEmpty());
    EXPECT_THAT(send(R"({"op":"odds"})")["forecasts"], IsEmpty());
    EXPECT_THAT(send(R"({"op":"overlays"})")["overlays"], Not(IsEmpty()));
}

// Rule 3, horse against horse in the open: he holds on 1 to 3, retreats on 4 or 5, and takes a loss on 6.
TEST_F(PreviewRequests, OddsCountTheDie) {
    const Json attack = send(R"({"op":"odds","seat":"red"})")["forecasts"].at(0);
    EXPECT_EQ(attack["target"], "blue-horse");
    std::vector<int> chances;
    for (const Json& outcome : attack["outcomes"])
        chances.push_back(outcome["chances"]);
    EXPECT_THAT(chances, ElementsAre(3, 2, 1));
    EXPECT_THAT(eachField(attack["outcomes"], "seat"), ElementsAre("blue", "red", "red"));
}

TEST_F(PreviewRequests, OverlaysCanBeListedWithoutTheirMarks) {
    EXPECT_THAT(send(R"({"op":"overlays","only":""})")["overlays"].at(0)["marks"], IsEmpty());
    EXPECT_THAT(
        eachField(send(R"({"op":"overlays","only":"objectives"})")["overlays"].at(0)["marks"], "place"),
        ElementsAre("0703"));
    EXPECT_EQ(errorOf(R"({"op":"overlays","only":"weather"})"),
              R"(There is no overlay "weather". This game has: objectives.)");
}

TEST_F(PreviewRequests, ABadWaypointIsAnError) {
    EXPECT_EQ(errorOf(R"({"op":"routes","seat":"red","via":[{"place":"0703"}]})"),
              "The waypoint Mill is out of reach.");
    EXPECT_THAT(errorOf(R"({"op":"routes","seat":"red","via":["0204"]})"),
                HasSubstr("a list of at most 32 objects"));
    EXPECT_THAT(errorOf(R"({"op":"routes","seat":"red","via":[{"place":"moon"}]})"), HasSubstr("moon"));
    EXPECT_THAT(errorOf(R"({"op":"routes","seat":"red","via":[{"place":"0204","leave":["nobody"]}]})"),
                HasSubstr("no piece \"nobody\""));
}

TEST_F(PreviewRequests, ThereAreNoneInManualMode) {
    send(R"({"op":"mode","seat":"red","mode":"manual"})");
    expectNothing();
}

TEST_F(PreviewRequests, ThereIsNoDecisionToPreviewWhileADieWaits) {
    send(R"({"op":"dice","seat":"red","real":true})");
    send(R"({"op":"act","seat":"red","verb":"attack","target":"blue-horse"})");
    EXPECT_THAT(send(R"({"op":"routes","seat":"red"})")["routes"], IsEmpty());
    EXPECT_THAT(send(R"({"op":"odds","seat":"red"})")["forecasts"], IsEmpty());
}

TEST_F(PreviewRequests, ThereAreNoneWithoutAPluginOrItsExtension) {
    for (const char* plugin : {"", R"(plugin="counting")"}) {
        const TemporaryFolder folder;
        folder.write("module.xml", moduleXml(smallGameXml(), plugin));
        ASSERT_EQ(send(dumpJson({{"op", "new"}, {"module", folder.path().string()}}))["ok"], true);
        expectNothing();
    }
}

TEST_F(PreviewRequests, ARollByHandHasItsParts) {
    const Json roll =
        send(R"({"op":"roll","seat":"red","count":2,"values":{"0":3,"1":5}})")["lines"].back()["roll"];
    EXPECT_EQ(roll["seat"], "red");
    EXPECT_EQ(roll["dice"], Json({3, 5}));
    EXPECT_EQ(roll["total"], 8);
}

} // namespace
} // namespace sandtable::test
