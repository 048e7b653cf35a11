#include "game/turn_files.hpp"
#include "host/app/command_line.hpp"
#include "support/vassal_module.hpp"
#include "table/json_values.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <unistd.h>

// strace kills the program, or fills its disk, at each call that a write is made of.
namespace sandtable::test {
namespace {

namespace fs = std::filesystem;
using testing::AnyOf;
using testing::HasSubstr;

constexpr auto newGame = R"({"op":"new","module":"mill-ford","file":"w/a.sandtable"})";
constexpr auto openGame = R"({"op":"open","file":"w/a.sandtable"})";
constexpr auto endTurn = R"({"op":"act","seat":"red","verb":"end-turn"})";

class DiskFault : public CommandLine {
protected:
    enum class Fault : std::uint8_t { Kill, FullDisk };

    void SetUp() override { fs::create_directory(folder / "w"); }
    void TearDown() override { fs::permissions(folder / "w", fs::perms::owner_all); }

    Session game() const { return Session::open(builtLibrary(), folder / "w/a.sandtable"); }

    /// Runs the command once for each point of failure, each time on the folder "w" as it is now.
    void atEveryWrite(const std::string& arguments, const std::vector<std::string>& requests,
                      const std::function<void(const Result&, Fault)>& check) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        GTEST_SKIP() << "The faults would strike the sanitizers' own writes. The release build runs this.";
#endif
        prefix = "strace -o trace";
        if (run("--version").errors.find("PTRACE") != std::string::npos)
            GTEST_SKIP() << "This system does not let one program trace another.";
        fs::copy(folder / "w", folder / "before", fs::copy_options::recursive);
        std::map<Fault, int> met;
        for (const Fault fault : {Fault::Kill, Fault::FullDisk})
            for (const char* call :
                 {"write", "pwrite64", "fsync", "fdatasync", "?rename,?renameat", "?unlink,unlinkat"})
                for (int nth = 1; strike(arguments, requests, fault, call, nth, check); ++nth)
                    ++met[fault];
        EXPECT_GE(met[Fault::Kill], 3);
        EXPECT_GE(met[Fault::FullDisk], 3);
        EXPECT_THAT(told_, AnyOf(HasSubstr("the disk is full"), HasSubstr("No space left on device")));
    }

    void expectWholeOrUntouched(const std::string& arguments, const std::string& file) {
        const std::string before = readFile(folder / file);
        ASSERT_EQ(run(arguments).status, 0);
        const std::string after = readFile(folder / file);
        ASSERT_NE(before, after);
        folder.write(file, before);
        atEveryWrite(arguments, {}, [&](const Result& result, Fault fault) {
            const bool replaced = readFile(folder / file) == after;
            EXPECT_TRUE(replaced || readFile(folder / file) == before);
            EXPECT_TRUE(fault == Fault::Kill ||
                        replaced == (result.errors.find("Cannot write") == std::string::npos))
                << result.errors;
        });
    }

    void makeReadOnly() {
        fs::permissions(folder / "w", fs::perms::owner_read | fs::perms::owner_exec);
        prefix = geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : "";
    }

private:
    /// False if the program never made that call so often.
    bool strike(const std::string& arguments, const std::vector<std::string>& requests, Fault fault,
                const char* call, int nth, const std::function<void(const Result&, Fault)>& check) {
        fs::remove_all(folder / "w");
        fs::copy(folder / "before", folder / "w", fs::copy_options::recursive);
        prefix = fmt::format("strace -o trace -e 'trace={0}' -e 'inject={0}:{1}:when={2}'", call,
                             fault == Fault::Kill ? "signal=KILL" : "error=ENOSPC", nth);
        const Result result = run(arguments, joinWords(requests, "\n"));
        prefix = "";
        if (const std::string trace = readFile(folder / "trace");
            trace.find("INJECTED") == std::string::npos && trace.find("SIGKILL") == std::string::npos)
            return false;
        SCOPED_TRACE(fmt::format("{} at {} number {}", fault == Fault::Kill ? "killed" : "full", call, nth));
        check(result, fault);
        told_ += result.out + result.errors;
        return true;
    }

