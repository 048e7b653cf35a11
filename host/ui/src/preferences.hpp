#pragma once

#include <QSettings>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// How the user likes the window. Each property is kept in a file under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one, given to Main.")
    /// "system", "light" or "dark".
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY changed)
    /// As Motion takes it.
    Q_PROPERTY(int pace MEMBER pace_ NOTIFY changed)
    Q_PROPERTY(bool useScans MEMBER useScans_ NOTIFY changed)
    Q_PROPERTY(bool overview MEMBER overview_ NOTIFY changed)
    Q_PROPERTY(bool trails MEMBER trails_ NOTIFY changed)
    /// Each is "docked", "folded" or "detached".
    Q_PROPERTY(QString panel MEMBER panel_ NOTIFY changed)
    Q_PROPERTY(QString hand MEMBER hand_ NOTIFY changed)
    Q_PROPERTY(QString tab MEMBER tab_ NOTIFY changed)
    /// 0 to follow the window's size.
    Q_PROPERTY(int panelWidth MEMBER panelWidth_ NOTIFY changed)
    /// By window: its `x`, `y`, `width`, `height` and whether it is `maximised`.
    Q_PROPERTY(QVariantMap windows MEMBER windows_ NOTIFY changed)
    /// By file or link: how the game stood when it was last open.
    Q_PROPERTY(QVariantMap games MEMBER games_)
    /// By file: how the game is hosted, with the token of the host's own seat.
    Q_PROPERTY(QVariantMap hosted MEMBER hosted_)

public:
    explicit Preferences(const QString& file);
    Preferences(const Preferences&) = delete;
    Preferences& operator=(const Preferences&) = delete;
    ~Preferences() override {
        disconnect();
        save();
    }

    bool useScans() const { return useScans_; }
    const QVariantMap& games() const { return games_; }
    /// It is written with the next change, or on leaving, so that play never waits for it.
    void noteGame(const QString& file, const QVariantMap& standing) {
        games_[file] = notedGames_[file] = standing;
    }
    QVariantMap hostingOf(const QString& file) const { return hosted_[file].toMap(); }
    void noteHosting(const QString& file, const QVariantMap& terms);
    /// For what must not be lost, such as a link.
    void save();

    static bool isLink(const QString& game) { return game.contains("sandtable://", Qt::CaseInsensitive); }

signals:
    void changed();
    void failed(const QString& message);

private:
    void readGames();

    QString theme_ = "system";
    int pace_ = 170;
    bool useScans_ = true;
    bool overview_ = true;
    bool trails_ = true;
    QString panel_ = "docked";
    QString hand_ = "docked";
    QString tab_ = "log";
    int panelWidth_ = 0;
    QVariantMap windows_;
    QVariantMap games_;
    QVariantMap hosted_;
    // By this window, since the last save. Other windows write the same file.
    QVariantMap notedGames_;
    QVariantMap notedHosting_;
    bool saved_ = true;
    QSettings file_;
    QTimer rest_;
};

} // namespace sandtable::ui
