#include "game/protocol.hpp"
#include "game/verify.hpp"
#include "support/manual_module.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"
#include "table/snapshot.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Whatever a test has done must be the same on reopening, and pass `verify`.
class ManualTable : public testing::Test {
protected:
    ManualTable() {
        folder.write("manual/module.xml", manualModuleXml());
        ask({{"op", "new"},
             {"module", (folder / "manual").string()},
             {"file", (folder / "a.sandtable").string()},
             {"seed", 1U}});
    }
    void TearDown() override {
        const Session again = Session::open(builtLibrary(), folder / "a.sandtable");
        EXPECT_EQ(Snapshot::take(again.table()), Snapshot::take(game().table()));
        EXPECT_THAT(verify(again).differences, testing::IsEmpty());
    }

    Session& game() { return protocol.game(); }
    Json ask(const Json& request) {
        Json reply = parseJson(protocol.handle(dumpJson(request)));
        if (reply["ok"] != true)
            throw Error("{}", textField(reply, "error"));
        return reply;
    }
    Json send(const char* op, const std::string& fields, const char* seat = "north") {
        return ask(parseJson(
            fmt::format(R"({{"op":"{}","seat":"{}"{}{}}})", op, seat, fields.empty() ? "" : ",", fields)));
    }
    void edit(const char* kind, const std::string& fields, const char* seat = "north") {
        send("edit", fmt::format(R"("edit":"{}"{}{})", kind, fields.empty() ? "" : ",", fields), seat);
    }
    Json view(const char* seat = "north") { return send("view", "", seat); }
    /// One field of each piece there, from the bottom up.
    std::vector<Json> at(const std::string& place, const char* pointer, const char* seat = "north") {
        std::vector<Json> found;
        for (const Json all = view(seat); const Json& piece : all["pieces"])
            if (place == (hasField(piece, "at")
                              ? textField(piece, "at")
                              : fmt::format("{}@{},{}", textField(piece, "board"), integerField(piece, "x"),
                                            integerField(piece, "y"))))
                found.push_back(piece.value(Json::json_pointer(pointer), Json()));
        return found;
    }
    std::string lastLine(const char* seat = "north") { return send("log", "", seat)["lines"].back()["text"]; }

    TemporaryFolder folder;
    Protocol protocol{builtLibrary()};
};

TEST_F(ManualTable, EachEditIsOneEntryThatUndoTakesBack) {
    const Json before = view();
    for (
        const char* fields :
        {R"("edit":"flip","pieces":["guard","scout"])", R"("edit":"rotate","piece":"guard","by":60)",
         R"("edit":"conceal","piece":"guard")", R"("edit":"clone","piece":"guard")",
         R"("edit":"remove","pieces":["guard","coin.2"])", R"("edit":"label","piece":"guard","text":"Elite")",
         R"("edit":"split","piece":"infantry.1","amount":5)",
         R"("edit":"add","type":"coin","to":"map@900,300")", R"("edit":"moved","piece":"guard","value":true)",
         R"("edit":"advance","track":"phase")", R"("edit":"notes","text":"Truce")",
         R"("edit":"several","edits":[{"edit":"move","piece":"guard","to":"dogger"},{"edit":"flip","piece":"scout"}])"}) {
        const auto table = [&](Json all) { return Json{all["pieces"], all["tracks"], all["notes"]}; };
        const int entry = send("edit", fields)["entry"];
        const Json after = view();
        EXPECT_NE(table(after), table(before)) << fields;
        send("undo", "");
        EXPECT_EQ(table(view()), table(before)) << fields;
        EXPECT_EQ(table(send("view", fmt::format("\"at\":{}", entry))), table(after)) << fields;
    }
}

TEST_F(ManualTable, SeveralEditsAreAllMadeOrNone) {
    EXPECT_THAT(
        [&] {
            edit(
                "several",
                R"("edits":[{"edit":"move","piece":"guard","to":"0101"},{"edit":"move","piece":"scout","to":"nowhere"}])");
        },
        failsWith("no place \"nowhere\""));
    EXPECT_EQ(whereIs(game(), "guard"), "0202");
    EXPECT_THAT([&] { edit("several", R"("edits":[{"edit":"several","edits":[]}])"); },
                failsWith("cannot be one of several"));
}

TEST_F(ManualTable, APieceThatIsNamedTwiceIsRefusedAndNotTurnedTwice) {
    edit("conceal", R"("piece":"guard")");
    const std::string handle = dumpJson(at("0202", "/handle", "south").at(0));
    const Json before = view();
    for (const std::string& again : {std::string(R"("guard")"), handle})
        EXPECT_THAT([&] { edit("rotate", fmt::format(R"("by":60,"pieces":["guard",{}])", again)); },
                    failsWith("named twice"));
    EXPECT_EQ(view(), before);
}

