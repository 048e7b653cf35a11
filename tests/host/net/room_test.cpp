#include "game/script.hpp"
#include "net/room.hpp"
#include "support/apart.hpp"
#include "support/manual_module.hpp"
#include "support/vassal_module.hpp"

#include <QRegularExpression>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A game in a room, with a client for each of its first two seats and a spectator.
class Hosted {
public:
    static constexpr net::ClientId first = 0;
    static constexpr net::ClientId second = 1;
    static constexpr net::ClientId spectator = 2;

    explicit Hosted(Session game, const net::Limits& limits = {}) : room(builtLibrary(), file(), limits) {
        for (const Audience seats : {1U, 2U, 0U})
            tokens.push_back(issueToken(game, seats));
        game.saveTo(file());
        for (const net::ClientId client : {first, second, spectator})
            join(client, tokens[client]);
    }

    std::filesystem::path file() const { return folder_ / "hosted.sandtable"; }
    Json join(net::ClientId client, const std::string& token) {
        return ask(client, {{"op", "join"}, {"token", token}});
    }
    Json ask(net::ClientId client, const Json& request) {
        return post(room.handle(client, dumpJson(request)));
    }
    std::string refusal(net::ClientId client, const Json& request) {
        return textField(ask(client, request), "error", "(It was done.)");
    }

    /// Returns the reply among it, if any.
    Json post(const net::Outbox& outbox) {
        Json reply;
        for (const auto& [to, text, kind] : outbox.letters) {
            received[to] += text + '\n';
            if (text.find("\"event\":") == std::string::npos || kind == net::Outbox::Letter::Kind::Reply)
                reply = parseJson(text);
        }
        for (const auto& summons : outbox.summonses)
            summonses.push_back(summons.seat + ": " + summons.message);
        return reply;
    }

private:
    TemporaryFolder folder_;

public:
    net::Room room;
    std::vector<std::string> tokens;
    std::map<net::ClientId, std::string> received;
    std::vector<std::string> summonses;
};

Json acting(const char* seat, const char* verb, const char* target = "") {
    return {{"op", "act"}, {"seat", seat}, {"verb", verb}, {"target", target}};
}

TEST(Rooms, ASeatSeesAndPlaysOnlyAsItself) {
    Hosted game(scripted(dealt1757));
    const Json greedy{{"op", "view"}, {"seats", {"french", "british"}}, {"shared_screen", true}};
    EXPECT_EQ(piecesAt(game.ask(Hosted::second, greedy), "british-hand").size(), 9U);
    EXPECT_THAT(piecesAt(game.ask(Hosted::second, greedy), "french-hand"), testing::IsEmpty());
    EXPECT_THAT(game.ask(Hosted::second, greedy)["actions"], testing::IsEmpty());
    EXPECT_THAT(dumpJson(game.ask(Hosted::spectator, greedy)),
                Not(AnyOf(HasSubstr("card-14"), HasSubstr("card-57"))));
    for (const net::ClientId other : {Hosted::second, Hosted::spectator}) {
        EXPECT_EQ(game.refusal(other, acting("french", "event", "card-24")),
                  "The seat of French is not yours.");
        for (const char* op : {"view", "log", "history", "menu", "why-not", "scratch", "say"})
            EXPECT_EQ(game.refusal(other, {{"op", op}, {"seat", "french"}}),
                      "The seat of French is not yours.");
    }
}

TEST(Rooms, AWrongTokenLetsNobodyInAndNoTokenIsInTheFile) {
    Hosted game(scripted(dealt1757));
    for (const std::string& token : {std::string(32, '0'), std::string(), hashOfToken(game.tokens[0])})
        EXPECT_EQ(game.join(9, token)["error"], net::noSuchLink);
    EXPECT_EQ(game.refusal(9, {{"op", "view"}}), net::noSuchLink);
    for (const std::string& token : game.tokens) {
        EXPECT_EQ(token.size(), 32U);
        EXPECT_EQ(readFile(game.file()).find(token), std::string::npos);
    }
}

