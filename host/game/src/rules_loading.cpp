#include "module/loader.hpp"
#include "module_bridge.hpp"
#include "rules_call.hpp"

#include <algorithm>

namespace sandtable {
namespace {

platform::SharedLibrary openLibrary(const std::filesystem::path& file, const platform::Watch& watch) {
    const platform::Watch::Scope watched(watch);
    try {
        return platform::SharedLibrary(file);
    } catch (const std::runtime_error& error) {
        throw Error("The rules plugin cannot be loaded: {}.", error.what());
    }
}

template <class... Pointers>
bool allSet(Pointers... pointers) {
    return ((pointers != nullptr) && ...);
}

const st_plugin* entryPoint(const platform::SharedLibrary& library, const std::filesystem::path& file,
                            const platform::Watch& watch) {
    const platform::Watch::Scope watched(watch);
    // NOLINTNEXTLINE(*-reinterpret-cast)
    const auto entry = reinterpret_cast<decltype(&sandtable_plugin)>(library.symbol("sandtable_plugin"));
    const st_plugin* plugin = entry != nullptr ? entry() : nullptr;
    if (plugin == nullptr)
        throw Error("{} is not a Sandtable plugin.", file.string());
    if (plugin->abi_version != ST_ABI_VERSION)
        throw Error("{} was built for version {} of the plugin contract, and this is version {}.",
                    file.string(), plugin->abi_version, ST_ABI_VERSION);
    const bool complete =
        plugin->size >= offsetof(st_plugin, extension) + sizeof plugin->extension &&
        allSet(plugin->version, plugin->verbs, plugin->open, plugin->close, plugin->new_state,
               plugin->copy_state, plugin->free_state, plugin->save_state, plugin->load_state, plugin->start,
               plugin->apply, plugin->resume, plugin->status, plugin->list_actions, plugin->prompt,
               plugin->extension);
    if (!complete)
        throw Error("{} leaves out part of the plugin contract.", file.string());
    return plugin;
}

/// One of the lists that a plugin gives. Each member must have all that `needed` picks from it.
template <class Member, class... Fields>
std::span<const Member> readList(const Member* (*list)(const st_rules*, int32_t*), const st_rules* rules,
                                 const std::filesystem::path& file, const char* lack, Fields... needed) {
    int32_t count = 0;
    const Member* first = list(rules, &count);
    const std::span members = spanOf(first, count);
    if (!std::ranges::all_of(members, [&](const Member& member) { return allSet(member.*needed...); }))
        throw Error("{} has {}.", file.string(), lack);
    return members;
}

std::span<const st_verb> readVerbs(decltype(st_plugin::verbs) list, const st_rules* rules,
                                   const std::filesystem::path& file) {
    const auto verbs =
        readList(list, rules, file, "a verb with no id or label", &st_verb::id, &st_verb::label);
    for (const st_verb& verb : verbs)
        if (verb.target_kind < ST_NOTHING || verb.target_kind > ST_PROPERTY)
            throw Error("{} has a verb \"{}\" whose target is of no known kind.", file.string(), verb.id);
    return verbs;
}

/// Null if the plugin does not offer it. One that it offers must have all that `needed` picks from it.
template <class Extension, class... Fields>
const Extension* readExtension(const st_plugin& plugin, const char* id, const std::filesystem::path& file,
                               Fields... needed) {
    const auto* extension = static_cast<const Extension*>(plugin.extension(id));
    if (extension != nullptr && !allSet(extension->*needed...))
        throw Error("{} leaves out part of an extension that it offers, {}.", file.string(), id);
    return extension;
}

} // namespace

Rules::Rules(const std::filesystem::path& pluginFile, std::shared_ptr<const Module> module,
             platform::Watch::Terms watch)
    : watch_(std::move(watch)),
      library_(openLibrary(pluginFile, watch_)),
      module_(std::move(module)),
      bridge_(std::make_unique<ModuleBridge>(module_)),
      plugin_(entryPoint(library_, pluginFile, watch_)),
      rules_(nullptr, plugin_->close) {
    const Table boxed(module_, ScenarioId::None);
    Call call(*this, boxed); // NOLINT(misc-const-correctness): the plugin writes to it
    readExtensions(pluginFile);
    rules_.reset(plugin_->open(&bridge_->raw(), call.out()));
    if (rules_ == nullptr)
        throw BrokenModule({{module_->thing(call.culprit)->origin,
                             fmt::format("The plugin \"{}\" cannot use this: {}.", module_->plugin,
                                         call.fault.happened() ? call.fault.text() : "it gave no reason"),
                             "Supply that, or remove \"plugin\" from <module> to play by hand."}});
    readLists(pluginFile);
}

Rules::~Rules() {
    const platform::Watch::Scope watched(watch_);
    rules_.reset();
}

void Rules::readExtensions(const std::filesystem::path& file) {
    const st_plugin& plugin = *plugin_;
    explain_ = readExtension<st_explain>(plugin, ST_EXTENSION_EXPLAIN, file, &st_explain::why_not);
    audit_ = readExtension<st_audit>(plugin, ST_EXTENSION_AUDIT, file, &st_audit::findings);
    numbers_ = readExtension<st_numbers>(plugin, ST_EXTENSION_NUMBERS, file, &st_numbers::range);
    purpose_ = readExtension<st_purpose>(plugin, ST_EXTENSION_PURPOSE, file, &st_purpose::weigh);
    overrule_ =
        readExtension<st_overrule>(plugin, ST_EXTENSION_OVERRULE, file, &st_overrule::can_waive,
                                   &st_overrule::waive, &st_overrule::why_not_by_hand,
                                   &st_overrule::procedures, &st_overrule::skip, &st_overrule::take_stock);
    onDemand_ = readExtension<st_on_demand>(plugin, ST_EXTENSION_ON_DEMAND, file, &st_on_demand::verbs,
                                            &st_on_demand::why_not, &st_on_demand::begin);
    preview_ = readExtension<st_preview>(plugin, ST_EXTENSION_PREVIEW, file);
    menus_ = readExtension<st_menus>(plugin, ST_EXTENSION_MENUS, file, &st_menus::list);
    orders_ = readExtension<st_orders>(plugin, ST_EXTENSION_ORDERS, file, &st_orders::in_play,
                                       &st_orders::standing, &st_orders::list, &st_orders::compose,
                                       &st_orders::read, &st_orders::withdraw);
    computer_ = readExtension<st_computer>(plugin, ST_EXTENSION_COMPUTER, file, &st_computer::factors,
                                           &st_computer::measure);
}

void Rules::readLists(const std::filesystem::path& file) {
    verbs_ = readVerbs(plugin_->verbs, rules_.get(), file);
    if (onDemand_ != nullptr)
        calls_ = readVerbs(onDemand_->verbs, rules_.get(), file);
    if (const auto* listed =
            readExtension<st_milestones>(*plugin_, ST_EXTENSION_MILESTONES, file, &st_milestones::list))
        milestones_ = readList(listed->list, rules_.get(), file, "a milestone with no group or id",
                               &st_milestone::group, &st_milestone::id);
    if (computer_ != nullptr)
        factors_ = readList(computer_->factors, rules_.get(), file, "a factor with no id", &st_factor::id);
}

} // namespace sandtable
