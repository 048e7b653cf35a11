#include "draft.hpp"
#include "plugins/vassal/table.hpp"
#include "save_file.hpp"
#include "saved_game.hpp"
#include "table/json_values.hpp"

#include <fmt/format.h>

#include <iostream>

// Other people's modules, which are not part of the project. VASSAL_MODULES names their folder.
namespace sandtable::test {
namespace {

using vassal::Texts;

struct Published {
    std::string name;
    std::string components; ///< maps, boards, piece slots, card slots, decks, set-up stacks, zones, regions
    /// By file: pieces, those in decks, stacks, decks, global properties and steps.
    std::map<std::string, std::string> saves{};
};

const std::vector<Published>& published() {
    static const std::vector<Published> all{
        {"capture-of-the-territory", "1 1 7 0 0 0 0 0", {{"5x5_startup.vlog", "0 0 0 0 0 6"}}},
        {"dreadball", "3 8 65 79 4 10 0 0"},
        {"ragnarok", "3 3 34 0 0 0 4 0", {{"ragnarok-start.vsav", "99 0 29 0 0 0"}}},
        {"nevsky",
         "17 17 231 84 34 171 66 154",
         {{"Scenario_Crusade_on_Novgorod_1240_to_1242.vsav", "307 84 3 34 166 0"},
          {"Scenario_Peipus_1242.vsav", "330 84 3 34 166 0"},
          {"Scenario_Pleskau_1240.vsav", "309 84 3 34 166 0"},
          {"Scenario_Return_of_the_Prince_1241_to_1242.vsav", "293 84 3 34 166 0"},
          {"Scenario_Return_of_the_Prince_Nicolle_Variant.vsav", "322 84 3 34 166 0"},
          {"Scenario_Watland_1241.vsav", "301 84 3 34 166 0"}}},
        {"paths-of-glory",
         "8 9 782 145 13 670 45 996",
         {{"Classic10-8.vsav", "836 145 244 13 225 0"},
          {"DeluxeHistorical10-8.vsav", "830 145 252 13 225 0"},
          {"Historical10-8.vsav", "844 145 251 13 225 0"}}}};
    return all;
}

class PublishedModules : public testing::Test {
protected:
    void SetUp() override {
        const char* named = std::getenv("VASSAL_MODULES"); // NOLINT(concurrency-mt-unsafe)
        if (named == nullptr || !std::filesystem::is_directory(named))
            GTEST_SKIP() << "VASSAL_MODULES names no folder.";
        folder_ = named;
    }
    std::string fileOf(const std::string& name) const { return (folder_ / (name + ".vmod")).string(); }
    Json open(const std::string& name, const std::string& save) {
        seats = table.request({{"op", "open"}, {"module", fileOf(name)}, {"file", save}})["seats"];
        return table.request({{"op", "view"}, {"seats", seats}, {"at", 1}})["pieces"];
    }

