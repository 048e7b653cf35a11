#include "draft.hpp"
#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/loader.hpp"
#include "picture_files.hpp"
#include "vassal/format/markup.hpp"

#include <ranges>

namespace sandtable::vassal {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostBytes = 4096 * limits::megabyte;

void writeAll(Draft& draft, const FileTexts& texts, const fs::path& folder,
              const std::function<void(std::size_t, std::size_t)>& progress) {
    // Some are used under another name than their file's.
    std::set<std::string> pictures;
    std::ranges::copy(draft.package.pictureNames(), std::inserter(pictures, pictures.end()));
    std::ranges::copy(std::views::keys(draft.catalogue.pictures), std::inserter(pictures, pictures.end()));
    const Texts grids = gridPaths(draft);

    std::size_t files = 0;
    std::size_t bytes = 0;
    const auto write = [&](const std::string& path, const std::string& contents) {
        bytes += contents.size();
        if (bytes > mostBytes)
            throw Error("{} holds more than {} MB.", draft.package.file().string(),
                        mostBytes / limits::megabyte);
        std::error_code leftToWriting;
        fs::create_directories((folder / path).parent_path(), leftToWriting);
        writeFile(folder / path, contents);
        if (progress)
            progress(++files, texts.size() + pictures.size() + grids.size());
    };
    for (const auto& [path, text] : texts)
        write(path, text);
    for (const std::string& name : pictures)
        write(picturePath(name), pictureFile(draft.package, name).value_or(""));
    for (const std::string& path : grids)
        write(path, gridFile(draft, path).value_or(""));
}

} // namespace

Imported importModule(const fs::path& module, const fs::path& folder,
                      const std::function<void(std::size_t, std::size_t)>& progress) {
    std::error_code error;
    if (!fs::exists(module, error))
        throw Error("There is no file {}.", module.string());
    const bool existed = fs::exists(folder, error);
    if (existed && !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
        throw Error("{} is there already. Name a new folder, or an empty one.", folder.string());
    const Package package(module);
    Draft draft(package);
    const Converted converted = convert(draft, {}, false);
    try {
        writeAll(draft, converted.files, folder, progress);
        loadModule(openModuleFiles(folder));
    } catch (const std::exception&) {
        fs::remove_all(folder, error);
        if (existed)
            fs::create_directory(folder, error);
        throw;
    }
    return converted.summary;
}

} // namespace sandtable::vassal
