#include "authoring/pack.hpp"

#include "module/archive.hpp"
#include "module/error.hpp"
#include "module/loader.hpp"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

bool belongs(const fs::path& relative) {
    constexpr auto strays =
        std::to_array<std::string_view>({".sandtable", ".sandtable-journal", ".sandturn", ".so", ".dll",
                                         ".zip", ".sandmod", ".bak", ".part", "~", "Thumbs.db"});
    return std::ranges::none_of(relative,
                                [](const fs::path& part) { return part.string().starts_with('.'); }) &&
           std::ranges::none_of(strays,
                                [&](std::string_view ending) { return relative.string().ends_with(ending); });
}

bool isArchiveOf(const std::string& id, const fs::path& archive, const Library& library) {
    try {
        return fs::is_regular_file(archive) && archive.filename() != "module.xml" &&
               loadModule(library.filesOf(fs::absolute(archive).string()))->id == id;
    } catch (const Error&) {
        return false;
    }
}

FileTexts contentsOf(const fs::path& folder) {
    const ModuleFiles files = openModuleFiles(folder);
    FileTexts contents;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (const fs::path relative = entry.path().lexically_relative(folder); belongs(relative))
            if (auto bytes = files(relative.string()))
                contents[relative.generic_string()] = std::move(*bytes);
    return contents;
}

/// Refuses a module that needs a file which would be left out.
std::string idOfModuleIn(const fs::path& folder, const Library& library) {
    const ModuleFiles own = openModuleFiles(folder);
    const ModuleFiles all = library.filesOf(fs::absolute(folder).string());
    return loadModule([&](const std::string& path) {
               if (!belongs(fs::path(path).lexically_normal()) && own(path))
                   throw Error("The module needs {}, which is named like a hidden file, a backup or a "
                               "plugin. Rename it.",
                               path);
               return all(path);
           })
        ->id;
}

} // namespace

int packModule(const Library& library, const fs::path& folder, const fs::path& archive) {
    if (!fs::is_directory(folder))
        throw Error("{} is not a folder. Only a module's folder can be packed.", folder.string());
    if (const std::string id = idOfModuleIn(folder, library);
        fs::exists(archive) && !isArchiveOf(id, archive, library))
        throw Error("{} already exists, and is not an archive of this module. Choose another name.",
                    archive.string());
    const FileTexts contents = contentsOf(folder);
    writeFile(archive, archiveOf(contents));
    return static_cast<int>(contents.size());
}

} // namespace sandtable
