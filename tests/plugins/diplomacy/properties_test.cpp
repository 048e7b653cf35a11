// What must hold for any orders, on both maps.

#include "board.hpp"
#include "game/selfplay.hpp"
#include "game/verify.hpp"
#include "game/visit.hpp"
#include "module/text.hpp"

#include <rapidcheck.h>

namespace sandtable::test {
namespace {

using Lines = std::vector<std::pair<std::string, std::string>>; ///< a power and a unit, or an order

template <class List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(list.size())];
}

template <class Item>
std::vector<Item> shuffled(std::vector<Item> items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[random.below(left)]);
    return items;
}

/// Units of three powers in most provinces of one region, so that they come to blows.
std::vector<std::string> crowd(const Module& module, Random& random) {
    std::vector<st_index> region{anyOf(module.links, random).from};
    for (std::size_t next = 0; next < region.size() && region.size() < 20; ++next)
        for (const st_link& link : module.links)
            if (const st_index other = link.from == region[next] ? link.to : link.from;
                (link.from == region[next] || link.to == region[next]) &&
                std::ranges::count(region, other) == 0)
                region.push_back(other);
    std::vector<std::string> units;
    for (const st_index index : region) {
        const Place& place = module.places[PlaceId{index}];
        const auto power = [&] { return module.seats[SeatId{static_cast<st_index>(random.below(3))}].id; };
        if (place.fact("coast-of").empty() && random.below(5) > 0)
            units.push_back(power() + (place.fact("terrain") == "land" ? " A " : " F ") + place.id);
        if (place.fact("terrain") == "off-board")
            units.push_back(power() + " F " + place.id);
    }
    return units;
}

/// Every order that clicks can give from a draft.
std::vector<std::string> ordersFrom(Board& board, const Json& first) {
    std::vector<std::string> orders;
    for (std::vector<Json> open{first}; !open.empty();) {
        const Json choice = open.back();
        open.pop_back();
        if (hasField(choice, "order"))
            orders.push_back(choice["order"]);
        else
            std::ranges::copy(board.ask({{"seat", choice["seat"]}, {"draft", choice["draft"]}})["choices"],
                              std::back_inserter(open));
    }
    return orders;
}

/// About half of the units move, and the rest help those very moves where they can.
Lines ordersThatFit(Board& board, Random& random) {
    std::vector<Json> firsts;
    for (const std::string& seat : board.game.module().seats.ids())
        std::ranges::copy(board.view(seat)["orders"]["choices"], std::back_inserter(firsts));
    Lines lines;
    Texts moves;
    for (const Json& first : shuffled(firsts, random)) {
        std::vector<std::string> own;
        std::vector<std::string> helping;
        for (const std::string& order : ordersFrom(board, first)) {
            const std::size_t help = std::min(order.find(" S "), order.find(" C "));
            if (help == std::string::npos)
                own.push_back(order);
            else if (std::ranges::any_of(moves,
                                         [&](const std::string& move) { return order.ends_with(move); }))
                helping.push_back(order);
        }
        const std::string order = anyOf(helping.empty() || random.below(4) == 0 ? own : helping, random);
        moves.insert(order.substr(0, order.find(" via")));
        lines.emplace_back(first["seat"], order);
    }
    return lines;
}

void giveAndResolve(Board& board, const Lines& lines) {
    for (const auto& [power, order] : lines)
        RC_ASSERT(board.refusal(power, order) == "");
    board.resolve();
}

Json outcome(const Board& board) {
    std::multiset<std::string> results;
    for (const Json seen = board.view(); const Json& result : seen["orders"]["results"])
        results.insert(dumpJson(result));
    return {board.units(), board.dislodged(), board.markers("standoff"), results, board.phase()};
}

class DiplomacyMaps : public testing::TestWithParam<const char*> {};

TEST_P(DiplomacyMaps, TheOrderOfTheOrdersAndOfTheUnitsNeverChangesTheResult) {
    int retreats = 0;
    EXPECT_TRUE(rc::check([&] {
        Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())), 0);
        Board one(GetParam());
        Board other(GetParam());
        const std::vector<std::string> units = crowd(one.game.module(), random);
        one.deploy(units);
        other.deploy(shuffled(units, random));
        do {
            retreats += one.phase() == "spring-retreats" ? 1 : 0;
            const Lines lines = ordersThatFit(one, random);
            giveAndResolve(one, lines);
            giveAndResolve(other, shuffled(lines, random));
            RC_ASSERT(dumpJson(outcome(one)) == dumpJson(outcome(other)));
            RC_ASSERT(one.view()["findings"].empty());
        } while (one.phase() == "spring-retreats");
    }));
    EXPECT_GT(retreats, 0);
}

