#include "fuzz/seeds.hpp"

#include "game/turn_files.hpp"
#include "module/archive.hpp"
#include "support/playthrough.hpp"
#include "support/vassal_module.hpp"

namespace sandtable::fuzz {
namespace {

namespace vmod = test::vmod;

constexpr auto requests =
    R"({"op":"edit","seat":"red","edit":"move","piece":"red-horse","to":"0305","trail":true,"note":"n"}
{"op":"edit","seat":"red","edit":"several","edits":[{"edit":"flip","piece":"red-horse"},{"edit":"rotate","pieces":["red-horse"],"by":60}]}
{"op":"edit","seat":"red","edit":"conceal","piece":"red-foot-1","hide_from":"everyone"}
{"op":"edit","seat":"blue","edit":"add","type":"foot","to":"0101","owner":"blue","face":"worn"}
{"op":"edit","seat":"blue","edit":"set","property":"spent","piece":"blue-horse","value":"yes"}
{"op":"edit","seat":"blue","edit":"label","piece":"foot.1","text":"new"}
{"op":"edit","seat":"blue","edit":"set","track":"round","value":3}
{"op":"undo","seat":"blue"}
{"op":"mode","seat":"red","mode":"assisted"}
{"op":"dice","seat":"red","real":true}
{"op":"roll","seat":"blue","count":2,"sides":6,"modifier":1}
{"op":"comment","seat":"red","text":"c","bookmark":true,"entry":2}
{"op":"branch","seat":"red","entry":2,"name":"b"}
{"op":"return","seat":"red"}
{"op":"point","seat":"red","from":"0101","to":"0305"}
{"op":"say","seat":"red","text":"hello","to":["blue"]}
{"op":"seat","seat":"red","player":"Ann"}
{"op":"instruct","seat":"red","instructions":[{"do":"never","verb":"choose","at":"0101","while":{"round":2}}]}
{"op":"agree","seat":"red","winner":"blue"}
{"op":"rewind","seat":"red","entry":1})";

constexpr auto queries = R"({"op":"view","seats":["red"],"at":1,"shared_screen":true}
{"op":"log","since":1}
{"op":"history"}
{"op":"why-not","seat":"red","piece":"blue-horse"}
{"op":"routes","seat":"red","waypoints":["0305"]}
{"op":"odds","seat":"red"}
{"op":"overlays"}
{"op":"measure","from":"0101","to":"0305"}
{"op":"questions","at":1}
{"op":"statistics"}
{"op":"scratch","seat":"red"}
{"op":"edit","seat":"red","edit":"remove","piece":"blue-horse","scratch":true}
{"op":"amend","seat":"red","entry":3,"values":{"1":4}}
{"op":"answer","seat":"red","values":{"1":4},"rest":true}
{"op":"consent","seat":"blue","motion":2}
{"op":"skip","seat":"red"})";

constexpr auto cardRequests =
    R"({"op":"edit","seat":"north","edit":"deal","place":"deck","to":["north-hand","south-hand"],"count":1}
{"op":"edit","seat":"north","edit":"look","place":"deck","top":1}
{"op":"edit","seat":"north","edit":"shuffle","place":"deck"}
{"op":"edit","seat":"north","edit":"move","piece":"guard","board":"map","x":5,"y":6}
{"op":"edit","seat":"north","edit":"clone","piece":"guard"}
{"op":"edit","seat":"south","edit":"notes","text":"t","private":true}
{"op":"edit","seat":"south","edit":"advance","track":"score"})";

std::string vassalComponents() {
    using namespace vmod;
    const std::string hexes = element("HexGrid", R"(dx="55" dy="64" visible="true")",
                                      element("HexGridNumbering", R"(first="H" hType="A" sep="")"));
    return globalProperty("VP", "0") + prototype("Unit", {marker("Kind", "$kind$"), mask()}) +
           element("DiceButton", R"(name="Die" nDice="2" nSides="6" text="Roll")") +
           map("Main",
               stackAt(100, 100,
                       slot("A", {sends("Go", {"up"}),
                                  dynamic("N", "1", "up", "I,1"),
                                  shows("{N+VP}"),
                                  reports("up", "$N$"),
                                  {{"prototype", "Unit", "kind=foot"}}})) +
                   deckAt("Cards", 300, 300, R"(faceDown="Always")", slot("B") + slot("C")),
               "", hexes);
}

/// Plays on at random, and gives the requests.
std::string randomPlay(Session& game, int actions) {
    Random random(1, 0);
    std::string lines;
    for (Json offered; actions-- > 0 && !(offered = test::actionsIn(game)).empty();) {
        const Json& action = offered[random.below(offered.size())];
        test::take(game, action);
        lines += dumpJson({{"op", "act"},
                           {"seat", action["seat"]},
                           {"verb", action["verb"]},
                           {"target", action["target"]}}) +
                 '\n';
    }
    return lines;
}

Session playedGame() {
    Session game = sampleGames().front().copyInMemory();
    randomPlay(game, 12);
    for (const std::string_view line : vassal::cut(requests, "\n"))
        test::submit(game, textField(parseJson(line), "seat"), line);
    return game;
}

std::string millFord(const char* file) {
    return test::builtLibrary().filesOf("mill-ford")(file).value_or("");
}

std::string turnFile() {
    Session game = playedGame();
    return readFile(
        textField(sendTurn(game, {{"seat", "red"}, {"file", (scratch() / "seed").string()}}), "file"));
}

} // namespace

