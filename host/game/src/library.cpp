#include "game/library.hpp"

#include "module/loader.hpp"
#include "sodium.hpp"

#include <set>

namespace sandtable {

namespace fs = std::filesystem;

namespace {

bool present(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

/// Every installed module of that id, the one that counts first.
std::vector<fs::path> copiesOf(const Library& library, const std::string& id) {
    std::vector<fs::path> copies;
    for (const fs::path& folder : isValidId(id) ? library.moduleFolders : std::vector<fs::path>()) {
        if (present(folder / id / "module.xml"))
            copies.push_back(folder / id);
        for (const std::string_view ending : Library::archiveEndings)
            if (const fs::path archive = folder / (id + std::string(ending)); present(archive))
                copies.push_back(archive);
    }
    return copies;
}

/// `variants` are those that extend it. A variant in place of an installed module extends the one that it
/// hides.
// NOLINTNEXTLINE(misc-no-recursion): each installed module is taken once at most
ModuleFiles withBases(const Library& library, const fs::path& location, std::vector<fs::path> variants) {
    ModuleFiles own = openModuleFiles(location);
    const std::string baseId = baseOf(own);
    if (baseId.empty())
        return own;
    variants.push_back(
        fs::weakly_canonical(location.filename() == "module.xml" ? location.parent_path() : location));
    const std::vector<fs::path> copies = copiesOf(library, baseId);
    for (const fs::path& copy : copies)
        if (std::ranges::count(variants, fs::weakly_canonical(copy)) == 0)
            return variantFiles(std::move(own), baseId, withBases(library, copy, std::move(variants)));
    if (!copies.empty())
        throw Error("{} extends \"{}\", which leads back to itself.", location.string(), baseId);
    throw Error("{} extends the module \"{}\", which is not installed. Installed: {}.", location.string(),
                baseId, joinWords(library.installed(), ", "));
}

/// It is for this build of the plugin only, so that a corrected one is tried afresh.
fs::path noteFor(const Library& library, const fs::path& plugin, const Module& module,
                 const std::string& game) {
    std::error_code unknown;
    const std::string build = fmt::format("{} {}", fs::file_size(plugin, unknown),
                                          fs::last_write_time(plugin, unknown).time_since_epoch().count());
    const std::string name =
        module.plugin + '-' + hashOf({plugin.string(), build, module.id, game}).substr(0, 16);
    return library.faultNotes.empty() ? fs::path() : library.faultNotes / name;
}

platform::Watch::Terms watchFor(const Library& library, const fs::path& plugin, const Module& module,
                                const Occasion& occasion) {
    const std::string culprit = fmt::format("The rules plugin \"{}\"", module.plugin);
    for (const std::string& game : {std::string(), occasion.game}) {
        const fs::path note = noteFor(library, plugin, module, game);
        if (library.retriesPlugins)
            platform::Watch::removeNote(note);
        else if (const auto fault = platform::Watch::readNote(note))
            throw Error("{} {} {}, so it has been set aside. Every move that was made is kept, and the "
                        "pieces can be moved by hand.",
                        culprit, *fault, game.empty() ? "on this module" : "in this game");
    }
    std::error_code none;
    return {culprit, noteFor(library, plugin, module, occasion.game), fs::absolute(occasion.file, none)};
}

} // namespace

Library Library::standard() {
    Library library;
    if (const fs::path state = platform::userStateFolder(); !state.empty())
        library.faultNotes = state / "faults";
    if (const fs::path user = platform::userDataFolder(); !user.empty()) {
        library.userModules = library.moduleFolders.emplace_back(user / "modules");
        library.pluginFolders.push_back(user / "plugins");
    }
    library.moduleFolders.push_back(platform::installationFolder() / "share/sandtable/modules");
    library.pluginFolders.push_back(platform::installationFolder() / "lib/sandtable/plugins");
    return library;
}

std::vector<std::string> Library::installed() const {
    std::set<std::string> ids;
    for (const fs::path& folder : moduleFolders) {
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent))
            if (present(entry.path() / "module.xml"))
                ids.insert(entry.path().filename().string());
            else if (std::ranges::count(archiveEndings, entry.path().extension().string()) > 0 &&
                     isValidId(entry.path().stem().string()))
                ids.insert(entry.path().stem().string());
    }
    return {ids.begin(), ids.end()};
}

std::vector<fs::path> Library::vassalModules() const {
    std::vector<fs::path> found;
    for (const fs::path& folder : moduleFolders)
        std::ranges::copy(vassal::modulesIn(folder), std::back_inserter(found));
    return found;
}

fs::path Library::locate(const std::string& module) const {
    if (const auto copies = copiesOf(*this, module);
        !copies.empty() && !present(fs::path(module) / "module.xml"))
        return copies.front();
    if (!module.empty() && present(module))
        return fs::absolute(module);
    throw Error(
        "There is no module \"{}\": no such file or folder, and none installed by that id. Installed: {}.",
        module, joinWords(installed(), ", "));
}

ModuleFiles Library::filesOf(const std::string& module, const vassal::Conversion& wanted) const {
    const fs::path location = locate(module);
    return vassal::isModule(location) ? vassal::filesOf(location, wanted) : withBases(*this, location, {});
}

std::shared_ptr<const Rules> Library::rulesFor(const std::shared_ptr<const Module>& module,
                                               const Occasion& occasion) const {
    if (module->plugin.empty())
        return nullptr;
    const std::string file = module->plugin + std::string(platform::SharedLibrary::extension);
    std::vector<std::string> searched;
    for (const fs::path& folder : pluginFolders) {
        if (present(folder / file))
            return std::make_shared<const Rules>(folder / file, module,
                                                 watchFor(*this, folder / file, *module, occasion));
        searched.push_back(folder.string());
    }
    throw Error("The rules plugin \"{}\" is not installed: there is no {} in {}.", module->plugin, file,
                searched.empty() ? "any plugin folder" : joinWords(searched, " or "));
}

Library::RulesOrExcuse Library::rulesIfInstalled(const std::shared_ptr<const Module>& module,
                                                 const Occasion& occasion) const {
    try {
        return {rulesFor(module, occasion)};
    } catch (const BrokenModule&) {
        throw;
    } catch (const Error& error) {
        return {nullptr, error.what()};
    }
}

} // namespace sandtable
