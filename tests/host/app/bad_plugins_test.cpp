#include "host/app/command_line.hpp"

#include "table/json_values.hpp"

namespace sandtable::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr auto begin = R"({"op":"new","module":"box","file":"a.sandtable"})";
constexpr auto reopen = R"({"op":"open","file":"a.sandtable"})";
constexpr auto add = R"({"op":"act","seat":"north","verb":"add"})";
constexpr auto peek = R"({"op":"act","seat":"north","verb":"peek"})";
constexpr auto view = R"({"op":"view","seat":"north"})";

class BadPlugin : public CommandLine {
protected:
    void install(const std::string& plugin) {
        folder.write("box/module.xml", moduleXml(smallGameXml(), R"(plugin="bad")"));
        fs::create_directories(folder / "sandtable/plugins");
        fs::copy(builtLibrary().pluginFolders.back() / (plugin + ".so"), folder / "sandtable/plugins/bad.so",
                 fs::copy_options::overwrite_existing);
    }
    void SetUp() override { install("wayward"); }

    /// The replies that came, with the plugin at fault in this way.
    std::vector<Json> ask(const std::string& fault, const std::vector<std::string>& requests,
                          int patience = 30) {
        prefix = fmt::format("WAYWARD={} SANDTABLE_PLUGIN_SECONDS={}", fault, patience);
        last = run("pipe", joinWords(requests, "\n"));
        std::vector<Json> replies;
        std::istringstream lines(last.out);
        for (std::string line; std::getline(lines, line);)
            replies.push_back(parseJson(line));
        return replies;
    }

    void expectSetAside(const std::string& fault, const std::string& words, int patience = 30) {
        EXPECT_THAT(ask(fault, {begin, add, add, peek, add}, patience), testing::SizeIs(3));
        EXPECT_NE(last.status, 0);
        EXPECT_THAT(last.errors, HasSubstr("The rules plugin \"bad\" " + words));

        const auto replies =
            ask(fault,
                {reopen, R"({"op":"edit","seat":"north","edit":"move","piece":"guard","to":"east"})", view});
        EXPECT_EQ(replies.at(1)["ok"], true);
        EXPECT_EQ(replies.at(2)["mode"], "manual");
        EXPECT_EQ(replies.at(2)["tracks"]["score"], 2);
        EXPECT_THAT(replies.at(2)["notice"], HasSubstr(words + " in this game"));
    }

    Result last;
};

TEST_F(BadPlugin, OneThatCannotBeUsedIsRefusedAndTheTableIsManual) {
    const auto expectRefused = [&](const std::string& fault, const char* words) {
        const Json reply = ask(fault, {R"({"op":"new","module":"box"})"}).at(0);
        EXPECT_EQ(reply["mode"], "manual") << words;
        EXPECT_THAT(reply["notice"], HasSubstr(words));
    };
    expectRefused("no-apply", "leaves out part of the plugin contract");
    expectRefused("hollow-extension", "leaves out part of an extension");
    expectRefused("nameless-verb", "a verb with no id");
    expectRefused("aimless-verb", "of no known kind");
    install("future");
    expectRefused("", "built for version 999");
    install("doorless");
    expectRefused("", "is not a Sandtable plugin");
    folder.write("sandtable/plugins/bad.so", "no library");
    expectRefused("", "cannot be loaded");
}

TEST_F(BadPlugin, NonsenseAboutThePositionIsToldAndTheTableStaysInView) {
    ask("", {begin, add});
    for (const char* fault : {"unknown-seat", "unknown-verb", "unknown-target"}) {
        const Json seen = ask(fault, {reopen, view}).at(1);
        EXPECT_THAT(seen["notice"], HasSubstr("The rules plugin failed")) << fault;
        EXPECT_EQ(seen["tracks"]["score"], 1) << fault;
    }
}

TEST_F(BadPlugin, NonsenseInAnActionDiscardsIt) {
    ask("", {begin, add});
    for (const auto& [fault, words] : {std::pair{"null-message", "null pointer"},
                                       {"unknown-piece", "no piece number 4242"},
                                       {"impossible-die", "a question that has no answer"}}) {
        const auto replies = ask(fault, {reopen, peek, view});
        EXPECT_THAT(replies.at(1)["error"], HasSubstr(words));
        EXPECT_EQ(replies.at(2)["tracks"]["score"], 1) << fault;
    }
}

TEST_F(BadPlugin, AfterACrashTheGameReopensAsAManualTable) {
    expectSetAside("crash", "crashed");
}

TEST_F(BadPlugin, SoItDoesAfterTheStackRunsOut) {
    expectSetAside("overflow", "crashed");
}

TEST_F(BadPlugin, SoItDoesAfterAHang) {
    expectSetAside("hang", "stopped answering", 3);
}

TEST_F(BadPlugin, SoItDoesIfTheUserEndsTheHungProgramFirst) {
    ask("", {begin});
    prefix = "WAYWARD=hang SANDTABLE_PLUGIN_SECONDS=9 timeout --signal=KILL 7";
    EXPECT_EQ(run("pipe", joinWords({reopen, peek}, "\n")).status, 128 + SIGKILL);
    EXPECT_THAT(ask("hang", {reopen}).at(0)["notice"], HasSubstr("stopped answering"));
}

TEST_F(BadPlugin, OneThatIsOnlySlowIsKept) {
    EXPECT_EQ(ask("slow", {begin, peek}, 4).at(1)["ok"], true);
    EXPECT_EQ(ask("", {reopen}).at(0)["mode"], "enforced");
}

TEST_F(BadPlugin, ItIsSetAsideForThatGameAloneAndOnlyUntilItIsRetriedOrReplaced) {
    ask("crash", {begin, peek});
    EXPECT_EQ(ask("", {R"({"op":"new","module":"box"})"}).at(0)["mode"], "enforced");
    EXPECT_EQ(ask("", {reopen}).at(0)["mode"], "manual");
    EXPECT_EQ(ask("crash", {R"({"op":"open","file":"a.sandtable","retry_rules":true})", peek}).at(0)["mode"],
              "enforced");
    EXPECT_EQ(ask("", {reopen}).at(0)["mode"], "manual");
    install("counting");
    EXPECT_EQ(ask("", {reopen}).at(0)["mode"], "enforced");
}

TEST_F(BadPlugin, OneThatCrashesOnItsModuleSpoilsTheListOfModulesOnlyOnce) {
    const std::string list = R"({"op":"modules","also":["box"]})";
    EXPECT_THAT(ask("crash-on-opening", {list}), testing::IsEmpty());
    const auto replies = ask("crash-on-opening", {list, begin});
    EXPECT_EQ(replies.at(0)["ok"], true);
    EXPECT_THAT(replies.at(1)["notice"], HasSubstr("crashed on this module"));
}

} // namespace
} // namespace sandtable::test
