#pragma once

#include <QQuickTextDocument>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// The pages of docs/, which are built into the program.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Each has a `file` and a `title`, in the order of the contents page.
    Q_PROPERTY(QVariantList pages READ pages CONSTANT)

public:
    static QVariantList pages();
    Q_INVOKABLE static bool has(const QString& file);
    /// The files of those that have every word.
    Q_INVOKABLE static QStringList search(const QString& words);
    Q_INVOKABLE static void layOut(QQuickTextDocument* target, const QString& file, const QColor& links,
                                   const QColor& lines);
    /// Where the heading is that a link's "#anchor" means; 0 if there is none.
    Q_INVOKABLE static int positionOf(QQuickTextDocument* target, const QString& anchor);

signals:
    void wanted();
};

} // namespace sandtable::ui
