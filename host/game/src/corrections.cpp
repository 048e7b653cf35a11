#include "game/corrections.hpp"

#include "module/loader.hpp"
#include "requests.hpp"
#include "table/snapshot.hpp"
#include "table/view.hpp"

#include <mutex>

namespace sandtable {

bool beganFromInstalledModule(const Session& session) {
    const std::string location =
        std::filesystem::path(session.journal().header().moduleLocation).generic_string();
    const std::string ending = "/sandtable/modules/" + session.module().id;
    return location.ends_with(ending) || location.ends_with(ending + ".zip");
}

std::vector<ModuleFiles> installedCopies(const Session& session) {
    std::vector<ModuleFiles> copies;
    const std::filesystem::path location = session.journal().header().moduleLocation;
    std::vector candidates{location.string(), session.module().id};
    if (beganFromInstalledModule(session))
        std::ranges::reverse(candidates);
    // A game from another computer names a folder of that one.
    if (location.extension() == ".vmod")
        for (const std::filesystem::path& own : session.library().vassalModules())
            if (own.filename() == location.filename() && own != location)
                candidates.push_back(own.string());
    for (const std::string& candidate : candidates) {
        try {
            // The place named in a game file is believed only if a module is there.
            if (ModuleFiles files = session.library().filesOf(candidate);
                vassal::isModule(candidate) || files("module.xml"))
                copies.push_back(std::move(files));
        } catch (const Error&) {
            continue;
        }
    }
    return copies;
}

namespace {

/// A server's games mostly have the same few modules, and a module is most of a game's memory.
std::shared_ptr<const Module> sharedModule(const FileTexts& sources) {
    static std::mutex guard;
    static std::vector<std::weak_ptr<const Module>> inUse;
    {
        const std::scoped_lock lock(guard);
        std::erase_if(inUse, [](const auto& module) { return module.expired(); });
        for (const auto& known : inUse)
            if (auto module = known.lock(); module && module->sources == sources)
                return module;
    }
    auto module = loadModule(filesInMemory(sources), Reader::GameFile);
    const std::scoped_lock lock(guard);
    inUse.push_back(module);
    return module;
}

/// Null if it is the same as the game's. Throws Error if it is missing or broken.
std::shared_ptr<const Module> changedModule(const Session& session) {
    const Module& own = session.module();
    // Its pieces keep the behaviour that they began with, as those of a VASSAL save do.
    if (const std::string& location = session.journal().header().moduleLocation;
        location.ends_with(".vmod") || vassal::isModule(location))
        return nullptr;
    for (const ModuleFiles& files : installedCopies(session)) {
        if (std::ranges::all_of(own.sources, [&](const auto& source) {
                return normaliseText(files(source.first).value_or("")) == source.second;
            }))
            return nullptr;
        if (auto installed = loadModule(files); installed->id == own.id)
            return installed;
    }
    throw Error("The module \"{}\" is not installed.", own.id);
}

} // namespace

Comparison compareWithInstalled(const Session& session) {
    try {
        const auto installed = changedModule(session);
        return {installed ? moduleDifferences(session.module(), *installed) : std::vector<std::string>()};
    } catch (const BrokenModule& broken) {
        return {{}, "The module now has errors, such as " + broken.problems().front().describe()};
    } catch (const Error& error) {
        return {{}, error.what()};
    }
}

std::string summaryOf(const Comparison& comparison) {
    const auto& [differences, obstacle] = comparison;
    if (!obstacle.empty())
        return obstacle + " The game uses its own copy.";
    if (differences.empty())
        return "";
    return fmt::format(
        "The installed module differs from the copy that this game uses. {}{}", differences.front(),
        differences.size() > 1 ? fmt::format(" Further differences: {}.", differences.size() - 1) : "");
}

std::string pictureOf(const Session& session, const std::string& path) {
    for (const bool afresh : {false, true})
        for (const ModuleFiles& files : session.picturesAtHand(afresh))
            if (auto bytes = files(path))
                return std::move(*bytes);
    throw Error("The picture \"{}\" cannot be found. Install the module \"{}\" to see it.", path,
                session.module().id);
}

Edition editionFrom(const Library& library, const FileTexts& sources, int entry) {
    Edition edition{entry, sharedModule(sources)};
    try {
        edition.rules = library.rulesFor(edition.module);
    } catch (const Error& error) {
        edition.excuse = error.what();
    }
    return edition;
}

FileTexts sourcesIn(const Json& intent) {
    FileTexts sources;
    const Json& texts = field(intent, "sources");
    for (const auto& item : texts.items())
        sources[item.key()] = textField(texts, item.key().c_str());
    return sources;
}

void requests::update(Attempt& attempt) {
    const Session& session = *attempt.session;
    // Only an entry that is being verified has them already.
    if (!hasField(attempt.intent, "sources")) {
        const auto installed = changedModule(session);
        if (!installed)
            throw Error("The installed module is the same as this game's copy.");
        attempt.intent["sources"] = installed->sources;
    }
    const auto edition = std::make_shared<const Edition>(
        editionFrom(session.library(), sourcesIn(attempt.intent), session.journal().head() + 1));
    try {
        if (session.rules() != nullptr && !edition->excuse.empty())
            throw Error("{}", edition->excuse);
        attempt.position = {edition,
                            Snapshot::carryOver(session.table(), session.freshTable(edition->module))};
    } catch (const Error& error) {
        throw Error("This game cannot take the installed module. {}", error.what());
    }

    attempt.entry.barrier = true; // it may change who sees what
    attempt.overrule({"{} brought in the corrections to the module.", {attempt.who()}});
    for (const std::string& difference : moduleDifferences(session.module(), *edition->module))
        attempt.note("{}", {{difference}});
    if (const auto& rules = edition->rules) {
        attempt.position.state =
            rules->load(attempt.position.table, session.journal().at(attempt.entry.parent).state);
        if (!attempt.position.state) {
            attempt.note("The procedure in progress does not fit the corrected module, and is dropped.", {});
            rules->takeStock(attempt.position.table, attempt.position.state.emplace(rules->newState()));
        }
    }
}

} // namespace sandtable