TEST_F(ManualTable, PiecesTurnByAndToAnAngle) {
    edit("rotate", R"("piece":"guard","by":-60)");
    EXPECT_THAT(at("0202", "/rotation"), ElementsAre(300));
    edit("rotate", R"("piece":"guard","degrees":90)");
    EXPECT_THAT(at("0202", "/rotation"), ElementsAre(90));
}

TEST_F(ManualTable, AConcealedPieceKeepsItsNameAndLabelFromOthersUntilRevealed) {
    edit("conceal", R"("piece":"guard")");
    edit("label", R"("piece":"guard","text":"Bluff")");
    edit("move", R"("piece":"guard","to":"0302","trail":true)");
    edit("clone", R"("piece":"guard")");
    EXPECT_THAT(at("0302", "/label"), ElementsAre("Bluff", "Bluff"));
    EXPECT_THAT(at("0302", "/moved", "south"), ElementsAre(true, true));
    const std::string seen = dumpJson(view("south")) + dumpJson(send("log", R"("since":2)", "south"));
    EXPECT_THAT(seen, testing::AllOf(Not(HasSubstr("uard")), Not(HasSubstr("Bluff"))));
    EXPECT_THAT(
        [&] { edit("clone", R"("piece":)" + dumpJson(at("0302", "/handle", "south").at(0)), "south"); },
        failsWith("that you can see"));

    edit("reveal", R"("piece":)" + dumpJson(at("0302", "/handle", "south").at(0)), "south");
    EXPECT_THAT(story(game()), HasSubstr("Override: South revealed Guard at 0302."));
    EXPECT_THAT([&] { send("undo", "", "south"); }, failsWith("a secret shown"));
}

TEST_F(ManualTable, APieceThatIsHiddenFromASeatCannotBeHiddenAnewToPeekAtIt) {
    edit("conceal", R"("piece":"guard","hide_from":"everyone")");
    for (const char* whom : {"others", "everyone"})
        EXPECT_THAT(
            [&] {
                edit("move", fmt::format(R"("piece":{},"to":"0202","hide_from":"{}")",
                                         dumpJson(at("0202", "/handle").at(0)), whom));
            },
            failsWith("hidden from you already"));
}

TEST_F(ManualTable, AShuffleLeavesNothingToTellConcealedPiecesApart) {
    edit("rotate", R"("piece":"guard","by":60)");
    edit("move", R"("piece":"guard","to":"0203","trail":true)");
    edit("conceal", R"("pieces":["guard","scout"])");
    edit("move", R"("piece":"levy","to":"0203")");
    edit("shuffle", R"("place":"0203")");
    // The piece in the open is not one that a handle could stand for.
    for (const char* to : {"0404", "0505"}) {
        edit("move",
             fmt::format(R"("piece":{},"to":"{}")", dumpJson(at("0203", "/handle", "south").at(0)), to),
             "south");
        EXPECT_THAT(at(to, "/hidden", "south"), ElementsAre(true));
        EXPECT_THAT(at(to, "/trail", "south"), ElementsAre(nullptr));
        EXPECT_THAT(at(to, "/rotation", "south"), ElementsAre(nullptr));
    }
}

TEST_F(ManualTable, ACardCanBePlayedFaceDownUnseen) {
    edit("move",
         R"("to":"map@900,500","hide_from":"everyone","piece":)" + dumpJson(at("deck", "/handle").back()));
    EXPECT_THAT(at("map@900,500", "/back"), ElementsAre("card-back"));
    EXPECT_EQ(lastLine(), "North moved something hidden from Deck to Map.");
    edit("move", R"("to":"south-hand","piece":)" + dumpJson(at("map@900,500", "/handle").back()));
    EXPECT_THAT(at("south-hand", "/type", "south"), ElementsAre("card"));
}

TEST_F(ManualTable, ACopyHasItsOriginalsNameAndFaceAndIsRemovedForGood) {
    edit("flip", R"("piece":"guard")");
    edit("clone", R"("piece":"guard")");
    EXPECT_THAT(at("0202", "/name"), ElementsAre("Guard", "Guard"));
    EXPECT_THAT(at("0202", "/face"), ElementsAre("worn", "worn"));
    EXPECT_THAT(at("0202", "/copy_of"), ElementsAre(nullptr, "guard"));
    edit("remove", R"("pieces":["guard","unit.3"])");
    EXPECT_THAT(at("box", "/id"), ElementsAre("guard"));
}

