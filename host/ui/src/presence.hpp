#pragma once

#include <QJsonObject>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// The line to a server, and who else is on it.
class Presence : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("GameClient has it.")
    /// "open", "broken" or "ended"; empty for a game that is on no server.
    Q_PROPERTY(QString line MEMBER line_ NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)
    Q_PROPERTY(QStringList seats MEMBER seats_ NOTIFY changed)
    Q_PROPERTY(int spectators MEMBER spectators_ NOTIFY changed)

public:
    using QObject::QObject;

    void hear(const QJsonObject& event) {
        if (event["event"] == "line") {
            line_ = event["state"].toString();
            trouble_ = event["reason"].toString();
        } else if (event["event"] != "presence") {
            return;
        }
        seats_ = event["seats"].toVariant().toStringList();
        spectators_ = event["spectators"].toInt();
        emit changed();
    }

signals:
    void changed();

private:
    QString line_;
    QString trouble_;
    QStringList seats_;
    int spectators_ = 0;
};

} // namespace sandtable::ui
