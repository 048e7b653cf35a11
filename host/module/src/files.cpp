#include "module/files.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/text.hpp"

#include <pugixml.hpp>
#include <zip.h>

#include <algorithm>
#include <memory>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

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
    if (const std::size_t most = name.ends_with(".xml") ? limits::xmlBytes : limits::fileBytes;
        entry.size > most)
        throw Error("{} in the archive is larger than {} MB.", name, most / limits::megabyte);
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

bool climbsOut(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name.starts_with('/') || name.find(':') == 1 ||
           ('/' + name + '/').find("/../") != std::string::npos;
}

/// Nothing is ever unpacked, but whoever made such an archive meant it to be.
void checkEntries(zip_t* archive, const fs::path& file) {
    const auto entries = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    if (entries > limits::archiveEntries)
        throw Error("{} holds more than {} files.", file.string(), limits::archiveEntries);
    for (zip_uint64_t entry = 0; entry < entries; ++entry)
        if (const char* name = zip_get_name(archive, entry, 0); name != nullptr && climbsOut(name))
            throw Error("{} is refused: its entry \"{}\" leads out of the archive.", file.string(), name);
}

ModuleFiles filesInArchive(const fs::path& file) {
    zip_t* opened = zip_open(file.string().c_str(), ZIP_RDONLY, nullptr);
    if (opened == nullptr)
        throw Error("{} is neither a module folder nor a ZIP archive of one.", file.string());
    const std::shared_ptr<zip_t> archive(opened, zip_discard);
    checkEntries(opened, file);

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

std::string baseOf(const ModuleFiles& files) {
    const std::string bytes = files("module.xml").value_or("");
    const std::string text = bytes.size() <= limits::xmlBytes ? normaliseText(bytes) : "";
    pugi::xml_document document;
    if (text.find("extends") != std::string::npos)
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    return joinWords(splitWords(document.child("module").attribute("extends").value()));
}

std::string basePrefix(const std::string& baseId) {
    return '(' + baseId + ")/";
}

ModuleFiles variantFiles(ModuleFiles own, const std::string& baseId, ModuleFiles base) {
    return
        [own = std::move(own), base = std::move(base), prefix = basePrefix(baseId)](const std::string& path) {
            if (path.starts_with(prefix))
                return base(path.substr(prefix.size()));
            if (std::optional<std::string> bytes = own(path))
                return bytes;
            return base(path);
        };
}

} // namespace sandtable
