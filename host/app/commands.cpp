#include "commands.hpp"

#include "authoring/workshop.hpp"
#include "game/lessons.hpp"
#include "game/protocol.hpp"
#include "game/script.hpp"

#include "module/loader.hpp"
#include "table/json_values.hpp"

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
    Library library = Library::standard();
    library.faultNotes.clear(); // an author wants to see the fault again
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
    using Buffer = std::array<char, limits::requestBytes + 1>;
    const auto buffer = std::make_unique_for_overwrite<Buffer>();
    while (std::cin.getline(buffer->data(), std::ssize(*buffer)) || (!std::cin.eof() && !std::cin.bad())) {
        const std::string_view line(buffer->data(),
                                    static_cast<std::size_t>(std::cin.gcount() - (std::cin.good() ? 1 : 0)));
        if (std::cin.fail()) {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            std::cout << dumpJson({{"ok", false},
                                   {"error", fmt::format("A request may have at most {} MB.",
                                                         limits::requestBytes / limits::megabyte)}})
                      << '\n'
                      << std::flush;
        } else if (line.find_first_not_of(" \t\r") != std::string::npos) {
            std::cout << protocol.handle(line) << '\n' << std::flush;
        }
    }
    return Success;
}

ExitStatus fail(const std::exception& error, bool json) {
    const auto* broken = dynamic_cast<const BrokenModule*>(&error);
    if (json)
        printJson({{"ok", false},
                   {"error", error.what()},
                   {"errors", broken != nullptr ? problemsToJson(broken->problems()) : Json::array()}});
    else
        fmt::print(stderr, "{}{}\n", error.what(),
                   dynamic_cast<const DamagedGame*>(&error) != nullptr
                       ? " \"sandtable recover\" copies what can still be read."
                       : "");
    return dynamic_cast<const UsageError*>(&error) != nullptr ? WrongUsage : BadInput;
}

} // namespace sandtable::commands
