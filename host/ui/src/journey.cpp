#include "journey.hpp"

#include <QVariant>

namespace sandtable::ui {
namespace {

bool isOffered(const QJsonObject& view, const QString& seat, const QJsonObject& step) {
    return std::ranges::any_of(view["actions"].toArray().toVariantList(), [&](const QVariant& offered) {
        const QVariantMap action = offered.toMap();
        return action["seat"] == seat && action["verb"] == step["verb"].toString() &&
               action["target"].toString() == step["target"].toString();
    });
}

} // namespace

void Journey::begin(const QJsonObject& route) {
    seat_ = route["seat"].toString();
    movers_ = route["pieces"].toVariant().toStringList();
    places_ = QStringList(route["from"].toString()) + route["places"].toVariant().toStringList();
    steps_ = route["steps"].toArray();
    resume();
}

void Journey::forget() {
    steps_ = {};
    emit changed();
}

void Journey::notice(const QJsonObject& view, const QStringList& movers, int lines) {
    if (steps_.isEmpty())
        return;
    const QJsonArray acting = view["acting"].toArray();
    const bool othersDecide = !acting.isEmpty() && (!acting.contains(seat_) || view["question"].isObject());
    const bool sameMovers =
        std::ranges::any_of(movers, [this](const QString& piece) { return movers_.contains(piece); });
    if (othersDecide) {
        if (std::exchange(state_, State::Waiting) == State::Going)
            linesWhenStopped_ = lines;
        follows_ = false;
    } else if (!isOffered(view, seat_, steps_.first().toObject()) ||
               (state_ != State::Going && !sameMovers)) {
        steps_ = {};
    } else if (state_ == State::Waiting) {
        state_ = lines == linesWhenStopped_ ? State::Going : State::Halted;
    }
    emit changed();
}

void Journey::carryOn() {
    if (!underWay())
        return;
    QJsonObject step = steps_.takeAt(0).toObject();
    step["seat"] = seat_;
    if (step["target"] == places_.value(1))
        places_.removeFirst();
    emit stepWanted(step, std::exchange(follows_, true));
    emit changed();
}

void Journey::resume() {
    state_ = State::Going;
    follows_ = false;
    carryOn();
}

} // namespace sandtable::ui
