#include "row_model.hpp"

#include <QSet>

namespace sandtable::ui {

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return role == Qt::UserRole ? rows_.value(index.row()) : QVariant();
}

QHash<int, QByteArray> RowModel::roleNames() const {
    return {{Qt::UserRole, "entry"}};
}

void RowModel::assign(const Rows& rows) {
    QSet<QString> wanted;
    for (const QVariantMap& row : rows)
        wanted.insert(row["key"].toString());
    for (int at = rowCount() - 1; at >= 0; --at)
        if (!wanted.contains(rows_.at(at)["key"].toString()))
            erase(at, 1);

    for (int at = 0; at < rows.size(); ++at) {
        if (at == rowCount() || rows_.at(at)["key"] != rows[at]["key"]) {
            beginInsertRows({}, at, at);
            rows_.insert(at, rows[at]);
            endInsertRows();
        } else if (rows_.at(at) != rows[at]) {
            rows_[at] = rows[at];
            emit dataChanged(index(at), index(at));
        }
    }
    replaceFrom(static_cast<int>(rows.size()), {});
}

void RowModel::replaceFrom(int count, const Rows& more) {
    if (count < rowCount())
        erase(count, rowCount() - count);
    if (more.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    rows_ += more;
    endInsertRows();
}

void RowModel::erase(int first, int count) {
    beginRemoveRows({}, first, first + count - 1);
    rows_.remove(first, count);
    endRemoveRows();
}

} // namespace sandtable::ui
