#include "game/library.hpp"

#include "module/loader.hpp"

#include <set>

namespace sandtable {

namespace fs = std::filesystem;

namespace {

bool present(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

} // namespace

Library Library::standard() {
    Library library;
    if (const fs::path user = platform::userDataFolder(); !user.empty()) {
        library.moduleFolders.push_back(user / "modules");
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
    }
    return {ids.begin(), ids.end()};
}

fs::path Library::locate(const std::string& module) const {
    if (isValidId(module) && !present(fs::path(module) / "module.xml"))
        for (const fs::path& folder : moduleFolders)
            if (present(folder / module / "module.xml"))
                return folder / module;
    if (!module.empty() && present(module))
        return fs::absolute(module);
    throw Error(
        "There is no module \"{}\": no such file or folder, and none installed by that id. Installed: {}.",
        module, joinWords(installed(), ", "));
}

std::shared_ptr<const Rules> Library::rulesFor(const std::shared_ptr<const Module>& module) const {
    if (module->plugin.empty())
        return nullptr;
    const std::string file = module->plugin + std::string(platform::SharedLibrary::extension);
    std::vector<std::string> searched;
    for (const fs::path& folder : pluginFolders) {
        if (present(folder / file))
            return std::make_shared<const Rules>(folder / file, module);
        searched.push_back(folder.string());
    }
    throw Error("The rules plugin \"{}\" is not installed: there is no {} in {}.", module->plugin, file,
                searched.empty() ? "any plugin folder" : joinWords(searched, " or "));
}

Library::RulesOrExcuse Library::rulesIfInstalled(const std::shared_ptr<const Module>& module) const {
    try {
        return {rulesFor(module)};
    } catch (const BrokenModule&) {
        throw;
    } catch (const Error& error) {
        return {nullptr, error.what()};
    }
}

} // namespace sandtable
