#pragma once

#include <QQuickItem>

namespace sandtable::ui {

/// Takes some keys ahead of its window's shortcuts, while it is enabled and no text is being typed.
class KeyCatcher : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// Such as "Ctrl+Shift+D".
    Q_PROPERTY(QStringList wanted MEMBER wanted_ NOTIFY wantedChanged)

public:
    explicit KeyCatcher(QQuickItem* parent = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void wantedChanged();
    void caught(const QString& key);

private:
    QStringList wanted_;
};

} // namespace sandtable::ui
