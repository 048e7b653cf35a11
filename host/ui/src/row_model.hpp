#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

using Rows = QList<QVariantMap>;

/// A list of maps, each given to its delegate as `entry`.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models come from the GameClient.")

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const Rows& rows() const { return rows_; }
    Q_INVOKABLE QVariantList list() const { return {rows_.begin(), rows_.end()}; }

    /// Matches rows by their "key", so that a delegate is disturbed only if its own row changed.
    void assign(const Rows& rows);
    /// Keeps the first `count` rows, and adds `more` after them.
    void replaceFrom(int count, const Rows& more);

private:
    void erase(int first, int count);

    Rows rows_;
};

} // namespace sandtable::ui
