#include "net/client.hpp"
#include "net/server.hpp"
#include "support/apart.hpp"
#include "support/post.hpp"
#include "support/served.hpp"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

namespace sandtable::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A client that does only as it is told.
struct Caller {
    explicit Caller(int port) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, &socket,
                         [this](const QString& text) { heard += text.toStdString(); });
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(QUrl(QString("ws://127.0.0.1:%1").arg(port)));
        awaitThat("the handshake", [this] { return socket.isValid() || !heard.empty(); });
    }
    void say(const std::string& text) { socket.sendTextMessage(QString::fromStdString(text)); }
    void join(const net::Link& link) {
        say(dumpJson({{"op", "join"}, {"game", link.game}, {"token", link.token}}));
    }
    std::string lastWords() {
        awaitThat("the close", [this] { return socket.state() == QAbstractSocket::UnconnectedState; });
        return heard;
    }

    std::string heard;
    QWebSocket socket;
};

QJsonObject replyOf(net::Client& client, const QJsonObject& request) {
    QJsonObject reply;
    client.send(request, [&](const QJsonObject& json) { reply = json; });
    awaitThat("a reply", [&] { return !reply.isEmpty(); });
    return reply;
}

QJsonObject rollFor(const char* seat) {
    return {{"op", "roll"}, {"seat", seat}};
}

class Serving : public testing::Test {
protected:
    void serve() {
        server.reset();
        server = std::make_unique<net::Server>(builtLibrary(), hosting);
        hosting.port = server->hosting().port;
        const net::Link blank = hosting.blankLink();
        for (net::Link* link : {&red, &blue, &elsewhere}) {
            link->port = blank.port;
            link->certificate = blank.certificate;
        }
    }
    /// Whatever has been done to the first game, the second plays on.
    void TearDown() override {
        net::Client client(elsewhere);
        EXPECT_TRUE(replyOf(client, rollFor("red"))["ok"].toBool());
    }
    std::vector<net::Link> begin(const char* file) const {
        return saveWithLinks(Session::create(builtLibrary(), {.module = "mill-ford"}), folder / file);
    }

    TemporaryFolder folder;
    std::vector<net::Link> links = begin("one.sandtable");
    net::Link& red = links[0];
    net::Link& blue = links[1];
    net::Link elsewhere = begin("two.sandtable")[0];
    net::Hosting hosting{.games = {folder.path()}, .port = 0, .ownCertificate = folder / "certificate.pem"};
    std::unique_ptr<net::Server> server;
};

TEST_F(Serving, ARequestMadeWhileTheServerIsDownIsAnsweredAfterItsRestart) {
    serve();
    net::Client client(red);
    const int before = replyOf(client, rollFor("red"))["entry"].toInt();
    server.reset();
    QJsonObject reply;
    client.send(rollFor("red"), [&](const QJsonObject& json) { reply = json; });
    idle(100ms);
    serve();
    awaitThat("the reply", [&] { return !reply.isEmpty(); });
    EXPECT_EQ(reply["entry"].toInt(), before + 1);
}

TEST_F(Serving, AGameThatIsPutInTheFolderIsServed) {
    serve();
    net::Link link = begin("three.sandtable")[1];
    link.port = hosting.port;
    idle(250ms);
    net::Client client(link);
    EXPECT_TRUE(replyOf(client, rollFor("blue"))["ok"].toBool());
}

TEST_F(Serving, TlsIsPinnedToTheCertificateInTheLinkWhichOutlastsARestart) {
    hosting.tlsOnLoopback = true;
    serve();
    const net::Link before = red;
    EXPECT_EQ(red.certificate.size(), 64U);
    using enum std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder / "certificate.pem").permissions(), owner_read | owner_write);
    serve();
    net::Client client(before);
    EXPECT_TRUE(replyOf(client, rollFor("red"))["ok"].toBool());

    blue.certificate = std::string(64, 'a');
    net::Client deceived(blue);
    EXPECT_THAT(replyOf(deceived, rollFor("blue"))["error"].toString().toStdString(),
                HasSubstr("does not have the certificate"));

    blue.certificate = net::Link::byAuthority;
    net::Client unvouched(blue);
    unvouched.send(rollFor("blue"), [](const QJsonObject&) { ADD_FAILURE() << "No authority signed it."; });
    bool refused = false;
    QObject::connect(&unvouched, &net::Client::interrupted, [&] { refused = true; });
    awaitThat("the refusal", [&] { return refused; });
}

