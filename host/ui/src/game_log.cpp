#include "game_log.hpp"

#include <QJsonArray>

namespace sandtable::ui {
namespace {

QVariant ofRoll(const QVariantMap& line, const char* field) {
    return line["roll"].toMap().value(field);
}

} // namespace

void GameLog::clear() {
    entry_ = 0;
    replaceFrom(0, {});
}

QJsonObject GameLog::request(const QStringList& seats) const {
    return {{"op", "log"}, {"since", seats == seats_ ? entry_ : 0}};
}

void GameLog::accept(const QStringList& seats, const QJsonObject& reply) {
    int kept = linesThrough(reply["keep"].toInt());
    Rows lines;
    for (const auto json : reply["lines"].toArray()) {
        // Most lines read the same to the next player, and need not be laid out again.
        QVariantMap line = json.toObject().toVariantMap();
        if (lines.isEmpty() && kept < rowCount() && rows().at(kept) == line)
            ++kept;
        else
            lines += std::move(line);
    }
    replaceFrom(kept, lines);
    seats_ = seats;
    entry_ = reply["entry"].toInt();
}

int GameLog::linesThrough(int entry) const {
    const auto later = std::ranges::partition_point(
        rows(), [entry](const QVariantMap& line) { return line["entry"].toInt() <= entry; });
    return static_cast<int>(later - rows().begin());
}

QVariantList GameLog::linesAfter(int entry) const {
    return {rows().begin() + linesThrough(entry), rows().end()};
}

QVariantList GameLog::messages(int most) const {
    QVariantList said;
    for (auto line = rows().rbegin(); line != rows().rend() && said.size() < most; ++line)
        if (line->contains("said_by"))
            said.prepend(*line);
    return said;
}

int GameLog::lastRoll(int entry) const {
    for (int line = linesThrough(entry) - 1; line >= 0 && rows().at(line)["style"] != "heading"; --line)
        if (rows().at(line).contains("roll"))
            return line;
    return -1;
}

QStringList GameLog::sequelOf(int entry, int through) const {
    QStringList texts;
    const int roll = lastRoll(entry);
    for (int line = roll + 1;
         roll >= 0 && line < linesThrough(through) && rows().at(line)["style"] == "plain"; ++line)
        texts += rows().at(line)["text"].toString();
    return texts;
}

QVariantList GameLog::rollsAt(int line) const {
    if (!rows().value(line).contains("roll"))
        return {};
    // A minor roll, such as for a leader's life, is shown with the fight that it follows.
    const QVariant entry = rows().at(line)["entry"];
    const int end = linesThrough(entry.toInt());
    QVariantList rolls;
    for (int at = linesThrough(entry.toInt() - 1); at < end; ++at)
        if (rows().at(at).contains("roll"))
            rolls += rows().at(at);

    // One side may have fired first, and the other have taken its losses since.
    const QVariantMap first = rolls.first().toMap();
    if (const int before = lastRoll(entry.toInt() - 1); before >= 0) {
        const QVariantMap& earlier = rows().at(before);
        if (!ofRoll(first, "chart").isNull() && ofRoll(earlier, "chart") == ofRoll(first, "chart") &&
            ofRoll(earlier, "seat") != ofRoll(first, "seat") && rolls.size() == 1)
            rolls.prepend(earlier);
    }
    return rolls;
}

} // namespace sandtable::ui
