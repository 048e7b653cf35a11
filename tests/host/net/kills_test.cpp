#include "game/verify.hpp"
#include "net/client.hpp"
#include "support/served.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

TEST(Kills, OfServerOrClientLoseNoAcknowledgedActionAndApplyNoneTwice) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "war.sandtable";
    std::vector<net::Link> links = saveWithLinks(
        Session::create(builtLibrary(), {.module = "wilderness-war", .scenario = "full-campaign"}), file);
    int port = 0;
    std::unique_ptr<Program> server;
    const auto startServer = [&] {
        server = nullptr;
        server = std::make_unique<Program>("sandtable", folder,
                                           QStringList{"serve", ".", "--port", QString::number(port)});
        port = server->port();
    };
    std::array<std::unique_ptr<Program>, 2> clients;
    std::string acknowledged;
    const auto stopClient = [&](std::size_t seat) {
        clients.at(seat)->stop();
        acknowledged += clients.at(seat)->output();
    };
    int started = 0;
    const auto startClient = [&](std::size_t seat) {
        links[seat].port = port;
        clients.at(seat) = std::make_unique<Program>("restless_client", folder,
                                                     QStringList{QString::fromStdString(links[seat].text()),
                                                                 seat == 0 ? "french" : "british",
                                                                 QString::number(++started)});
    };

    startServer();
    startClient(0);
    startClient(1);
    Random random(KILLS, 0);
    for (int kills = 0; kills < KILLS; ++kills) {
        // So that each kill falls in the midst of play.
        Program& witness = *clients.at(random.below(2));
        awaitThat("play to go on",
                  [&witness, before = witness.output().size()] { return witness.output().size() > before; });
        idle(std::chrono::milliseconds(random.below(20)));
        if (const std::size_t victim = random.below(4); victim < clients.size()) {
            stopClient(victim);
            startClient(victim);
        } else {
            startServer();
        }
    }
    stopClient(0);
    stopClient(1);
    server = nullptr;

    const Session game = Session::open(builtLibrary(), file);
    std::map<std::string, int> entries;
    for (const Entry& entry : game.journal().entries())
        if (const std::string note = textField(parseJson(entry.intent), "note", ""); !note.empty()) {
            EXPECT_TRUE(entries.emplace(note, entry.number).second) << note << " was applied twice.";
        }
    const std::vector<std::string> words = splitWords(acknowledged);
    ASSERT_GE(words.size(), 2U * KILLS);
    for (std::size_t at = 0; at + 1 < words.size(); at += 2)
        EXPECT_EQ(std::to_string(entries[words[at]]), words[at + 1]) << words[at];
    EXPECT_THAT(verify(game).differences, testing::IsEmpty());
    fmt::print("{} kills; {} changes acknowledged, of {} made.\n", KILLS, words.size() / 2, entries.size());
}

TEST(Kills, OfAServerByItsPluginLeaveThatGameAManualTable) {
    const TemporaryFolder folder;
    const auto module = folder.write("box/module.xml", moduleXml(smallGameXml(), R"(plugin="wayward")"));
    folder.write("sandtable/plugins/wayward.so",
                 readFile(builtLibrary().pluginFolders.back() / "wayward.so"));
    net::Link link =
        saveWithLinks(Session::create(builtLibrary(), {.module = module.string()}), folder / "a.sandtable")
            .front();
    link.port = Program("sandtable", folder, {"serve", ".", "--port", "0"}).port();
    Program server("sandtable", folder, {"serve", ".", "--port", QString::number(link.port)},
                   {"WAYWARD=crash"});
    server.port();

    net::Client client(link);
    QJsonObject view;
    for (const char* verb : {"add", "peek"})
        client.send({{"op", "act"}, {"seat", "north"}, {"verb", verb}}, [](const QJsonObject&) {});
    client.send({{"op", "view"}, {"seat", "north"}}, [&](const QJsonObject& reply) { view = reply; });
    awaitThat("the server to be back", [&] { return !view.isEmpty(); });
    EXPECT_EQ(view.value("mode"), "manual");
    EXPECT_EQ(view.value("tracks")["score"], 1);
    EXPECT_THAT(view.value("notice").toString().toStdString(), testing::HasSubstr("crashed"));
}

} // namespace
} // namespace sandtable::test
