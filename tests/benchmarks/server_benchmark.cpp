#include "support/served.hpp"

#include "table/json_values.hpp"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QThread>
#include <QWebSocket>

#include <deque>
#include <fstream>

// server_benchmark [GAMES [SECONDS]]: starts "sandtable serve" on so many games of Wilderness War, with a
// client in each seat. Every game takes a random action once a second, and both its clients then fetch their
// view and log.
namespace sandtable::test {
namespace {

using Clock = std::chrono::steady_clock;

struct Tally {
    std::map<std::string, std::vector<double>> milliseconds; ///< by op
    int refusals = 0;
};

class Player {
public:
    Player(const net::Link& link, std::string seat, Tally& tally) : seat_(std::move(seat)), tally_(&tally) {
        QObject::connect(&socket_, &QWebSocket::connected, &socket_, [this, link] {
            send("join", {{"game", link.game}, {"token", link.token}});
            refresh();
        });
        QObject::connect(&socket_, &QWebSocket::textMessageReceived, &socket_,
                         [this](const QString& text) { receive(text); });
        socket_.setProxy(QNetworkProxy::NoProxy);
        socket_.open(QUrl(QString("ws://127.0.0.1:%1").arg(link.port)));
    }

    bool hasView() const { return actions_.is_array(); }

    /// False if it is not this seat's decision.
    bool act(Random& random) {
        if (actions_.empty())
            return false;
        const Json action = actions_[random.below(actions_.size())];
        actions_.clear();
        send("act", {{"verb", action["verb"]}, {"target", action["target"]}});
        return true;
    }

private:
    void send(const char* op, Json request) {
        request.update({{"op", op}, {"seat", seat_}});
        sent_.emplace_back(op, Clock::now());
        socket_.sendTextMessage(QString::fromStdString(dumpJson(request)));
    }

    void refresh() {
        send("view", Json::object());
        send("log", {{"since", logged_}});
    }

    /// The clients share the server's cores, so they parse no more than they must.
    void receive(const QString& text) {
        if (const QStringView start = QStringView(text).left(40); start.contains(u"\"event\":"))
            return start.contains(u"changed") ? refresh() : void();
        const auto [op, sent] = sent_.front();
        sent_.pop_front();
        tally_->milliseconds[op].push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - sent).count());
        if (op == "view") {
            const qsizetype from = text.indexOf("\"actions\":");
            actions_ =
                parseJson('{' + text.mid(from, text.indexOf(",\"branches\":", from) - from).toStdString() +
                          '}')["actions"];
            return;
        }
        const Json reply = parseJson(text.toStdString());
        tally_->refusals += reply["ok"] == true ? 0 : 1;
        if (op == "log")
            logged_ = reply.value("entry", 0);
        else if (op == "act")
            refresh();
    }

    std::string seat_;
    Tally* tally_;
    Json actions_;
    int logged_ = 0;
    std::deque<std::pair<std::string, Clock::time_point>> sent_;
    QWebSocket socket_;
};

void report(const std::string& name, std::vector<double> times) {
    std::ranges::sort(times);
    const auto at = [&](double share) {
        return times.at(static_cast<std::size_t>(share * static_cast<double>(times.size() - 1)));
    };
    fmt::print("{:<5} {:>7} replies: median {:.1f} ms, 99% within {:.1f} ms, slowest {:.1f} ms\n", name,
               times.size(), at(0.5), at(0.99), at(1));
}

long peakMegabytesOf(const QProcess& process) {
    std::ifstream status(fmt::format("/proc/{}/status", process.processId()));
    long kilobytes = 0;
    for (std::string word; kilobytes == 0 && status >> word;)
        if (word == "VmHWM:")
            status >> kilobytes;
    return kilobytes / 1024;
}

void measure(int games, int seconds) {
    platform::allowManyOpenFiles();
    const TemporaryFolder folder;
    std::vector<net::Link> links;
    for (int game = 0; game < games; ++game)
        std::ranges::copy(saveWithLinks(Session::create(builtLibrary(), {.module = "wilderness-war"}),
                                        folder / fmt::format("{}.sandtable", game)),
                          std::back_inserter(links));
    Program server("sandtable", folder, {"serve", ".", "--port", "0"});

    Tally tally;
    std::deque<Player> players;
    QElapsedTimer joining;
    joining.start();
    for (net::Link& link : links) {
        link.port = server.port();
        const Player& player =
            players.emplace_back(link, players.size() % 2 == 0 ? "french" : "british", tally);
        awaitThat("a view", [&] { return players.size() % 20 != 0 || player.hasView(); });
    }
    awaitThat("every view", [&] { return std::ranges::all_of(players, &Player::hasView); });
    fmt::print("{} games opened and {} clients joined in {:.1f} s\n", games, players.size(),
               static_cast<double>(joining.elapsed()) / 1000);

    tally = {};
    Random random(1, 0);
    std::size_t turns = 0;
    QElapsedTimer playing;
    playing.start();
    QTimer pace;
    pace.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pace, &QTimer::timeout, [&] {
        for (; std::cmp_less(turns, playing.elapsed() * games / 1000); ++turns)
            if (const std::size_t first = 2 * turns % players.size(); !players[first].act(random))
                players[first + 1].act(random);
    });
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &pace,
                     [] { QThread::msleep(2); });
    pace.start(1);
    idle(std::chrono::seconds(seconds));
    pace.stop();
    idle(std::chrono::seconds(3));

    std::vector<double> all;
    for (const auto& [op, times] : tally.milliseconds) {
        report(op, times);
        all.insert(all.end(), times.begin(), times.end());
    }
    report("all", all);
    fmt::print("{} of {} turns were taken, and {} refused. The server's peak memory was {} MB.\n",
               tally.milliseconds["act"].size(), turns, tally.refusals, peakMegabytesOf(server));
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) try {
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    sandtable::test::measure(arguments.value(1, "500").toInt(), arguments.value(2, "60").toInt());
} catch (const std::exception& error) {
    std::ignore = std::fputs(error.what(), stderr);
    return 1;
}
