#include "support/support.hpp"

#include "table/json_values.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace sandtable::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class GameFileTest : public testing::Test {
protected:
    Session create(const std::string& module = "mill-ford") const {
        return Session::create(builtLibrary(), {.module = module, .seed = 3, .file = file});
    }
    Session open() const { return Session::open(builtLibrary(), file); }
    void leaveInMidMove() const {
        Session game = create();
        act(game, "red", "choose", "red-horse");
        act(game, "red", "move", "0205");
    }
    void expectRefusedUntouched(const std::string& words) const {
        const std::string before = readFile(file);
        EXPECT_THAT([&] { open(); }, failsWith(words));
        EXPECT_EQ(readFile(file), before);
    }
    void tamper(const char* sql) const { SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec(sql); }

    TemporaryFolder folder;
    fs::path file = folder / "partie à trois.sandtable";
};

TEST_F(GameFileTest, AGameReopenedAtAnyPointPlaysOnAsIfItHadNotBeen) {
    Session reopened = create("wilderness-war");
    Session steady = Session::create(builtLibrary(), {.module = "wilderness-war", .seed = 3});
    Random random(1, 0);
    for (int step = 0; step < 450; ++step) {
        const Json view = steady.view({0, true});
        Json request = view["actions"][random.below(view["actions"].size())];
        request["op"] = "act";
        if (!view["undo"].empty() && random.below(10) == 0)
            request = {{"op", "undo"}, {"seat", view["undo"][0]}};
        for (Session* game : {&steady, &reopened})
            submit(*game, request["seat"], request.dump());
        if (step % 25 == 0) {
            reopened = open();
            ASSERT_EQ(reopened.view(seatOf(steady, "french")), steady.view(seatOf(steady, "french")));
        }
    }
    EXPECT_EQ(story(open()), story(steady));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(GameFileTest, ItOpensAfterItsModuleIsGone) {
    {
        Session game = create(folder.write("box/module.xml", moduleXml(smallGameXml())).string());
        submit(game, "north", R"({"op":"edit","edit":"move","piece":"guard","board":"map","x":12,"y":34})");
    }
    fs::remove_all(folder / "box");
    const Json guard = open().view({})["pieces"].back();
    EXPECT_EQ(guard["id"], "guard");
    EXPECT_EQ(guard["y"], 34);
}

TEST_F(GameFileTest, WithoutItsPluginItIsAManualTableUntilThePluginIsBack) {
    leaveInMidMove();
    {
        Session manual = Session::open(Library{}, file);
        const Json view = manual.view(seatOf(manual, "red"));
        EXPECT_EQ(view["mode"], "manual");
        EXPECT_THAT(view["notice"], HasSubstr("\"mill-ford\" is not installed"));
        EXPECT_TRUE(view["actions"].empty());
        submit(manual, "red", R"({"op":"edit","edit":"move","piece":"red-horse","to":"0305"})");
        EXPECT_THAT(story(manual), testing::EndsWith(".\nRed moved Lancers from 0205 to 0305.\n"));
    }
    Session ruled = open();
    act(ruled, "red", "move", "0405");
    EXPECT_EQ(whereIs(ruled, "red-horse"), "0405");
}

TEST_F(GameFileTest, PrivateStateThatCannotBeReadIsDroppedAndTheTableKept) {
    leaveInMidMove();
    fs::copy(builtLibrary().pluginFolders.back() / "counting.so", folder / "mill-ford.so");
    const Session game = Session::open({{}, {folder.path()}}, file);
    EXPECT_THAT(game.view({})["notice"], HasSubstr("has been dropped"));
    EXPECT_EQ(game.view({})["mode"], "enforced");
    EXPECT_EQ(whereIs(game, "red-horse"), "0205");
}

TEST_F(GameFileTest, ANewGameNeverReplacesAFile) {
    leaveInMidMove();
    EXPECT_THAT([&] { create(); }, failsWith("already exists"));
    EXPECT_EQ(open().journal().head(), 3);
}

TEST_F(GameFileTest, AWriteThatFailsLeavesTheGameAsItWas) {
    Session first = create();
    Session second = open();
    act(first, "red", "end-turn");
    const Json before = second.view({0, true});
    EXPECT_THAT([&] { act(second, "red", "choose", "red-horse"); }, failsWith("another window"));
    EXPECT_EQ(second.view({0, true}), before);
}

TEST_F(GameFileTest, AFileCutShortIsRefused) {
    leaveInMidMove();
    fs::resize_file(file, fs::file_size(file) / 2);
    expectRefusedUntouched("is damaged");
}

TEST_F(GameFileTest, AnAlteredEntryIsRefused) {
    leaveInMidMove();
    tamper("UPDATE entries SET changes = replace(changes, '0205', '0703')");
    expectRefusedUntouched("entry 3 does not match");
}

TEST_F(GameFileTest, AMissingEntryIsRefused) {
    leaveInMidMove();
    tamper("DELETE FROM entries WHERE number = 2");
    expectRefusedUntouched("entry 2 does not match");
}

TEST_F(GameFileTest, AnAlteredModuleIsRefused) {
    leaveInMidMove();
    tamper("UPDATE module_files SET text = replace(text, 'movement=\"5\"', 'movement=\"9\"')");
    expectRefusedUntouched("has been altered");
}

TEST_F(GameFileTest, ANewerFormatIsRefused) {
    leaveInMidMove();
    tamper("PRAGMA user_version = 2");
    expectRefusedUntouched("newer Sandtable");
}

TEST_F(GameFileTest, OtherFilesAreRefused) {
    for (const std::string& bytes : {std::string(), std::string(5000, 'x')}) {
        folder.write(file.filename(), bytes);
        expectRefusedUntouched("not a Sandtable game");
    }
}

} // namespace
} // namespace sandtable::test