const test::TemporaryFolder& scratch() {
    static const test::TemporaryFolder folder;
    return folder;
}

const std::filesystem::path& sampleVassalModule() {
    static const std::filesystem::path module = vmod::write(scratch(), vassalComponents());
    return module;
}

const std::vector<Session>& sampleGames() {
    static const std::vector<Session> games = [] {
        std::vector<Session> made;
        const auto manual = scratch().write("manual/module.xml", test::moduleXml(test::smallGameXml()));
        for (const std::string& module :
             {std::string("mill-ford"), manual.string(), std::string("wilderness-war"),
              sampleVassalModule().string(), std::string("diplomacy"), std::string("war-in-north-america")})
            made.push_back(Session::create(test::builtLibrary(), {.module = module, .seed = 1}));
        return made;
    }();
    return games;
}

Seeds moduleSeeds() {
    return {millFord("module.xml") + textBreak + millFord("guide.xml"), test::moduleXml(test::smallGameXml()),
            test::moduleXml(R"(<include file="part.xml"/>)") + textBreak + "<guide/>" + textBreak + "<part>" +
                test::smallGameXml() + "</part>"};
}

Seeds archiveSeeds() {
    return {archiveOf({{"box/module.xml", test::moduleXml(test::smallGameXml())}}),
            readFile(sampleVassalModule())};
}

Seeds spreadsheetSeeds() {
    return {"name,side,attack,count\nGuards,Red,4,2\n\"Horse, light\",Blue,2,1\n",
            "\xEF\xBB\xBFName;Start;Move\r\nScouts;0101;5\r\n"};
}

Seeds scriptSeeds() {
    return {R"(scenario crossing
place red-horse at 0205
flip red-horse
set round 2
add red foot at 0101
step One
> Words.
expect red-horse at 0205
red choose red-horse
undo red
remove red-foot-1
mode red manual
step End
> More words.
)"};
}

Seeds protocolSeeds() {
    // The first byte is the game's number, and odd if the players are apart.
    Seeds seeds{
        std::string("\0", 1) + requests,
        std::string("\1") + requests,
        std::string("\0", 1) + queries,
        std::string("\2") + cardRequests,
        std::string("\6") + R"({"op":"menu","seat":"red"})" + '\n' +
            R"({"op":"act","seat":"red","verb":"drag","arguments":[{"board":"main"},{"x":5,"y":5},{"piece":"a.1"}]})",
        std::string("\4") + R"({"op":"call","seat":"french","verb":"battle","target":"albany"})" + '\n' +
            R"({"op":"act","seat":"british","verb":"pass","anyway":true})"};
    for (const std::size_t number : {0U, 2U}) {
        Session game = sampleGames()[number].copyInMemory();
        seeds.push_back(static_cast<char>(2 * number) + randomPlay(game, 25));
    }
    return seeds;
}

Seeds gameFileSeeds() {
    std::filesystem::remove(scratch() / "seed.sandtable");
    playedGame().saveTo(scratch() / "seed.sandtable");
    return {readFile(scratch() / "seed.sandtable")};
}

Seeds journalSeeds() {
    const Session game = playedGame();
    std::string lines;
    for (const Entry& entry : std::span(game.journal().entries()).subspan(1))
        lines += dumpJson(Json::array({entry.parent, entry.kind, entry.author, entry.state,
                                       parseJson(entry.intent), parseJson(entry.answers),
                                       parseJson(entry.changes), parseJson(entry.events)})) +
                 '\n';
    return {lines, dumpJson(Json::array({1, "act", "red", "", Json::object(), Json::array(), Json::array(),
                                         Json::array(), parseJson(game.journal().at(1).snapshot)}))};
}

Seeds turnSeeds() {
    const auto archive = Archive::open(turnFile(), "seed");
    return {archive ? archive->read("turn.json", limits::fileBytes).value_or("") : ""};
}

Seeds vassalModuleSeeds() {
    return {vmod::buildFile(vassalComponents())};
}

Seeds vassalSaveSeeds() {
    const vassal::Texts position{vmod::definition("A", {vmod::dynamic("N", "2", "up", "I,1"), vmod::mask()},
                                                  "a.svg", "7", "Main;100;100"),
                                 "+/8/stack/Main;100;100;7",
                                 "MainBoardPicker\tField\t0\t0",
                                 "GlobalProperty\t;VP;3;Module",
                                 "PLAYER\tsecret\tAnn\tRed",
                                 "NOTES\ta|b"};
    return {vmod::savedGame(position, {{"M/7/Main/200/200/null/Main/100/100/8/secret", "CHATa move"}}),
            "begin_save\x1B" + vassal::join(position, '\x1B') +
                "\x1B"
                "end_save\x1BLOG\t-/7"};
}

Seeds expressionSeeds() {
    return {R"({(A + 2) * 3 % 4 >= 1 && !B ? "x" + A : GetProperty("B")})",
            R"({A.toString().substring(0, 1).replaceAll("\\d", "$0").length()})",
            R"({Math.max(A, 2.5) + Integer.parseInt("7")})", "A = 1 && B != $A$ || B =~ a.*", "$A$ of $B$"};
}

Seeds orderSeeds() {
    return {"A Par - Bur; F Bre S A Par -> Pic\nA Mar holds",
            "France:\nfleet Brest convoys English A Lon to Spa via convoy\nF Bre - Spa(nc)",
            "Build F StP/sc, remove A Mos; waive", "A Boston - New York"};
}

} // namespace sandtable::fuzz
