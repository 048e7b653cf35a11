#include "commands.hpp"
#include "module/error.hpp"
#include "net/serve.hpp"
#include "platform/system.hpp"
#include "platform/watch.hpp"
#include "ui/window.hpp"

#include <CLI/CLI.hpp>

#include <span>

namespace {

using namespace sandtable;

constexpr auto moduleHelp = "An installed module's id, a folder or an archive";

int openWindow([[maybe_unused]] char* programName, [[maybe_unused]] const ui::Opening& opening) {
#ifdef SANDTABLE_WINDOW
    if (!platform::hasDisplay())
        throw Error(
            "There is no display to open the window on. For what works without one, see sandtable --help.");
    platform::Watch::restartWith({}, true);
    return ui::runWindow(programName, opening);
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

PictureTools pictureTools([[maybe_unused]] char* programName) {
#ifdef SANDTABLE_WINDOW
    return ui::pictureTools(programName);
#else
    const auto lacking = [] { return Error("This build has no window, so it cannot read pictures."); };
    return {[=](const auto&) -> PictureSize { throw lacking(); },
            [=](const auto&, const auto&) -> std::vector<std::string> { throw lacking(); }};
#endif
}

CLI::App* addNewModule(CLI::App& app, NewModule& wanted) {
    CLI::App* command =
        app.add_subcommand("new-module", "Make a module from a map picture, a grid and counters");
    command->add_option("FOLDER", wanted.folder, "To be created; its name is the module's id")->required();
    command->add_option("--name", wanted.name, "The game's title");
    command->add_option("--map", wanted.map, "A PNG, JPEG or SVG; a blank board if left out");
    command->add_option("--grid", wanted.grid,
                        "hex, pointed-hex or square, with its columns and rows: hex:30x20");
    command
        ->add_option("--counters", wanted.counters,
                     "A CSV list or a picture of a sheet; SIDE=FILE if all are one side's")
        ->allow_extra_args(false);
    command->add_option("--sheet", wanted.sheet, "The columns and rows of counters on each sheet: 10x6");
    command->add_option("--backs", wanted.backs, "A picture of the back of each sheet")
        ->allow_extra_args(false);
    command->add_option("--margin", wanted.margin, "Pixels round the counters of a sheet")
        ->check(CLI::Range(0, 10'000));
    command->add_option("--gutter", wanted.gutter, "Pixels between them")->check(CLI::Range(0, 10'000));
    command->add_option("--counter-size", wanted.counterSize, "A counter's width, in pixels of the map")
        ->check(CLI::Range(8, 2000));
    command->add_option("--sides", wanted.sides, "Their names, with commas between")
        ->delimiter(',')
        ->allow_extra_args(false);
    return command;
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

CLI::App* addSelfPlay(CLI::App& app, commands::SelfPlayOptions& options) {
    CLI::App* selfPlay =
        app.add_subcommand("selfplay", "Play whole games under the rules, checking each step");
    selfPlay->add_option("MODULE", options.module, moduleHelp)->required();
    selfPlay->add_option("--scenario", options.scenario, "Its id; the module's first if left out");
    selfPlay->add_option("--games", options.games, "How many")
        ->check(CLI::Range(1, 1'000'000'000))
        ->capture_default_str();
    selfPlay->add_option("--seed", options.seed, "Of the first game; each next adds 1")
        ->capture_default_str();
    selfPlay
        ->add_option("--player", options.players,
                     "SEAT=random, SEAT=purposeful, or SEAT=computer[:easy|normal|hard]")
        ->allow_extra_args(false);
    selfPlay->add_option("--effort", options.effort, "The computer's share of its usual work, such as 0.01")
        ->check(CLI::Range(0.0001, 100.0));
    selfPlay->add_option("--threads", options.threads, "For the computer; one for each core if left out")
        ->check(CLI::Range(1, 256));
    selfPlay->add_option("--option", options.options, "One of the module's options, on in every game")
        ->allow_extra_args(false);
    selfPlay->add_flag("--mixed", options.mixed,
                       "Each game draws further options, and its scenario unless one is given");
    selfPlay->add_flag("--fast", options.fast, "Check nothing");
    return selfPlay;
}

/// How a server is reached, which its links must say too.
void addReach(CLI::App& command, net::Hosting& hosting) {
    command
        .add_option("--listen", hosting.listen,
                    "An IP address of this computer, or \"any\". Beyond loopback, TLS is used")
        ->capture_default_str();
    command.add_option("--port", hosting.port, "0 for any that is free")
        ->check(CLI::Range(0, 65'535))
        ->capture_default_str();
    command.add_option("--address", hosting.address,
                       "The name or IP address by which players reach the server");
    command.add_flag("--tls", hosting.tlsOnLoopback, "Use TLS on loopback too");
    CLI::Option* certificate =
        command.add_option("--certificate", hosting.certificate, "A PEM file; a self-made one if left out");
    command.add_option("--key", hosting.key, "Its private key, if that is in another file")
        ->needs(certificate);
}

CLI::App* addServe(CLI::App& app, net::Hosting& hosting) {
    CLI::App* serve = app.add_subcommand("serve", "Host games for players elsewhere");
    serve->add_option("GAMES", hosting.games,
                      "Game files, and folders of them; your saved games if left out");
    addReach(*serve, hosting);
    serve->add_option("--notify", hosting.notify, "A command to run when a player who is away is awaited");
    return serve;
}

CLI::App* addInvite(CLI::App& app, net::Invitation& invitation, net::Hosting& hosting) {
    CLI::App* invite = app.add_subcommand("invite", "Make or replace the links to a game that is served");
    invite->add_option("GAME", invitation.game, "A .sandtable file")->required();
    invite->add_option("--seat", invitation.seats, "Replace its link; with commas, one link for several")
        ->allow_extra_args(false);
    invite->add_flag("--spectators", invitation.spectators, "Make or replace the link for watching");
    CLI::Option* module =
        invite->add_option("--new", invitation.module, "Begin the game first, with this module");
    invite->add_option("--scenario", invitation.scenario, "Of the new game")->needs(module);
    invite->add_option("--option", invitation.options, "Of the new game")
        ->allow_extra_args(false)
        ->needs(module);
    addReach(*invite, hosting);
    return invite;
}

int serveGames(std::span<char*> commandLine, net::Hosting hosting) {
    platform::Watch::restartWith({commandLine.begin() + 1, commandLine.end()}, false);
    if (hosting.games.empty())
        std::filesystem::create_directories(hosting.games.emplace_back(platform::userDataFolder() / "games"));
    return net::serve(commandLine.front(), hosting);
}

int runCommand(int argc, char** argv, bool& json) {
    constexpr auto jsonHelp = "Print one JSON object";
    std::string subject;
    std::string gameFile;
    std::string seat;
    std::string htmlFile;
    commands::SelfPlayOptions selfPlayOptions;
    ui::RenderOptions renderOptions;
    NewModule newModule;
    std::string archive;
    std::string scenario;
    std::string saveModule;
    std::string folder;
    net::Hosting hosting;
    net::Invitation invitation;

    CLI::App app("Sandtable, a host for board wargames. With no subcommand, it opens the window.",
                 "sandtable");
    app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    app.require_subcommand(0, 1);
    app.add_option("GAME-OR-MODULE", subject,
                   "A .sandtable, .sandturn, .vsav or .vlog file to open, a link to join, or a module or a "
                   ".vmod to start a game of");
    app.add_option("--module", saveModule,
                   "The .vmod of a .vsav or a .vlog, if it is not in the same folder");
    app.add_option("--scenario", scenario, "Start a game of the module at once, with this scenario");

    CLI::App* check = app.add_subcommand("check", "Validate a module");
    check->add_option("MODULE", subject, moduleHelp)->required();
    check->add_flag("--json", json, jsonHelp);

    const CLI::App* create = addNewModule(app, newModule);

    CLI::App* edit = app.add_subcommand("edit", "Work on a module in the window, which follows its files");
    edit->add_option("MODULE", subject, "A module's folder, or an installed module's id")->required();
    edit->add_option("--scenario", scenario, "Its id; the module's first if left out");

    CLI::App* pack = app.add_subcommand("pack", "Check a module, and zip it to be passed on");
    pack->add_option("MODULE", subject, "A module's folder, or an installed module's id")->required();
    pack->add_option("-o,--output", archive, "The archive to write; ID.zip if left out");

    CLI::App* importing = app.add_subcommand("import", "Convert a VASSAL module into a folder to build on");
    importing->add_option("FILE", subject, "A .vmod")->required();
    importing->add_option("-o,--output", folder, "The folder to create")->required();
    importing->add_flag("--json", json, jsonHelp);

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

    CLI::App* recover =
        app.add_subcommand("recover", "Copy all that can be read of a damaged game to a new file");
    recover->add_option("GAME", subject, "A .sandtable file, which is left as it is")->required();
    recover->add_option("-o,--output", gameFile, "The new file")->required();

    const CLI::App* drawing = addRender(app, renderOptions);

    CLI::App* selfPlay = addSelfPlay(app, selfPlayOptions);
    selfPlay->add_flag("--json", json, jsonHelp);

    const CLI::App* serving = addServe(app, hosting);

    CLI::App* invite = addInvite(app, invitation, hosting);
    invite->add_flag("--json", json, jsonHelp);

    const CLI::App* pipe = app.add_subcommand("pipe", "Speak the JSON protocol on standard input and output");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? commands::Success : commands::WrongUsage;
    }
    if (check->parsed())
        return commands::check(subject, json);
    if (create->parsed())
        return commands::newModule(newModule, pictureTools(*argv));
    if (pack->parsed())
        return commands::pack(subject, archive);
    if (importing->parsed())
        return commands::importVassal(subject, folder, json);
    if (run->parsed())
        return commands::run(subject, gameFile);
    if (log->parsed())
        return commands::log(subject, seat, htmlFile);
    if (verify->parsed())
        return commands::verify(subject, json);
    if (recover->parsed())
        return commands::recover(subject, gameFile);
    if (drawing->parsed())
        return drawTable(*argv, renderOptions);
    if (selfPlay->parsed())
        return commands::selfPlay(selfPlayOptions, json);
    if (serving->parsed())
        return serveGames({argv, argv + argc}, hosting);
    if (invite->parsed()) {
        net::invite(*argv, invitation, hosting, json);
        return commands::Success;
    }
    return pipe->parsed() ? commands::pipe()
                          : openWindow(*argv, {subject, edit->parsed(), scenario, saveModule});
}

} // namespace

int main(int argc, char** argv) {
    bool json = false;
    try {
        platform::surviveFileSizeLimit();
        platform::Watch::begin();
        return runCommand(argc, argv, json);
    } catch (const std::exception& error) {
        return commands::fail(error, json);
    }
}
