#pragma once

#include "game/visit.hpp"
#include "net/link.hpp"
#include "support/support.hpp"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>

namespace sandtable::test {

/// Runs the event loop for so long.
inline void idle(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Runs it until the condition holds. Throws Error if that takes a minute.
template <class Condition>
void awaitThat(const char* what, const Condition& holds) {
    for (const QDeadlineTimer deadline(std::chrono::minutes(1)); !holds(); idle(std::chrono::milliseconds(1)))
        if (deadline.hasExpired())
            throw Error("Gave up waiting for {}.", what);
}

/// One of this build's programs, at home in the folder. It is killed when this goes.
class Program : public QProcess {
public:
    Program(const char* name, const TemporaryFolder& folder, const QStringList& arguments,
            const QStringList& variables = {}) {
        const QString home = QString::fromStdString(folder.path().string());
        setWorkingDirectory(home);
        setEnvironment(variables +
                       QStringList{"XDG_DATA_HOME=" + home, "XDG_STATE_HOME=" + home, "LANG=C.UTF-8"});
        setProcessChannelMode(ForwardedErrorChannel);
        start(QString::fromStdString((platform::installationFolder() / "bin" / name).string()), arguments);
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() override { stop(); }

    void stop() {
        kill();
        waitForFinished();
    }
    const std::string& output() { return output_ += readAllStandardOutput().toStdString(); }
    /// Waits for a server to say which it has taken.
    int port() {
        awaitThat("the server", [this] { return output().find("Games: ") != std::string::npos; });
        return std::stoi(output_.substr(output_.find("port ") + 5));
    }

private:
    std::string output_;
};

/// Saves the game, and gives a link on loopback for each of its seats, without a port.
inline std::vector<net::Link> saveWithLinks(Session game, const std::filesystem::path& file) {
    std::vector<net::Link> links;
    for (const SeatId seat : game.module().seats.keys())
        links.push_back(
            {"127.0.0.1", 0, game.journal().header().id, issueToken(game, sdk::audienceOf(seat))});
    game.saveTo(file);
    return links;
}

} // namespace sandtable::test
