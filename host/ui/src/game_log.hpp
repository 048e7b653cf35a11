#pragma once

#include "row_model.hpp"

#include <QJsonObject>

namespace sandtable::ui {

/// The story of the game, as the seats at the screen may read it.
class GameLog : public RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")

public:
    using RowModel::RowModel;

    void clear();
    /// Asks for only what is new, unless the readers have changed.
    QJsonObject request(const QStringList& seats) const;
    void accept(const QStringList& seats, const QJsonObject& reply);

    /// The number of lines written up to an entry, and by it.
    Q_INVOKABLE int linesThrough(int entry) const;
    Q_INVOKABLE QVariantList linesAfter(int entry) const;
    /// The last few lines that players have said.
    Q_INVOKABLE QVariantList messages(int most) const;
    /// The rolls that belong with the nth line's: its own, and the other side's in the same fight.
    Q_INVOKABLE QVariantList rollsAt(int line) const;
    /// The text of the plain lines that follow an entry's last roll, as far as entry `through` or a heading.
    Q_INVOKABLE QStringList sequelOf(int entry, int through) const;
    /// The last line with a roll, up to an entry and since the last heading; -1 if there is none.
    Q_INVOKABLE int lastRoll(int entry) const;

private:
    QStringList seats_;
    int entry_ = 0;
};

} // namespace sandtable::ui
