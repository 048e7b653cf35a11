#include "game/verify.hpp"
#include "window_fixture.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> ordersShown(Driver& window) {
    std::vector<std::string> texts;
    for (const QVariant& order : window.status().orders["given"].toList())
        if (order.toMap().value("fate") == "given")
            texts.push_back(order.toMap().value("text").toString().toStdString());
    return texts;
}

/// Such as "usa fleet".
std::string unitAt(Driver& window, const char* place) {
    for (const ui::ShownPiece* piece : window.desk().game().table().piecesAt(place))
        if (piece->values["face"] == "standing")
            return (piece->owner + ' ' + piece->values["type"].toString()).toStdString();
    return "";
}

std::string dateIn(Driver& window) {
    const QJsonValue tracks = window.desk().game().table().view()["tracks"];
    return fmt::format("{} {}", tracks["phase"].toString().toStdString(), tracks["year"].toInt());
}

/// The buttons are dead for a moment after "Ready".
void press(Driver& window, const QString& button) {
    window.waitUntil(button.toStdString(),
                     [&] { return window.find(button) != nullptr && window.item(button).isEnabled(); });
    window.click(button);
}

void click(Driver& window, std::initializer_list<const char*> steps) {
    for (const QString step : steps)
        if (step.front().isUpper())
            press(window, "step " + step);
        else
            window.clickPlace(step);
}

void typeOrders(Driver& window, const std::string& orders) {
    window.click("order box");
    window.type(orders);
}

TEST_F(Window, OrdersAreGivenByClickingDraggingAndTypingAndHiddenFromTheNextPlayer) {
    driver.openScripted("module diplomacy\nscenario standard");
    press(driver, "show france");
    click(driver, {"par", "bur", "mar", "Support", "par", "bur"});
    driver.drag(driver.centreOfPlace("bre"), driver.centreOfPlace("mao"));
    EXPECT_THAT(ordersShown(driver), ElementsAre("A Paris - Burgundy", "A Marseilles S A Paris - Burgundy",
                                                 "F Brest - Mid-Atlantic Ocean"));
    EXPECT_NE(driver.find("arrow A Paris - Burgundy"), nullptr);

    driver.click("cancel A Marseilles S A Paris - Burgundy");
    typeOrders(driver, "f bre-eng, a mar-narnia");
    driver.screenshot("120-orders");
    EXPECT_THAT(ordersShown(driver), ElementsAre("A Paris - Burgundy", "F Brest - English Channel"));
    EXPECT_EQ(textOf("order box"), "a mar-narnia");
    EXPECT_THAT(textOf("order faults"), HasSubstr("no province"));

    press(driver, "ready");
    EXPECT_EQ(textOf("sheet title"), "Some orders have not been given");
    driver.press(Qt::Key_Escape);
    press(driver, "cover");
    press(driver, "show germany");
    EXPECT_EQ(driver.find("arrow A Paris - Burgundy"), nullptr);
    EXPECT_THAT(ordersShown(driver), IsEmpty());
    EXPECT_EQ(textOf("order box"), "");

    press(driver, "ready");
    EXPECT_TRUE(driver.status().covered);
    press(driver, "show germany");
    press(driver, "unready");
    EXPECT_TRUE(driver.status().awaited.contains("germany"));
}

TEST_F(Window, ASandboxTakesAnyPositionShowsTheResultAndGoesBack) {
    driver.openScripted("module diplomacy\nscenario sandbox\nadd england army at lon\nadd england fleet at "
                        "nth\nadd germany army at par");
    driver.clickPlace("mao", Qt::RightButton);
    driver.click("choice Add a marker at Mid-Atlantic Ocean…");
    driver.click("choice Fleet…");
    driver.screenshot("121-markers");
    driver.click("choice Add Fleet (France) at Mid-Atlantic Ocean");
    driver.drag(driver.centreOfPlace("par"), driver.centreOfPlace("hol"));
    EXPECT_EQ(unitAt(driver, "hol"), "germany army");

    click(driver, {"lon", "bel", "nth", "Convoy", "lon", "bel", "hol", "bel", "mao", "spa"});
    driver.click("choice F Mid-Atlantic Ocean - Spain (sc)");
    press(driver, "ready");
    driver.screenshot("122-sandbox");
    EXPECT_EQ(unitAt(driver, "spa-sc"), "france fleet");
    EXPECT_EQ(textOf("remark on A Holland - Belgium"), "Kept out by A London, 1 against 1.");

    press(driver, "try again");
    click(driver, {"hol", "Hold"});
    press(driver, "ready");
    EXPECT_EQ(unitAt(driver, "bel"), "england army");
    EXPECT_THAT(driver.log(), testing::Not(HasSubstr("did it anyway")));
}

/// Five powers and the referee share the host's screen, and the Confederacy plays from another window.
class TwoYears : public testing::Test {
protected:
    void SetUp() override {
        host.openScripted("module war-in-north-america\nscenario standard");
        host.choose("players", "Invite…");
        for (const char* seat : {"United States", "Texas", "Mexico", "Native Federation", "Referee"})
            host.click(QString("pick ") + seat);
        host.click("pick On this computer");
        host.screenshot("123-invite");
        host.click("host");
        const auto link = [&] { return host.item("link csa").property("text").toString().toStdString(); };
        host.waitUntil("the link", [&] { return host.find("link csa") != nullptr && !link().empty(); });
        const std::string copied = link();
        host.click("close");
        guest = std::make_unique<Driver>(guestFolder);
        guest->click("join");
        guest->type(copied);
        guest->waitUntil("the table", [&] { return guest->status().apart; });
    }
    void TearDown() override {
        if (HasFailure() && guest) {
            host.screenshot("failed-host");
            guest->screenshot("failed-guest");
        }
    }

