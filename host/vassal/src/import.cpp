#include "draft.hpp"
#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/loader.hpp"
#include "module/new_folder.hpp"
#include "picture_files.hpp"
#include "vassal/format/markup.hpp"

#include <ranges>

namespace sandtable::vassal {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostBytes = 4096 * limits::megabyte;

void writePictures(Draft& draft, const NewFolder& folder,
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
        folder.write(path, contents);
        if (progress)
            progress(++files, pictures.size() + grids.size());
    };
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
    NewFolder made(folder);
    const Package package(module);
    Draft draft(package);
    const Converted converted = convert(draft, {}, false);
    writePictures(draft, made, progress);
    made.complete(converted.files);
    loadModule(openModuleFiles(made.path()));
    made.keep();
    return converted.summary;
}

} // namespace sandtable::vassal
