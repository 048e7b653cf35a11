#include "game/installed_module.hpp"

namespace sandtable {

bool beganFromInstalledModule(const Session& session) {
    const std::string location =
        std::filesystem::path(session.journal().header().moduleLocation).generic_string();
    const std::string ending = "/sandtable/modules/" + session.module().id;
    return location.ends_with(ending) ||
           std::ranges::any_of(Library::archiveEndings, [&](std::string_view archive) {
               return location.ends_with(ending + std::string(archive));
           });
}

std::vector<ModuleFiles> installedCopies(const Session& session) {
    std::vector<ModuleFiles> copies;
    const std::filesystem::path location = session.journal().header().moduleLocation;
    std::vector candidates{location.string(), session.module().id};
    if (beganFromInstalledModule(session))
        std::ranges::reverse(candidates);
    // A game from another computer names a folder of that one.
    if (location.extension() == ".vmod")
        for (const std::filesystem::path& own : session.library().vassalModules())
            if (own.filename() == location.filename() && own != location)
                candidates.push_back(own.string());
    for (const std::string& candidate : candidates) {
        try {
            // The place named in a game file is believed only if a module is there.
            if (ModuleFiles files = session.library().filesOf(candidate);
                vassal::isModule(candidate) || files("module.xml"))
                copies.push_back(std::move(files));
        } catch (const Error&) {
            continue;
        }
    }
    return copies;
}

std::string pictureOf(const Session& session, const std::string& path) {
    for (const bool afresh : {false, true})
        for (const ModuleFiles& files : session.picturesAtHand(afresh))
            if (auto bytes = files(path))
                return std::move(*bytes);
    throw Error("The picture \"{}\" cannot be found. Install the module \"{}\" to see it.", path,
                session.module().id);
}

} // namespace sandtable
