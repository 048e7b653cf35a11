#include "timeline.hpp"

#include <QJsonObject>

namespace sandtable::ui {

void Timeline::setOpen(bool open) {
    open_ = open;
    emit changed();
    if (open)
        emit opened();
}

int Timeline::step() const {
    const int entry = pointedAt_ != 0 ? pointedAt_ : latest();
    return std::max(0, static_cast<int>(std::ranges::upper_bound(line_, entry) - line_.begin()) - 1);
}

void Timeline::clear() {
    entries_.assign({});
    marks_.assign({});
    bookmarked_.clear();
    open_ = false;
    pointedAt_ = 0;
    trace();
}

void Timeline::append(const QJsonArray& rows) {
    Rows added;
    Rows marked;
    for (const auto value : rows) {
        const QVariantMap row = value.toObject().toVariantMap();
        // One may have been asked for twice, and a server is not trusted to send a sound tree.
        if (const int entry = row["entry"].toInt(), parent = row["parent"].toInt();
            entry != latest() + added.size() + 1 || parent < 0 || parent >= entry)
            continue;
        added += row;
        if (row.contains("about") || row["style"] == "override" || row["kind"] == "branch")
            marked += row;
        if (row["bookmark"].toBool())
            bookmarked_.insert(row["about"].toInt());
    }
    if (added.isEmpty())
        return;
    entries_.replaceFrom(entries_.rowCount(), added);
    marks_.replaceFrom(marks_.rowCount(), marked);
    trace();
}

void Timeline::pointAt(int entry) {
    if (std::exchange(pointedAt_, entry) == entry)
        return;
    if (entry != 0 && std::ranges::binary_search(line_, entry))
        emit changed();
    else
        trace();
}

void Timeline::trace() {
    standing_.clear();
    for (int entry = latest(); entry > 0; entry = parentOf(entry))
        standing_.insert(entry);

    // Off the present line, it goes as far as play went on from that entry the last time.
    int end = latest();
    if (pointedAt_ != 0 && pointedAt_ <= latest() && !standing_.contains(pointedAt_)) {
        QSet<int> descendants{end = pointedAt_};
        for (int entry = pointedAt_ + 1; entry <= latest(); ++entry)
            if (descendants.contains(parentOf(entry)))
                descendants.insert(end = entry);
    }
    line_.clear();
    for (int entry = end; entry > 0; entry = parentOf(entry))
        if (entries_.rows().at(entry - 1)["play"].toBool())
            line_.prepend(entry);
    emit changed();
}

} // namespace sandtable::ui
