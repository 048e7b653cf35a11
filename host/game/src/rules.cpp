#include "game/rules.hpp"

#include "module/loader.hpp"
#include "module_bridge.hpp"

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

} // namespace

/// One call into the plugin, and what it sent back.
class Rules::Call {
public:
    Call(const Rules& rules, const Table& table, const RulesState* state = nullptr)
        : rules_(&rules),
          table_(&table),
          raw_(table.raw()),
          position_{rules.rules_.get(), state != nullptr ? state->state_.get() : nullptr, &raw_} {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() = default;

    const st_position* at() const { return &position_; }
    const st_output* out() const { return &output_; }

    Call& checked() {
        if (failure)
            throw Error("The rules plugin failed: {}", *failure);
        return *this;
    }

    std::vector<Action> actions;
    std::vector<Event> events;
    std::string bytes;
    std::optional<std::string> failure;
    st_ref culprit = sdk::theGame;

private:
    template <class Body>
    static void guarded(void* self, const Body& body) noexcept {
        auto& call = *static_cast<Call*>(self);
        try {
            body(call);
        } catch (const std::exception& error) {
            call.failure = error.what();
        }
    }

    static void offer(void* self, st_index verb, st_index target) noexcept {
        guarded(self, [&](Call& call) {
            if (verb < 0 || std::cmp_greater_equal(verb, call.rules_->verbs_.size()))
                throw Error("it offered verb number {}, which it does not have.", verb);
            call.actions.push_back({verb, target});
        });
    }
    static void say(void* self, const st_message* message) noexcept {
        guarded(self, [&](Call& call) { call.events.push_back(eventFrom(*message, *call.table_)); });
    }
    static void write(void* self, const char* bytes, uint32_t length) noexcept {
        guarded(self, [&](Call& call) { call.bytes.append(bytes, length); });
    }
    static void fail(void* self, const st_message* why) noexcept {
        guarded(self, [&](Call& call) {
            call.failure = textOf(eventFrom(*why, *call.table_), {});
            for (const st_value& value :
                 std::span(why->values, static_cast<std::size_t>(std::max(0, why->value_count))))
                if (call.table_->module().thing(value.ref) != nullptr)
                    call.culprit = value.ref;
        });
    }

    const Rules* rules_;
    const Table* table_;
    st_table raw_;
    st_position position_;
    st_output output_{sizeof(st_output), this, offer, say, write, fail};
};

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
      rules_(nullptr, plugin_->close) {
    const Table boxed(module_, ScenarioId::None);
    Call call(*this, boxed); // NOLINT(misc-const-correctness): the plugin writes to it
    rules_.reset(plugin_->open(&bridge_->raw(), call.out()));
    if (rules_ == nullptr)
        throw BrokenModule({{module_->thing(call.culprit)->origin,
                             fmt::format("The plugin \"{}\" cannot use this: {}.", module_->plugin,
                                         call.failure.value_or("it gave no reason")),
                             "Supply that, or remove \"plugin\" from <module> to play by hand."}});

    int32_t count = 0;
    if (const st_verb* first = plugin_->verbs(rules_.get(), &count); first != nullptr && count > 0)
        verbs_ = {first, static_cast<std::size_t>(count)};
    if (!std::ranges::all_of(verbs_, [](const st_verb& verb) { return allSet(verb.id, verb.label); }))
        throw Error("{} has a verb with no id or label.", pluginFile.string());

    if (const auto* listed = static_cast<const st_milestones*>(plugin_->extension(ST_EXTENSION_MILESTONES)))
        if (const st_milestone* first = listed->list(rules_.get(), &count); first != nullptr && count > 0)
            milestones_ = {first, static_cast<std::size_t>(count)};
    if (!std::ranges::all_of(milestones_, [](const st_milestone& one) { return allSet(one.group, one.id); }))
        throw Error("{} has a milestone with no group or id.", pluginFile.string());
}

Rules::~Rules() = default;

std::string Rules::version() const {
    return plugin_->version;
}

st_index Rules::requireVerb(std::string_view id) const {
    std::vector<std::string> known;
    for (const st_verb& verb : verbs()) {
        if (id == verb.id)
            return static_cast<st_index>(known.size());
        known.emplace_back(verb.id);
    }
    const std::string hint = suggest(id, known);
    throw Error("This game has no verb \"{}\".{}{}", id, hint.empty() ? "" : " ", hint);
}

Event Rules::label(Action action, const Table& table) const {
    Event event{verb(action).label};
    if (action.target != ST_NONE)
        event.terms.push_back(termFor({verb(action).target_kind, action.target}, table));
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
    transaction.rethrowFault();
    call.checked();
}

void Rules::apply(Transaction& transaction, RulesState& state, SeatId seat, Action action,
                  std::span<const st_value> arguments) const {
    Call call(*this, transaction.table());
    const st_action raw{sizeof(st_action), action.verb, action.target, arguments.data(),
                        static_cast<int32_t>(arguments.size())};
    plugin_->apply(rules_.get(), state.state_.get(), &transaction.host(), sdk::indexOf(seat), &raw,
                   call.out());
    transaction.rethrowFault();
    call.checked();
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
    const st_action raw{sizeof(st_action), action.verb, action.target, nullptr, 0};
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

std::optional<st_range> Rules::range(const Table& table, const RulesState& state, SeatId seat,
                                     Action action) const {
    if (numbers_ == nullptr || (verb(action).flags & ST_VERB_ARGUMENTS) == 0)
        return std::nullopt;
    Call call(*this, table, &state);
    const st_action raw{sizeof(st_action), action.verb, action.target, nullptr, 0};
    st_range range{};
    const bool takesNumber = numbers_->range(call.at(), sdk::indexOf(seat), &raw, &range, call.out()) != 0;
    call.checked();
    if (range.least > range.most)
        throw Error("The rules plugin failed: it asked for a number from {} to {}.", range.least, range.most);
    return takesNumber ? std::optional(range) : std::nullopt;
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
