#include "ui/window.hpp"

#include "desk.hpp"

#include <QGuiApplication>

namespace sandtable::ui {

int runWindow(char* programName, const std::string& gameOrModule) {
    int argumentCount = 1;
    const QGuiApplication application(argumentCount, &programName);
    QGuiApplication::setApplicationName("Sandtable");

    const std::filesystem::path userData = platform::userDataFolder();
    Desk desk(Library::standard(), QString::fromStdString((userData / "games").string()));
    desk.lobby().present(QString::fromStdString(gameOrModule));
    return QGuiApplication::exec();
}

} // namespace sandtable::ui
