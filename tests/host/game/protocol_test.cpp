#include "game/protocol.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

class ProtocolTest : public testing::Test {
protected:
    Json ask(std::string_view line) { return parseJson(protocol.handle(line)); }
    Json begin() {
        return ask(R"({"op":"new","module":"wilderness-war","scenario":"annus-mirabilis","seed":7})");
    }

    Protocol protocol{builtLibrary()};
};

TEST_F(ProtocolTest, NewReturnsTheSeatsAndAViewShowsOnlyOwnCards) {
    const Json reply = begin();
    EXPECT_EQ(reply["seats"], Json::array({"french", "british"}));
    EXPECT_EQ(reply["entry"], 1);

    const Json view = ask(R"({"op":"view","seat":"british","id":17})");
    const auto count = [&](const char* place, const char* key) {
        return std::ranges::count_if(
            view["pieces"], [&](const Json& piece) { return piece["at"] == place && piece.contains(key); });
    };
    EXPECT_EQ(view["id"], 17);
    EXPECT_EQ(count("british-hand", "id"), 9);
    EXPECT_EQ(count("french-hand", "handle"), 9);
    EXPECT_EQ(count("draw", "handle"), 62 - 18);
    EXPECT_EQ(count("french-hand", "id") + count("french-hand", "type") + count("draw", "name"), 0);
    EXPECT_EQ(view["tracks"]["vp"], 4);
    EXPECT_EQ(view["prompt"], "Waiting for French.");
    EXPECT_TRUE(view["actions"].empty());
    EXPECT_TRUE(view["result"].is_null());
}

TEST_F(ProtocolTest, ASharedScreenIsShownOnlyActionsThatDependOnNoSecret) {
    begin();
    const Json actions = ask(R"({"op":"view","shared_screen":true})")["actions"];
    ASSERT_EQ(actions.size(), 1);
    EXPECT_EQ(actions[0]["verb"], "demolish");
}

TEST_F(ProtocolTest, BadRequestsNameTheirCauseAndChangeNothing) {
    EXPECT_THAT(ask(R"({"op":"view"})")["error"], HasSubstr("No game is open"));
    begin();
    const Json before = ask(R"({"op":"view","seat":"french"})");
    const std::string edit = R"({"op":"edit","seat":"french","edit":)";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{", "not JSON"},
        {"\xff\xfe", "not JSON"},
        {"[]", "must be a JSON object"},
        {std::string(100'000, '['), "nested"},
        {"{}", R"("op" is missing)"},
        {R"({"op":"dance"})", R"(no op "dance")"},
        {R"({"op":"view","seat":"frence"})", R"(Did you mean "french"?)"},
        {R"({"op":"act","seat":7})", R"("seat" must be text)"},
        {R"({"op":"act","seat":"french","verb":"fly"})", R"(no verb "fly")"},
        {R"({"op":"act","seat":"french","verb":"activate"})", R"("target" is missing)"},
        {R"({"op":"act","seat":"british","verb":"pass"})", "waiting for French"},
        {edit + R"("move","piece":"montcalm","to":"atlantis"})", R"(no place "atlantis")"},
        {edit + R"("move","piece":"montcalm","board":"map","x":1,"y":1})", "must stand on"},
        {edit + R"("flip","piece":"montcalm"})", "only one face"},
        {edit + R"("set","track":"vp","value":1e99})", "whole number"},
        {edit + R"("set","track":"vp","value":1e999})", "too large"},
        {edit + R"("set","track":"season","value":"spring"})", "early, late"},
        {edit + R"("set","piece":"montcalm","property":"tactics","value":9})", "a fact of the module"},
        {R"({"op":"new","module":"mill-ford","senario":"a"})", R"(Did you mean "scenario"?)"},
        {R"({"op":"new","module":"no-such-module"})", "no module"},
        {R"({"op":"new","module":"mill-ford","scenario":"siege"})", R"(no scenario "siege")"},
        {R"({"op":"new","module":"mill-ford","options":["fog"]})", R"(no option "fog")"},
        {R"({"op":"new","module":"mill-ford","seed":-1})", "seed"},
        {R"({"op":"new","module":"mill-ford","file":"no/such/folder/a.sandtable"})", "no folder"},
        {R"({"op":"open","file":"no-such-file.sandtable"})", "no game file"},
        {R"({"op":"picture","path":"../mill-ford/module.xml"})", "cannot be found"},
    };
    for (const auto& [line, cause] : cases) {
        const Json reply = ask(line);
        EXPECT_EQ(reply["ok"], false) << cause;
        EXPECT_THAT(reply.value("error", ""), HasSubstr(cause));
        EXPECT_EQ(ask(R"({"op":"view","seat":"french"})"), before) << cause;
    }
}

TEST_F(ProtocolTest, ARefusalCarriesItsRule) {
    begin();
    EXPECT_EQ(ask(R"({"op":"act","seat":"french","verb":"pass"})")["rule"], "4.0");
}

TEST_F(ProtocolTest, TheLogSaysHowMuchOfItAnUndoHasOutdated) {
    begin();
    ask(R"({"op":"edit","seat":"french","edit":"set","track":"vp","value":5})");
    ask(R"({"op":"edit","seat":"french","edit":"set","track":"vp","value":6})");
    ask(R"({"op":"undo","seat":"french"})");
    const Json log = ask(R"({"op":"log","since":3})");
    EXPECT_EQ(log["keep"], 2);
    ASSERT_EQ(log["lines"].size(), 1);
    EXPECT_EQ(log["lines"][0]["text"], "French took back an edit.");
}

} // namespace
} // namespace sandtable::test
