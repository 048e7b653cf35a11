#include "host/app/command_line.hpp"
#include "support/vassal_module.hpp"

// Each input is small or cheap to make, and would take gigabytes or hours if it were not refused.
namespace sandtable::test {
namespace {

using testing::HasSubstr;

class Limits : public CommandLine {
protected:
    Limits() { prefix = RESOURCE_CAP; }

    static std::string many(std::size_t count, const std::string& pattern) {
        std::string text;
        for (std::size_t number = 0; number < count; ++number)
            text += fmt::format(fmt::runtime(pattern), number);
        return text;
    }
    void expectRefused(const std::string& arguments, const std::string& words) const {
        const Result result = run(arguments);
        EXPECT_EQ(result.status, 1) << words;
        EXPECT_THAT(result.errors, HasSubstr(words));
    }
    void expectModuleRefused(const std::string& body, const std::string& words) const {
        folder.write("box/module.xml", moduleXml(body));
        expectRefused("check box", words);
    }
    static std::string grid(const std::string& attributes, const std::string& cells = "") {
        return fmt::format(
            R"(<type id="t"/><board id="b" width="9999" height="9999"><square-grid columns="300" rows="300" )"
            R"(spacing="9" x="5" y="5" type="t" {}>{}</square-grid></board>)",
            attributes, cells);
    }

    const std::string essay = std::string(limits::megabyte, 'x');
};

TEST_F(Limits, AModuleThatWouldGrowHuge) {
    const std::string words = "would take more than 256 MB";
    expectModuleRefused(grid("prefix=\"" + essay + '"'), words);
    expectModuleRefused(grid("", "<cell name=\"" + essay + "\" at=\"" + many(9000, "{} ") + "\"/>"), words);
    expectModuleRefused(
        R"(<type id="t" section=")" + essay + "\"/>" + many(9000, R"(<type id="t{}" extends="t"/>)"), words);
    expectModuleRefused(R"(<type id="t" faces=")" + many(9000, "f{} ") + "\"/>" +
                            many(9000, R"(<type id="t{}" extends="t"/>)"),
                        words);
}

TEST_F(Limits, AModuleWithAnErrorOnEveryLine) {
    expectModuleRefused(many(5000, R"(<pool id="pool{}"/>)") + R"(<type id="t"/>)" +
                            many(90'000, R"(<piece id="p{0}" type="t" pool="lost{0}"/>)"),
                        "That makes 200 errors");
}

TEST_F(Limits, AnArchiveThatUnpacksToTooMuch) {
    vmod::writeZip(folder / "box.zip", {{"module.xml", std::string(limits::xmlBytes + 1, ' ')}});
    expectRefused("check box.zip", "larger than 32 MB");
}

TEST_F(Limits, AGameFileThatIsTooLarge) {
    std::filesystem::resize_file(folder.write("a.sandtable", ""), limits::gameFileBytes + 1);
    expectRefused("log a.sandtable", "larger than 2048 MB");
    expectRefused("recover a.sandtable -o b.sandtable", "larger than 2048 MB");
}

TEST_F(Limits, ATurnFileOfTooManyValues) {
    vmod::writeZip(folder / "a.sandturn",
                   {{"turn.json", '[' + many(limits::jsonValues / 1000, many(1000, "{{{{}}}},")) + "0]"}});
    EXPECT_THAT(run("pipe", R"({"op":"open","file":"a.sandturn"})").out,
                HasSubstr("more than 10000000 values"));
}

TEST_F(Limits, ARequestThatIsTooLongOrTooDeepLeavesTheNextAlone) {
    const std::string out =
        run("pipe", std::string(limits::requestBytes + 1, 'x') + '\n' + std::string(1'000'000, '[') + '\n' +
                        R"({"op":"new","module":"mill-ford"})")
            .out;
    EXPECT_THAT(out, testing::ContainsRegex("at most 64 MB.*nested more than 32 deep.*\"ok\":true"));
}

TEST_F(Limits, AnEditOfTooManyChanges) {
    folder.write("box/module.xml", moduleXml(R"(<pool id="a"/><pool id="b"/><type id="t" pool="a"/>)" +
                                             many(500, R"(<piece id="p{}" type="t"/>)")));
    const std::string deals = many(
        2000,
        R"({{"edit":"deal","place":"a","to":["b"],"count":500}},{{"edit":"deal","place":"b","to":["a"],"count":500}},)");
    EXPECT_THAT(run("pipe", R"({"op":"new","module":"box"})"
                            "\n"
                            R"({"op":"edit","seat":"north","edit":"several","edits":[)" +
                                deals + R"({"edit":"moved"}]})")
                    .out,
                HasSubstr("more than 1000000 changes"));
}

TEST_F(Limits, VassalPrototypesThatDoubleWithEachParameter) {
    vassal::Texts parameters;
    for (int number = 0; number < 50; ++number)
        parameters.push_back(fmt::format("p{0}=$p{1}$$p{1}$", number, number + 1));
    const auto module = vmod::write(
        folder,
        vmod::prototype("P", {vmod::marker("M", "$p0$")}) +
            vmod::map(
                "Main",
                vmod::stackAt(9, 9, vmod::slot("A", {{{"prototype", "P", vassal::join(parameters, ',')}}}))));
    expectRefused("check " + module.filename().string(), "come to more than 256 MB");
}

TEST_F(Limits, AVassalSaveOfTooManyCommands) {
    const auto module = vmod::write(folder, vmod::map("Main", ""));
    vmod::writeZip(folder / "a.vsav", {{"savedGame", std::string(100 * limits::megabyte, '\x1B')}});
    EXPECT_THAT(
        run("pipe", fmt::format(R"({{"op":"open","file":"a.vsav","module":"{}"}})", module.string())).out,
        HasSubstr("more than 2000000 commands"));
}

} // namespace
} // namespace sandtable::test
