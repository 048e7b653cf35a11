#pragma once

#include "sandtable/message.hpp"
#include "sandtable/procedure_stack.hpp"

#include <memory>

namespace sandtable::sdk {

/// Turns procedures into the C contract, with the explain and audit extensions. `Definition` supplies:
///
///     Facts       constructible from a Module; throws ModuleError
///     Shared      what several procedures need during one turn; has fields(); reset by the plugin
///     Game        constructible from (const Facts&, Table, Host, Shared&); has table()
///     Procedure   the std::variant of procedures, the root first
///     Verb        an enumeration that includes Continue
///     verbs       an array of st_verb in the order of Verb
///     version     text
///     publicPrompts  true if no prompt tells a secret, so that other seats may be shown them
///     audit(const Game&, const auto& waitingProcedure, const Output&)
template <class Definition>
class Export {
public:
    static const st_plugin* plugin() {
        static constexpr st_plugin table{
            .abi_version = ST_ABI_VERSION,
            .size = sizeof(st_plugin),
            .version = Definition::version,

            .open = open,
            .close = close,
            .verbs = verbs,
            .new_state = newState,
            .copy_state = copyState,
            .free_state = freeState,
            .save_state = saveState,
            .load_state = loadState,
            .start = start,
            .apply = apply,
            .resume = resume,
            .status = status,
            .list_actions = listActions,
            .prompt = prompt,
            .extension = extension,
        };
        return &table;
    }

private:
    using Game = Definition::Game;
    using Verb = Definition::Verb;

    struct Rules {
        explicit Rules(const st_module& raw) : module(raw), facts(module) {}
        Module module;
        Definition::Facts facts;
    };

    struct State {
        Definition::Shared shared;
        ProcedureStack<typename Definition::Procedure> procedures;
    };

    // NOLINTBEGIN(*-reinterpret-cast, *-const-cast): the handles are opaque; a const Game changes nothing
    static const Rules& own(const st_rules* rules) { return *reinterpret_cast<const Rules*>(rules); }
    static State& own(const st_state* state) {
        return *reinterpret_cast<State*>(const_cast<st_state*>(state));
    }
    static st_rules* handle(std::unique_ptr<Rules> rules) {
        return reinterpret_cast<st_rules*>(rules.release());
    }
    static st_state* handle(std::unique_ptr<State> state) {
        return reinterpret_cast<st_state*>(state.release());
    }
    // NOLINTEND(*-reinterpret-cast, *-const-cast)

    static Action<Verb> typed(const st_action& action) {
        return {static_cast<Verb>(action.verb),
                action.target,
                {action.arguments, static_cast<std::size_t>(action.argument_count)}};
    }

    template <class Body>
    static void guarded(const st_output* out, const Body& body) noexcept {
        try {
            body();
        } catch (const ModuleError& error) {
            Output(*out).fail({"{}", error.what(), st_value{error.culprit, nullptr, 0}});
        } catch (const std::exception& error) {
            Output(*out).fail({"{}", error.what()});
        }
    }

    template <class Use>
    static void inspect(const st_position* at, const st_output* out, const Use& use) noexcept {
        guarded(out, [&] {
            const Game game(own(at->rules).facts, Table(*at->table), Host(nullptr), own(at->state).shared);
            own(at->state).procedures.withDecision(game, [&](const auto& decision) { use(game, decision); });
        });
    }

    static st_rules* open(const st_module* module, const st_output* out) noexcept {
        st_rules* rules = nullptr;
        guarded(out, [&] { rules = handle(std::make_unique<Rules>(*module)); });
        return rules;
    }
    static void close(st_rules* rules) noexcept { delete &own(rules); }

    static const st_verb* verbs(const st_rules* /*rules*/, int32_t* count) noexcept {
        *count = static_cast<int32_t>(Definition::verbs.size());
        return Definition::verbs.data();
    }

    static st_state* newState(const st_rules* /*rules*/) noexcept {
        return handle(std::make_unique<State>());
    }
    static st_state* copyState(const st_state* state) noexcept {
        return handle(std::make_unique<State>(own(state)));
    }
    static void freeState(st_state* state) noexcept { delete &own(state); }

