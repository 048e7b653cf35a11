#include "authoring/pack.hpp"
#include "commands.hpp"
#include "game/library.hpp"
#include "module/loader.hpp"

namespace sandtable::commands {

ExitStatus newModule(const NewModule& wanted, const PictureTools& pictures) {
    createModule(wanted, pictures);
    const std::string folder = std::filesystem::absolute(wanted.folder).string();
    check(folder, false);
    fmt::print("Lay out its map and its set-up with: sandtable edit '{0}'\nPlay it with: sandtable '{0}'\n",
               wanted.folder);
    return Success;
}

ExitStatus pack(const std::string& module, const std::string& archive) {
    const Library library = Library::standard();
    check(module, false);
    const std::string file = archive.empty() ? loadModule(library.filesOf(module))->id + ".zip" : archive;
    const std::filesystem::path location = library.locate(module);
    const int files =
        packModule(library, location.filename() == "module.xml" ? location.parent_path() : location, file);
    fmt::print("Wrote {}. Files: {}.\n", file, files);
    return Success;
}

} // namespace sandtable::commands
