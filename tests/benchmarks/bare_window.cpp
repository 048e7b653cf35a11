// The yardstick for compare-windows: a QML window that fills the screen and shows one picture.
#include "window_probe.hpp"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickItem>

#include <iostream>

int main(int argc, char** argv) {
    using namespace sandtable::probe;
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.setInitialProperties({{"picture", QUrl::fromLocalFile(QGuiApplication::arguments().value(1))}});
    engine.loadData(R"(import QtQuick
                       Window {
                           property alias picture: image.source
                           width: Screen.width; height: Screen.height; visible: true
                           Image { id: image }
                       })");
    QQuickWindow& window = *qobject_cast<QQuickWindow*>(engine.rootObjects().constFirst());
    drawFrames(window, [] { return false; });
    const double firstFrame = millisecondsSinceStart();
    QQuickItem* image = window.contentItem()->childItems().constFirst();
    const double panning = framesASecond(window, [&](double x, double y) { image->setPosition({x, y}); });
    std::cout << firstFrame << ' ' << panning << ' ' << peakMegabytes() << '\n';
}
