#include "command_line.hpp"

#include <QImage>

namespace sandtable::test {
namespace {

using testing::HasSubstr;

constexpr QRgb green = 0xff00ff00;
constexpr QRgb red = 0xffff0000;
constexpr QRgb blue = 0xff0000ff;
constexpr QRgb black = 0xff000000;
constexpr QRgb yellow = 0xffffff00;

/// A red scout that went from west to east, and a blue spy in a box that only its owner sees.
class Render : public CommandLine {
protected:
    void SetUp() override {
        folder.write("field/module.xml", R"(<module format="1" id="field">
            <seat id="us"/><seat id="them"/>
            <property id="nudge" holds="integer"/><pool id="pool"/>
            <type id="spot" width="10" height="10"><layer shape="rect" fill="#00ff00"/></type>
            <type id="back" width="40" height="40"><layer shape="rect" fill="black"/></type>
            <type id="unit" width="40" height="40" pool="pool">
              <layer shape="rect" fill="#ff0000"/>
              <layer shape="rect" fill="#0000ff" width="8" height="8" x="{nudge}" when="zoom=near"/>
            </type>
            <type id="agent" width="40" height="40" pool="pool" back="back"><layer shape="rect" fill="#0000ff"/></type>
            <piece id="scout" type="unit" nudge="12"/><piece id="spy" type="agent"/>
            <board id="plain" width="600" height="200" colour="#00ff00">
              <space id="west" type="spot" x="100" y="100"/><space id="east" type="spot" x="300" y="100"/>
              <box id="den" type="spot" x="500" y="100" owner="us" seen-by="owner"/>
            </board>
            <board id="sea" width="50" height="70" colour="#0000ff"/>
            <scenario id="dawn"><place pieces="scout" at="west"/><place pieces="spy" at="den"/></scenario>
            </module>)");
        const Result made =
            run("pipe", R"({"op":"new","module":"field","file":"a.sandtable"})"
                        "\n"
                        R"({"op":"edit","seat":"us","edit":"move","piece":"scout","to":"east"})");
        ASSERT_THAT(made.out, AllOf(HasSubstr(R"("entry":2)"), Not(HasSubstr("error"))));
    }

    QImage render(const std::string& flags) const {
        const Result result = run("render a.sandtable -o a.png " + flags);
        EXPECT_EQ(result.status, 0) << result.errors;
        return QImage(QString::fromStdString((folder / "a.png").string()));
    }
};

TEST_F(Render, DrawsTheBoardAtItsOwnSizeWithThePiecesWhereTheyStand) {
    const QImage picture = render("");
    ASSERT_EQ(picture.size(), QSize(600, 200));
    EXPECT_EQ(picture.pixel(100, 100), green);
    EXPECT_EQ(picture.pixel(300, 100), red);
}

TEST_F(Render, AnSvgCannotShowAFileFromOutsideItself) {
    QImage outside(10, 10, QImage::Format_RGB32);
    outside.fill(red);
    ASSERT_TRUE(outside.save(QString::fromStdString((folder / "private.png").string())));
    folder.write("prying/map.svg",
                 fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"
        xmlns:xlink="http://www.w3.org/1999/xlink"><rect width="100" height="100" fill="#00ff00"/>
        <image width="100" height="100" xlink:href="{}"/></svg>)",
                             (folder / "private.png").string()));
    folder.write("prying/module.xml",
                 moduleXml(R"(<board id="map" width="100" height="100" image="map.svg"/>)"));
    std::filesystem::remove(folder / "a.sandtable");
    run("pipe", R"({"op":"new","module":"prying","file":"a.sandtable"})");
    EXPECT_EQ(render("").pixel(50, 50), green);
}

TEST_F(Render, DrawsAnEarlierEntryOrAnotherBoard) {
    const QImage earlier = render("--entry 1");
    EXPECT_EQ(earlier.pixel(100, 100), red);
    EXPECT_EQ(earlier.pixel(300, 100), green);
    const QImage sea = render("--board sea");
    ASSERT_EQ(sea.size(), QSize(50, 70));
    EXPECT_EQ(sea.pixel(25, 35), blue);
}

TEST_F(Render, ShowsASecretOnlyToItsSeat) {
    EXPECT_EQ(render("").pixel(500, 100), black);
    EXPECT_EQ(render("--seat them").pixel(500, 100), black);
    EXPECT_EQ(render("--seat us").pixel(500, 100), blue);
}

TEST_F(Render, ALayerTakesItsPlaceFromAFactAndCanBeLeftOutFromAfar) {
    EXPECT_EQ(render("").pixel(312, 100), blue);
    const QImage small = render("--width 240");
    ASSERT_EQ(small.size(), QSize(240, 80));
    for (int x = 114; x <= 129; ++x)
        EXPECT_EQ(small.pixel(x, 40), red) << x;
}

TEST_F(Render, UsesScansOnlyWhenAsked) {
    QImage scan(20, 20, QImage::Format_RGB32);
    scan.fill(yellow);
    folder.write("sandtable/scans/field/Scout.png", "");
    ASSERT_TRUE(scan.save(QString::fromStdString((folder / "sandtable/scans/field/Scout.png").string())));
    EXPECT_EQ(render("").pixel(300, 100), red);
    EXPECT_EQ(render("--scans").pixel(300, 100), yellow);
}

TEST_F(Render, NamesWhatIsWrongAndWritesOverNoGame) {
    const std::string game = readFile(folder / "a.sandtable");
    const auto refusal = [&](const std::string& arguments) {
        const Result result = run("render " + arguments);
        EXPECT_EQ(result.status, 1) << arguments;
        return result.errors;
    };
    EXPECT_THAT(refusal("a.sandtable -o a.sandtable"), HasSubstr("must end in .png"));
    EXPECT_THAT(refusal("b.sandtable -o a.png"), HasSubstr("b.sandtable"));
    EXPECT_THAT(refusal("a.sandtable -o nowhere/a.png"), HasSubstr("cannot be written"));
    EXPECT_THAT(refusal("a.sandtable -o a.png --board moon"), HasSubstr("The game has: plain, sea."));
    EXPECT_THAT(refusal("a.sandtable -o a.png --seat you"), HasSubstr("no seat \"you\""));
    EXPECT_THAT(refusal("a.sandtable -o a.png --entry 9"), HasSubstr("9"));
    EXPECT_THAT(refusal("a.sandtable -o a.png --width 30000"), HasSubstr("smaller --width"));
    EXPECT_EQ(readFile(folder / "a.sandtable"), game);
    EXPECT_FALSE(std::filesystem::exists(folder / "a.png"));
    EXPECT_EQ(run("render a.sandtable").status, 2);
}

} // namespace
} // namespace sandtable::test
