#include "net/client.hpp"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRandomGenerator>

#include <iostream>

// restless_client LINK SEAT NAME: plays at random and rolls dice without pause, each with a note of its own.
// It prints "NOTE ENTRY" for each that is acknowledged.
namespace {

class Player {
public:
    explicit Player(const QStringList& arguments)
        : client_(sandtable::net::Link::parse(arguments.at(1).toStdString())),
          seat_(arguments.at(2)),
          name_(arguments.at(3)) {
        look();
    }

private:
    void look() { // NOLINT(misc-no-recursion): through the event loop
        client_.send({{"op", "view"}, {"seat", seat_}},
                     [this](const QJsonObject& view) { play(view["actions"].toArray()); });
    }

    void play(const QJsonArray& actions) { // NOLINT(misc-no-recursion)
        change({{"op", "roll"}});
        if (!actions.isEmpty()) {
            const QJsonValue action = actions[QRandomGenerator::global()->bounded(actions.size())];
            change({{"op", "act"}, {"verb", action["verb"]}, {"target", action["target"]}});
        }
        look();
    }

    void change(QJsonObject request) {
        const QString note = name_ + '-' + QString::number(++sent_);
        request["seat"] = seat_;
        request["note"] = note;
        client_.send(request, [note](const QJsonObject& reply) {
            if (reply["ok"].toBool())
                std::cout << QString("%1 %2\n").arg(note).arg(reply["entry"].toInt()).toStdString()
                          << std::flush;
        });
    }

    sandtable::net::Client client_;
    QString seat_;
    QString name_;
    int sent_ = 0;
};

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    Player player(QCoreApplication::arguments()); // NOLINT(misc-const-correctness): its handlers change it
    return QCoreApplication::exec();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
