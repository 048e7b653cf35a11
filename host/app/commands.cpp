#include "commands.hpp"

#include "authoring/workshop.hpp"
#include "game/lessons.hpp"
#include "game/protocol.hpp"
#include "game/script.hpp"

#include "module/loader.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace sandtable::commands {
namespace {

void printJson(const Json& json) {
    fmt::print("{}\n", dumpJson(json));
}

Json problemsToJson(const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const auto& [origin, message, remedy] : problems)
        list.push_back(
            {{"file", origin.file}, {"line", origin.line}, {"message", message}, {"remedy", remedy}});
    return list;
}

} // namespace

ExitStatus check(const std::string& module, bool json) {
    const Library library = Library::standard();
    const auto loaded = loadModule(library.filesOf(module));
    std::vector<std::string> warnings = loaded->warnings;
    if (const std::string excuse = library.rulesIfInstalled(loaded).excuse; !excuse.empty())
        warnings.push_back(fmt::format("{} Games will open as a manual table.", excuse));
    checkGuide(library, module, loaded);

    if (json) {
        printJson({{"ok", true},
                   {"module", loaded->id},
                   {"errors", Json::array()},
                   {"warnings", warnings},
                   {"unsupported", loaded->unsupported},
                   {"boards", loaded->boards.size()},
                   {"places", loaded->places.size()},
                   {"links", loaded->links.size()},
                   {"pieces", loaded->pieces.size()},
                   {"scenarios", loaded->scenarios.size()}});
        return Success;
    }
    for (const std::string& warning : warnings)
        fmt::print(stderr, "Warning: {}\n", warning);
    if (!loaded->unsupported.empty())
        fmt::print("Not supported: {}.\n", joinWords(loaded->unsupported, "; "));
    fmt::print("{} has no errors. Places: {}; links: {}; pieces: {}; scenarios: {}.\n", loaded->name,
               loaded->places.size(), loaded->links.size(), loaded->pieces.size(), loaded->scenarios.size());
    return Success;
}

ExitStatus run(const std::string& script, const std::string& gameFile) {
    const ScriptOutcome outcome = runScript(Library::standard(), script, gameFile);
    fmt::print("{}: ran to the end; expectations met: {}.\n", script, outcome.expectations);
    return Success;
}

ExitStatus pipe() {
    std::ios::sync_with_stdio(false);
    Protocol protocol(Library::standard());
    addWorkshop(protocol);
    for (std::string line; std::getline(std::cin, line);)
        if (line.find_first_not_of(" \t\r") != std::string::npos)
            std::cout << protocol.handle(line) << '\n' << std::flush;
    return Success;
}

ExitStatus fail(const std::exception& error, bool json) {
    const auto* broken = dynamic_cast<const BrokenModule*>(&error);
    if (json)
        printJson({{"ok", false},
                   {"error", error.what()},
                   {"errors", broken != nullptr ? problemsToJson(broken->problems()) : Json::array()}});
    else
        fmt::print(stderr, "{}\n", error.what());
    return dynamic_cast<const UsageError*>(&error) != nullptr ? WrongUsage : BadInput;
}

} // namespace sandtable::commands
