#include "module/files.hpp"

#include "module/error.hpp"
#include "module/text.hpp"

#include <zip.h>

#include <algorithm>
#include <memory>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr zip_uint64_t largestEntry = zip_uint64_t{256} << 20U;

ModuleFiles filesInFolder(const fs::path& folder) {
    return [root = fs::canonical(folder)](const std::string& path) -> std::optional<std::string> {
        std::error_code error;
        const fs::path file = fs::canonical(root / path, error);
        const bool withinRoot = std::ranges::mismatch(root, file).in1 == root.end();
        if (error || !withinRoot || !fs::is_regular_file(file))
            return std::nullopt;
        return readFile(file);
    };
}

std::optional<std::string> readEntry(zip_t* archive, const std::string& name) {
    zip_stat_t entry;
    if (zip_stat(archive, name.c_str(), 0, &entry) != 0)
        return std::nullopt;
    if (entry.size > largestEntry)
        throw Error("{} in the archive is larger than {} MB.", name, largestEntry >> 20U);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0),
                                                                  zip_fclose);
    // Asking for one byte more reaches the end, which is where libzip tests the checksum.
    std::string bytes(entry.size + 1, '\0');
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throw Error("{} in the archive is damaged or encrypted.", name);
    bytes.pop_back();
    return bytes;
}

ModuleFiles filesInArchive(const fs::path& file) {
    zip_t* opened = zip_open(file.string().c_str(), ZIP_RDONLY, nullptr);
    if (opened == nullptr)
        throw Error("{} is neither a module folder nor a ZIP archive of one.", file.string());
    const std::shared_ptr<zip_t> archive(opened, zip_discard);

    // People zip either the folder or what is in it.
    std::string prefix;
    if (const zip_int64_t main = zip_name_locate(opened, "module.xml", ZIP_FL_NODIR);
        main >= 0 && zip_name_locate(opened, "module.xml", 0) < 0)
        prefix =
            fs::path(zip_get_name(opened, static_cast<zip_uint64_t>(main), 0)).remove_filename().string();
    return [archive, prefix](const std::string& path) {
        return readEntry(archive.get(), fs::path(prefix + path).lexically_normal().generic_string());
    };
}

} // namespace

ModuleFiles openModuleFiles(const fs::path& location) {
    if (fs::is_directory(location))
        return filesInFolder(location);
    if (location.filename() == "module.xml" && fs::exists(location))
        return filesInFolder(fs::absolute(location).parent_path());
    return filesInArchive(location);
}

ModuleFiles filesInMemory(FileTexts texts) {
    return [texts = std::move(texts)](const std::string& path) -> std::optional<std::string> {
        const auto found = texts.find(path);
        return found != texts.end() ? std::optional(found->second) : std::nullopt;
    };
}

} // namespace sandtable
