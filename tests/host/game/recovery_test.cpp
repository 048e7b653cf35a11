#include "game/recovery.hpp"
#include "game/turn_files.hpp"
#include "game/verify.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace sandtable::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::size_t pageBytes = 4096;

/// Entry n sets the round to n, counted round from 1 to 99, and says so in a note.
class Recovering : public testing::Test {
protected:
    static int roundAt(int entry) { return 1 + (entry % 99); }
    static std::string noteAt(int entry) { return fmt::format("<{}>", entry); }

    void play(int entries, bool byPost = false) {
        Session game = Session::create(builtLibrary(), {.module = "mill-ford"});
        for (int entry = 2; entry <= entries; ++entry)
            game.submit(SeatId{0}, {{"op", "edit"},
                                    {"edit", "set"},
                                    {"track", "round"},
                                    {"value", roundAt(entry)},
                                    {"note", noteAt(entry)}});
        playByPost(game, byPost ? seatOf(game, "blue").seats : 0);
        game.saveTo(file);
        whole = readFile(file);
    }
    void tamper(const char* sql) const { SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec(sql); }
    void wipePageAt(std::size_t offset) const {
        folder.write(file.filename(),
                     readFile(file).replace(offset / pageBytes * pageBytes, pageBytes, pageBytes, '\0'));
    }

    Recovery recovered() {
        const std::string before = readFile(file);
        EXPECT_THROW(Session::open(builtLibrary(), file), DamagedGame);
        fs::remove(folder / "new.sandtable");
        Recovery recovery = recover(builtLibrary(), file, folder / "new.sandtable");
        EXPECT_EQ(readFile(file), before);
        EXPECT_EQ(recovery.game.view({})["tracks"]["round"], roundAt(recovery.game.journal().head()));
        return recovery;
    }

    TemporaryFolder folder;
    fs::path file = folder / "old.sandtable";
    std::string whole;
};

TEST_F(Recovering, AFileCutShortKeepsEveryEntryInThePagesThatAreLeft) {
    constexpr int entries = 4000; // enough for the pages that lead to the first entries to come after them
    play(entries);
    for (const std::size_t tenths : {1U, 5U, 9U}) {
        const std::string left = whole.substr(0, whole.size() * tenths / 10 / pageBytes * pageBytes);
        folder.write(file.filename(), whole.substr(0, left.size() + 100));
        int last = 1;
        for (std::size_t at = 0;
             last < entries &&
             (at = left.find(noteAt(last + 1), at - std::min(at, 4 * pageBytes))) != std::string::npos;)
            ++last;
        const Recovery recovery = recovered();
        EXPECT_EQ(recovery.game.journal().head(), last);
        EXPECT_THAT(recovery.account, HasSubstr(fmt::format("as far as entry {},", last)));
    }
}

TEST_F(Recovering, TheRecoveredGamePlaysOnAndAgreesWithTheRules) {
    play(30);
    tamper("UPDATE entries SET changes = '[]' WHERE number = 20");
    Recovery recovery = recovered();
    EXPECT_THAT(recovery.account, HasSubstr("Entries 20 to 30 are lost."));
    EXPECT_EQ(act(recovery.game, "red", "end-turn"), 20);
    EXPECT_THAT(verify(Session::open(builtLibrary(), folder / "new.sandtable")).differences,
                testing::IsEmpty());
}

TEST_F(Recovering, ALaterSnapshotBridgesAGapAndTheRecordOwnsUpToIt) {
    play(250);
    wipePageAt(whole.find(noteAt(50)));
    const Recovery recovery = recovered();
    EXPECT_EQ(recovery.game.journal().head(), 250);
    EXPECT_THAT(recovery.account, HasSubstr("lost on the way"));
    EXPECT_THAT(story(recovery.game),
                testing::AllOf(HasSubstr("An entry was lost here"), HasSubstr(noteAt(100)),
                               testing::Not(HasSubstr(noteAt(50)))));
    EXPECT_THAT(verify(recovery.game).differences, testing::Not(testing::IsEmpty()));
}

TEST_F(Recovering, AGameByPostKeepsItsSealsAndItsSeat) {
    play(250, true);
    tamper("DELETE FROM entries WHERE number = 50");
    const Recovery recovery = recovered();
    EXPECT_EQ(recovery.game.journal().head(), 49);
    EXPECT_EQ(playersByPost(recovery.game), seatOf(recovery.game, "blue").seats);
}

TEST_F(Recovering, NothingIsLostWithTheFirstPageOrWithAModuleThatIsInstalled) {
    play(30);
    wipePageAt(0);
    EXPECT_EQ(recovered().game.journal().head(), 30);
    wipePageAt(whole.find("<board"));
    EXPECT_EQ(recovered().game.journal().head(), 30);
}

TEST_F(Recovering, WhatCannotBeRecoveredIsSaidAndNothingIsWritten) {
    play(5);
    const auto attempt = [&] { recover(builtLibrary(), file, folder / "new.sandtable"); };
    EXPECT_THAT([&] { recover(builtLibrary(), file, file); }, failsWith("already exists"));
    tamper("PRAGMA user_version = 2");
    EXPECT_THAT(attempt, failsWith("newer Sandtable"));
    folder.write(file.filename(), whole.substr(0, 2 * pageBytes));
    EXPECT_THAT(attempt, failsWith("Nothing can be recovered"));
    EXPECT_FALSE(fs::exists(folder / "new.sandtable"));
}

} // namespace
} // namespace sandtable::test
