#include "module/files.hpp"

#include "module/archive.hpp"
#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/text.hpp"
#include "platform/system.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <fstream>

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

ModuleFiles filesInArchive(const fs::path& file) {
    const std::optional<Archive> archive = Archive::open(file);
    if (!archive)
        throw Error("{} is neither a module folder nor a ZIP archive of one.", file.string());

    // People zip either the folder or what is in it.
    std::string prefix;
    for (const std::string& entry :
         archive->has("module.xml") ? std::vector<std::string>() : archive->entries())
        if (prefix.empty() && entry.ends_with("/module.xml"))
            prefix = fs::path(entry).remove_filename().string();
    return [archive = *archive, prefix](const std::string& path) {
        return archive.read(fs::path(prefix + path).lexically_normal().generic_string(),
                            path.ends_with(".xml") ? limits::xmlBytes : limits::fileBytes);
    };
}

} // namespace

std::string readFile(const fs::path& file, std::size_t most) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error)
        throw Error("Cannot read {}: {}.", file.string(), error.message());
    if (size > most)
        throw Error("{} is larger than {} MB.", file.string(), most / limits::megabyte);
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Error("Cannot read {}. Check its permissions.", file.string());
    return bytes;
}

void writeFile(const fs::path& file, std::string_view bytes) {
    if (const std::error_code error = platform::replaceFile(file, bytes))
        throw Error("Cannot write {}: {}.", file.string(), error.message());
}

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
