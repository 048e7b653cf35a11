#pragma once

#include "game_client.hpp"
#include "scale_layout.hpp"

namespace sandtable::ui {

/// The pieces of a board that is drawn to scale. The studio paints them into its picture, and this says what
/// is under the pointer. Points are in the board's units.
class Scene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::ui::GameClient* game MEMBER game_ NOTIFY changed)
    Q_PROPERTY(QString board MEMBER board_ NOTIFY changed)
    /// Drawing levels that are left out; -1 stands for all.
    Q_PROPERTY(QList<int> hiddenLevels MEMBER hiddenLevels_ NOTIFY changed)
    /// Whether the board is drawn to scale.
    Q_PROPERTY(bool active MEMBER active_ NOTIFY laidOut)
    /// Whether the board is private, and not to anyone at the screen.
    Q_PROPERTY(bool screened MEMBER screened_ NOTIFY laidOut)
    /// Renewed whenever the pieces are.
    Q_PROPERTY(int edition MEMBER edition_ NOTIFY laidOut)

public:
    explicit Scene(QObject* parent = nullptr);

    /// The topmost piece there that takes the mouse with these keys held, or null. It has the `piece`, its
    /// `centre` and `box`, the `keys` of those that go with it, and whether it is `selectable`; also
    /// `dragged` as its look has it, and a `button`: "key", "menu" or empty. For a deck, even an empty one,
    /// it has `deck`.
    Q_INVOKABLE QVariant hit(double x, double y, int modifiers) const;
    Q_INVOKABLE QStringList piecesWithin(const QRectF& area) const;
    Q_INVOKABLE QVariantList boxesOf(const QStringList& keys) const;
    /// Round all that is drawn for a place or a point. Empty if nothing is.
    Q_INVOKABLE QRectF boxAt(const QString& place) const;

signals:
    void changed();
    void laidOut();

private:
    void refresh();
    QVariantMap describe(const Laid& laid) const;

    GameClient* game_ = nullptr;
    QString board_;
    QList<int> hiddenLevels_;
    bool active_ = false;
    bool screened_ = false;
    bool inRows_ = false;
    int edition_ = 0;
    QList<Laid> pieces_;
};

} // namespace sandtable::ui
