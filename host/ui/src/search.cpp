#include "search.hpp"

#include "table_rows.hpp"

namespace sandtable::ui {
namespace {

/// In lower case, without accents or apostrophes, and with a space before each word.
QString folded(const QString& text) {
    QString letters(' ');
    for (const QChar letter : text.normalized(QString::NormalizationForm_D).toLower())
        if (letter.isLetterOrNumber())
            letters += letter;
        else if (!letter.isMark() && letter != '\'' && letter != u'’' && !letters.endsWith(' '))
            letters += ' ';
    return letters;
}

class Matches {
public:
    explicit Matches(const QString& text) : words_(folded(text).split(' ', Qt::SkipEmptyParts)) {}

    bool wantsEverything() const { return words_.isEmpty(); }
    void consider(const QVariantMap& result, const QStringList& otherNames = {}) {
        const QString names = folded(result["label"].toString() + ' ' + otherNames.join(' '));
        if (std::ranges::all_of(words_, [&](const QString& word) { return names.contains(' ' + word); }))
            good_ += result;
        else if (std::ranges::all_of(words_, [&](const QString& word) { return names.contains(word); }))
            loose_ += result;
    }
    QVariantList results() const { return good_ + loose_; }

private:
    QStringList words_;
    QVariantList good_; ///< each word begins one of theirs
    QVariantList loose_;
};

void considerChoices(Matches& matches, const ShownTable& table, const Planner& planner) {
    const Artwork& artwork = table.artwork();
    for (const QVariant& value : listedActions(table)) {
        const QVariantMap action = value.toMap();
        const QString target = action["target"].toString();
        const ShownPiece* piece = action["kind"] == "piece" ? table.piece(target) : nullptr;
        const QString place = action["kind"] == "place" ? target : QString();
        matches.consider({{"kind", "action"},
                          {"label", action["label"]},
                          {"detail", piece != nullptr ? piece->row["ratings"].toString() +
                                                            piece->row["description"].toString()
                                                      : QString()},
                          {"place", piece != nullptr ? piece->at : place},
                          {"action", action}},
                         artwork.aliasesOf(artwork.place(piece != nullptr ? QString() : place).facts));
    }
    for (const Artwork::Place& place : artwork.places)
        if (const QJsonObject route = planner.routeTo(place.id); route["steps"].toArray().size() > 1)
            matches.consider({{"kind", "route"},
                              {"label", QObject::tr("Go to %1").arg(place.name)},
                              {"detail", route["text"].toString()},
                              {"place", place.id}},
                             artwork.aliasesOf(place.facts));
}

} // namespace

QVariantList search(const ShownTable& table, const Planner& planner, const QString& text) {
    const Artwork& artwork = table.artwork();
    Matches matches(text);
    considerChoices(matches, table, planner);
    if (matches.wantsEverything())
        return matches.results();
    for (const Artwork::Place& place : artwork.places) {
        const QStringList aliases = artwork.aliasesOf(place.facts);
        matches.consider(
            {{"kind", "place"}, {"label", place.name}, {"detail", aliases.join(", ")}, {"place", place.id}},
            aliases);
    }
    for (const ShownPiece& piece : table.pieces())
        if (!piece.row["hidden"].toBool())
            matches.consider({{"kind", "piece"},
                              {"label", piece.row["title"]},
                              {"detail", artwork.place(piece.at).name},
                              {"place", piece.at},
                              {"piece", piece.key}},
                             artwork.aliasesOf(piece.values));
    return matches.results();
}

} // namespace sandtable::ui
