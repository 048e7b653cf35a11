#include "edition.hpp"

#include "module/loader.hpp"
#include "table/json_values.hpp"

#include <mutex>

namespace sandtable {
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

} // namespace

Edition editionFrom(const Library& library, const Journal& journal, const FileTexts& sources, int entry) {
    Edition edition{entry, sharedModule(sources)};
    try {
        edition.rules = library.rulesFor(edition.module, {journal.header().id, journal.file()});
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

} // namespace sandtable
