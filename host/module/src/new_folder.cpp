#include "module/new_folder.hpp"

#include "module/error.hpp"

namespace sandtable {

namespace fs = std::filesystem;

// In its normal form, or "missing/.." would pass for new and later be emptied.
NewFolder::NewFolder(const fs::path& folder)
    : folder_((fs::current_path() / folder / "").lexically_normal().parent_path()) {
    std::error_code error;
    existed_ = fs::exists(fs::symlink_status(folder_, error));
    if (existed_ && !(fs::is_directory(folder_, error) && fs::is_empty(folder_, error)))
        throw Error("{} already exists. Name a new folder, or an empty one.", folder_.string());
}

NewFolder::~NewFolder() {
    if (kept_)
        return;
    std::error_code ignored;
    for (fs::directory_iterator written(folder_, ignored); written != fs::directory_iterator();
         written.increment(ignored))
        fs::remove_all(written->path(), ignored);
    if (!existed_)
        fs::remove(folder_, ignored);
}

void NewFolder::write(const std::string& path, const std::string& bytes) const {
    std::error_code reportedByTheWrite;
    fs::create_directories((folder_ / path).parent_path(), reportedByTheWrite);
    writeFile(folder_ / path, bytes);
}

void NewFolder::complete(const FileTexts& files) const {
    const std::string last = "module.xml";
    for (const auto& [path, bytes] : files)
        if (path != last)
            write(path, bytes);
    write(last, files.at(last));
}

} // namespace sandtable
