#include "commands.hpp"

#include "game/protocol.hpp"
#include "game/script.hpp"
#include "game/selfplay.hpp"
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

void choosePlayers(SelfPlay& plan, const Module& module, const std::vector<std::string>& choices) {
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.find('=');
        if (equals == std::string::npos || choice.substr(equals + 1) != "random")
            throw UsageError(fmt::format("--player {}: write SEAT=random.", choice));
        plan.players[module.seats.require(choice.substr(0, equals))] = playAtRandom;
    }
}

void printReport(const SelfPlayReport& report) {
    for (const std::string& failure : report.failures)
        fmt::print("Failed: {}\n", failure);
    fmt::print("{} of {} games finished: {} actions in {:.1f} s.\n", report.finished, report.games,
               report.actions, report.seconds);
    for (const auto& [seat, wins] : report.wins)
        fmt::print("{} won {}. ", seat, wins);
    fmt::print("{} drawn.\n", report.draws);
}

} // namespace

ExitStatus check(const std::string& module, bool json) {
    const Library library = Library::standard();
    const auto loaded = loadModule(openModuleFiles(library.locate(module)));
    std::vector<std::string> warnings;
    try {
        library.rulesFor(loaded);
    } catch (const BrokenModule&) {
        throw;
    } catch (const Error& error) {
        warnings.push_back(fmt::format("{} Games will open as a manual table.", error.what()));
    }

    if (json) {
        printJson({{"ok", true},
                   {"module", loaded->id},
                   {"errors", Json::array()},
                   {"warnings", warnings},
                   {"boards", loaded->boards.size()},
                   {"places", loaded->places.size()},
                   {"links", loaded->links.size()},
                   {"pieces", loaded->pieces.size()},
                   {"scenarios", loaded->scenarios.size()}});
        return Success;
    }
    for (const std::string& warning : warnings)
        fmt::print(stderr, "Warning: {}\n", warning);
    fmt::print("{} has no errors. Places: {}; links: {}; pieces: {}; scenarios: {}.\n", loaded->name,
               loaded->places.size(), loaded->links.size(), loaded->pieces.size(), loaded->scenarios.size());
    return Success;
}

ExitStatus run(const std::string& script, const std::string& gameFile) {
    const ScriptOutcome outcome = runScript(Library::standard(), script, gameFile);
    fmt::print("{}: ran to the end; expectations met: {}.\n", script, outcome.expectations);
    return Success;
}

ExitStatus log(const std::string& gameFile) {
    // The story needs no rules, so no plugin is loaded.
    const Session session = Session::open(Library{}, gameFile);
    for (const auto& [entry, line] : session.log({})) {
        const std::string rule = line.rule.empty() ? "" : fmt::format(" [{}]", line.rule);
        if (line.style == Event::Style::Heading)
            fmt::print("{}{}{}\n", entry == 1 ? "" : "\n", line.text, rule);
        else
            fmt::print("  {}{}{}\n", line.style == Event::Style::Override ? "Override: " : "", line.text,
                       rule);
    }
    return Success;
}

ExitStatus selfPlay(const SelfPlayOptions& options, bool json) {
    const Library library = Library::standard();
    const auto module = loadModule(openModuleFiles(library.locate(options.module)));
    const auto rules = library.rulesFor(module);
    if (!rules)
        throw Error("{} has no rules plugin, so it cannot play itself.", module->name);

    SelfPlay plan{.games = options.games, .seed = options.seed, .checked = !options.fast};
    if (!options.scenario.empty())
        plan.scenario = module->scenarios.require(options.scenario);
    choosePlayers(plan, *module, options.players);
    if (platform::errorsGoToTerminal())
        plan.progress = [&](int played) {
            fmt::print(stderr, "\rGame {} of {}{}", played, options.games,
                       played == options.games ? "\n" : "");
        };

    const SelfPlayReport report = sandtable::selfPlay(*rules, plan);
    if (json)
        printJson({{"games", report.games},
                   {"finished", report.finished},
                   {"failures", report.failures.size()},
                   {"failure_details", report.failures},
                   {"actions", report.actions},
                   {"seconds", report.seconds},
                   {"wins", report.wins},
                   {"draws", report.draws},
                   {"reloads", report.reloads},
                   {"discards", report.discards},
                   {"verbs", report.verbs}});
    else
        printReport(report);
    return report.failures.empty() ? Success : BadInput;
}

ExitStatus pipe() {
    std::ios::sync_with_stdio(false);
    Protocol protocol(Library::standard());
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
