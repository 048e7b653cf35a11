#include "authoring/pack.hpp"
#include "commands.hpp"
#include "game/library.hpp"
#include "module/loader.hpp"
#include "table/json_values.hpp"

namespace sandtable::commands {

ExitStatus newModule(const NewModule& wanted, const PictureTools& pictures) {
    createModule(wanted, pictures);
    const std::string folder = std::filesystem::absolute(wanted.folder).string();
    check(folder, false);
    fmt::print("Lay out its map and its set-up with: sandtable edit '{0}'\nPlay it with: sandtable '{0}'\n",
               wanted.folder);
    return Success;
}

ExitStatus importVassal(const std::string& module, const std::string& folder, bool json) {
    const auto showProgress = [](std::size_t done, std::size_t all) {
        if (platform::errorsGoToTerminal())
            fmt::print(stderr, "\rWriting file {} of {}{}", done, all, done == all ? "\n" : "");
    };
    const vassal::Imported made = vassal::importModule(module, folder, showProgress);
    if (json) {
        fmt::print("{}\n", dumpJson({{"ok", true},
                                     {"folder", folder},
                                     {"boards", made.boards},
                                     {"charts", made.charts},
                                     {"piece_types", made.pieceTypes},
                                     {"scenarios", made.scenarios},
                                     {"unsupported", made.unsupported},
                                     {"warnings", made.warnings}}));
        return Success;
    }
    for (const std::string& warning : made.warnings)
        fmt::print(stderr, "Warning: {}\n", warning);
    fmt::print("Wrote {}. Boards: {}; charts: {}; piece types: {}; scenarios: {}.\n", folder, made.boards,
               made.charts, made.pieceTypes, made.scenarios);
    if (!made.unsupported.empty())
        fmt::print("Not supported: {}.\n", joinWords(made.unsupported, "; "));
    return Success;
}

ExitStatus pack(const std::string& module, const std::string& archive) {
    const Library library = Library::standard();
    if (vassal::isModule(library.locate(module)))
        throw Error("{} is a VASSAL module. Make a folder of it first, with sandtable import.", module);
    check(module, false);
    const std::string file = archive.empty() ? loadModule(library.filesOf(module))->id + ".zip" : archive;
    const std::filesystem::path location = library.locate(module);
    const int files =
        packModule(library, location.filename() == "module.xml" ? location.parent_path() : location, file);
    fmt::print("Wrote {}. Files: {}.\n", file, files);
    return Success;
}

} // namespace sandtable::commands
