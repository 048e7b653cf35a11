#include "package.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>
#include <ranges>
#include <span>

namespace sandtable::vassal {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buildFileBytes = 128 * limits::megabyte;
constexpr std::string_view pictureFolder = "images/";

std::string summaryField(const Archive& archive, const char* name) {
    const std::string text = archive.read("moduledata", limits::megabyte).value_or("");
    pugi::xml_document summary;
    summary.load_buffer(text.data(), text.size());
    return std::string(trim(summary.document_element().child_value(name)));
}

const char* buildFileOf(const Archive& archive) {
    if (!archive.has("buildFile") || !archive.has("buildFile.xml"))
        return archive.has("buildFile") ? "buildFile" : "buildFile.xml";
    const Fields version(summaryField(archive, "VassalVersion"), '.');
    return std::pair(version.integer(0, 3), version.integer(1, 5)) < std::pair(3, 5) ? "buildFile"
                                                                                     : "buildFile.xml";
}

void checkDepth(const pugi::xml_document& document, const fs::path& file) {
    if (!Part(document.root()).isShallow())
        throw Error("{} is refused: its components are nested more than {} deep.", file.string(),
                    Part::deepest);
}

std::unique_ptr<pugi::xml_document> buildFileIn(const Archive& archive, const fs::path& file) {
    const std::string text = normaliseText(archive.read(buildFileOf(archive), buildFileBytes).value_or(""));
    auto document = std::make_unique<pugi::xml_document>();
    if (const auto parsed =
            document->load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw Error("{} is damaged: its build file is not well-formed XML at line {} ({}).", file.string(),
                    1 + std::ranges::count(text | std::views::take(parsed.offset), '\n'),
                    parsed.description());
    checkDepth(*document, file);
    return document;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the document, which has been checked
Part partAt(const Part& parent, std::span<const std::string> steps) {
    if (steps.empty())
        return parent;
    const Fields step(steps.front(), ':');
    std::vector<Part> alike;
    const std::string tag = step.text(0); // pugixml's range keeps the pointer
    for (const pugi::xml_node node : parent.node().children(tag.c_str()))
        alike.emplace_back(node);
    const auto hasName = [&](const Part& part) {
        return step.size() > 1 &&
               (part.text("name") == step.text(1) || part.text("entryName") == step.text(1) ||
                part.text("mapName") == step.text(1));
    };
    const bool anyNamed = std::ranges::any_of(alike, hasName);
    for (const Part& part : alike)
        if (const Part found = !anyNamed || hasName(part) ? partAt(part, steps.subspan(1)) : Part();
            found.exists())
            return found;
    return {};
}

std::vector<fs::path> extensionsOf(const fs::path& module) {
    std::vector<fs::path> files;
    std::error_code absent;
    for (const auto& entry :
         fs::directory_iterator(module.parent_path() / (module.stem().string() + "_ext"), absent))
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

void extend(const Part& root, const Part& extension, const std::string& name, Remarks& remarks) {
    if (!extension.flag("anyModule") && extension.text("module") != root.text("name"))
        return remarks.warn("Extensions for another module are left out", name);
    for (const Part& element : extension.children("ExtensionElement"))
        if (const Part target = vassal::partAt(root, element.text("target")); target.exists())
            for (const Part& component : element.children())
                target.node().append_copy(component.node());
        else
            remarks.warn("Extensions that add to something which the module lacks", name);
}

} // namespace

Part partAt(const Part& root, std::string_view path) {
    const Texts steps = path.empty() ? Texts() : split(path, '/');
    return partAt(root, std::span(steps));
}

Package::Package(const fs::path& file) : file_(file) {
    std::optional<Archive> archive = Archive::open(file);
    if (!archive)
        throw Error("{} cannot be opened: it is damaged, or is not a ZIP archive as a VASSAL module is.",
                    file.string());
    if (!hasBuildFile(*archive))
        throw Error("{} is not a VASSAL module: it has no buildFile.xml.", file.string());
    members_.push_back({file, std::move(*archive)});
    for (const fs::path& extension : extensionsOf(file))
        if (std::optional<Archive> opened = Archive::open(extension); opened && hasBuildFile(*opened))
            members_.push_back({extension, std::move(*opened)});
        else
            unreadable_.push_back(extension.filename().string());

    for (std::size_t member = 0; member < members_.size(); ++member)
        for (const std::string& entry : members_[member].archive.entries())
            if (entry.starts_with(pictureFolder) && !entry.ends_with('/')) {
                std::string name = composed(entry.substr(pictureFolder.size()));
                pictures_.try_emplace(std::move(name), member, entry);
            }
}

bool Package::hasBuildFile(const Archive& archive) {
    return archive.has("buildFile.xml") || archive.has("buildFile");
}

std::string Package::nameIn(const Archive& archive) {
    return summaryField(archive, "name");
}

bool Package::hasExtension(const std::string& name) const {
    return std::ranges::count(members_, name,
                              [](const Member& member) { return member.file.stem().string(); }) > 0;
}

std::unique_ptr<pugi::xml_document> Package::definition(Remarks& remarks) const {
    auto document = buildFileIn(members_.front().archive, file_);
    const Part root(document->document_element());
    if (root.is({"ModuleExtension"}))
        throw Error(
            "{} is an extension of \"{}\". Put it in the folder NAME_ext beside NAME.vmod, and open that.",
            file_.string(), root.text("module"));
    for (const std::string& name : unreadable_)
        remarks.warn("Extensions that cannot be read are left out", name);
    for (const auto& [file, archive] : std::span(members_).subspan(1)) {
        try {
            extend(root, Part(buildFileIn(archive, file)->document_element()), file.filename().string(),
                   remarks);
        } catch (const Error&) {
            remarks.warn("Extensions that cannot be read are left out", file.filename().string());
        }
    }
    checkDepth(*document, file_);
    return document;
}

bool Package::has(const std::string& entry) const {
    return std::ranges::any_of(members_, [&](const Member& member) { return member.archive.has(entry); });
}

std::optional<std::string> Package::read(const std::string& entry) const {
    for (const Member& member : members_)
        if (auto bytes = member.archive.read(entry, limits::fileBytes))
            return bytes;
    return std::nullopt;
}

std::vector<std::string> Package::pictureNames() const {
    const auto names = std::views::keys(pictures_);
    std::vector<std::string> sorted(names.begin(), names.end());
    std::ranges::sort(sorted);
    return sorted;
}

std::optional<std::string> Package::picture(const std::string& name, std::size_t most) const {
    auto found = pictures_.find(composed(name));
    if (found == pictures_.end())
        found = pictures_.find(composed(name) + ".gif");
    if (found == pictures_.end())
        return std::nullopt;
    const auto& [member, entry] = found->second;
    const Archive& archive = members_[member].archive;
    return most > 0 ? archive.peek(entry, most) : archive.read(entry, limits::fileBytes);
}

} // namespace sandtable::vassal