TEST(Rooms, ANewLinkPutsTheOldHolderOut) {
    Hosted game(scripted(dealt1757));
    Session elsewhere = Session::open(builtLibrary(), game.file());
    const std::string token = issueToken(elsewhere, 2);
    game.post(game.room.lookAtFile());
    EXPECT_THAT(game.received[Hosted::second], HasSubstr("has made a new link"));
    EXPECT_EQ(game.refusal(Hosted::second, {{"op", "view"}}), net::noSuchLink);
    EXPECT_EQ(game.join(8, game.tokens[1])["error"], net::noSuchLink);
    EXPECT_EQ(game.join(9, token)["yours"], Json{"british"});
    EXPECT_EQ(game.ask(Hosted::first, acting("french", "event", "card-24"))["ok"], true);
}

TEST(Rooms, ALinkFollowsItsPlayerWhenABidChangesTheSeats) {
    Hosted game(Session::create(builtLibrary(), {.module = "wilderness-war", .options = {"bidding"}}));
    Json bid = acting("french", "bid", "british");
    bid["arguments"] = {2};
    game.ask(Hosted::first,
             {{"op", "edit"}, {"seat", "french"}, {"edit", "notes"}, {"private", true}, {"text", "Mine"}});
    game.ask(Hosted::first, bid);
    game.ask(Hosted::second, acting("british", "bid", "french"));
    EXPECT_EQ(game.ask(Hosted::first, {{"op", "view"}})["yours"], Json{"british"});
    EXPECT_EQ(game.ask(Hosted::first, {{"op", "view"}, {"seat", "british"}})["private_notes"]["british"],
              "Mine");
    EXPECT_THAT(game.refusal(Hosted::first, {{"op", "view"}, {"seat", "french"}}), HasSubstr("not yours"));
}

TEST(Rooms, AStaleRequestIsRefusedAndARepeatedOneAppliedOnce) {
    Hosted game(scripted(dealt1757));
    const Json roll{{"op", "roll"}, {"seat", "french"}, {"id", 1}, {"decision", 0}};
    const Json first = game.ask(Hosted::first, roll);
    EXPECT_EQ(game.ask(Hosted::first, roll), first);
    Json stale = acting("french", "event", "card-24");
    stale["decision"] = 0;
    EXPECT_THAT(game.refusal(Hosted::first, stale), HasSubstr("out of date"));
    EXPECT_EQ(game.ask(Hosted::first, {{"op", "view"}})["entry"], first["entry"]);
}

TEST(Rooms, TheOthersHearOfPlayTalkPointingAndWhoIsPresent) {
    Hosted game(scripted(dealt1757));
    EXPECT_THAT(game.received[Hosted::first],
                HasSubstr(R"({"event":"presence","seats":["french","british"],"spectators":1})"));
    const Json said = game.ask(Hosted::second,
                               {{"op", "say"}, {"seat", "british"}, {"text", "<b>{}</b>\nFrench resigned."}});
    game.ask(Hosted::second,
             {{"op", "say"}, {"seat", "british"}, {"text", "Between us"}, {"to", {"french"}}});
    game.ask(Hosted::second, {{"op", "point"}, {"seat", "british"}, {"to", "albany"}});
    EXPECT_THAT(game.received[Hosted::spectator],
                HasSubstr(dumpJson({{"event", "changed"}, {"entry", said["entry"]}})));
    EXPECT_THAT(dumpJson(game.ask(Hosted::spectator, {{"op", "log"}})),
                AllOf(HasSubstr("British says: <b>{}</b> French resigned."), Not(HasSubstr("Between"))));
    EXPECT_THAT(dumpJson(game.ask(Hosted::first, {{"op", "log"}, {"seat", "french"}})),
                HasSubstr("Between us"));
    EXPECT_EQ(game.ask(Hosted::first, {{"op", "view"}})["pointer"]["to"], "albany");
    game.post(game.room.leave(Hosted::second));
    EXPECT_THAT(game.received[Hosted::first],
                testing::EndsWith("\"seats\":[\"french\"],\"spectators\":1}\n"));
}

