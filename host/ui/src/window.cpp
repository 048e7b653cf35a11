#include "ui/window.hpp"

#include "desk.hpp"
#include "switchboard.hpp"

#include <QGuiApplication>
#include <QIcon>
#include <QProcess>
#include <QStandardPaths>
#include <QTranslator>

namespace sandtable::ui {
namespace {

void notifyDesktop(const QString& title, const QString& text) {
    QStringList words;
    for (const std::string& word : platform::noticeCommand(title.toStdString(), text.toStdString()))
        words += QString::fromStdString(word);
    QProcess::startDetached(words.first(), words.mid(1));
}

} // namespace

int runWindow(char* programName, const Opening& opening) {
    int argumentCount = 1;
    const QGuiApplication application(argumentCount, &programName);
    QGuiApplication::setApplicationName("Sandtable");
    QGuiApplication::setDesktopFileName("org.sandtable.Sandtable");
    QGuiApplication::setWindowIcon(QIcon(":/icon.svg"));

    const auto text = [](const std::filesystem::path& path) { return QString::fromStdString(path.string()); };
    const std::filesystem::path userData = platform::userDataFolder();
    QTranslator translator;
    for (const auto& folder : {userData, platform::installationFolder() / "share/sandtable"})
        if (translator.load(QLocale(), "sandtable", "_", text(folder / "translations"))) {
            QGuiApplication::installTranslator(&translator);
            break;
        }

    const QString settings = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    Switchboard connection(Library::standard());
    // NOLINTNEXTLINE(misc-const-correctness): its members change through their signals
    Desk desk(connection,
              {text(userData / "games"), text(userData / "scans"), settings + "/sandtable/window.ini",
               notifyDesktop},
              opening);
    return QGuiApplication::exec();
}

} // namespace sandtable::ui