TEST_F(ManualTable, ACounterOfAnyValueSplitsAndCombines) {
    edit("split", R"("piece":"infantry.1","amount":5)");
    EXPECT_THAT(at("0105", "/properties/men"), ElementsAre(8, 5));
    EXPECT_EQ(lastLine(), "North split Infantry at 0105 into 8 + 5.");
    edit("add", R"("type":"infantry","owner":"north","to":"0105")");
    edit("merge", R"("pieces":["infantry.1","infantry.3","infantry.4"])");
    EXPECT_THAT(at("0105", "/properties/men"), ElementsAre(14));

    EXPECT_THAT([&] { edit("split", R"("piece":"infantry.1","amount":14)"); },
                failsWith("14 cannot be split off a counter of 14"));
    EXPECT_THAT([&] { edit("split", R"("piece":"guard","amount":1)"); },
                failsWith("Guard does not make change"));
    edit("add", R"("type":"infantry","owner":"south","to":"0105")");
    EXPECT_THAT([&] { edit("merge", R"("pieces":["infantry.1","infantry.5"])"); },
                failsWith("one type, owner and face"));
}

TEST_F(ManualTable, ChangeIsMadeInTheFewestCountersOfTheDenominations) {
    edit("split", R"("piece":"coin.2","amount":2)");
    EXPECT_THAT(at("map@850,100", "/properties/ducats"), ElementsAre(1, 1, 1, 1));
    edit("clone", R"("pieces":["coin.2","coin.3"])");
    edit("merge", R"("pieces":["coin.2","coin.3","coin.4","coin.5","coin.6","coin.7"])");
    EXPECT_THAT(at("map@850,100", "/properties/ducats"), ElementsAre(3, 3)); // and not 4, 1, 1
}

TEST_F(ManualTable, ADeckIsDealtRoundAndACupDrawnFromBlind) {
    edit("deal", R"("place":"deck","to":["north-hand","south-hand"],"count":2)");
    EXPECT_THAT(at("north-hand", "/type"), ElementsAre("card", "card"));
    EXPECT_THAT(at("south-hand", "/hidden"), ElementsAre(true, true));
    EXPECT_EQ(lastLine(), "North dealt 2 each from Deck to North hand, South hand.");
    EXPECT_THAT([&] { edit("deal", R"("place":"deck","to":["north-hand","south-hand"])"); },
                failsWith("Deck holds 1, which is too few"));

    std::set<Json> drawn;
    edit("move", R"("piece":"levy","to":"cup")");
    for (int draw = 0; draw < 20; ++draw) {
        edit("deal", R"("place":"cup","to":["0101"])");
        edit("move", R"("to":"cup","piece":)" + dumpJson(*drawn.insert(at("0101", "/id").at(0)).first));
    }
    EXPECT_THAT(drawn, ElementsAre("levy", "raider"));
}

TEST_F(ManualTable, AMoveLeavesATrailUntilTheTurnTrackStepsOn) {
    edit("move", R"("piece":"guard","to":"0302","trail":true)");
    edit("move", R"("piece":"guard","to":"map@900,40","trail":true)");
    EXPECT_THAT(at("map@900,40", "/trail"), ElementsAre(Json{"0202", "0302"}));
    edit("move", R"("piece":"scout","to":"0303","trail":true)");
    edit("move", R"("piece":"scout","to":"box","trail":true)");
    EXPECT_THAT(at("box", "/moved"), ElementsAre(nullptr));

    edit("advance", R"("track":"phase")");
    EXPECT_THAT(at("map@900,40", "/moved"), ElementsAre(nullptr));
    EXPECT_THAT(at("map@900,40", "/trail"), ElementsAre(nullptr));
    edit("advance", R"("track":"phase")");
    EXPECT_EQ(lastLine(), "North went on to Turn 2, Phase Move.");
    edit("advance", R"("track":"phase")");
    EXPECT_THAT([&] { edit("advance", R"("track":"phase")"); }, failsWith("Turn is at its end"));
    EXPECT_EQ(view()["tracks"], (Json{{"turn", 2}, {"phase", "fight"}, {"plan", 0}}));
    EXPECT_THAT([&] { edit("advance", R"("track":"plan")", "south"); },
                failsWith("Only a seat that can see Plan"));
}

