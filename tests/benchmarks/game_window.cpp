// The window on a game, measured for compare-windows, crowded-map and vassal-module.
#include "desk.hpp"
#include "local_connection.hpp"
#include "support/support.hpp"
#include "window_probe.hpp"

#include <QGuiApplication>
#include <QQuickItem>

#include <iostream>

namespace {

using namespace sandtable;

/// Whether the map and every piece have been drawn.
bool isComplete(ui::Desk& desk) {
    return !desk.game().status().scenario.isEmpty() && !desk.game().busy() &&
           desk.game().studio()->isIdle() &&
           desk.window().findChild<QQuickItem*>("board")->property("sharp").toBool();
}

void awaitComplete(ui::Desk& desk) {
    // The frame after the last picture has come is the one that shows it.
    bool complete = false;
    probe::drawFrames(desk.window(), [&] { return !std::exchange(complete, isComplete(desk)) || !complete; });
}

void zoomBy(QQuickItem& map, double factor) {
    QMetaObject::invokeMethod(&map, "zoomBy", Q_ARG(double, factor));
}

/// From the whole map to the closest view and back: a notch at a time, and then with the wheel spinning.
double longestZoomStall(ui::Desk& desk, QQuickItem& map) {
    constexpr int notches = 11;
    QMetaObject::invokeMethod(&map, "fit");
    awaitComplete(desk);
    int step = 0;
    return probe::drawFrames(desk.window(), [&] {
        if (step >= 2 * notches || isComplete(desk))
            zoomBy(map, (step++ / notches) % 2 == 0 ? 1.2 : 1 / 1.2);
        return step < 4 * notches;
    });
}

/// Random play with animation on. Each move follows a route, so that there are long marches and battles.
double longestActionStall(ui::Desk& desk, int actions) {
    ui::GameClient& game = desk.game();
    Random random(1, 0);
    const auto anyOf = [&](const auto& list) {
        return list.at(static_cast<qsizetype>(random.below(static_cast<std::size_t>(list.size()))));
    };
    return probe::drawFrames(desk.window(), [&] {
        if (!isComplete(desk))
            return true;
        QStringList destinations = game.planner()->reachable();
        destinations.sort();
        if (!destinations.isEmpty() && random.below(4) != 0)
            game.go(anyOf(destinations));
        else if (!game.status().finished)
            game.act(anyOf(game.status().actions).toMap(), {});
        return --actions > 0;
    });
}

/// `reach` widens the probe's ellipse.
double panningRate(ui::Desk& desk, QQuickItem& map, double reach) {
    awaitComplete(desk);
    return probe::framesASecond(desk.window(), [&](double x, double y) {
        QMetaObject::invokeMethod(&map, "panTo", Q_ARG(double, reach* x), Q_ARG(double, reach* y));
    });
}

/// Until it is drawn. It is then taken back.
double millisecondsForAMove(ui::Desk& desk) {
    awaitComplete(desk);
    QElapsedTimer clock;
    clock.start();
    desk.game().change({{"op", "edit"},
                        {"edit", "move"},
                        {"piece", "unit-1"},
                        {"to", desk.game().artwork().places.first().id}},
                       {}, {});
    awaitComplete(desk);
    const auto taken = static_cast<double>(clock.elapsed());
    desk.game().undo();
    awaitComplete(desk);
    return taken;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const QString& file = arguments.at(1);
    ui::LocalConnection connection(test::builtLibrary());
    ui::Desk desk(connection, {.games = file + ".games", .preferences = file + ".ini"}, {file.toStdString()});
    awaitComplete(desk);
    const double firstFrame = probe::millisecondsSinceStart();

    QQuickItem& map = *desk.window().findChild<QQuickItem*>("map");
    zoomBy(map, 1 / map.property("zoom").toDouble());
    const double panning = panningRate(desk, map, 1);
    std::cout << firstFrame << ' ' << panning << ' ' << probe::peakMegabytes();
    if (arguments.contains("--stalls")) {
        std::cout << ' ' << longestZoomStall(desk, map);
        std::cout << ' ' << longestActionStall(desk, 300) << ' ' << probe::peakMegabytes();
    }
    if (arguments.contains("--crowded")) {
        std::cout << ' ' << panningRate(desk, map, 4);
        QMetaObject::invokeMethod(&map, "fit");
        zoomBy(map, 2.5);
        std::cout << ' ' << panningRate(desk, map, 1);
        std::cout << ' ' << millisecondsForAMove(desk);
    }
    std::cout << '\n';
}
