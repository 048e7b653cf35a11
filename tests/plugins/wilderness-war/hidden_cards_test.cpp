#include "game/players.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

#include <rapidcheck.h>

#include <bit>

namespace sandtable::test {
namespace {

using Cards = std::vector<std::string>;

/// Two games that are the same but for some cards of one hand, which in the twin are others from the draw
/// pile.
class TwinGames {
public:
    TwinGames(const NewGame& terms, SeatId keeper)
        : game_(Session::create(builtLibrary(), terms)),
          twin_(Session::create(builtLibrary(), terms)),
          keeper_(keeper),
          outsider_(Viewer::of(SeatId{1 - sdk::indexOf(keeper)})),
          random_(terms.seed.value_or(0), 1) {}

    /// Plays on alike, then has the twin deal the keeper up to `count` other cards. False if the game ends
    /// first.
    bool divergeAtDeal(int dealsToSkip, int count) {
        while (!game_.table().result()) {
            const auto [seat, request] = choose();
            const int entry = game_.submit(seat, request);
            const Cards drawn = drawsOf(entry);
            if (drawn.size() > mostDrawsOfAnEvent && dealsToSkip-- == 0)
                pickStandIns(drawn, count);
            echo(entry, seat, request);
            if (!standIns_.empty())
                return true;
        }
        return false;
    }

    /// Plays on until a rule shows the difference. Returns what the outsider could tell apart before that.
    std::string firstLeak() {
        for (int since = 0; !game_.table().result(); ++compared.positions) {
            if (const Json here = sentOut(game_, since), there = sentOut(twin_, since); here != there)
                return Json::diff(here, there).dump();
            since = game_.journal().head();
            const auto [seat, request] = choose();
            compared.windows += seat == keeper_ && game_.journal().entries().back().state.find(
                                                       "\nresponse ") != std::string::npos
                                    ? 1
                                    : 0;
            if (standIns_.contains(textField(request, "target", "")))
                break;
            const int entry = game_.submit(seat, request);
            // Drawn from the hand or the pile, a card may come into the outsider's view.
            if (std::ranges::any_of(drawsOf(entry), [&](const std::string& card) {
                    return standIns_.contains(card) && isShown(card);
                }))
                return leakIfUndoable(entry);
            echo(entry, seat, request);
            // A Ministerial Crisis announces whether any reinforcement card is held.
            if (logged(game_, since, "no such card") != logged(twin_, since, "no such card"))
                return leakIfUndoable(entry);
        }
        return {};
    }

    struct {
        int positions = 0;
        int windows = 0; ///< in which the keeper was asked for a response
    } compared;

private:
    static constexpr std::size_t mostDrawsOfAnEvent = 2;

    /// Purposefully, but keeping the cards that differ for as long as there is another.
    std::pair<SeatId, Json> choose() {
        const Rules& rules = *game_.rules();
        const Table& table = game_.table();
        const RulesState state = stateOf(game_);
        const SeatId seat{std::countr_zero(rules.status(table, state).acting)};
        const auto targetOf = [&](Action action) {
            return action.target == ST_NONE ? ""
                                            : table.idOf({rules.verb(action).target_kind, action.target});
        };
        const std::vector<Action> all = rules.actions(table, state, seat);
        std::vector<Action> discreet = all;
        std::erase_if(discreet, [&](Action action) {
            return standIns_.contains(targetOf(action)) ||
                   std::string_view(rules.verb(action).id) == "demolish";
        });
        const Action action =
            playPurposefully({rules, table, state, seat, discreet.empty() ? all : discreet}, random_);
        return {seat, {{"op", "act"}, {"verb", rules.verb(action).id}, {"target", targetOf(action)}}};
    }

    Cards drawsOf(int entry) const {
        Cards drawn;
        for (const Json& answer : parseJson(game_.journal().at(entry).answers))
            if (answer["ask"] == "draw")
                drawn.push_back(answer["answer"]);
        return drawn;
    }

    void pickStandIns(const Cards& drawn, int count) {
        const Table& table = game_.table();
        Cards dealt = drawn;
        std::erase_if(dealt, [&](const std::string& card) {
            return whereIs(game_, card) != game_.module().seats[keeper_].id + "-hand";
        });
        // A pile that ran out during the deal did not offer every card for every draw.
        if (logged(game_, twin_.journal().head(), "has run out"))
            return;
        Cards unseen;
        for (const PieceId card : table.stack(table.module().places.require("draw")))

            unseen.push_back(table.idOf(card));
        for (; count > 0 && !dealt.empty() && !unseen.empty(); --count) {
            const std::string held = takeAny(dealt);
            const std::string standIn = takeAny(unseen);
            standIns_[held] = standIn;
            standIns_[standIn] = held;
        }
    }

    std::string takeAny(Cards& cards) {
        std::swap(cards[random_.below(cards.size())], cards.back());
        std::string taken = cards.back();
        cards.pop_back();
        return taken;
    }

    /// Has the twin do what the game has just done, with the same dice and the matching draws.
    void echo(int entry, SeatId seat, const Json& request) {
        GivenAnswers& given = twin_.givenAnswers() = {};
        for (const Json& answer : parseJson(game_.journal().at(entry).answers))
            if (answer["ask"] == "die")
                given.dice.push_back(answer["answer"]);
        for (const std::string& drawn : drawsOf(entry))
            given.draws.push_back(standIns_.contains(drawn) ? standIns_.at(drawn) : drawn);
        twin_.submit(seat, request);
    }

