#include "game/verify.hpp"
#include "module/archive.hpp"
#include "support/apart.hpp"
#include "support/post.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class TurnFiles : public testing::Test {
protected:
    /// The French have played Ministerial Crisis, and the British must discard.
    TurnFiles() {
        scripted(std::string(dealt1757) + "french event card-37").saveTo(french.file());
        french.must({{"op", "open"}, {"file", french.file().string()}});
        first = french.send();
        british.receive(first);
    }
    static void say(Correspondent& player, const char* text) { player.must({{"op", "say"}, {"text", text}}); }
    static void expectRefusal(Correspondent& player, const std::string& turn, const char* words) {
        const int head = player.game().journal().head();
        EXPECT_THAT([&] { player.receive(turn); }, failsWith(words));
        EXPECT_EQ(player.game().journal().head(), head);
        EXPECT_EQ(Session::open(builtLibrary(), player.file()).journal().head(), head);
    }
    std::string altered(const std::string& turn, const std::string& from, const std::string& to) const {
        const auto archive = Archive::open(turn);
        writeFile(folder / "altered.sandturn",
                  archiveOf({{"turn.json",
                              replaced(archive ? archive->read("turn.json", 1U << 24U).value_or("") : "",
                                       from, to)}}));
        return folder / "altered.sandturn";
    }

    TemporaryFolder folder;
    Correspondent french{folder, "french"};
    Correspondent british{folder, "british"};
    std::string first;
};

TEST_F(TurnFiles, EachPlayerHasOneSeatAndTheCopiesStayTheSame) {
    EXPECT_EQ(british.must({{"op", "view"}})["yours"], Json{"british"});
    EXPECT_THAT(textField(british.ask({{"op", "view"}, {"seat", "french"}}), "error"),
                HasSubstr("not yours"));
    british.must({{"op", "act"}, {"verb", "discard"}, {"target", "card-57"}});
    const int had = french.game().journal().head();
    const std::string second = british.send();
    const Json news = french.receive(second);
    EXPECT_EQ(news["first"], had + 1);
    EXPECT_THAT(news["doubts"], IsEmpty());
    EXPECT_EQ(whereIs(french.game(), "card-57"), "discard");
    EXPECT_EQ(french.game().journal().entries().back().hash, british.game().journal().entries().back().hash);
    EXPECT_LT(std::filesystem::file_size(second), 5000U);

    british.must({{"op", "open"}, {"file", british.file().string()}});
    EXPECT_EQ(british.must({{"op", "view"}})["turn_is_away"], true);
}

TEST_F(TurnFiles, NothingChangesWhileTheTurnIsAwayUnlessItIsTakenBack) {
    EXPECT_THAT([&] { say(french, "Wait!"); }, failsWith("take the turn back"));
    french.must({{"op", "send"}, {"withdraw", true}});
    say(french, "Wait!");
    british.receive(french.send());
    EXPECT_THAT(story(british.game()), HasSubstr("French says: Wait!"));
}

TEST_F(TurnFiles, OneThatIsRepeatedIsRefused) {
    expectRefusal(british, first, "nothing new");
    expectRefusal(french, first, "nothing new");
}

TEST_F(TurnFiles, OneThatIsOutOfOrderIsRefusedUntilTheGapIsFilled) {
    std::filesystem::copy(british.file(), folder / "backup");
    french.receive(british.send());
    const std::string third = french.send();
    british.receive(third);
    french.receive(british.send());
    const std::string fifth = french.send();

    std::filesystem::rename(folder / "backup", british.file());
    british.must({{"op", "open"}, {"file", british.file().string()}});
    expectRefusal(british, fifth, "out of order");
    british.receive(french.send(true));
    EXPECT_EQ(british.game().journal().head(), french.game().journal().head());
}

TEST_F(TurnFiles, OneFromAnotherGameIsRefused) {
    Correspondent stranger(folder, "red");
    stranger.must({{"op", "new"}, {"module", "mill-ford"}});
    EXPECT_THAT(textField(british.ask({{"op", "open"}, {"file", stranger.send()}}), "error"),
                HasSubstr("another game"));
    EXPECT_THAT([&] { stranger.receive(british.send()); }, failsWith("a game that is not here"));
}

TEST_F(TurnFiles, OneThatRewritesAgreedHistoryIsRefused) {
    std::filesystem::copy(british.file(), folder / "backup");
    british.must({{"op", "act"}, {"verb", "discard"}, {"target", "card-57"}});
    french.receive(british.send());

    std::filesystem::rename(folder / "backup", british.file());
    british.must({{"op", "open"}, {"file", british.file().string()}});
    british.must({{"op", "act"}, {"verb", "discard"}, {"target", "card-59"}});
    say(british, "As I was saying");
    expectRefusal(french, british.send(), "rewrite the history");
}

TEST_F(TurnFiles, OneThatIsDamagedOrNewerIsRefused) {
    say(british, "Your move");
    const std::string turn = british.send();
    expectRefusal(french, altered(turn, "Your move", "I resign!"), "does not match its seal");
    expectRefusal(french, altered(turn, "\"format\":1", "\"format\":2"), "newer Sandtable");
    expectRefusal(french, altered(turn, "\"entries\"", "\"other\""), "cannot be read as a turn file");
    expectRefusal(french, folder.write("short.sandturn", readFile(turn).substr(0, 200)), "cut short");
    french.receive(folder.write("renamed by the mail.zip", readFile(turn)));
    EXPECT_THAT(story(french.game()), HasSubstr("Your move"));
}

TEST_F(TurnFiles, AProposalTravelsAndIsCarriedOutOnTheOtherComputer) {
    british.must(moving("webb", "albany"));
    french.receive(british.send());
    french.must({{"op", "consent"}, {"motion", french.must({{"op", "view"}})["motion"]["entry"]}});
    EXPECT_THAT(british.receive(french.send())["doubts"], IsEmpty());
    EXPECT_EQ(whereIs(british.game(), "webb"), "albany");
}

TEST_F(TurnFiles, TheReceiverIsToldOfWhatWasDoneWithoutAsking) {
    british.must({{"op", "post"}});
    british.must(moving("webb", "albany"));
    british.must({{"op", "say"}, {"seat", "french"}, {"text", "I agree."}});
    EXPECT_THAT(dumpJson(french.receive(british.send())["doubts"]),
                AllOf(HasSubstr("did not ask for consent: British moved Webb"), HasSubstr("in your name")));
}

TEST_F(TurnFiles, WithThreeSeatsAReceiverSeesNoSecretUntilHeHasSaidWhoHeIs) {
    Correspondent north(folder, "north");
    Correspondent west(folder, "west");
    north.must(
        {{"op", "new"},
         {"module",
          folder.write("three/module.xml", moduleXml(R"(<seat id="west"/>)" + smallGameXml())).string()}});
    EXPECT_THAT(west.receive(north.send())["yours"], IsEmpty());
    EXPECT_EQ(west.must({{"op", "post"}, {"seats", {"west"}}})["yours"], Json{"west"});
    say(west, "Present");
    EXPECT_THAT(north.receive(west.send())["doubts"], IsEmpty());
}

TEST_F(TurnFiles, AGameFileIsNeverWrittenOver) {
    const Json reply = british.must({{"op", "send"}, {"file", french.file().string()}});
    EXPECT_EQ(reply["file"], french.file().string() + ".sandturn");
    EXPECT_THAT(verify(Session::open(builtLibrary(), french.file())).differences, IsEmpty());
}

} // namespace
} // namespace sandtable::test
