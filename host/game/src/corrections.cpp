#include "game/corrections.hpp"

#include "edition.hpp"
#include "game/installed_module.hpp"
#include "module/loader.hpp"
#include "requests.hpp"
#include "table/snapshot.hpp"
#include "table/view.hpp"

namespace sandtable {
namespace {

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

void requests::update(Attempt& attempt) {
    const Session& session = *attempt.session;
    // Only an entry that is being verified has them already.
    if (!hasField(attempt.intent, "sources")) {
        const auto installed = changedModule(session);
        if (!installed)
            throw Error("The installed module is the same as this game's copy.");
        attempt.intent["sources"] = installed->sources;
    }
    const auto edition = std::make_shared<const Edition>(editionFrom(
        session.library(), session.journal(), sourcesIn(attempt.intent), session.journal().head() + 1));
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