    std::string told_;
};

TEST_F(DiskFault, AMoveIsKeptIfItWasAcknowledgedAndIsNotIfItWasRefused) {
    run("pipe", newGame);
    atEveryWrite("pipe", {openGame, endTurn}, [&](const Result& result, Fault /*fault*/) {
        Session after = game();
        const int head = after.journal().head();
        EXPECT_THAT(head, AnyOf(1, 2));
        EXPECT_TRUE(result.out.find(R"("entry":2)") == std::string::npos || head == 2);
        EXPECT_TRUE(result.out.find("Nothing was done") == std::string::npos || head == 1);
        EXPECT_EQ(act(after, head == 1 ? "red" : "blue", "end-turn"), head + 1);
    });
}

TEST_F(DiskFault, PlayGoesOnOnceThereIsRoomAgain) {
    run("pipe", newGame);
    prefix = "ASAN_OPTIONS=detect_leaks=0 strace -o trace -e inject=pwrite64:error=ENOSPC:when=2";
    const Result result = run("pipe", joinWords({openGame, endTurn, endTurn}, "\n"));
    if (result.errors.find("PTRACE") != std::string::npos)
        GTEST_SKIP() << "This system does not let one program trace another.";
    EXPECT_THAT(result.out, HasSubstr("the disk is full"));
    EXPECT_EQ(game().journal().head(), 2);
}

TEST_F(DiskFault, ANewGameIsThereWholeOrCanBeBegunAgain) {
    atEveryWrite("pipe", {newGame}, [&](const Result& result, Fault /*fault*/) {
        const std::string again = run("pipe", newGame).out;
        EXPECT_TRUE(result.out.find(R"("ok":true)") == std::string::npos ||
                    again.find("already exists") != std::string::npos);
        EXPECT_EQ(game().journal().head(), 1);
    });
}

TEST_F(DiskFault, ATurnCountsAsSentOnlyOnceItsFileIsWhole) {
    run("pipe", newGame);
    atEveryWrite("pipe", {openGame, R"({"op":"send","seat":"red","file":"w/turn"})"},
                 [&](const Result& /*result*/, Fault fault) {
                     const bool written = fs::exists(folder / "w/turn.sandturn");
                     const bool away = turnIsAway(game());
                     EXPECT_TRUE(written == away || (written && fault == Fault::Kill));
                     EXPECT_TRUE(!written || TurnFile(folder / "w/turn.sandturn").gameId() ==
                                                 game().journal().header().id);
                 });
}

TEST_F(DiskFault, AnEarlierArchiveIsReplacedWholeOrNotAtAll) {
    folder.write("box/module.xml", moduleXml(""));
    run("pack box -o w/box.sandmod");
    folder.write("box/module.xml", moduleXml(smallGameXml()));
    expectWholeOrUntouched("pack box -o w/box.sandmod", "w/box.sandmod");
}

TEST_F(DiskFault, SoIsAnEarlierPageOfTheLog) {
    run("pipe", newGame);
    folder.write("w/log.html", "<!DOCTYPE html>earlier");
    expectWholeOrUntouched("log w/a.sandtable -o w/log.html", "w/log.html");
}

TEST_F(DiskFault, SoIsTheXmlThatAnAuthorChangesInTheWindow) {
    const std::string before = readFile(folder.write("w/module.xml", moduleXml(smallGameXml())));
    atEveryWrite("pipe",
                 {R"({"op":"new","module":"w"})",
                  R"({"op":"author","do":"space","board":"map","name":"North","x":9,"y":9})"},
                 [&](const Result& /*result*/, Fault /*fault*/) {
                     EXPECT_TRUE(readFile(folder / "w/module.xml") == before ||
                                 loadModule(openModuleFiles(folder / "w"))->places.find("north") !=
                                     PlaceId::None);
                 });
}

TEST_F(DiskFault, AnImportIsNoModuleUntilItIsWhole) {
    const std::string import =
        fmt::format("import {} -o ", vmod::write(folder, vmod::map("Main", "")).string());
    ASSERT_EQ(run(import + "whole").status, 0);
    const auto filesIn = [&](const char* name) {
        std::set<fs::path> files;
        for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder / name))
            files.insert(file.path().lexically_relative(folder / name));
        return files;
    };
    atEveryWrite(import + "w/made", {}, [&](const Result& /*result*/, Fault fault) {
        if (fs::exists(folder / "w/made/module.xml"))
            EXPECT_EQ(filesIn("w/made"), filesIn("whole"));
        else
            EXPECT_TRUE(fault == Fault::Kill || fs::is_empty(folder / "w"));
    });
}

TEST_F(DiskFault, ALimitOnFileSizeIsToldLikeAnyOtherFailure) {
    prefix = "prlimit --fsize=2000";
    const Result result = run("pipe", newGame);
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("Cannot create w/a.sandtable"));
    EXPECT_TRUE(fs::is_empty(folder / "w"));
}

TEST_F(DiskFault, AGameInAReadOnlyFolderCanBeReadButNotPlayed) {
    run("pipe", newGame);
    const std::string before = readFile(folder / "w/a.sandtable");
    makeReadOnly();
    EXPECT_EQ(run("verify w/a.sandtable").status, 0);
    EXPECT_THAT(run("pipe", joinWords({openGame, endTurn}, "\n")).out,
                testing::AllOf(HasSubstr("Nothing was done"), HasSubstr("its folder is read-only")));
    EXPECT_THAT(run("pipe", replaced(newGame, "a.sand", "b.sand")).out, HasSubstr("its folder is read-only"));
    EXPECT_THAT(run("log w/a.sandtable -o w/log.html").errors, HasSubstr("Permission denied"));
    EXPECT_EQ(readFile(folder / "w/a.sandtable"), before);
}

TEST_F(DiskFault, AGameThatAnotherProgramHasLockedSaysSo) {
    run("pipe", newGame);
    Session mine = game();
    {
        SQLite::Database other((folder / "w/a.sandtable").string(), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        EXPECT_THAT([&] { act(mine, "red", "end-turn"); }, failsWith("another program has locked it"));
    }
    EXPECT_EQ(act(mine, "red", "end-turn"), 2);
}

TEST_F(DiskFault, AGameThatIsDeletedWhileOpenTakesNoMoveInVain) {
    run("pipe", newGame);
    Session mine = game();
    fs::remove(folder / "w/a.sandtable");
    EXPECT_THAT([&] { act(mine, "red", "end-turn"); }, failsWith("moved or deleted"));
}

} // namespace
} // namespace sandtable::test
