#pragma once

#include <QTimer>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// The pieces that are on their way from one place to another.
class Motion : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// Each has `look`, `width`, `height`, `from` and `to`.
    Q_PROPERTY(QVariantList flights MEMBER flights_ NOTIFY changed)
    Q_PROPERTY(bool moving READ moving NOTIFY changed)
    Q_PROPERTY(int duration MEMBER duration_ NOTIFY changed)
    /// The time that a short move takes, in milliseconds. With 0 nothing is animated.
    Q_PROPERTY(int pace MEMBER pace_ NOTIFY paceChanged)

public:
    explicit Motion(QObject* parent);

    bool moving() const { return timer_.isActive(); }
    int pace() const { return pace_; }
    bool wanted() const { return pace_ > 0 && !hurried_; }
    /// Replaces any that are under way. With no flights, `landed` follows at once.
    void launch(const QVariantList& flights);
    /// Ends this move, and has those that follow it skipped until `calm` is called.
    Q_INVOKABLE void hurry();
    void calm() { hurried_ = false; }

signals:
    void changed();
    void paceChanged();
    void landed();

private:
    QVariantList flights_;
    int duration_ = 0;
    int pace_ = 0;
    bool hurried_ = false;
    QTimer timer_;
};

} // namespace sandtable::ui
