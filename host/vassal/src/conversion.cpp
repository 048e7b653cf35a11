#include "components.hpp"
#include "draft.hpp"
#include "module/error.hpp"
#include "picture_files.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>
#include <cctype>

namespace sandtable::vassal {
namespace {

namespace fs = std::filesystem;

std::string endingOf(const fs::path& file) {
    return lowered(file.extension().string());
}

/// A module's files, made as they are asked for.
class Files {
public:
    Files(const fs::path& module, Conversion wanted) : package_(module), wanted_(std::move(wanted)) {}

    std::optional<std::string> read(const std::string& path) {
        if (const std::string name = pictureNameIn(path); !name.empty())
            return pictureFile(package_, name);
        if (path.starts_with("grids/"))
            return gridFile(draft(), path);
        if (path == "module.xml" && texts_.empty())
            texts_ = convert(draft(), wanted_, true).files;
        const auto found = texts_.find(path);
        return found != texts_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    Draft& draft() {
        if (!draft_)
            draft_ = std::make_unique<Draft>(package_);
        return *draft_;
    }

    Package package_;
    Conversion wanted_;
    std::unique_ptr<Draft> draft_;
    FileTexts texts_;
};

std::string moduleNameIn(const fs::path& file) {
    try {
        const std::optional<Archive> archive = Archive::open(file);
        return archive ? Package::nameIn(*archive) : "";
    } catch (const Error&) {
        return "";
    }
}

} // namespace

const char* const nextStepVerb = behaviour::nextStepVerb;

bool isModule(const fs::path& file) {
    std::error_code unreadable;
    if (!fs::is_regular_file(file, unreadable))
        return false;
    if (const std::string ending = endingOf(file); ending == ".vmod" || ending == ".vmdx")
        return true;
    try {
        const std::optional<Archive> archive = Archive::open(file);
        return archive && Package::hasBuildFile(*archive) && !archive->has("module.xml");
    } catch (const Error&) {
        return false; // whoever opens it will say why
    }
}

bool isSave(const fs::path& file) {
    const std::string ending = endingOf(file);
    return ending == ".vsav" || ending == ".vlog" || ending == ".sav" || ending == ".log";
}

std::vector<fs::path> modulesIn(const fs::path& folder) {
    std::vector<fs::path> modules;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent))
        if (endingOf(entry.path()) == ".vmod")
            modules.push_back(entry.path());
    std::ranges::sort(modules);
    return modules;
}

fs::path moduleFor(const fs::path& save, const std::vector<fs::path>& others) {
    if (std::error_code unreadable; !fs::exists(save, unreadable))
        throw Error("There is no file {}.", save.string());
    const std::string name = moduleNameIn(save);
    std::vector<fs::path> candidates = modulesIn(fs::absolute(save).parent_path());
    if (candidates.size() == 1 && (name.empty() || moduleNameIn(candidates.front()).empty()))
        return candidates.front();
    std::ranges::copy(others, std::back_inserter(candidates));
    const auto found = std::ranges::find(candidates, name, moduleNameIn);
    if (name.empty() || found == candidates.end())
        throw Error("{} needs its module{}. Name the .vmod file, or put it in the same folder.",
                    save.string(), name.empty() ? "" : ", \"" + name + '"');
    return *found;
}

ModuleFiles filesOf(const fs::path& module, const Conversion& wanted) {
    return [files = std::make_shared<Files>(module, wanted)](const std::string& path) {
        return files->read(path);
    };
}

std::vector<BoardOffer> boardsOnOffer(const fs::path& module) {
    const Package package(module);
    Draft draft(package);
    std::vector<BoardOffer> offers;
    for (const Part& map : draft.maps) {
        if (usualLayoutOf(map))
            continue;
        BoardOffer& offer = offers.emplace_back(map.text("mapName"), Texts(), Texts(),
                                                map.flag("allowMultiple"), newGamesOf(draft));
        for (const Part& board : map.child("BoardPicker").children("Board")) {
            offer.boards.push_back(board.text("name"));
            if (board.flag("reversible"))
                offer.reversible.push_back(board.text("name"));
        }
    }
    return offers;
}

} // namespace sandtable::vassal