    bool isShown(const std::string& card) const {
        return outsider_.sees(game_.table().audienceOf(game_.table().findPiece(card)));
    }

    std::string leakIfUndoable(int entry) const {
        return game_.journal().at(entry).barrier ? "" : "a disclosure can be undone";
    }

    static RulesState stateOf(const Session& session) {
        return session.rules()
            ->load(session.table(), session.journal().entries().back().state)
            .value_or(session.rules()->newState());
    }

    static bool logged(const Session& session, int since, const char* words) {
        return std::ranges::any_of(session.log({}, since), [&](const LogLine& told) {
            return told.line.text.find(words) != std::string::npos;
        });
    }

    /// Everything the other seat is sent, with what a shared screen adds, and the replies to its prying.
    Json sentOut(Session& session, int since) const {
        Json sent{{"view", session.view(outsider_)}, {"shared", session.view({.sharedScreen = true})}};
        for (const auto& [entry, line] : session.log(outsider_, since))
            sent["log"].push_back({entry, lineToJson(line)});
        const Rules& rules = *session.rules();
        const Table& table = session.table();
        const RulesState state = stateOf(session);
        const SeatId seat{std::countr_zero(outsider_.seats)};
        for (const st_weighed& action : rules.weigh(table, state, seat, rules.actions(table, state, seat)))
            sent["weights"].push_back(action.weight);
        for (const PieceId card :
             table.stack(table.module().places.require(table.module().seats[seat].id + "-hand")))
            for (const char* verb : {"event", "idle-event", "respond", "discard"})
                for (const Event& reason :
                     rules.whyNot(table, state, seat, {rules.requireVerb(verb), sdk::indexOf(card)}))
                    sent["reasons"].push_back(textOf(reason, outsider_));

        // Naming a card that differs, by its id or by a handle of the keeper's hand.
        Cards targets{standIns_.begin()->first};
        for (const Json& piece : sent["view"]["pieces"])
            if (targets.size() == 1 && piece["at"] == table.module().seats[keeper_].id + "-hand")
                targets.push_back(piece["handle"]);
        for (const std::string& target : targets)
            try {
                session.submit(seat, {{"op", "act"}, {"verb", "respond"}, {"target", target}});
            } catch (const Error& refusal) {
                sent["refusals"].push_back(refusal.what());
            }
        return sent;
    }

    Session game_;
    Session twin_;
    SeatId keeper_;
    Viewer outsider_;
    Random random_;
    std::map<std::string, std::string> standIns_; ///< both ways
};

TEST(HiddenCards, ChangingThemChangesNothingThatTheOtherSeatIsSent) {
    const auto module = rulesOf("wilderness-war")->module();
    Cards options = module->options.ids();
    std::erase(options, "skip-windows");
    int cases = 0;
    int positions = 0;
    int windows = 0;
    const bool holds = rc::check([&] {
        NewGame terms{.module = "wilderness-war",
                      .scenario = *rc::gen::elementOf(module->scenarios.ids()),
                      .seed = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>())};
        for (const std::string& option : options)
            if (*rc::gen::arbitrary<bool>())
                terms.options.push_back(option);
        // With bidding the first deal follows an action, so it too can be made to differ.
        terms.options.emplace_back("bidding");
        TwinGames games(terms, SeatId{*rc::gen::element(0, 1)});
        RC_PRE(games.divergeAtDeal(*rc::gen::element(0, 1, 2, 3), *rc::gen::element(1, 1, 2, 4)));
        RC_ASSERT(games.firstLeak().empty());
        ++cases;
        positions += games.compared.positions;
        windows += games.compared.windows;
    });
    EXPECT_TRUE(holds);
    // The difference must have lasted long enough to have had chances to show.
    EXPECT_GT(positions, 20 * cases);
    EXPECT_GT(windows, cases);
    fmt::print("{} pairs of games, {} positions compared, {} of them response windows.\n", cases, positions,
               windows);
}

TEST(HiddenCards, SkippingWindowsIsCaughtGivingThemAway) {
    bool leaked = false;
    for (std::uint64_t seed = 0; seed < 50 && !leaked; ++seed) {
        TwinGames games({.module = "wilderness-war", .options = {"bidding", "skip-windows"}, .seed = seed},
                        SeatId{0});
        leaked = games.divergeAtDeal(0, 4) && !games.firstLeak().empty();
    }
    EXPECT_TRUE(leaked);
}

TEST(HiddenCards, AMinisterialCrisisCannotBeTakenBack) {
    Session game = Session::create(
        builtLibrary(), {.module = "wilderness-war", .seed = 1, .given = {.draws = {"card-37", "card-57"}}});
    act(game, "french", "event", "card-37");
    EXPECT_THAT([&] { submit(game, "french", R"({"op":"undo"})"); }, failsWith("a secret shown"));
}

TEST(HiddenCards, OnlyThePlayersLearnWhatTheCourierCarried) {
    Session game = Session::create(
        builtLibrary(), {.module = "wilderness-war", .seed = 1, .given = {.draws = {"card-35", "card-6"}}});
    game.givenAnswers() = {.dice = {3}, .draws = {"card-6"}};
    act(game, "french", "event", "card-35");
    EXPECT_THAT(story(game, seatOf(game, "french")), testing::HasSubstr("Surrender!"));
    EXPECT_THAT(story(game, seatOf(game, "british")), testing::HasSubstr("Surrender!"));
    EXPECT_THAT(story(game), Not(testing::HasSubstr("Surrender!")));
}

} // namespace
} // namespace sandtable::test
