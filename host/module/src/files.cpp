#include "module/files.hpp"

#include "module/archive.hpp"
#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/text.hpp"

#include <pugixml.hpp>

#include <algorithm>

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
