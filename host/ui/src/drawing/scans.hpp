#pragma once

#include <QHash>
#include <QVariantMap>

namespace sandtable::ui {

struct Artwork;

/// An owner's pictures of the printed game, which take the place of the module's (docs/playing.md).
class Scans {
public:
    Scans() = default;
    /// `folder` holds a folder for each module.
    Scans(const QString& folder, const Artwork& artwork);

    /// Each gives a file, or nothing.
    QString ofBoard(const QString& id) const { return files_.value(id.toLower()); }
    QString ofPiece(const QVariantMap& values, bool onFirstFace) const;

    /// A sentence on the files that could not be used, or nothing.
    QString complaint() const;

private:
    QHash<QString, QString> files_; ///< by name, in lower case and without the extension
    QStringList unknown_;
    QStringList unreadable_;
};

} // namespace sandtable::ui
