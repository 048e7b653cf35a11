#include "preferences.hpp"

#include <QFile>
#include <QFileInfo>
#include <QMetaProperty>

namespace sandtable::ui {
namespace {

QList<QMetaProperty> keptProperties() {
    const QMetaObject& type = Preferences::staticMetaObject;
    QList<QMetaProperty> properties;
    for (int index = type.propertyOffset(); index < type.propertyCount(); ++index)
        properties += type.property(index);
    return properties;
}

} // namespace

Preferences::Preferences(const QString& file) : file_(file, QSettings::IniFormat) {
    // A value that cannot be converted is not written, so the default stands.
    for (const QMetaProperty& property : keptProperties())
        if (file_.contains(property.name()))
            property.write(this, file_.value(property.name()));
    readGames();

    constexpr int restMs = 2000;
    rest_.setSingleShot(true);
    rest_.setInterval(restMs);
    connect(&rest_, &QTimer::timeout, this, &Preferences::save);
    connect(this, &Preferences::changed, &rest_, qOverload<>(&QTimer::start));
}

void Preferences::readGames() {
    games_ = file_.value("games").toMap();
    games_.removeIf([](const std::pair<const QString&, QVariant&>& game) {
        return !isLink(game.first) && !QFileInfo::exists(game.first);
    });
    games_.insert(std::exchange(notedGames_, {}));
    hosted_ = file_.value("hosted").toMap();
    hosted_.insert(std::exchange(notedHosting_, {}));
}

void Preferences::save() {
    file_.sync();
    readGames();
    for (const QMetaProperty& property : keptProperties())
        file_.setValue(property.name(), property.read(this));
    file_.sync();
    QFile::setPermissions(file_.fileName(), QFile::ReadOwner | QFile::WriteOwner); // it holds links
    if (std::exchange(saved_, file_.status() != QSettings::AccessError) && !saved_)
        emit failed(tr("Settings and links cannot be kept in %1. Check that the disk has room, and that the "
                       "folder can be written to.")
                        .arg(file_.fileName()));
}

void Preferences::noteHosting(const QString& file, const QVariantMap& terms) {
    notedHosting_[file] = terms;
    save();
}

} // namespace sandtable::ui
