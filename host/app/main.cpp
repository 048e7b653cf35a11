#include "commands.hpp"
#include "module/error.hpp"
#include "platform/system.hpp"
#include "ui/window.hpp"

#include <CLI/CLI.hpp>

namespace {

using namespace sandtable;

int openWindow([[maybe_unused]] char* programName, [[maybe_unused]] const std::string& gameOrModule) {
#ifdef SANDTABLE_WINDOW
    if (!platform::hasDisplay())
        throw Error(
            "There is no display to open the window on. For what works without one, see sandtable --help.");
    return ui::runWindow(programName, gameOrModule);
#else
    throw Error("This build has no window. For what it can do, see sandtable --help.");
#endif
}

int drawTable([[maybe_unused]] char* programName, [[maybe_unused]] const ui::RenderOptions& options) {
#ifdef SANDTABLE_WINDOW
    ui::render(programName, options);
    return commands::Success;
#else
    throw Error("This build has no window, so it cannot draw.");
#endif
}

CLI::App* addRender(CLI::App& app, ui::RenderOptions& options) {
    CLI::App* render = app.add_subcommand("render", "Draw a game's board and pieces");
    render->add_option("GAME", options.game, "A .sandtable file")->required();
    render->add_option("-o,--output", options.output, "The .png file to write")->required();
    render->add_option("--width", options.width, "In pixels; the board's own if left out")
        ->check(CLI::Range(16, 30'000));
    render->add_option("--board", options.board, "Its id; the module's first if left out");
    render->add_option("--seat", options.seat, "Show what only this seat can see");
    render->add_option("--entry", options.entry, "Draw the table as it was after this entry")
        ->check(CLI::PositiveNumber);
    render->add_flag("--scans", options.scans, "Use your scans of the printed game");
    return render;
}

int runCommand(int argc, char** argv, bool& json) {
    constexpr auto moduleHelp = "An installed module's id, a folder or an archive";
    constexpr auto jsonHelp = "Print one JSON object";
    std::string subject;
    std::string gameFile;
    std::string seat;
    std::string htmlFile;
    commands::SelfPlayOptions selfPlayOptions;
    ui::RenderOptions renderOptions;

    CLI::App app("Sandtable, a host for board wargames. With no subcommand, it opens the window.",
                 "sandtable");
    app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    app.require_subcommand(0, 1);
    app.add_option("GAME-OR-MODULE", subject, "A .sandtable file to open, or a module to start a game of");

    CLI::App* check = app.add_subcommand("check", "Validate a module");
    check->add_option("MODULE", subject, moduleHelp)->required();
    check->add_flag("--json", json, jsonHelp);

    CLI::App* run = app.add_subcommand("run", "Play a script");
    run->add_option("SCRIPT", subject, "Position, dice, actions and expectations")->required();
    run->add_option("-o,--output", gameFile, "Save the game to this new file");

    CLI::App* log = app.add_subcommand("log", "Print a game's story");
    log->add_option("GAME", subject, "A .sandtable file")->required();
    log->add_option("--seat", seat,
                    "Add what only this seat knows; once the game is over, nothing is hidden");
    log->add_option("-o,--html", htmlFile, "Write the story to this file, as an HTML page");

    CLI::App* verify = app.add_subcommand(
        "verify", "Re-run a game under the rules, and list each override, rewind and difference");
    verify->add_option("GAME", subject, "A .sandtable file")->required();
    verify->add_flag("--json", json, jsonHelp);

    const CLI::App* drawing = addRender(app, renderOptions);

    CLI::App* selfPlay =
        app.add_subcommand("selfplay", "Play whole games under the rules, checking each step");
    selfPlay->add_option("MODULE", selfPlayOptions.module, moduleHelp)->required();
    selfPlay->add_option("--scenario", selfPlayOptions.scenario, "Its id; the module's first if left out");
    selfPlay->add_option("--games", selfPlayOptions.games, "How many")
        ->check(CLI::Range(1, 1'000'000'000))
        ->capture_default_str();
    selfPlay->add_option("--seed", selfPlayOptions.seed, "Of the first game; each next adds 1")
        ->capture_default_str();
    selfPlay->add_option("--player", selfPlayOptions.players, "SEAT=random or SEAT=purposeful")
        ->allow_extra_args(false);
    selfPlay->add_option("--option", selfPlayOptions.options, "One of the module's options, on in every game")
        ->allow_extra_args(false);
    selfPlay->add_flag("--mixed", selfPlayOptions.mixed,
                       "Each game draws further options, and its scenario unless one is given");
    selfPlay->add_flag("--fast", selfPlayOptions.fast, "Check nothing");
    selfPlay->add_flag("--json", json, jsonHelp);

    const CLI::App* pipe = app.add_subcommand("pipe", "Speak the JSON protocol on standard input and output");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? commands::Success : commands::WrongUsage;
    }
    if (check->parsed())
        return commands::check(subject, json);
    if (run->parsed())
        return commands::run(subject, gameFile);
    if (log->parsed())
        return commands::log(subject, seat, htmlFile);
    if (verify->parsed())
        return commands::verify(subject, json);
    if (drawing->parsed())
        return drawTable(*argv, renderOptions);
    if (selfPlay->parsed())
        return commands::selfPlay(selfPlayOptions, json);
    return pipe->parsed() ? commands::pipe() : openWindow(*argv, subject);
}

} // namespace

int main(int argc, char** argv) {
    bool json = false;
    try {
        return runCommand(argc, argv, json);
    } catch (const std::exception& error) {
        return commands::fail(error, json);
    }
}
