#include "scans.hpp"

#include "artwork.hpp"
#include "pictures.hpp"

#include <QDirIterator>
#include <QImageReader>

namespace sandtable::ui {
namespace {

QSet<QString> namesIn(const Artwork& artwork) {
    QSet<QString> names;
    for (const char* list : {"boards", "pieces", "types", "seats"})
        for (const auto thing : artwork.list(list)) {
            names += thing.toObject().value("id").toString().toLower();
            for (const auto face : thing.toObject().value("faces").toArray())
                names += face.toString().toLower();
        }
    return names;
}

QString someOf(QStringList files) {
    constexpr int most = 5;
    files.sort();
    return files.mid(0, most).join(", ") + (files.size() > most ? ", …" : "");
}

} // namespace

Scans::Scans(const QString& folder, const Artwork& artwork) {
    if (folder.isEmpty())
        return;
    const QSet<QString> known = namesIn(artwork);
    // A variant is played with the same box.
    const QString own = artwork.description["id"].toString();
    const QString module = QDir(folder).exists(own) ? own : artwork.description["extends"].toString();
    if (module.isEmpty())
        return;
    QDirIterator files(QDir(folder).filePath(module), {"*.png", "*.jpg", "*.jpeg"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        const QString name = file.completeBaseName().toLower();
        QImageReader reader(file.filePath());
        reader.setDecideFormatFromContent(true);
        if (!std::ranges::all_of(name.split('.'), [&](const QString& part) { return known.contains(part); }))
            unknown_ += file.fileName();
        else if (const QSize size = reader.size();
                 size.isEmpty() || qint64{size.width()} * size.height() > qint64{Pictures::mostMegapixels}
                                                                              << 20)
            unreadable_ += file.fileName();
        else
            files_[name] = file.absoluteFilePath();
    }
}

QString Scans::ofPiece(const QVariantMap& values, bool onFirstFace) const {
    if (files_.isEmpty())
        return {};
    const QString type = values["type"].toString();
    for (const QString& stem : {values["id"].toString(), type + '.' + values["owner"].toString(), type}) {
        if (QString file = files_.value((stem + '.' + values["face"].toString()).toLower()); !file.isEmpty())
            return file;
        if (onFirstFace && files_.contains(stem.toLower()))
            return files_[stem.toLower()];
    }
    return {};
}

QString Scans::complaint() const {
    QStringList sentences;
    if (!unknown_.isEmpty())
        sentences +=
            QObject::tr("These scans are named after nothing in the game: %1.").arg(someOf(unknown_));
    if (!unreadable_.isEmpty())
        sentences += QObject::tr("These scans are damaged, or have more than %1 million pixels: %2.")
                         .arg(Pictures::mostMegapixels)
                         .arg(someOf(unreadable_));
    return sentences.join(' ');
}

} // namespace sandtable::ui