    Driver& as(const QString& seat) {
        host.waitUntil("the other window", [&] {
            return host.status().entry == guest->status().entry && !host.desk().game().busy() &&
                   !guest->desk().game().busy();
        });
        Driver& window = seat == "csa" ? *guest : host;
        window.activate();
        if (window.status().seatsAtScreen != QStringList{seat}) {
            if (!window.status().covered)
                press(window, "cover");
            press(window, "show " + seat);
        }
        return window;
    }
    void play(std::initializer_list<std::pair<const char*, const char*>> orders) {
        for (const auto& [seat, text] : orders) {
            Driver& window = as(seat);
            if (*text != '\0')
                typeOrders(window, text);
            EXPECT_EQ(window.item("order box").property("text").toString().toStdString(), "") << seat;
            press(window, "ready");
        }
    }

    TemporaryFolder hostFolder;
    TemporaryFolder guestFolder;
    Driver host{hostFolder};
    std::unique_ptr<Driver> guest;
};

TEST_F(TwoYears, OfWarInNorthAmericaWithOneSeatRemote) {
    as("referee").choose("players", "Propose Referee as referee");
    for (int asked = 0; asked < 2 && !as("csa").status().motion.isEmpty(); ++asked)
        guest->click("banner Accept");
    ASSERT_EQ(as("csa").status().referee, "referee");

    guest->choose("chat to", "Texas alone");
    guest->click("chat");
    guest->type("New Orleans is mine.");
    click(*guest, {"jackson", "new-orleans", "savannah", "florida", "richmond", "kentucky"});
    guest->screenshot("124-remote-orders");
    EXPECT_THAT(as("texas").log(), HasSubstr("New Orleans is mine."));
    EXPECT_THAT(ordersShown(host), IsEmpty());
    host.screenshot("125-private-message");
    EXPECT_THAT(as("usa").log(), testing::Not(HasSubstr("New Orleans is mine.")));
    play({{"csa", ""},
          {"usa",
           "F Boston - NYC, A Chicago - Missouri, A Cincinnati - Kentucky, F Philadelphia - Chesapeake"},
          {"canada", "F Montreal - Davis Strait, F Toronto - Great Lakes, A Winnipeg - Saskatchewan"},
          {"texas", "A Galveston - Indian Territory, A El Paso - Chihuahua, A San Antonio - Galveston"},
          {"mexico", "F Mexico City - Gulf of Tehuantepec, A Guadalajara - Mexico City, A Tampico - Durango"},
          {"native", "A Apache - Deseret, A Comanche - Kansas, A Sioux - Montana"}});
    as("csa").screenshot("126-spring-results");
    EXPECT_EQ(unitAt(*guest, "kentucky"), "");

    play({{"usa", "A Cincinnati - Kentucky, A Missouri S A Cincinnati - Kentucky"},
          {"canada", "F Davis Strait - Newfoundland"},
          {"texas", "A Galveston - New Orleans"},
          {"mexico", "F Gulf of Tehuantepec - Pacific, A Mexico City - Yucatan"},
          {"native", "A Deseret - California, A Montana - Spokane"},
          {"csa", "A Richmond - Kentucky"}});
    ASSERT_EQ(dateIn(as("csa")), "winter 1865");
    click(*guest, {"savannah", "Build F Savannah", "jackson", "Build A Jackson"});
    guest->screenshot("127-builds");
    play({{"csa", ""},
          {"usa", "A Chicago, A Cincinnati"},
          {"canada", "A Winnipeg, F Montreal sc"},
          {"texas", "A El Paso, A San Antonio"},
          {"mexico", "A Guadalajara"},
          {"native", "A Apache, A Comanche, A Sioux"}});

    ASSERT_EQ(dateIn(as("csa")), "spring 1866");
    play({{"usa", "A Kentucky - Richmond, F Chesapeake S A Kentucky - Richmond"},
          {"canada", "F Montreal - Davis Strait"},
          {"texas", "A Galveston - New Orleans"},
          {"mexico", "F Pacific - Cape Horn"},
          {"native", "A California - Oregon, A Spokane - Vancouver"},
          {"csa", "F Florida - Bahama Channel, A Jackson - Tennessee"}});
    ASSERT_EQ(dateIn(as("csa")), "spring-retreats 1866");
    click(*guest, {"richmond"});
    guest->screenshot("128-retreat");
    click(*guest, {"carolina"});
    play({{"csa", ""}});

    play({{"usa", "A Richmond H, F Chesapeake S A Richmond"},
          {"canada", "F Davis Strait - Atlantic"},
          {"texas", "A Galveston - New Orleans"},
          {"mexico", "F Cape Horn - Atlantic"},
          {"native", "A Vancouver - Alaska"},
          {"csa", "F Bahama Channel - Cuba, A Carolina - Richmond"}});
    as("referee").choose("overrule", "Change what came of an order…");
    host.click("more csa result A Carolina - Richmond");
    host.screenshot("129-referee");
    host.click("amend");
    ASSERT_EQ(dateIn(as("csa")), "autumn-retreats 1866");
    guest->screenshot("130-overridden");
    EXPECT_EQ(unitAt(*guest, "richmond"), "csa army");
    play({{"usa", "A Richmond - Kentucky"}});

    ASSERT_EQ(dateIn(as("csa")), "winter 1866");
    play({{"native", "F California"}, {"csa", "A Jackson"}});
    ASSERT_EQ(dateIn(as("csa")), "spring 1867");
    guest->screenshot("131-two-years");
    EXPECT_EQ(unitAt(*guest, "california"), "native fleet");
    EXPECT_THAT(verify(Session::open(builtLibrary(), hostFolder / "games/position.sandtable")).differences,
                IsEmpty());
}

} // namespace
} // namespace sandtable::test