/// All that a player who is not `writer`, or a spectator, can ask for, even in the writer's name.
std::string allThatIsSent(Session& game, const std::string& reader, const std::string& writer) {
    const Access access{Access::Way::Network, seatOf(game, reader).seats};
    Visit visit;
    std::string sent;
    const auto send = [&](Json request) {
        request["seats"] = {reader.empty() ? writer : reader, writer};
        request["shared_screen"] = true;
        Json reply = parseJson(
            replyTo(dumpJson(request), [&](const Json& json) { return visit.answer(game, access, json); }));
        reply.erase("game");
        if (reply.contains("rows"))
            for (Json& row : reply["rows"])
                row.erase("time");
        sent += dumpJson(reply) + '\n';
    };
    for (const char* op :
         {"view", "log", "history", "questions", "why-not", "overlays", "statistics", "scratch"})
        send({{"op", op}});
    send({{"op", "view"}, {"at", game.journal().head()}});
    send({{"op", "view"}, {"seat", writer}});
    send({{"op", "orders"}, {"seat", writer}});
    for (const Json seen = game.view({}); const Json& piece : seen["pieces"])
        if (piece.value("owner", "") == writer)
            send({{"op", "orders"}, {"text", "cancel " + textField(piece, "at")}});
    send({{"op", "view"}, {"scratch", true}});
    send({{"op", "call"}, {"verb", "resolve"}, {"seat", writer}, {"scratch", true}});
    send({{"op", "log"}, {"scratch", true}});
    if (!reader.empty()) {
        // A proposal is rehearsed, and must not show what would come of it.
        send({{"op", "call"}, {"verb", "resolve"}, {"seat", reader}});
        send({{"op", "view"}});
    }
    return sent;
}

TEST_P(DiplomacyMaps, NoSeatIsSentAnothersOrdersBeforeTheyResolve) {
    EXPECT_TRUE(rc::check([&] {
        Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())), 0);
        Board one(GetParam(), "standard");
        const std::vector<std::string> seats = one.game.module().seats.ids();
        for (std::size_t phases = random.below(3); phases > 0; --phases) {
            for (const auto& [power, order] : ordersThatFit(one, random))
                one.order(power, order);
            one.resolve();
        }
        const std::string writer = anyOf(one.view()["acting"], random);
        Board other;
        other.game = one.game.copyInMemory();
        for (Board* board : {&one, &other})
            board->order(
                writer,
                anyOf(ordersFrom(*board, anyOf(board->view(writer)["orders"]["choices"], random)), random));
        RC_PRE(one.ordersOf(writer) != other.ordersOf(writer));
        for (const std::string& reader : {std::string(), anyOf(seats, random)})
            if (reader != writer)
                RC_ASSERT(allThatIsSent(one.game, reader, writer) ==
                          allThatIsSent(other.game, reader, writer));
        RC_ASSERT(allThatIsSent(one.game, writer, writer) != allThatIsSent(other.game, writer, writer));
    }));
}

/// The audit holds each position to one unit a province, each on its own element, and no more units than
/// centres.
TEST_P(DiplomacyMaps, RandomGamesToALastYearKeepEveryInvariant) {
    const auto rules = rulesOf(GetParam());
    const SelfPlayReport report =
        selfPlay(*rules, {.scenario = rules->module()->scenarios.require("short"), .games = SELFPLAY_GAMES});
    EXPECT_THAT(report.failures, testing::IsEmpty());
    EXPECT_EQ(report.finished, SELFPLAY_GAMES);
}

int unitsOf(const Board& board, const std::string& power) {
    const auto owned = [&](const std::string& unit) { return unit.starts_with(power + ' '); };
    return static_cast<int>(std::ranges::count_if(board.units(), owned) +
                            std::ranges::count_if(board.dislodged(), owned));
}

TEST_P(DiplomacyMaps, UnitsComeOnlyInWinterCentresChangeOnlyInAutumnAndTheRecordVerifies) {
    Random random(1901, 0);
    Board board(GetParam(), "short");
    while (board.view()["result"].is_null()) {
        const std::string phase = board.phase();
        Board before;
        before.game = board.game.copyInMemory();
        for (const auto& [power, order] : ordersThatFit(board, random))
            board.order(power, order);
        board.resolve();
        for (const std::string& power : board.game.module().seats.ids()) {
            EXPECT_TRUE(phase == "winter" || unitsOf(board, power) <= unitsOf(before, power)) << phase;
            EXPECT_TRUE(phase.starts_with("autumn") ||
                        board.markers("claim", power) == before.markers("claim", power))
                << phase;
        }
    }
    EXPECT_THAT(verify(board.game).differences, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Both, DiplomacyMaps, testing::Values("diplomacy", "war-in-north-america"),
                         [](const auto& tested) { return tested.index == 0 ? "Europe" : "America"; });

} // namespace
} // namespace sandtable::test