    vmod::Table table;
    Json seats;

private:
    std::filesystem::path folder_;
};

std::string countsOf(const vassal::SaveFile& file, vassal::Kinds& kinds) {
    vassal::SavedGame game(kinds);
    for (const std::string& command : file.position)
        game.apply(command);
    std::array<std::size_t, 4> counts{};
    for (const vassal::SavedGame::Heap& heap : game.heaps()) {
        counts[0] += heap.pieces.size();
        counts[1] += heap.deckType.empty() ? 0 : heap.pieces.size();
        counts[2] += heap.isStack ? 1 : 0;
        counts[3] += heap.deckType.empty() ? 0 : 1;
    }
    return fmt::format("{} {} {}", fmt::join(counts, " "), game.settings.size(), file.steps.size());
}

TEST_F(PublishedModules, HaveTheirKnownCounts) {
    for (const auto& [name, components, saves] : published()) {
        const vassal::Package package(fileOf(name));
        vassal::Draft draft(package);
        std::vector<std::size_t> counts{draft.maps.size()};
        for (const char* tag : {"Board", "PieceSlot", "CardSlot", "DrawPile", "SetupStack", "Zone", "Region"})
            counts.push_back(draft.root.descendants(tag).size());
        EXPECT_EQ(fmt::to_string(fmt::join(counts, " ")), components) << name;
        for (const auto& [save, expected] : saves) {
            EXPECT_EQ(countsOf(vassal::SaveFile::read(package.read(save).value_or(""), save), draft.kinds),
                      expected)
                << save;
            const Json pieces = open(name, save);
            const auto inDecks =
                std::ranges::count_if(pieces, [](const Json& piece) { return piece.contains("at"); });
            EXPECT_THAT(expected, testing::StartsWith(fmt::format("{} {} ", pieces.size(), inDecks))) << save;
        }
    }
}

TEST_F(PublishedModules, HaveTheirPiecesWhereTheyWereSaved) {
    const auto summary = [&](const Json& pieces, const Texts& names) {
        std::map<std::string, std::string> boardOf;
        const Json module = table.request({{"op", "module"}})["module"];
        for (const Json& place : module["places"])
            boardOf[place["id"]] = place["board"];
        std::map<std::string, int> counts;
        std::set<std::string> found;
        for (const Json& piece : pieces) {
            ++counts[piece.value("board", boardOf[piece.value("at", "")])];
            if (std::ranges::count(names, piece.value("name", "")) > 0)
                found.insert(fmt::format("{} {},{}", piece.value("board", ""), piece.value("x", 0),
                                         piece.value("y", 0)));
        }
        return dumpJson(counts) + fmt::to_string(fmt::join(found, "; "));
    };
    EXPECT_EQ(
        summary(open("paths-of-glory", "Classic10-8.vsav"),
                {"AH5", "TU RPs", "CP NE SR 1-per-Turn (See 13.2)"}),
        R"({"allied-powers":16,"ap-forces":75,"central-powers":16,"cp-forces":58,"expansion-cards":41,"map":628,"preferences":2})"
        "map 2499,1983; map 366,3300; map 4890,1800");
    EXPECT_EQ(summary(open("ragnarok", "ragnarok-start.vsav"), {"en-odin", "en-loki", "hero-odin"}),
              R"({"deployment":86,"main-map":13})"
              "deployment 139,54; main-map 3196,190; main-map 3196,276");
    EXPECT_EQ(
        summary(open("nevsky", "Scenario_Crusade_on_Novgorod_1240_to_1242.vsav"),
                {"Russian Victory Marker", "Service Marker - Izhoran Auxiliaries (Vladislav)",
                 "Service Marker - Mstislavich Partisans (Yaroslav)"}),
        R"({"battle-mat":1,"main-map":268,"removed-from-game":2,"russian-hand":11,"russian-lords":7,"teuton-hand":11,"teuton-lords":7})"
        "main-map 1534,2056; main-map 1972,216; main-map 5941,746");
}

TEST_F(PublishedModules, NameTheirLocations) {
    for (const auto& [name, board, point, expected] :
         std::vector<std::tuple<std::string, std::string, vassal::Pixel, std::string>>{
             {"ragnarok", "Map", {304, 118}, "1703"},
             {"ragnarok", "Map", {248, 216}, "1602"},
             {"ragnarok", "Map", {304, 509}, "1303"},
             {"ragnarok", "Map", {3190, 374}, "Endurance 017"},
             {"capture-of-the-territory", "5x5", {36, 236}, "B05"},
             {"capture-of-the-territory", "5x5", {236, 36}, "F01"},
             {"paths-of-glory", "Classic Map", {4055, 160}, "offboard"},
             {"nevsky", "Nevsky", {1751, 462}, "Turn 0"}}) {
        const vassal::Package package(fileOf(name));
        const vassal::Draft draft(package);
        const vassal::Map map(draft.maps.front(), {{board}}, draft.catalogue.pictures);
        ASSERT_NE(map.boardNamed(board), nullptr);
        EXPECT_EQ(map.locationName(map.boardNamed(board)->toMap(point)), expected);
    }
}

TEST_F(PublishedModules, ImportAsFoldersThatLoadWithTheirPlugin) {
    for (const Published& module : published()) {
        const std::filesystem::path made = table.folder() / module.name;
        vassal::importModule(fileOf(module.name), made);
        EXPECT_NE(builtLibrary().rulesFor(loadModule(openModuleFiles(made))), nullptr) << module.name;
    }
}

/// Runs each command, and takes it back: by undo, or by rewinding if it has rolled, drawn or shown something.
class Sweep {
public:
    Sweep(vmod::Table& table, Json seats) : table_(table), seats_(std::move(seats)) {}

    void tryEverything() {
        const Json module = table_.request({{"op", "module"}})["module"];
        tryMenusOf(Json::array());
        for (const Json& board : module["boards"])
            tryMenusOf(Json::array({{{"board", board["id"]}}}));
        for (const Json& place : module["places"])
            if (place["facts"]["kind"] == "deck")
                tryMenusOf(Json::array({{{"place", place["id"]}}}));
        for (const Json& piece : Json(view()["pieces"]))
            if (!piece.contains("at") && piece.contains("id"))
                tryPiece(piece);
        tryNewPieces(module);
        std::cout << undone_ << " undone, " << rewound_ << " rewound, " << refused_ << " refused\n";
    }

private:
    Json view() { return table_.request({{"op", "view"}, {"seats", seats_}}); }