TEST_F(Serving, AGivenCertificateIsUsedAndABadOneNamed) {
    const net::Link own =
        net::Hosting{.tlsOnLoopback = true, .ownCertificate = folder / "given.pem"}.blankLink();
    hosting.certificate = folder.write("empty.pem", "");
    EXPECT_THAT([&] { serve(); }, failsWith("empty.pem holds no certificate"));
    hosting.certificate = folder / "given.pem";
    hosting.key = folder / "empty.pem";
    EXPECT_THAT([&] { serve(); }, failsWith("holds no RSA or EC private key"));
    hosting.key.clear();
    serve();
    EXPECT_EQ(red.certificate, own.certificate);
}

TEST_F(Serving, AStrangerIsToldNothingButThatTheLinkDoesNotWork) {
    serve();
    for (const net::Link& link : {net::Link{.game = red.game, .token = elsewhere.token},
                                  net::Link{.game = "../one.sandtable", .token = red.token}}) {
        Caller caller(hosting.port);
        caller.join(link);
        EXPECT_THAT(caller.lastWords(), HasSubstr("That link does not work"));
    }
    for (const auto& [first, words] :
         {std::pair{R"({"op":"view"})", "must be \\\"join\\\""}, {"[1", "JSON"}}) {
        Caller caller(hosting.port);
        caller.say(first);
        EXPECT_THAT(caller.lastWords(), HasSubstr(words));
    }
}

