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
    games_.removeIf([](const std::pair<const QString&, QVariant&>& game) {
        return !isLink(game.first) && !QFileInfo::exists(game.first);
    });

    constexpr int restMs = 2000;
    rest_.setSingleShot(true);
    rest_.setInterval(restMs);
    connect(&rest_, &QTimer::timeout, this, &Preferences::save);
    connect(this, &Preferences::changed, &rest_, qOverload<>(&QTimer::start));
}

void Preferences::save() {
    for (const QMetaProperty& property : keptProperties())
        file_.setValue(property.name(), property.read(this));
    file_.sync();
    QFile::setPermissions(file_.fileName(), QFile::ReadOwner | QFile::WriteOwner); // it holds links
}

void Preferences::noteHosting(const QString& file, const QVariantMap& terms) {
    hosted_[file] = terms;
    save();
}

} // namespace sandtable::ui
