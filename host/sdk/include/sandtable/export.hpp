#pragma once

#include "sandtable/extensions.hpp"

namespace sandtable::sdk {

/// Turns procedures into the C contract, with its extensions. `Definition` supplies:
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
///
/// and, if it likes:
///
///     Purpose       constructible from (const Game&, SeatId); its weigh(Action<Verb>) gives a weight
///     milestones()  a std::vector<st_milestone>, for Host::reach; procedures are counted without it
///     whyNotNow(const Game&, SeatId, Action<Verb>)  a Refusal for a verb that the decision has no use for
///
/// overruling.hpp lists what it may supply for overrides and for procedures on demand, previewing.hpp for
/// previews, and computing.hpp for a computer player.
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
            .extension = Extensions<Definition>::find,
        };
        return &table;
    }

private:
    using Bound = Binding<Definition>;
    using Game = Bound::Game;
    using Verb = Bound::Verb;
    using Rules = Bound::Rules;
    using State = Bound::State;

    static st_rules* open(const st_module* module, const st_output* out) noexcept {
        st_rules* rules = nullptr;
        guarded(out, [&] { rules = Bound::handle(std::make_unique<Rules>(*module)); });
        return rules;
    }
    static void close(st_rules* rules) noexcept { delete &Bound::own(rules); }

    static const st_verb* verbs(const st_rules* /*rules*/, int32_t* count) noexcept {
        *count = static_cast<int32_t>(Definition::verbs.size());
        return Definition::verbs.data();
    }

    static st_state* newState(const st_rules* /*rules*/) noexcept {
        return Bound::handle(std::make_unique<State>());
    }
    static st_state* copyState(const st_state* state) noexcept {
        return Bound::handle(std::make_unique<State>(Bound::own(state)));
    }
    static void freeState(st_state* state) noexcept { delete &Bound::own(state); }

    static void saveState(const st_position* at, const st_output* out) noexcept {
        guarded(out, [&] {
            const std::string text =
                Bound::own(at->state).save(Bound::own(at->rules).module, Table(*at->table));
            out->write(out->self, text.data(), static_cast<uint32_t>(text.size()));
        });
    }

    static st_state* loadState(const st_rules* rules, const st_table* table, const char* bytes,
                               uint32_t length) noexcept {
        try {
            auto state = std::make_unique<State>();
            state->load(Bound::own(rules).module, Table(*table), {bytes, length});
            // This throws if what was saved waits for no decision.
            state->procedures().withDecision(Bound::gameAt({rules, Bound::handle(state.get()), table}),
                                             [](const auto& /*decision*/) {});
            return Bound::handle(std::move(state));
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
            Bound::play(rules, state, host, [&](Game& game, auto& procedures, const auto& begun) {
                procedures.act(game, Bound::typed(*action), begun);
            });
        });
    }

    // Procedures read the table afresh at every call, so an edit leaves nothing to repair.
    static void resume(const st_rules* /*rules*/, st_state* /*state*/, const st_table* /*table*/,
                       const st_output* /*out*/) noexcept {}

    static st_status status(const st_position* at, const st_output* out) noexcept {
        st_status status{0, Bound::own(at->state).atRest() ? 1 : 0};
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
            status.acting = audienceOf(decision.actor(game));
        });
        return status;
    }

    static void listActions(const st_position* at, st_index seat, const st_output* out) noexcept {
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
            if (decision.actor(game) != SeatId{seat})
                return;
            Offers<Verb> offers(*out);
            decision.offer(game, offers);
            if (offers.count() == 0)
                offers.add(Verb::Continue);
        });
    }

    static void prompt(const st_position* at, st_index seat, const st_output* out) noexcept {
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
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
};

} // namespace sandtable::sdk
