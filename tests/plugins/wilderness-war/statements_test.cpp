#include "support/support.hpp"

namespace sandtable::test {
namespace {

/// Every piece of quoted text in the plugin's source that looks like 6.72.
std::set<std::string> numbersCited() {
    std::set<std::string> numbers;
    for (const auto& file : std::filesystem::recursive_directory_iterator(PLUGIN_SOURCES "/wilderness-war")) {
        if (!file.is_regular_file() || file.path().filename() == "plugin.cpp") // which has its own version
            continue;
        const std::string source = readFile(file.path());
        for (std::size_t quote = 0; (quote = source.find('"', quote)) != std::string::npos;) {
            const std::size_t end = source.find_first_not_of("0123456789.", ++quote);
            if (const std::string text = source.substr(quote, end - quote);
                source[end] == '"' && text.size() > 2)
                numbers.insert(text);
        }
    }
    return numbers;
}

TEST(WildernessWar, EveryRuleThatThePluginCitesHasAStatement) {
    std::set<std::string> stated;
    const auto module = rulesOf("wilderness-war")->module();
    for (const RuleStatement& rule : module->statements)
        if (!rule.name.empty() && !rule.text.empty())
            stated.insert(rule.number);
    const std::set<std::string> cited = numbersCited();
    EXPECT_THAT(cited, testing::IsSupersetOf({"2.0", "6.724", "13.23"}));
    for (const std::string& number : cited)
        EXPECT_TRUE(stated.contains(number)) << number;
}

} // namespace
} // namespace sandtable::test
