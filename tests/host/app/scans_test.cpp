#include "command_line.hpp"

#include <QImage>
#include <QPainter>

namespace sandtable::test {
namespace {

using testing::HasSubstr;

class Scans : public CommandLine {
protected:
    QString path(const char* name) const { return QString::fromStdString((folder / name).string()); }

    /// Three counters of 40 pixels in a row, with a margin of 5 and a gutter of 10. The second is blank.
    void writeSheet() const {
        QImage sheet(150, 50, QImage::Format_RGB32);
        sheet.fill(Qt::white);
        QPainter painter(&sheet);
        for (const auto& [left, colour] : {std::pair{5, Qt::red}, {105, Qt::blue}}) {
            painter.fillRect(left, 5, 40, 40, colour);
            painter.fillRect(left + 15, 20, 10, 10, Qt::black);
        }
        ASSERT_TRUE(sheet.save(path("sheet.png")));
    }
    void writeMap() const {
        QImage map(500, 300, QImage::Format_RGB32);
        map.fill(Qt::green);
        ASSERT_TRUE(map.save(path("map.png")));
    }
};

TEST_F(Scans, BecomeAModuleThatIsPackedAndPlayedFromItsArchive) {
    writeSheet();
    writeMap();
    const Result made = run("new-module war --map map.png --grid square:5x3 --counters Us=sheet.png --sheet "
                            "3x1 --margin 5 --gutter 10");
    ASSERT_THAT(made.out, HasSubstr("pieces: 2")) << made.errors;
    const QImage second(path("war/counters/us-2.png"));
    EXPECT_EQ(second.size(), QSize(40, 40));
    EXPECT_EQ(second.pixelColor(0, 0), Qt::blue);
    EXPECT_EQ(second.pixelColor(39, 39), Qt::blue);

    ASSERT_EQ(run("pack war").status, 0);
    std::filesystem::remove_all(folder / "war");
    run("pipe", R"({"op":"new","module":"war.zip","file":"a.sandtable"})"
                "\n"
                R"({"op":"edit","seat":"us","edit":"move","piece":"us-1","to":"0302"})");
    ASSERT_EQ(run("render a.sandtable -o a.png").status, 0);
    const QImage table(path("a.png"));
    EXPECT_EQ(table.pixelColor(230, 150), Qt::red);
    EXPECT_EQ(table.pixelColor(150, 150), Qt::green);
}

TEST_F(Scans, ThatAreNoPicturesOrTooSmallAreNamed) {
    writeSheet();
    folder.write("map.png", "not a picture");
    EXPECT_THAT(run("new-module war --map map.png").errors, HasSubstr("map.png cannot be read as a picture"));
    EXPECT_THAT(run("new-module war --counters sheet.png --sheet 90x1").errors,
                HasSubstr("150 by 50 pixels, which leaves no room"));
    EXPECT_FALSE(std::filesystem::exists(folder / "war"));
}

} // namespace
} // namespace sandtable::test
