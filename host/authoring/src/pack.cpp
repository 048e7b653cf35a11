#include "authoring/pack.hpp"

#include "module/error.hpp"
#include "module/loader.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

bool belongs(const fs::path& relative) {
    constexpr auto strays = std::to_array<std::string_view>(
        {".sandtable", ".so", ".dll", ".zip", ".bak", ".part", "~", "Thumbs.db"});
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

    // libzip writes to a file beside it, and renames that only when it is whole.
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
        zip_open(archive.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    const auto failure = [&] {
        return Error("{} cannot be written: {}.", archive.string(),
                     zip ? zip_strerror(zip.get()) : "it cannot be opened");
    };
    if (!zip)
        throw failure();
    for (const auto& [name, bytes] : contents) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t entry = zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
        if (entry < 0) {
            zip_source_free(source);
            throw failure();
        }
        // One date for all, 1 January 2000, so that the same folder always gives the same archive.
        constexpr zip_uint16_t dosDate = (20U << 9U) | (1U << 5U) | 1U;
        zip_file_set_dostime(zip.get(), static_cast<zip_uint64_t>(entry), 0, dosDate, 0);
    }
    if (zip_close(zip.get()) != 0)
        throw failure();
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();
    return static_cast<int>(contents.size());
}

} // namespace sandtable
