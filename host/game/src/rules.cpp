#include "game/rules.hpp"

#include "module/loader.hpp"
#include "module_bridge.hpp"
#include "rules_call.hpp"

#include <algorithm>
#include <utility>

namespace sandtable {
namespace {

constexpr std::size_t usualActionCount = 64;

platform::SharedLibrary openLibrary(const std::filesystem::path& file) {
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

const st_plugin* entryPoint(const platform::SharedLibrary& library, const std::filesystem::path& file) {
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
    const std::span members(first, first != nullptr && count > 0 ? static_cast<std::size_t>(count) : 0);
    if (!std::ranges::all_of(members, [&](const Member& member) { return allSet(member.*needed...); }))
        throw Error("{} has {}.", file.string(), lack);
    return members;
}

std::span<const st_verb> readVerbs(decltype(st_plugin::verbs) list, const st_rules* rules,
                                   const std::filesystem::path& file) {
    return readList(list, rules, file, "a verb with no id or label", &st_verb::id, &st_verb::label);
}

} // namespace

void RulesState::Owner::operator()(st_state* state) const {
    rules->plugin_->free_state(state);
}

RulesState::RulesState(const RulesState& other)
    : RulesState(other.state_.get_deleter().rules->plugin_->copy_state(other.state_.get()),
                 other.state_.get_deleter()) {}

RulesState::RulesState(st_state* state, Owner owner) : state_(state, std::move(owner)) {
    if (state == nullptr)
        throw Error("The rules plugin could not make its state.");
}

Rules::Rules(const std::filesystem::path& pluginFile, std::shared_ptr<const Module> module)
    : library_(openLibrary(pluginFile)),
      module_(std::move(module)),
      bridge_(std::make_unique<ModuleBridge>(module_)),
      plugin_(entryPoint(library_, pluginFile)),
      explain_(static_cast<const st_explain*>(plugin_->extension(ST_EXTENSION_EXPLAIN))),
      audit_(static_cast<const st_audit*>(plugin_->extension(ST_EXTENSION_AUDIT))),
      numbers_(static_cast<const st_numbers*>(plugin_->extension(ST_EXTENSION_NUMBERS))),
      purpose_(static_cast<const st_purpose*>(plugin_->extension(ST_EXTENSION_PURPOSE))),
      overrule_(static_cast<const st_overrule*>(plugin_->extension(ST_EXTENSION_OVERRULE))),
      onDemand_(static_cast<const st_on_demand*>(plugin_->extension(ST_EXTENSION_ON_DEMAND))),
      preview_(static_cast<const st_preview*>(plugin_->extension(ST_EXTENSION_PREVIEW))),
      menus_(static_cast<const st_menus*>(plugin_->extension(ST_EXTENSION_MENUS))),
      orders_(static_cast<const st_orders*>(plugin_->extension(ST_EXTENSION_ORDERS))),
      computer_(static_cast<const st_computer*>(plugin_->extension(ST_EXTENSION_COMPUTER))),
      rules_(nullptr, plugin_->close) {
    const Table boxed(module_, ScenarioId::None);
    Call call(*this, boxed); // NOLINT(misc-const-correctness): the plugin writes to it
    rules_.reset(plugin_->open(&bridge_->raw(), call.out()));
    if (rules_ == nullptr)
        throw BrokenModule({{module_->thing(call.culprit)->origin,
                             fmt::format("The plugin \"{}\" cannot use this: {}.", module_->plugin,
                                         call.failure.value_or("it gave no reason")),
                             "Supply that, or remove \"plugin\" from <module> to play by hand."}});

    if ((overrule_ != nullptr && !allSet(overrule_->can_waive, overrule_->waive, overrule_->why_not_by_hand,
                                         overrule_->procedures, overrule_->skip, overrule_->take_stock)) ||
        (onDemand_ != nullptr && !allSet(onDemand_->verbs, onDemand_->why_not, onDemand_->begin)) ||
        (menus_ != nullptr && !allSet(menus_->list)) ||
        (computer_ != nullptr && !allSet(computer_->factors, computer_->measure)) ||
        (orders_ != nullptr && !allSet(orders_->in_play, orders_->standing, orders_->list, orders_->compose,
                                       orders_->read, orders_->withdraw)))
        throw Error("{} leaves out part of an extension that it offers.", pluginFile.string());
    verbs_ = readVerbs(plugin_->verbs, rules_.get(), pluginFile);
    if (onDemand_ != nullptr)
        calls_ = readVerbs(onDemand_->verbs, rules_.get(), pluginFile);
    if (const auto* listed = static_cast<const st_milestones*>(plugin_->extension(ST_EXTENSION_MILESTONES)))
        milestones_ = readList(listed->list, rules_.get(), pluginFile, "a milestone with no group or id",
                               &st_milestone::group, &st_milestone::id);
    if (computer_ != nullptr)
        factors_ =
            readList(computer_->factors, rules_.get(), pluginFile, "a factor with no id", &st_factor::id);
}

Rules::~Rules() = default;

std::string Rules::version() const {
    return plugin_->version;
}

st_index requireVerb(std::span<const st_verb> verbs, std::string_view id) {
    std::vector<std::string> known;
    for (const st_verb& verb : verbs) {
        if (id == verb.id)
            return static_cast<st_index>(known.size());
        known.emplace_back(verb.id);
    }
    const std::string hint = suggest(id, known);
    throw Error("This game has no verb \"{}\".{}{}", id, hint.empty() ? "" : " ", hint);
}

Event labelOf(const st_verb& verb, st_index target, const Table& table) {
    Event event{verb.label};
    if (target != ST_NONE)
        event.terms.push_back(termFor({verb.target_kind, target}, table));
    return event;
}

RulesState Rules::newState() const {
    return {plugin_->new_state(rules_.get()), {shared_from_this()}};
}

std::string Rules::save(const Table& table, const RulesState& state) const {
    Call call(*this, table, &state);
    plugin_->save_state(call.at(), call.out());
    return std::move(call.checked().bytes);
}

std::optional<RulesState> Rules::load(const Table& table, std::string_view bytes) const {
    const st_table raw = table.raw();
    st_state* state =
        plugin_->load_state(rules_.get(), &raw, bytes.data(), static_cast<uint32_t>(bytes.size()));
    if (state == nullptr)
        return std::nullopt;
    // The table may have been edited while the plugin was away.
    RulesState loaded(state, {shared_from_this()});
    resume(table, loaded);
    return loaded;
}

void Rules::start(Transaction& transaction, RulesState& state) const {
    Call call(*this, transaction.table());
    plugin_->start(rules_.get(), state.state_.get(), &transaction.host(), call.out());
    call.checked(transaction);
}

void Rules::apply(Transaction& transaction, RulesState& state, SeatId seat, Action action,
                  std::span<const st_value> arguments) const {
    Call call(*this, transaction.table());
    const st_action raw = rawAction(action, arguments);
    plugin_->apply(rules_.get(), state.state_.get(), &transaction.host(), sdk::indexOf(seat), &raw,
                   call.out());
    call.checked(transaction);
}

void Rules::resume(const Table& table, RulesState& state) const {
    Call call(*this, table);
    plugin_->resume(rules_.get(), state.state_.get(), call.at()->table, call.out());
    call.checked();
}

st_status Rules::status(const Table& table, const RulesState& state) const {
    if (table.result())
        return {0, 1};
    Call call(*this, table, &state);
    const st_status status = plugin_->status(call.at(), call.out());
    call.checked();
    return status;
}

std::vector<Action> Rules::actions(const Table& table, const RulesState& state, SeatId seat) const {
    Call call(*this, table, &state);
    call.actions.reserve(usualActionCount);
    if (!table.result())
        plugin_->list_actions(call.at(), sdk::indexOf(seat), call.out());
    return std::move(call.checked().actions);
}

std::vector<Event> Rules::prompt(const Table& table, const RulesState& state, SeatId seat) const {
    Call call(*this, table, &state);
    plugin_->prompt(call.at(), sdk::indexOf(seat), call.out());
    return std::move(call.checked().events);
}

std::vector<Event> Rules::whyNot(const Table& table, const RulesState& state, SeatId seat,
                                 Action action) const {
    Call call(*this, table, &state);
    const st_action raw = rawAction(action);
    if (explain_ != nullptr)
        explain_->why_not(call.at(), sdk::indexOf(seat), &raw, call.out());
    return std::move(call.checked().events);
}

std::vector<Event> Rules::findings(const Table& table, const RulesState& state) const {
    Call call(*this, table, &state);
    if (audit_ != nullptr && !table.result())
        audit_->findings(call.at(), call.out());
    return std::move(call.checked().events);
}

void Rules::listMenu(const Table& table, const RulesState& state, SeatId seat, std::span<const st_ref> things,
                     const st_menu& menu) const {
    Call call(*this, table, &state);
    if (menus_ != nullptr && !table.result())
        menus_->list(call.at(), sdk::indexOf(seat), things.data(), static_cast<int32_t>(things.size()), &menu,
                     call.out());
    call.checked();
}

std::optional<NumberRange> Rules::range(const Table& table, const RulesState& state, SeatId seat,
                                        Action action) const {
    if (numbers_ == nullptr || (verb(action).flags & ST_VERB_ARGUMENTS) == 0)
        return std::nullopt;
    Call call(*this, table, &state);
    const st_action raw = rawAction(action);
    st_range range{};
    const bool takesNumber = numbers_->range(call.at(), sdk::indexOf(seat), &raw, &range, call.out()) != 0;
    call.checked();
    if (range.least > range.most)
        throw Error("The rules plugin failed: it asked for a number from {} to {}.", range.least, range.most);
    if (!takesNumber)
        return std::nullopt;
    if (!call.events.empty())
        return NumberRange{range, call.events.front().rule};
    return NumberRange{range, verb(action).rule != nullptr ? verb(action).rule : ""};
}

std::vector<st_weighed> Rules::weigh(const Table& table, const RulesState& state, SeatId seat,
                                     std::span<const Action> actions) const {
    std::vector<st_weighed> weighed;
    weighed.reserve(actions.size());
    for (const Action action : actions)
        weighed.push_back({action.verb, action.target, 0});
    Call call(*this, table, &state);
    if (purpose_ != nullptr)
        purpose_->weigh(call.at(), sdk::indexOf(seat), weighed.data(), static_cast<int32_t>(weighed.size()),
                        call.out());
    call.checked();
    return weighed;
}

} // namespace sandtable
