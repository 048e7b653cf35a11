#pragma once

#include "row_model.hpp"

#include <QJsonArray>
#include <QSet>

namespace sandtable::ui {

/// Every entry of the game, and one line of play through them to step along.
class Timeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// Entries are fetched only while this is true.
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(sandtable::ui::RowModel* entries READ entries CONSTANT)
    /// The bookmarks, comments, overrides and rewinds among them.
    Q_PROPERTY(sandtable::ui::RowModel* marks READ marks CONSTANT)
    Q_PROPERTY(int steps READ steps NOTIFY changed)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int latest READ latest NOTIFY changed)

public:
    using QObject::QObject;

    bool isOpen() const { return open_; }
    void setOpen(bool open);
    RowModel* entries() { return &entries_; }
    RowModel* marks() { return &marks_; }
    int steps() const { return static_cast<int>(line_.size()); }
    /// The position on the line of the entry that is being looked at.
    int step() const;
    int latest() const { return entries_.rowCount(); }

    void clear();
    void append(const QJsonArray& rows);
    /// Makes the line pass through an entry; for 0, through the present.
    void pointAt(int entry);

    Q_INVOKABLE int entryAt(int step) const {
        return line_.value(std::clamp(step, 0, std::max(0, steps() - 1)));
    }
    /// Whether the entry leads to the present position.
    Q_INVOKABLE bool stands(int entry) const { return standing_.contains(entry); }
    Q_INVOKABLE bool isBookmarked(int entry) const { return bookmarked_.contains(entry); }

signals:
    void opened();
    void changed();

private:
    int parentOf(int entry) const { return entries_.rows().at(entry - 1)["parent"].toInt(); }
    void trace();

    bool open_ = false;
    int pointedAt_ = 0;
    QList<int> line_; ///< in order of play, without the entries that leave the position alone
    QSet<int> standing_;
    QSet<int> bookmarked_;
    RowModel entries_{this};
    RowModel marks_{this};
};

} // namespace sandtable::ui
