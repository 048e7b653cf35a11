#pragma once

#include "requests.hpp"

#include <QJsonArray>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// The computer's advice to a person. It is kept for as long as he follows it and nothing unforeseen happens.
class Suggestion : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// From 0 to 1 while it is being worked out, and otherwise 0.
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER reason_ NOTIFY changed)
    /// The actions that are still to be taken.
    Q_PROPERTY(QVariantList steps READ steps NOTIFY changed)

public:
    Suggestion(Requests& requests, QObject* parent);

    QVariantList steps() const { return steps_.toVariantList(); }
    Q_INVOKABLE void ask(const QString& seat);
    Q_INVOKABLE void hurry() { hurried_ = true; }
    /// Takes the steps one after another.
    Q_INVOKABLE void follow();
    Q_INVOKABLE void dismiss();

    /// Is told of each request by which this window changes the game.
    void noteRequest(const QJsonObject& request);
    /// `lines` is the length of the log.
    void notice(const QJsonObject& view, int lines);
    /// Takes the next step, if it is being followed and that is on offer.
    void carryOn();

signals:
    void changed();
    void stepWanted(const QVariantMap& step);

private:
    void poll();

    Requests* requests_;
    QTimer timer_;
    QString seat_;
    QString reason_;
    QJsonArray steps_;
    double progress_ = 0;
    bool hurried_ = false;
    bool following_ = false;
    bool nextIsOffered_ = false;
    bool stepTaken_ = false; ///< and its view is still to come
    int lines_ = 0;
};

} // namespace sandtable::ui
