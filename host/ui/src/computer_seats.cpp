#include "computer_seats.hpp"

#include <QJsonArray>

namespace sandtable::ui {
namespace {

constexpr int betweenPolls = 70; // ms

} // namespace

ComputerSeats::ComputerSeats(Requests& requests, const Motion& motion, QObject* parent)
    : QObject(parent), requests_(&requests), motion_(&motion) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ComputerSeats::takeTurn);
}

void ComputerSeats::forgetGame() {
    notice({}, {}, 0);
    paused_ = asking_ = false;
    lastPlayed_ = 0;
    emit changed();
}

void ComputerSeats::notice(const QJsonObject& view, const QJsonObject& levels, int lines) {
    const QStringList acting = view["acting"].toVariant().toStringList();
    due_ = std::ranges::any_of(acting, [&](const QString& seat) { return levels.contains(seat); });
    // A pause with nothing to decide only hides a hand, and the computer draws nothing from pauses.
    const QJsonArray actions = view["actions"].toArray();
    const bool onlyDeclines = !due_ && view["entry"].toInt() == lastPlayed_ && actions.size() == 1 &&
                              actions[0]["declines"].toBool() &&
                              levels.size() + 1 == view["players"].toObject().size();
    decline_ = onlyDeclines ? QJsonObject{{"op", "act"},
                                          {"seat", actions[0]["seat"]},
                                          {"verb", actions[0]["verb"]},
                                          {"target", actions[0]["target"]}}
                            : QJsonObject();
    const int news = std::max(0, lines - std::exchange(lines_, lines));
    if (due_ || onlyDeclines) {
        // One new line is a step, which the animation shows. More take reading.
        timer_.start(atWork_ && news > 1 ? std::min(news, 8) * motion_->pace() : 0);
    } else {
        timer_.stop();
        stopThinking();
        atWork_ = false;
    }
    emit changed();
}

void ComputerSeats::setPaused(bool paused) {
    paused_ = paused;
    if (paused)
        stopThinking();
    timer_.start(0);
    emit changed();
}

void ComputerSeats::stopThinking() {
    hurried_ = false;
    if (std::exchange(progress_, 0) > 0)
        requests_->gather({{"reply", QJsonObject{{"op", "stop-thinking"}}}}, [](const QJsonObject&) {});
}

void ComputerSeats::takeTurn() {
    if (paused_ || (!due_ && decline_.isEmpty()))
        return;
    // Whatever else has been asked may change whose turn it is.
    if (asking_ || motion_->moving() || requests_->busy())
        return timer_.start(betweenPolls / 4);
    asking_ = true;
    const QJsonObject request =
        due_ ? QJsonObject{{"op", "think"}, {"hurry", hurried_}} : std::exchange(decline_, {});
    requests_->gather({{"reply", request}},
                      [this](const QJsonObject& replies) { hear(replies["reply"].toObject()); });
}

void ComputerSeats::hear(const QJsonObject& reply) {
    asking_ = false;
    if (!requests_->report(reply))
        return setPaused(true);
    if (reply.contains("thinking")) {
        atWork_ = true;
        progress_ = std::max(0.02, reply["thinking"].toDouble());
        if (paused_)
            stopThinking();
        timer_.start(betweenPolls);
    } else {
        progress_ = 0;
        hurried_ = false;
        lastPlayed_ = reply["entry"].toInt();
        emit played();
    }
    emit changed();
}

} // namespace sandtable::ui
