#include "suggestion.hpp"

namespace sandtable::ui {
namespace {

bool isSameAction(const QJsonValue& one, const QJsonValue& other) {
    return one["seat"] == other["seat"] && one["verb"] == other["verb"] &&
           one["target"].toString() == other["target"].toString();
}

bool holdsAction(const QJsonArray& actions, const QJsonValue& wanted) {
    // NOLINTNEXTLINE(readability-use-anyofallof): Qt 6.4's array is no range to the standard algorithms
    for (const QJsonValueConstRef action : actions)
        if (isSameAction(action, wanted))
            return true;
    return false;
}

} // namespace

Suggestion::Suggestion(Requests& requests, QObject* parent) : QObject(parent), requests_(&requests) {
    timer_.setSingleShot(true);
    timer_.setInterval(70);
    connect(&timer_, &QTimer::timeout, this, &Suggestion::poll);
}

void Suggestion::ask(const QString& seat) {
    dismiss();
    seat_ = seat;
    progress_ = 0.02;
    poll();
    emit changed();
}

void Suggestion::poll() {
    const QJsonObject request{{"op", "suggest"}, {"seat", seat_}, {"hurry", hurried_}};
    requests_->gather({{"reply", request}}, [this](const QJsonObject& replies) {
        const QJsonObject reply = replies["reply"].toObject();
        if (progress_ == 0)
            return;
        progress_ = reply.contains("thinking") ? std::max(progress_, reply["thinking"].toDouble()) : 0;
        if (progress_ > 0) {
            timer_.start();
        } else if (requests_->report(reply)) {
            steps_ = reply["steps"].toArray();
            reason_ = reply["reason"]["text"].toString();
            nextIsOffered_ = true;
        }
        emit changed();
    });
}

void Suggestion::follow() {
    following_ = true;
    carryOn();
}

void Suggestion::dismiss() {
    timer_.stop();
    if (std::exchange(progress_, 0) > 0)
        requests_->gather({{"reply", QJsonObject{{"op", "stop-thinking"}}}}, [](const QJsonObject&) {});
    steps_ = {};
    hurried_ = following_ = stepTaken_ = false;
    emit changed();
}

void Suggestion::noteRequest(const QJsonObject& request) {
    if (request["op"] == "act" && !steps_.isEmpty() && request["seat"] != seat_)
        return;
    if (request["op"] != "act" || steps_.isEmpty() || !isSameAction(request, steps_.first()))
        return dismiss();
    steps_.removeFirst();
    stepTaken_ = true;
    nextIsOffered_ = false;
    emit changed();
}

void Suggestion::notice(const QJsonObject& view, int lines) {
    // Only a decline leaves no line in the log.
    const bool unforeseen = std::exchange(lines_, lines) != lines && !stepTaken_;
    stepTaken_ = false;
    if (steps_.isEmpty())
        return;
    const QJsonArray offered = view["actions"].toArray();
    nextIsOffered_ = holdsAction(offered, steps_.first());
    if (unforeseen || (!nextIsOffered_ && view["acting"].toArray().contains(seat_) && !offered.isEmpty()))
        dismiss();
}

void Suggestion::carryOn() {
    if (following_ && nextIsOffered_ && !steps_.isEmpty())
        emit stepWanted(steps_.first().toObject().toVariantMap());
}

} // namespace sandtable::ui
