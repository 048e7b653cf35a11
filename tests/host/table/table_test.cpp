#include "support/support.hpp"
#include "table/change_json.hpp"
#include "table/json_values.hpp"
#include "table/snapshot.hpp"

#include <rapidcheck.h>

namespace sandtable::test {
namespace {

using testing::ElementsAre;

class TableTest : public testing::Test {
protected:
    PieceId piece(const char* id) const { return table.findPiece(id); }
    PlaceId place(const char* id) const { return module->places.require(id); }
    std::vector<std::string> stack(const char* id) const {
        std::vector<std::string> ids;
        for (const PieceId member : table.stack(place(id)))
            ids.push_back(table.idOf(member));
        return ids;
    }

    std::shared_ptr<const Module> module = moduleFrom(smallGameXml());
    Table table{module, ScenarioId{0}};
};

TEST_F(TableTest, StacksKeepTheirOrder) {
    table.apply(change::Move{piece("ace"), place("west")});
    table.apply(change::Move{piece("king"), place("west"), true});
    table.apply(change::Move{piece("guard"), place("west")});
    EXPECT_THAT(stack("west"), ElementsAre("king", "scout", "ace", "guard"));
    EXPECT_THAT(stack("deck"), ElementsAre("queen", "jack"));
}

TEST_F(TableTest, ACopyIsIndependent) {
    Table copy = table;
    copy.apply(change::Move{piece("guard"), place("east")});
    EXPECT_THAT(stack("west"), ElementsAre("guard", "scout"));
}

TEST_F(TableTest, ADestroyedPiecesIdIsNeverUsedAgain) {
    const auto create = [&] {
        table.apply(
            change::Create{module->types.require("flag"), table.nextSerial(), SeatId::None, {place("east")}});
    };
    create();
    table.apply(change::Destroy{piece("flag.1")});
    create();
    EXPECT_THAT(stack("east"), ElementsAre("flag.2"));
    EXPECT_EQ(piece("flag.1"), PieceId::None);
}

TEST_F(TableTest, OnlyPropertiesThatLastUntilMovedAreLostOnMoving) {
    const st_ref guard = sdk::refOf(piece("guard"));
    table.apply(change::SetProperty{guard, module->properties.require("dug-in"), 1});
    table.apply(change::SetProperty{guard, module->properties.require("orders"), "hold"});
    table.apply(change::Move{piece("guard"), place("east")});
    ASSERT_EQ(table.properties().size(), 1);
    EXPECT_EQ(table.valueOf(table.properties().front()), PropertyValue("hold"));
}

TEST_F(TableTest, ShufflingForgetsTheOrder) {
    Table other = table;
    other.apply(change::Move{piece("ace"), place("deck")});
    for (Table* one : {&table, &other})
        one->apply(change::Shuffle{place("deck")});
    EXPECT_EQ(table.allPieces(), other.allPieces());
    EXPECT_EQ(table.runOf(piece("ace")).size(), 4);
}

Change anyChange(const Table& table, const std::array<int, 4>& seed) {
    const auto [kind, a, b, c] = seed;
    const PieceId piece{a};
    const PlaceId place{b % 7};
    switch (kind) {
    case 0: return change::Put{piece, BoardId{0}, {b * 30, c * 20}};
    case 1: return change::Create{TypeId{a % 5}, table.nextSerial(), SeatId{(c % 4) - 1}, {place}};
    case 2: return change::Destroy{piece};
    case 3: return change::Turn{piece, b % 3};
    case 4: return change::Rotate{piece, (b - c) * 50};
    case 5: return change::Own{piece, SeatId{(b % 4) - 1}};
    case 6: return change::Conceal{piece, static_cast<Audience>(b % 4)};
    case 7: return change::Shuffle{place};
    case 8: return change::Fix{piece, b % 2 == 0};
    case 9:
        return c % 2 == 0 ? Change(change::SetTrack{TrackId{a % 3}, b})
                          : change::ExchangePlayers{SeatId{a % 3}, SeatId{b % 3}};
    case 10:
        return change::SetProperty{{ST_GAME + (b % 7), a},
                                   PropertyId{c % 3},
                                   b % 2 == 0 ? PropertyValue(c) : "é" + std::to_string(c),
                                   1};
    default: return change::Move{piece, place, c % 2 == 0};
    }
}

TEST_F(TableTest, AnyChangesSurviveTheJournalAndASnapshotOrChangeNothing) {
    EXPECT_TRUE(rc::check([&] {
        Table direct = table;
        Table replayed = table;
        const auto number = rc::gen::resize(100, rc::gen::inRange(0, 13));
        for (const auto& seed : *rc::gen::container<std::vector<std::array<int, 4>>>(
                 rc::gen::container<std::array<int, 4>>(number))) {
            const Change change = anyChange(direct, seed);
            const Table before = direct;
            try {
                direct.apply(change);
            } catch (const Error&) {
                continue;
            }
            replayed.apply(changeFromJson(changeToJson(change, before), replayed));
            replayed = Snapshot::restore(Snapshot::take(replayed), table);
        }
        RC_ASSERT(Snapshot::take(direct).dump() == Snapshot::take(replayed).dump());
    }));
}

} // namespace
} // namespace sandtable::test
