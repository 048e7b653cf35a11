#pragma once

#include "game/transaction.hpp"
#include "platform/system.hpp"
#include "platform/watch.hpp"

#include <span>

namespace sandtable {

struct Advice;
class ModuleBridge;
struct OrderSheet;
class Rules;
class Search;

struct Action {
    st_index verb = ST_NONE;
    st_index target = ST_NONE;
    bool operator==(const Action&) const = default;
};

/// The numbers that an action takes, and the rule that says so.
struct NumberRange : st_range {
    std::string rule;
};

/// Throws Error.
st_index requireVerb(std::span<const st_verb> verbs, std::string_view id);
/// An event, because the target may be a secret.
Event labelOf(const st_verb& verb, st_index target, const Table& table);

/// A plugin's private state, as a value.
class RulesState {
public:
    RulesState(const RulesState& other);
    RulesState(RulesState&&) = default;
    RulesState& operator=(const RulesState& other) { return *this = RulesState(other); }
    RulesState& operator=(RulesState&&) = default;
    ~RulesState() = default;

private:
    friend class Rules;

    struct Owner {
        std::shared_ptr<const Rules> rules; ///< a state is freed before its rules are closed
        void operator()(st_state* state) const;
    };

    RulesState(st_state* state, Owner owner);

    static st_state* copyOf(const RulesState& other);

    std::unique_ptr<st_state, Owner> state_;
};

/// A plugin opened on a module: the only caller of the C contract. Each call throws Error if the plugin
/// fails.
class Rules : public std::enable_shared_from_this<Rules> {
public:
    /// Throws Error if the file is no usable plugin, and BrokenModule if the plugin rejects the module.
    Rules(const std::filesystem::path& pluginFile, std::shared_ptr<const Module> module,
          platform::Watch::Terms watch);
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;
    ~Rules();

    const std::shared_ptr<const Module>& module() const { return module_; }
    std::string version() const;

    std::span<const st_verb> verbs() const { return verbs_; }
    const st_verb& verb(Action action) const { return verbs()[static_cast<std::size_t>(action.verb)]; }
    st_index requireVerb(std::string_view id) const { return sandtable::requireVerb(verbs_, id); }
    Event label(Action action, const Table& table) const {
        return labelOf(verb(action), action.target, table);
    }

    std::span<const st_milestone> milestones() const { return milestones_; }
    bool hasPurpose() const { return purpose_ != nullptr; }

    RulesState newState() const;
    std::string save(const Table& table, const RulesState& state) const;
    std::optional<RulesState> load(const Table& table, std::string_view bytes) const;

    void start(Transaction& transaction, RulesState& state) const;
    void apply(Transaction& transaction, RulesState& state, SeatId seat, Action action,
               std::span<const st_value> arguments = {}) const;
    void resume(const Table& table, RulesState& state) const;

    st_status status(const Table& table, const RulesState& state) const;
    std::vector<Action> actions(const Table& table, const RulesState& state, SeatId seat) const;
    std::vector<Event> prompt(const Table& table, const RulesState& state, SeatId seat) const;
    std::vector<Event> whyNot(const Table& table, const RulesState& state, SeatId seat, Action action) const;
    std::vector<Event> findings(const Table& table, const RulesState& state) const;
    /// For an offered action, if its argument is one number.
    std::optional<NumberRange> range(const Table& table, const RulesState& state, SeatId seat,
                                     Action action) const;
    /// The legal actions, weighed for purposeful play. Without a purpose, every weight is 0.
    std::vector<st_weighed> weigh(const Table& table, const RulesState& state, SeatId seat,
                                  std::span<const Action> actions) const;

    // Overruling. With a plugin that does not support it, nothing can be waived and no procedure is named.
    bool canOverrule() const { return overrule_ != nullptr; }
    bool canWaive(const Table& table, const RulesState& state, SeatId seat, Action action) const;
    void waive(Transaction& transaction, RulesState& state, SeatId seat, Action action,
               std::span<const st_value> arguments) const;
    std::vector<Event> whyNotByHand(const Table& table, const RulesState& state, st_ref thing) const;
    /// The ids of those in progress, the outermost first.
    std::vector<std::string> procedures(const Table& table, const RulesState& state) const;
    void skip(Transaction& transaction, RulesState& state, int position) const;
    void takeStock(const Table& table, RulesState& state) const;

    // Procedures on demand. The verb of such an action is a position in `calls`.
    std::span<const st_verb> calls() const { return calls_; }
    std::vector<Event> whyNotCall(const Table& table, const RulesState& state, SeatId seat,
                                  Action action) const;
    void begin(Transaction& transaction, RulesState& state, SeatId seat, Action action) const;

    /// Whether the game is played by commands that are listed only on request.
    bool hasMenus() const { return menus_ != nullptr; }
    void listMenu(const Table& table, const RulesState& state, SeatId seat, std::span<const st_ref> things,
                  const st_menu& menu) const;

    /// Whether seats write orders at the same time. The functions after `inPlay` need that.
    bool hasOrders() const { return orders_ != nullptr; }
    /// Every seat, if the plugin does not say.
    Audience inPlay(const Table& table, const RulesState& state) const;
    std::vector<Event> standing(const Table& table, const RulesState& state, SeatId seat) const;
    OrderSheet listOrders(const Table& table, const RulesState& state, SeatId seat) const;
    OrderSheet composeOrder(const Table& table, const RulesState& state, SeatId seat,
                            const std::string& draft) const;
    OrderSheet readOrders(const Table& table, const RulesState& state, Audience seats,
                          const std::string& text) const;
    void withdraw(Transaction& transaction, RulesState& state, SeatId seat) const;

    // For the computer player. A plugin need have no factors, and no search of its own.
    std::span<const st_factor> factors() const { return factors_; }
    std::vector<float> measure(const Table& table, const RulesState& state, SeatId seat) const;
    bool hasSearch() const { return computer_ != nullptr && computer_->think != nullptr; }
    Advice think(Search& search) const;

    // Previews. A plugin that has none leaves the canvas empty.
    /// Returns why the request is refused, if it is.
    std::vector<Event> routes(const Table& table, const RulesState& state, SeatId seat,
                              const st_route_request& request, const st_canvas& canvas) const;
    void forecasts(const Table& table, const RulesState& state, SeatId seat, const st_canvas& canvas) const;
    void overlays(const Table& table, const RulesState& state, const char* only,
                  const st_canvas& canvas) const;

private:
    friend class RulesState;
    class Call;
    class SheetCall;

    void readExtensions(const std::filesystem::path& file);
    void readLists(const std::filesystem::path& file);

    platform::Watch watch_;
    platform::SharedLibrary library_;
    std::shared_ptr<const Module> module_;
    std::unique_ptr<const ModuleBridge> bridge_;
    const st_plugin* plugin_;
    const st_explain* explain_ = nullptr;
    const st_audit* audit_ = nullptr;
    const st_numbers* numbers_ = nullptr;
    const st_purpose* purpose_ = nullptr;
    const st_overrule* overrule_ = nullptr;
    const st_on_demand* onDemand_ = nullptr;
    const st_preview* preview_ = nullptr;
    const st_menus* menus_ = nullptr;
    const st_orders* orders_ = nullptr;
    const st_computer* computer_ = nullptr;
    std::unique_ptr<st_rules, void (*)(st_rules*)> rules_;
    std::span<const st_verb> verbs_;
    std::span<const st_verb> calls_;
    std::span<const st_milestone> milestones_;
    std::span<const st_factor> factors_;
};

} // namespace sandtable
