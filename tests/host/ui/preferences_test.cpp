#include "preferences.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

TEST(Preferences, TwoWindowsKeepEachOthersLinks) {
    const TemporaryFolder folder;
    const QString file = QString::fromStdString((folder / "window.ini").string());
    {
        ui::Preferences first(file);
        ui::Preferences second(file);
        first.noteGame("sandtable://one", {{"title", "One"}});
        second.noteGame("sandtable://two", {{"title", "Two"}});
    }
    EXPECT_EQ(ui::Preferences(file).games().keys(), QStringList({"sandtable://one", "sandtable://two"}));
}

} // namespace
} // namespace sandtable::test