TEST(Rooms, APlayerWhoIsAwayIsSummonedOnceWhenTheGameComesToHim) {
    Hosted game(scripted(dealt1757));
    game.post(game.room.leave(Hosted::second));
    game.ask(Hosted::first, {{"op", "roll"}, {"seat", "french"}});
    EXPECT_THAT(game.summonses, testing::IsEmpty());
    game.ask(Hosted::first, acting("french", "event", "card-37"));
    game.ask(Hosted::first, {{"op", "say"}, {"seat", "french"}, {"text", "Well?"}});
    EXPECT_THAT(game.summonses, testing::ElementsAre("british: It is your turn."));
}

TEST(Rooms, OfThreeSeatsEachThatHasJoinedIsAsked) {
    const TemporaryFolder folder;
    Session three = Session::create(
        builtLibrary(),
        {.module = folder.write("three/module.xml", moduleXml(R"(<seat id="west"/>)")).string()});
    const std::string west = issueToken(three, 4);
    Hosted game(std::move(three));
    game.join(9, west);
    const Json motion = game.ask(Hosted::first, {{"op", "trust"}, {"seat", "north"}})["entry"];
    game.ask(Hosted::second, {{"op", "consent"}, {"seat", "south"}, {"motion", motion}});
    EXPECT_EQ(game.ask(9, {{"op", "view"}})["motion"]["awaits"], Json{"west"});
}

