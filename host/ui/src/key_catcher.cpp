#include "key_catcher.hpp"

#include <QKeyEvent>
#include <QQuickWindow>

namespace sandtable::ui {
namespace {

QString nameOf(const QKeyEvent& event) {
    // Qt gives the symbol that Shift makes of a key, and a module names the key itself.
    static const QString shifted = R"(~!@#$%^&*()_+{}|:"<>?)";
    static const QString plain = R"(`1234567890-=[]\;',./)";
    QString name;
    for (const auto& [modifier, prefix] : {std::pair{Qt::ControlModifier, "Ctrl+"},
                                           {Qt::AltModifier, "Alt+"},
                                           {Qt::ShiftModifier, "Shift+"},
                                           {Qt::MetaModifier, "Meta+"}})
        if (event.modifiers().testFlag(modifier))
            name += prefix;
    const QString key =
        QKeySequence(event.key() == Qt::Key_Backspace ? Qt::Key_Delete : event.key()).toString();
    if (key.size() != 1)
        return name + (key == "Enter" ? "Return" : key);
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return name + "Num+" + key;
    const qsizetype symbol = event.modifiers().testFlag(Qt::ShiftModifier) ? shifted.indexOf(key) : -1;
    return name + (symbol >= 0 ? plain[symbol] : key[0]);
}

} // namespace

KeyCatcher::KeyCatcher(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr)
            window->installEventFilter(this);
    });
}

bool KeyCatcher::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        watched != window() || !isEnabled() || !isVisible())
        return false;
    const QQuickItem* focused = window()->activeFocusItem();
    const QString key = nameOf(dynamic_cast<const QKeyEvent&>(*event));
    if (!wanted_.contains(key) || (focused != nullptr && focused->flags().testFlag(ItemAcceptsInputMethod)))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        emit caught(key);
    return true;
}

} // namespace sandtable::ui
