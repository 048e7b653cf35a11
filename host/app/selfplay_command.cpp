#include "commands.hpp"
#include "game/computer.hpp"
#include "game/library.hpp"
#include "game/selfplay.hpp"
#include "module/loader.hpp"
#include "table/json_values.hpp"

namespace sandtable::commands {
namespace {

Player playerFor(const std::string& choice, const Rules& rules, Thinking thinking) {
    const std::size_t equals = choice.find('=');
    const std::string kind = equals != std::string::npos ? choice.substr(equals + 1) : "";
    if (kind == "random")
        return playAtRandom;
    if (kind == "purposeful") {
        if (!rules.hasPurpose())
            throw Error("The rules of {} have no purposeful player.", rules.module()->name);
        return playPurposefully;
    }
    for (const Level level : {Level::Easy, Level::Normal, Level::Hard})
        if (kind == "computer:" + idOf(level) || (kind == "computer" && level == Level::Normal)) {
            if (const char* excuse = whyNoComputer(&rules))
                throw Error("{}", excuse);
            thinking.level = level;
            return ComputerPlayer(std::move(thinking));
        }
    throw UsageError(fmt::format("--player {}: write SEAT=random, SEAT=purposeful, SEAT=computer, "
                                 "SEAT=computer:easy or SEAT=computer:hard.",
                                 choice));
}

SelfPlay planFor(const SelfPlayOptions& options, const Rules& rules, Progress& progress) {
    const Module& module = *rules.module();
    SelfPlay plan{.mixedOptions = options.mixed,
                  .games = options.games,
                  .seed = options.seed,
                  .checked = !options.fast};
    if (!options.scenario.empty())
        plan.scenario = module.scenarios.require(options.scenario);
    else if (options.mixed)
        plan.scenario = ScenarioId::None;
    for (const std::string& option : options.options)
        plan.options.push_back(module.options.require(option));
    for (const std::string& choice : options.players) {
        Player player = playerFor(
            choice, rules, {.effort = options.effort, .threads = options.threads, .progress = &progress});
        plan.players[module.seats.require(choice.substr(0, choice.find('=')))] = std::move(player);
    }
    if (platform::errorsGoToTerminal())
        plan.progress = [games = options.games](int played) {
            fmt::print(stderr, "\rGame {} of {}{}", played, games, played == games ? "\n" : "");
        };
    return plan;
}

void printReached(const std::string& group, const std::map<std::string, std::int64_t>& counts) {
    constexpr std::size_t columns = 3;
    const auto reached = std::ranges::count_if(counts, [](const auto& count) { return count.second > 0; });
    fmt::print("\nReached {} of {} {}:\n", reached, counts.size(), group);
    std::size_t printed = 0;
    for (const auto& [id, count] : counts) {
        ++printed;
        const bool endsLine = printed % columns == 0 || printed == counts.size();
        fmt::print("{:>9} {:<{}}{}", count, id, endsLine ? 0 : 25, endsLine ? "\n" : "");
    }
}

void printReport(const SelfPlayReport& report, std::int64_t positions) {
    for (const std::string& failure : report.failures)
        fmt::print("Failed: {}\n", failure);
    fmt::print("{} of {} games finished: {} actions in {:.1f} s.\n", report.finished, report.games,
               report.actions, report.seconds);
    for (const auto& [seat, wins] : report.wins)
        fmt::print("{} won {}. ", seat, wins);
    fmt::print("{} drawn.\n", report.draws);
    if (positions > 0)
        fmt::print("The computer judged {} positions.\n", positions);
    for (const auto& [group, counts] : report.reached)
        printReached(group, counts);
}

Json reportToJson(const SelfPlayReport& report, std::int64_t positions) {
    return {{"games", report.games},
            {"finished", report.finished},
            {"failures", report.failures.size()},
            {"failure_details", report.failures},
            {"actions", report.actions},
            {"positions", positions},
            {"seconds", report.seconds},
            {"wins", report.wins},
            {"draws", report.draws},
            {"reloads", report.reloads},
            {"discards", report.discards},
            {"verbs", report.verbs},
            {"reached", report.reached},
            {"scenarios", report.scenarios},
            {"options", report.options}};
}

} // namespace

ExitStatus selfPlay(const SelfPlayOptions& options, bool json) {
    Library library = Library::standard();
    library.faultNotes.clear(); // an author wants to see the fault again
    const auto module = loadModule(library.filesOf(options.module));
    const auto rules = library.rulesFor(module);
    if (!rules)
        throw Error("{} has no rules plugin, so it cannot play itself.", module->name);
    if (rules->hasMenus())
        throw Error("{} is played by commands and has no sequence of play, so it cannot play itself.",
                    module->name);

    Progress progress;
    const SelfPlayReport report = sandtable::selfPlay(*rules, planFor(options, *rules, progress));
    if (json)
        fmt::print("{}\n", dumpJson(reportToJson(report, progress.positions)));
    else
        printReport(report, progress.positions);
    return report.failures.empty() ? Success : BadInput;
}

} // namespace sandtable::commands