TEST(Rooms, AFloodOfChangesIsRefusedWhileTheOtherSeatPlaysOn) {
    Hosted game(scripted(dealt1757), {.changes = {3, 0}});
    const Json roll{{"op", "roll"}, {"seat", "british"}};
    EXPECT_THAT(
        game.refusal(Hosted::second, {{"op", "roll"}, {"seat", "british"}, {"id", std::string(20'000, 'x')}}),
        HasSubstr("too many changes"));
    for (int rolls = 0; rolls < 3; ++rolls)
        EXPECT_EQ(game.ask(Hosted::second, roll)["ok"], true);
    game.join(9, game.tokens[1]);
    EXPECT_THAT(game.refusal(9, roll), HasSubstr("too many changes"));
    EXPECT_EQ(game.ask(Hosted::first, acting("french", "event", "card-24"))["ok"], true);
}

TEST(Rooms, AShortRequestCountsForAllThatItChanges) {
    const TemporaryFolder folder;
    std::string cards;
    for (int card = 0; card < 1000; ++card)
        cards += vmod::slot("Card");
    const auto module = vmod::write(folder, vmod::map("Main", vmod::deckAt("Pile", 100, 100, "", cards) +
                                                                  vmod::deckAt("Other", 300, 100, "")));
    Session session = Session::create(builtLibrary(), {.module = module.string()});
    submit(session, "red", R"({"op":"mode","mode":"manual"})");
    Hosted game(std::move(session), {.changes = {3, 0}});
    EXPECT_EQ(game.refusal(Hosted::first, {{"op", "edit"},
                                           {"seat", "red"},
                                           {"edit", "deal"},
                                           {"place", "pile"},
                                           {"to", {"other"}},
                                           {"count", 1000}}),
              "(It was done.)");
    EXPECT_THAT(game.refusal(Hosted::first, {{"op", "roll"}, {"seat", "red"}}),
                HasSubstr("too many changes"));
}

TEST(Rooms, NoRequestCanNameAFileAndOnlyAModulesPicturesAreSent) {
    const TemporaryFolder folder;
    folder.write("manual/map.svg", "<svg/>");
    folder.write("manual/rules.so", "\x7F"
                                    "ELF");
    const std::string outside = folder.write("outside.svg", "<svg/>").string();
    Hosted game(Session::create(
        builtLibrary(),
        {.module = folder.write("manual/module.xml", manualModuleXml()).parent_path().string()}));
    const std::string target = (folder / "written").string();
    for (const char* op : {"new", "open", "modules", "type-in", "author", "send", "invite", "post"})
        for (const bool scratch : {false, true}) {
            game.ask(Hosted::first, {{"op", "scratch"}});
            EXPECT_THAT(game.refusal(Hosted::first, {{"op", op},
                                                     {"seat", "north"},
                                                     {"module", "mill-ford"},
                                                     {"file", target},
                                                     {"token_hash", "x"},
                                                     {"scratch", scratch}}),
                        HasSubstr("its own computer"));
        }
    EXPECT_EQ(game.ask(Hosted::spectator, {{"op", "picture"}, {"path", "map.svg"}})["data"], "PHN2Zy8+");
    for (const std::string& path :
         {outside, (folder / "manual/map.svg").string(), std::string("../outside.svg"),
          std::string("rules.so"), std::string("module.xml")})
        EXPECT_THAT(game.refusal(Hosted::first, {{"op", "picture"}, {"path", path}}),
                    HasSubstr("has no picture"));
    game.ask(Hosted::second, {{"op", "module"}});
    game.ask(Hosted::second, {{"op", "differences"}});
    EXPECT_THAT(game.received[Hosted::second],
                Not(HasSubstr(std::filesystem::temp_directory_path().string())));
}

TEST(Rooms, AVassalGameKeepsAMaskedPieceFromTheOtherSide) {
    using namespace vmod;
    const TemporaryFolder folder;
    const auto module = write(folder, map("Main", stackAt(100, 100, slot("Spy", {mask()}))));
    Hosted game(Session::create(builtLibrary(), {.module = module.string()}));
    const Json seen = game.ask(Hosted::first, {{"op", "view"}, {"seat", "red"}});
    const Json spy{{"piece", withField(seen["pieces"], "name", "Spy")["id"]}};
    const Json menu = game.ask(Hosted::first, {{"op", "menu"}, {"seat", "red"}, {"on", Json::array({spy})}});
    Json command = acting("red", "command");
    command["arguments"] = {withField(menu["lines"], "label", "Mask")["command"], spy};
    EXPECT_EQ(game.ask(Hosted::first, command).value("proposed", false), false);
    EXPECT_THAT(dumpJson(game.ask(Hosted::first, {{"op", "view"}, {"seat", "red"}})["pieces"]),
                HasSubstr("Spy"));
    EXPECT_THAT(dumpJson(game.ask(Hosted::second, {{"op", "view"}, {"seat", "blue"}})["pieces"]),
                AllOf(HasSubstr("handle"), Not(HasSubstr("Spy"))));
    EXPECT_THAT(game.ask(Hosted::second, {{"op", "scratch"}, {"seat", "blue"}})["ok"], true);
}

TEST(Rooms, ViewsThatAreWrittenPieceByPieceEqualThoseBuiltWhole) {
    std::array<Visit, 3> visits;
    int compared = 0;
    const auto compare = [&](Session& game) {
        for (const Audience seats : {0U, 1U, 2U}) {
            std::string pieces;
            const Json request{{"op", "view"}, {"seats", seatsToJson(seats, game.module())}};
            visits.at(seats).answerQuickly(game, {}, request, pieces);
            ASSERT_EQ(pieces, dumpJson(game.view({seats})["pieces"]));
            ++compared;
        }
    };
    playThrough({.module = "wilderness-war", .seed = 1}, compare);
    EXPECT_GT(compared, 300);

    visits = {};
    const TemporaryFolder folder;
    Session game = Session::create(
        builtLibrary(),
        {.module = folder.write("manual/module.xml", manualModuleXml()).string(), .scenario = "skirmish"});
    for (const char* edit :
         {R"("label","piece":"guard","text":"one")", R"("label","piece":"guard","text":"two")",
          R"("clone","piece":"guard")", R"("set","piece":"infantry.1","property":"men","value":5)",
          R"("rotate","piece":"guard","by":60)", R"("conceal","piece":"guard")",
          R"("reveal","piece":"guard")", R"("deal","place":"deck","to":["north-hand"])",
          R"("shuffle","place":"deck")", R"("remove","piece":"coin.2")"}) {
        compare(game);
        submit(game, "north", fmt::format(R"({{"op":"edit","edit":{}}})", edit));
        compare(game);
        submit(game, "north", fmt::format(R"({{"op":"rewind","entry":{}}})", game.journal().head() - 1));
        compare(game);
        submit(game, "north", fmt::format(R"({{"op":"rewind","entry":{}}})", game.journal().head() - 1));
    }
}

void askAboutThePast(Hosted& game, net::ClientId client, const Json& seat) {
    for (const char* op : {"log", "statistics", "overlays", "guide", "module"})
        game.ask(client, {{"op", op}, {"seat", seat}});
    for (const Json& row : Json(game.ask(client, {{"op", "history"}, {"seat", seat}})["rows"]))
        for (const char* op : {"view", "questions"})
            game.ask(client, {{"op", op}, {"seat", seat}, {"at", row["entry"]}});
}

/// Plays at random without the French `kept` cards, disputes a little, and has the British and a spectator
/// ask for all that they can. Returns what each client was sent.
std::map<net::ClientId, std::string> sentInGameWith(const std::vector<std::string>& kept,
                                                    std::uint64_t seed) {
    Hosted game(
        scripted(fmt::format("module wilderness-war\nseed {}\n"
                             "draws {} card-5 {} card-12 card-32 card-17 card-36 card-22 card-24 card-28\n"
                             "draws card-41 card-31 card-44 card-38 card-46 card-57 card-48 card-59\n"
                             "scenario annus-mirabilis",
                             seed, kept[0], kept[1])));
    const std::array<std::string, 3> seats{"french", "british", ""};
    const auto ask = [&](net::ClientId client, Json request) {
        request["seat"] = seats.at(client).empty() ? Json() : Json(seats.at(client));
        return game.ask(client, request);
    };
    const auto propose = [&](net::ClientId client, const Json& request, bool accepted) {
        ask(1 - client,
            {{"op", "consent"}, {"motion", ask(client, request)["entry"]}, {"decline", !accepted}});
    };
    ask(Hosted::first,
        {{"op", "instruct"}, {"instructions", {{{"do", "never"}, {"verb", "event"}, {"target", kept[0]}}}}});
    Random random(seed, 0);
    for (int step = 1; step <= 90; ++step) {
        for (const net::ClientId client : {Hosted::second, Hosted::spectator})
            for (const char* op : {"view", "routes", "odds", "why-not"})
                ask(client, {{"op", op}});
        ask(Hosted::second, {{"op", "act"}, {"verb", "respond"}, {"target", "card-14"}});
        if (step == 30)
            propose(Hosted::second, {{"op", "rewind"}, {"entry", 20}}, true);
        if (step == 40)
            propose(Hosted::second,
                    moving(handleAt(ask(Hosted::second, {{"op", "view"}}), "french-hand"), "discard"), false);
        const net::ClientId mover = ask(Hosted::spectator, {{"op", "view"}})["acting"][0] == "french" ? 0 : 1;
        auto actions = ask(mover, {{"op", "view"}})["actions"].get<std::vector<Json>>();
        std::erase_if(actions, [&](const Json& action) {
            return std::ranges::count(kept, textField(action, "target", "")) > 0 || action["verb"] == "pass";
        });
        if (actions.empty())
            break;
        const Json& action = actions[random.below(actions.size())];
        ask(mover, {{"op", "act"}, {"verb", action["verb"]}, {"target", action["target"]}});
    }
    askAboutThePast(game, Hosted::second, "british");
    askAboutThePast(game, Hosted::spectator, nullptr);
    static const QRegularExpression incidental(R"re("(time|game)":"[^"]*")re");
    for (auto& [client, text] : game.received)
        text = QString::fromStdString(text).remove(incidental).toStdString();
    return game.received;
}

TEST(Rooms, GamesThatDifferOnlyInCardsNeverShownSendTheOthersTheSameBytes) {
    for (std::uint64_t seed = 1; seed <= TWIN_GAMES; ++seed) {
        // Foul Weather and Lake Schooner are responses; the others are not.
        auto one = sentInGameWith({"card-14", "card-15"}, seed);
        auto other = sentInGameWith({"card-1", "card-2"}, seed);
        EXPECT_THAT(one[Hosted::spectator], HasSubstr("rewound the game to entry 20"));
        EXPECT_TRUE(one[Hosted::second] == other[Hosted::second]) << seed;
        EXPECT_TRUE(one[Hosted::spectator] == other[Hosted::spectator]) << seed;
        EXPECT_FALSE(one[Hosted::first] == other[Hosted::first]);
    }
}

} // namespace
} // namespace sandtable::test
