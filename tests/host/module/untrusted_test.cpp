#include "module/limits.hpp"
#include "support/vassal_module.hpp"

namespace sandtable::test {
namespace {

std::filesystem::path zipOf(const TemporaryFolder& folder, const FileTexts& files) {
    return vmod::writeZip(folder / "module.zip", files);
}

std::string repeated(const std::string& pattern, std::size_t times) {
    std::string text;
    for (std::size_t count = 0; count < times; ++count)
        text += fmt::format(fmt::runtime(pattern), count);
    return text;
}

TEST(UntrustedModule, AnArchiveWithAnEntryThatClimbsOutIsRefused) {
    const TemporaryFolder folder;
    for (const std::string name : {"../evil.xml", "art/../../evil", "/etc/evil", R"(..\evil)", R"(C:\evil)"})
        EXPECT_THAT([&] { openModuleFiles(zipOf(folder, {{"module.xml", moduleXml("")}, {name, "x"}})); },
                    failsWith('"' + name + "\" leads out of the archive"));
    EXPECT_EQ(
        loadModule(openModuleFiles(zipOf(folder, {{"module.xml", moduleXml("")}, {"a..b/..c", "x"}})))->id,
        "test");
}

TEST(UntrustedModule, EntitiesAreRefusedButAPlainDoctypeIsNot) {
    const auto withDoctype = [](const std::string& doctype) {
        return filesInMemory({{"module.xml", doctype + moduleXml("<description>&a;</description>")}});
    };
    for (const char* entity :
         {R"(<!ENTITY b "ha"><!ENTITY a "&b;&b;&b;">)", R"(<!ENTITY a SYSTEM "secret.txt">)"})
        EXPECT_THAT([&] { loadModule(withDoctype(fmt::format("<!DOCTYPE module [{}]>", entity))); },
                    failsWith("module.xml:1: The file declares XML entities"));
    EXPECT_EQ(loadModule(withDoctype("<!DOCTYPE module>"))->description, "&a;");
    // A game saved before they were refused still opens, with nothing expanded.
    EXPECT_EQ(
        loadModule(withDoctype(R"(<!DOCTYPE module [<!ENTITY a "ha">]>)"), Reader::GameFile)->description,
        "&a;");
}

TEST(UntrustedModule, ACircleOfIncludesIsNamedHoweverItsPathsAreSpelt) {
    const TemporaryFolder folder;
    folder.write("module.xml", moduleXml(R"(<include file="a.xml"/>)"));
    folder.write("a.xml", R"(<part><include file="b.xml"/></part>)");
    folder.write("b.xml", R"(<part><include file="./a.xml"/></part>)");
    EXPECT_THAT([&] { loadModule(openModuleFiles(folder.path())); },
                failsWith("b.xml:1: The includes go round in a circle: a.xml, b.xml, ./a.xml."));
}

TEST(UntrustedModule, TooMuchXmlIsRefusedBeforeItIsUnpackedOrParsed) {
    const TemporaryFolder folder;
    const std::string huge = moduleXml(std::string(limits::xmlBytes, ' '));
    EXPECT_THAT([&] { loadModule(filesInMemory({{"module.xml", huge}})); },
                failsWith("Keep to 32 MB in all"));
    EXPECT_THAT([&] { loadModule(openModuleFiles(zipOf(folder, {{"module.xml", huge}}))); },
                failsWith("larger than 32 MB"));
}

TEST(UntrustedModule, ALittleXmlThatWouldGrowHugeIsRefused) {
    const std::string essay(limits::megabyte, 'x');
    for (
        const std::string& body :
        {R"(<type id="t"/><pool id="p"/><setup id="s"><create type="t" at=")" + repeated("p ", 90'000) +
             "\"/></setup>" + repeated(R"(<scenario id="s{}" setup="s"/>)", 400),
         "<type id=\"t\">" + repeated(R"(<layer text="{}"/>)", 499) + "</type>" +
             repeated(R"(<type id="t{}" extends="t"/>)", 19'000),
         R"(<property id="note"/><group note=")" + essay + "\">" + repeated(R"(<pool id="p{}"/>)", 10'000) +
             "</group>",
         R"(<property id="note"/><type id="t" note=")" + essay +
             R"("/><board id="b" width="999" height="999"><square-grid columns="99" rows="99" spacing="9" x="5" y="5" type="t"/></board>)"})
        EXPECT_THAT([&] { moduleFrom(body); }, failsWith("would take more than 256 MB"))
            << body.substr(0, 40);
}

TEST(UntrustedModule, CountsPastTheirLimitsAreRefused) {
    EXPECT_THAT(
        [] {
            moduleFrom("<type id=\"t\">" + repeated("<layer text=\"{}\"/>", limits::layers + 1) + "</type>");
        },
        failsWith("too many layers in one type. Keep to 500."));
    EXPECT_THAT([] { moduleFrom(repeated("<type id=\"t{}\"/>", limits::types + 1)); },
                failsWith("too many types. Keep to 20000."));
    EXPECT_THAT(
        [] {
            moduleFrom(R"(<type id="t"/><pool id="p"/><scenario id="s"><create type="t" at=")" +
                       repeated("p ", limits::pieces + 1) + "\"/></scenario>");
        },
        failsWith("too many pieces in one set-up. Keep to 100000."));
    EXPECT_THAT(
        [] {
            moduleFrom(
                R"(<type id="t"/><board id="b" width="999" height="999"><square-grid columns="500" rows="500" spacing="1" x="1" y="1" type="t"/></board>)");
        },
        failsWith("too many places. Keep to 100000."));
}

} // namespace
} // namespace sandtable::test