TEST_F(Serving, AnOversizedMessageIsRefused) {
    hosting.limits.messageBytes = 1000;
    serve();
    Caller caller(hosting.port);
    caller.say(std::string(1001, ' '));
    EXPECT_THAT(caller.lastWords(), HasSubstr("at most 1000 bytes"));
    Caller worse(hosting.port);
    worse.say(std::string(100'000, ' '));
    worse.lastWords();
    EXPECT_EQ(worse.socket.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
}

TEST_F(Serving, OnlyOneWhoHasJoinedMaySendALongMessage) {
    serve();
    const std::string padded = R"({"op":"view"})" + std::string(100'000, ' ');
    Caller stranger(hosting.port);
    stranger.say(padded);
    stranger.lastWords();
    EXPECT_EQ(stranger.socket.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
    Caller player(hosting.port);
    player.join(red);
    player.say(padded);
    awaitThat("the view", [&] { return player.heard.find(R"("actions")") != std::string::npos; });
    EXPECT_TRUE(player.socket.isValid());
}

TEST_F(Serving, AFloodIsCutOff) {
    serve();
    Caller caller(hosting.port);
    caller.join(red);
    for (int sent = 0; sent < 2000; ++sent)
        caller.say(R"({"op":"view"})");
    EXPECT_THAT(caller.lastWords(), HasSubstr("too many requests"));
}

TEST_F(Serving, OneWhoNeverJoinsOrIsOneTooManyIsCutOff) {
    hosting.limits.timeToJoin = 1s;
    hosting.limits.connections = 2;
    serve();
    Caller silent(hosting.port);
    Caller second(hosting.port);
    EXPECT_THAT(Caller(hosting.port).lastWords(), HasSubstr("as many connections"));
    for (Caller* caller : {&silent, &second})
        EXPECT_THAT(caller->lastWords(), HasSubstr("came in time"));
}

TEST_F(Serving, OneWhoStopsReadingIsCutOffAndItsGameGoesOn) {
    hosting.limits.timeToJoin = 1s;
    hosting.limits.silence = 1s;
    serve();
    net::Client other(blue);
    QStringList present;
    QObject::connect(&other, &net::Client::heard, [&](const QJsonObject& event) {
        if (event["event"] == "presence")
            present = event["seats"].toVariant().toStringList();
    });
    Caller stalled(hosting.port);
    stalled.join(red);
    awaitThat("both", [&] { return present.size() == 2; });
    stalled.socket.findChild<QTcpSocket*>()->blockSignals(true);
    stalled.socket.setReadBufferSize(1);
    for (int sent = 0; sent < 200; ++sent)
        stalled.say(R"({"op":"module"})");
    EXPECT_TRUE(replyOf(other, rollFor("blue"))["ok"].toBool());
    awaitThat("the stalled one to go", [&] { return present == QStringList{"blue"}; });
}

TEST_F(Serving, AGameGoesToTurnFilesAndComesBackWithItsLinks) {
    serve();
    {
        net::Client client(blue);
        replyOf(client, {{"op", "say"}, {"seat", "blue"}, {"text", "Live"}});
    }
    server.reset();
    Correspondent host(folder, "red");
    const TemporaryFolder abroad;
    Correspondent guest(abroad, "blue");
    host.must({{"op", "open"}, {"file", (folder / "one.sandtable").string()}});
    guest.receive(host.send());
    guest.must({{"op", "say"}, {"text", "By post"}});
    host.receive(guest.send());

    serve();
    net::Client client(blue);
    const QJsonValue lines = replyOf(client, {{"op", "log"}})["lines"];
    QStringList texts;
    for (const QVariant& line : lines.toVariant().toList())
        texts += line.toMap().value("text").toString();
    EXPECT_THAT(texts.join('\n').toStdString(), AllOf(HasSubstr("says: Live"), HasSubstr("says: By post")));
}

TEST(Links, BeyondLoopbackTheyAlwaysHaveTls) {
    EXPECT_FALSE(net::Hosting{}.usesTls());
    EXPECT_EQ(net::Hosting{}.listen, "127.0.0.1");
    for (const char* address : {"any", "0.0.0.0", "::", "192.0.2.1"})
        EXPECT_TRUE(net::Hosting{.listen = address}.usesTls()) << address;
    const std::string id(32, 'a');
    EXPECT_THAT([&] { net::Link::parse(net::Link{"example.org", 7457, id, id}.text()); },
                failsWith("in the clear"));
}

TEST(Links, TheyAreReadAsMailProgramsLeaveThem) {
    for (const char* host : {"example.org", "2001:db8::1"}) {
        const std::string link =
            net::Link{host, 7457, std::string(32, 'a'), std::string(32, 'b'), std::string(64, 'c')}.text();
        for (const std::string& pasted :
             {link, " <" + link + ">.\r\n",
              "Here: " + link.substr(0, 70) + "\r\n> " + link.substr(70) + " Enjoy!"})
            EXPECT_EQ(net::Link::parse(pasted).text(), link);
        EXPECT_THAT([&] { net::Link::parse(link.substr(0, link.size() - 1)); }, failsWith("cut short"));
    }
    EXPECT_THAT([] { net::Link::parse("hello"); }, failsWith("not a link"));
}

TEST(ServeCommand, PrintsLinksAndRunsItsOwnersCommandForAPlayerWhoIsAway) {
    const TemporaryFolder folder;
    Session game = scripted(dealt1757);
    submit(game, "british", R"json({"op":"seat","player":"$(touch taken-for-a-command)"})json");
    game.saveTo(folder / "war.sandtable");
    Program server("sandtable", folder,
                   {"serve", "war.sandtable", "--port", "0", "--notify",
                    R"(echo "$SANDTABLE_SEAT $SANDTABLE_PLAYER $SANDTABLE_MESSAGE" >told)"});
    const QString port = QString::number(server.port());
    EXPECT_THAT(server.output(),
                AllOf(HasSubstr("war.sandtable british sandtable://127.0.0.1:"), HasSubstr("without TLS")));
    net::Client french(net::Link::parse(server.output()));
    replyOf(french, {{"op", "act"}, {"seat", "french"}, {"verb", "event"}, {"target", "card-37"}});
    awaitThat("the command", [&] {
        return std::filesystem::exists(folder / "told") && readFile(folder / "told").ends_with('\n');
    });
    EXPECT_EQ(readFile(folder / "told"), "british $(touch taken-for-a-command) It is your turn.\n");

    Program invite("sandtable", folder,
                   {"invite", "war.sandtable", "--seat", "french", "--port", port, "--json"});
    invite.waitForFinished();
    EXPECT_THAT(replyOf(french, rollFor("french"))["error"].toString().toStdString(), HasSubstr("new link"));
    net::Client substitute(net::Link::parse(parseJson(invite.output())["links"][0]["link"]));
    EXPECT_TRUE(replyOf(substitute, rollFor("french"))["ok"].toBool());
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