TEST_F(ManualTable, DiceHaveTheirOwnFacesAndAChartLooksTheRollUp) {
    send("roll", R"("dice":"omen","values":{"0":3})");
    EXPECT_THAT(lastLine(), HasSubstr("North rolled Omen: storm"));
    EXPECT_EQ(send("roll", R"("dice":"d10","values":{"0":1})")["lines"][0]["roll"]["total"], 0);

    const auto lookUp = [&](const char* fields) {
        return send("roll", std::string(R"("chart":"combat",)") + fields)["lines"][0]["roll"];
    };
    const Json roll = lookUp(R"("column":"2:1","modifier":1,"values":{"0":2,"1":3})");
    EXPECT_EQ((Json{roll["total"], roll["row"], roll["column"], roll["result"]}), (Json{6, 1, 1, "DR"}));
    EXPECT_EQ(lookUp(R"("column":"1:1","modifier":-9,"values":{"0":1,"1":1})")["result"], "AE");
    EXPECT_EQ(lookUp(R"("column":"2:1","values":{"0":6,"1":6})")["result"], "see the printed chart");
    EXPECT_THAT([&] { lookUp(R"("column":"3:1")"); }, failsWith("Give a \"column\" of Combat: 1:1, 2:1"));
}

TEST_F(ManualTable, TheRulerCountsHexesAreasAndTheBoardsScale) {
    EXPECT_EQ(send("measure", R"("from":"0101","to":"0104")")["text"], "3 hexes, 15.0 miles");
    EXPECT_EQ(send("measure", R"("from":"map@0,0","to":"map@300,400")")["text"], "25.0 miles");
    EXPECT_EQ(send("measure", R"("from":"bight","to":"dogger")")["text"], "1 area");
    EXPECT_THAT([&] { send("measure", R"("from":"bight","to":"0101")"); }, failsWith("of one board"));
    send("point", R"("from":"0101","to":"0104")");
    EXPECT_EQ(lastLine("south"), "North measured 3 hexes, 15.0 miles from 0101 to 0104.");
}

TEST_F(ManualTable, APointerIsSeenByAllAndDoesNotStandInTheWayOfUndo) {
    edit("flip", R"("piece":"guard")");
    send("point", R"("to":"0705")", "south");
    EXPECT_EQ(view()["pointer"], (Json{{"seat", "south"}, {"to", "0705"}, {"from", nullptr}}));
    send("undo", "");
    EXPECT_THAT(at("0202", "/face"), ElementsAre("fresh"));
    EXPECT_THAT(story(game()), HasSubstr("South pointed at 0705."));
}

TEST_F(ManualTable, NotesAreSharedOrOneSeatsOwn) {
    edit("notes", R"("text":"No <b>attack</b>\r\nbefore turn 2")");
    edit("notes", R"("text":"Attack at once","private":true)");
    EXPECT_EQ(view("south")["notes"], "No <b>attack</b>\nbefore turn 2");
    EXPECT_EQ(view()["private_notes"]["north"], "Attack at once");
    EXPECT_THAT(dumpJson(view("south")) + dumpJson(send("log", "", "south")) +
                    dumpJson(send("history", "", "south")),
                Not(HasSubstr("at once")));
    EXPECT_THAT([&] { edit("label", R"("piece":"guard","text":"two\nlines")"); },
                failsWith("must be one line"));
}

TEST(PartialRules, AnEditIsAnOverrideOnlyWhereTheyObject) {
    Session game = Session::create(builtLibrary(), {.module = "montcalm-and-wolfe"});
    submit(game, "british", R"({"op":"edit","edit":"move","piece":"br.1","to":"GGG36"})");
    EXPECT_THAT(story(game),
                testing::EndsWith("\nBritish moved British Regulars from Albany to Fort William Henry.\n"));
    submit(game, "british", R"({"op":"edit","edit":"set","track":"british-vp","value":9})");
    EXPECT_THAT(story(game), testing::EndsWith("Override: British changed British VP from 0 to 9.\n"));
}

TEST(PartialRules, CanSeeThatAPieceHasBeenMovedByHand) {
    Session game = Session::create(builtLibrary(), {.module = "new-france-1760"});
    for (const char* request :
         {R"({"op":"act","verb":"summer"})", R"({"op":"act","verb":"first","target":"french"})",
          R"({"op":"edit","edit":"add","type":"french-regulars","to":"fort-duquesne"})",
          R"({"op":"edit","edit":"move","piece":"french-regulars.5","to":"quebec","trail":true})",
          R"({"op":"act","verb":"transport"})"})
        submit(game, "french", request);
    EXPECT_THAT([&] { submit(game, "french", R"({"op":"act","verb":"sail","target":"french-regulars.5"})"); },
                failsWith("must have begun the turn in port"));
}

} // namespace
} // namespace sandtable::test
