#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QQuickWindow>

#include <chrono>
#include <cmath>

// What is measured of a window, in the same way for ours and for the bare one.
namespace sandtable::probe {

/// Calls `step` before each frame, until it returns false. Gives the longest wait for a frame, in
/// milliseconds.
inline double drawFrames(QQuickWindow& window, const std::function<bool()>& step) {
    QEventLoop loop;
    QElapsedTimer sinceFrame;
    qint64 longest = 0;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, [&] {
        longest = std::max(longest, sinceFrame.nsecsElapsed());
        sinceFrame.start();
        if (step())
            window.update();
        else
            loop.quit();
    });
    sinceFrame.start();
    window.update();
    loop.exec();
    return static_cast<double>(longest) / 1e6;
}

/// Since the parent set STARTED_AT, just before it started this process.
inline double millisecondsSinceStart() {
    const std::chrono::nanoseconds started(qEnvironmentVariable("STARTED_AT").toLongLong());
    return std::chrono::duration<double, std::milli>(std::chrono::system_clock::now().time_since_epoch() -
                                                     started)
        .count();
}

/// Pans a 2550 by 1650 map round an ellipse for three seconds.
inline double framesASecond(QQuickWindow& window, const std::function<void(double x, double y)>& panTo) {
    constexpr double seconds = 3;
    QElapsedTimer clock;
    int frames = 0;
    clock.start();
    drawFrames(window, [&] {
        const double now = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        ++frames;
        panTo(std::round(-330 - (300 * std::cos(2 * now))), std::round(-290 - (270 * std::sin(2 * now))));
        return now < seconds;
    });
    return frames / seconds;
}

/// The most that has been resident.
inline double peakMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QFile::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:")).simplified().split(' ').value(1).toDouble() / 1024;
}

} // namespace sandtable::probe