    static void saveState(const st_position* at, const st_output* out) noexcept {
        guarded(out, [&] {
            const State& state = own(at->state);
            if (state.procedures.atRest())
                return;
            const Module& module = own(at->rules).module;
            Archive archive(module, Table(*at->table));
            typename Definition::Shared(state.shared).fields(archive);
            const std::string text =
                "shared" + archive.line() + '\n' + state.procedures.save(module, Table(*at->table));
            out->write(out->self, text.data(), static_cast<uint32_t>(text.size()));
        });
    }

    static st_state* loadState(const st_rules* rules, const st_table* table, const char* bytes,
                               uint32_t length) noexcept {
        try {
            auto state = std::make_unique<State>();
            const Module& module = own(rules).module;
            for (const std::string_view line : Archive::split({bytes, length}, '\n')) {
                if (line.substr(0, line.find(' ')) == "shared") {
                    Archive archive(module, Table(*table), line);
                    state->shared.fields(archive);
                } else {
                    state->procedures.load(module, Table(*table), line);
                }
            }
            return handle(std::move(state));
        } catch (const std::exception&) {
            return nullptr;
        }
    }

    static void start(const st_rules* rules, st_state* state, const st_host* host,
                      const st_output* out) noexcept {
        const st_action carryOn{sizeof(st_action), indexOf(Verb::Continue), ST_NONE, nullptr, 0};
        apply(rules, state, host, ST_NONE, &carryOn, out);
    }

    static void apply(const st_rules* rules, st_state* state, const st_host* host, st_index /*seat*/,
                      const st_action* action, const st_output* out) noexcept {
        guarded(out, [&] {
            Game game(own(rules).facts, Table(*host->table), Host(host), own(state).shared);
            own(state).procedures.act(game, typed(*action));
        });
    }

    // Procedures read the table afresh at every call, so an edit leaves nothing to repair.
    static void resume(const st_rules* /*rules*/, st_state* /*state*/, const st_table* /*table*/,
                       const st_output* /*out*/) noexcept {}

    static st_status status(const st_position* at, const st_output* out) noexcept {
        st_status status{0, own(at->state).procedures.atRest() ? 1 : 0};
        inspect(at, out, [&](const Game& game, const auto& decision) {
            status.acting = audienceOf(decision.actor(game));
        });
        return status;
    }

    static void listActions(const st_position* at, st_index seat, const st_output* out) noexcept {
        inspect(at, out, [&](const Game& game, const auto& decision) {
            if (decision.actor(game) != SeatId{seat})
                return;
            Offers<Verb> offers(*out);
            decision.offer(game, offers);
            if (offers.count() == 0)
                offers.add(Verb::Continue);
        });
    }

    static void prompt(const st_position* at, st_index seat, const st_output* out) noexcept {
        inspect(at, out, [&](const Game& game, const auto& decision) {
            if (!Definition::publicPrompts && decision.actor(game) != SeatId{seat})
                return;
            Offers<Verb> offers;
            decision.offer(game, offers);
            Output(*out).say(
                offers.count() > 0
                    ? decision.prompt(game)
                    : Message("The table was changed by hand. Continue when it is as you want it."));
        });
    }

    static void whyNot(const st_position* at, st_index seat, const st_action* action,
                       const st_output* out) noexcept {
        inspect(at, out, [&](const Game& game, const auto& decision) {
            Offers<Verb> offers(typed(*action));
            if (decision.actor(game) == SeatId{seat})
                decision.offer(game, offers);
            if (const Refusal refusal = offers.refusal())
                Output(*out).cite(refusal.rule, refusal.reason);
        });
    }

    static void findings(const st_position* at, const st_output* out) noexcept {
        inspect(at, out, [&](const Game& game, const auto& decision) {
            Definition::audit(game, decision, Output(*out));
        });
    }

    static const void* extension(const char* id) noexcept {
        static constexpr st_explain explain{whyNot};
        static constexpr st_audit audit{findings};
        if (std::string_view(id) == ST_EXTENSION_EXPLAIN)
            return &explain;
        return std::string_view(id) == ST_EXTENSION_AUDIT ? &audit : nullptr;
    }
};

} // namespace sandtable::sdk