    /// One of each type that is not on the table already: cards of the decks, and the palette.
    void tryNewPieces(const Json& module) {
        const int start = view()["entry"];
        for (const Json& type : module["types"]) {
            if (!types_.insert(type["id"]).second)
                continue;
            table_.request({{"op", "edit"},
                            {"seat", seats_[0]},
                            {"edit", "add"},
                            {"type", type["id"]},
                            {"to", module["boards"][0]["id"].get<std::string>() + "@50,50"}});
            const Json pieces = view()["pieces"];
            tryPiece(*std::ranges::find(pieces, type["id"],
                                        [](const Json& piece) { return piece.value("type", Json()); }));
            table_.request({{"op", "rewind"}, {"seat", seats_[0]}, {"entry", start}});
        }
    }

    void tryPiece(const Json& piece) {
        const Json thing{{"piece", piece["id"]}};
        types_.insert(piece["type"]);
        tryMenusOf(Json::array({thing}));
        for (const Json& button : piece.value("look", Json::object()).value("buttons", Json::array()))
            if (const Json& area = button["area"]; !area.empty() && area[0].size() >= 6)
                for (const Json& seat : seats_)
                    tryAction(seat, "click",
                              Json::array({{{"x", (area[0][0].get<int>() + area[0][4].get<int>()) / 2},
                                            {"y", (area[0][1].get<int>() + area[0][5].get<int>()) / 2}},
                                           thing}));
    }

    void tryMenusOf(const Json& things) {
        std::set<Json> tried;
        for (const Json& seat : seats_) {
            Json waiting = parseJson(table_.reply(dumpJson({{"op", "menu"}, {"seat", seat}, {"on", things}})))
                               .value("lines", Json::array());
            while (!waiting.empty()) {
                const Json line = waiting.back();
                waiting.erase(waiting.size() - 1);
                for (const Json& inner : line.value("lines", Json::array()))
                    waiting.push_back(inner);
                EXPECT_THAT(line.value("label", ""), testing::Not(testing::HasSubstr("has an error")));
                if (!line.contains("command") || line.contains("disabled") ||
                    !tried.insert(line["command"]).second)
                    continue;
                Json arguments = things;
                arguments.insert(arguments.begin(), line["command"]);
                tryAction(seat, "command", arguments);
            }
        }
    }

    void tryAction(const Json& seat, const char* verb, const Json& arguments) {
        if (const int latest = table_.session().journal().head(); latest != before_.first)
            before_ = {latest, contents()};
        Json request{{"op", "act"}, {"seat", seat}, {"verb", verb}, {"arguments", arguments}};
        Json reply = parseJson(table_.reply(dumpJson(request)));
        for (; reply.contains("enquiry"); reply = parseJson(table_.reply(dumpJson(request))))
            request["replies"].push_back(
                reply["enquiry"]["choices"].empty() ? Json("1") : reply["enquiry"]["choices"][0]);
        if (reply["ok"] != true) {
            EXPECT_STREQ(verb, "click") << request << reply; // of a side that may not, or beside a polygon
            ++refused_;
        } else if (parseJson(table_.reply(dumpJson({{"op", "undo"}, {"seat", seat}})))["ok"] == true) {
            ++undone_;
        } else {
            table_.request({{"op", "rewind"}, {"seat", seat}, {"entry", before_.first}});
            ++rewound_;
        }
        EXPECT_TRUE(contents() == before_.second) << request;
        before_.first = table_.session().journal().head();
    }

    /// Secrets too.
    std::string contents() const {
        const Table& table = table_.session().table();
        const st_table raw = table.raw();
        std::string text;
        for (const PieceId id : table.allPieces()) {
            const st_piece& piece = table.piece(id);
            text += fmt::format("{} {} {} {} {} {} {}\n", piece.serial, piece.type, piece.place, piece.board,
                                piece.x, piece.y, piece.seen_by);
        }
        for (const st_property& setting :
             std::span(raw.properties, static_cast<std::size_t>(raw.property_count)))
            text += table.module().properties[PropertyId{setting.key}].numeric()
                        ? std::to_string(setting.value)
                        : raw.text + setting.value;
        return text;
    }

    vmod::Table& table_;
    Json seats_;
    std::set<Json> types_;
    std::pair<int, std::string> before_;
    int undone_ = 0, rewound_ = 0, refused_ = 0;
};

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter
class EveryCommand : public PublishedModules, public testing::WithParamInterface<const char*> {};

TEST_P(EveryCommand, RunsAndIsTakenBack) {
    Sweep(table, table.request({{"op", "new"}, {"module", fileOf(GetParam())}, {"seed", 1}})["seats"])
        .tryEverything();
}

INSTANTIATE_TEST_SUITE_P(PublishedModules, EveryCommand,
                         testing::Values("capture-of-the-territory", "dreadball", "ragnarok", "nevsky",
                                         "paths-of-glory"));

} // namespace
} // namespace sandtable::test
