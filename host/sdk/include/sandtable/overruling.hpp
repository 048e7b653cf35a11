#pragma once

#include "sandtable/binding.hpp"

namespace sandtable::sdk {

/// ST_EXTENSION_OVERRULE for a `Definition` (see export.hpp). Skipping needs nothing of it. It may supply:
///
///     fits(const Game&, SeatId, Action<Verb>)  whether the target is one that `act` could cope with, legal
///     or
///                                              not. Without it, nothing can be done anyway
///     whyNotByHand(const Game&, st_ref)        a Refusal
///     stocktaking(bool interrupting)           the procedure that asks what the table cannot tell
template <class Definition>
class Overruling {
    using Bound = Binding<Definition>;
    using Game = Bound::Game;
    using Verb = Bound::Verb;

    static int32_t canWaive(const st_position* at, st_index seat, const st_action* action,
                            const st_output* out) noexcept {
        bool can = false;
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
            can = Bound::couldTake(game, decision, SeatId{seat}, Bound::typed(*action));
        });
        return can ? 1 : 0;
    }

    static void waive(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                      const st_action* action, const st_output* out) noexcept {
        guarded(out, [&] {
            Bound::play(rules, state, host, [&](Game& game, auto& procedures, const auto& begun) {
                procedures.handOver(game, SeatId{seat});
                Action<Verb> waived = Bound::typed(*action);
                waived.waived = true;
                procedures.act(game, waived, begun);
            });
        });
    }

    static void whyNotByHand([[maybe_unused]] const st_position* at, [[maybe_unused]] st_ref thing,
                             [[maybe_unused]] const st_output* out) noexcept {
        if constexpr (requires { &Definition::whyNotByHand; })
            guarded(out, [&] { Bound::cite(Definition::whyNotByHand(Bound::gameAt(*at), thing), out); });
    }

    static void listProcedures(const st_position* at, const st_output* out) noexcept {
        guarded(out, [&] {
            for (const std::string_view name : Bound::own(at->state).inProgress())
                Output(*out).say(std::string(name).c_str());
        });
    }

    static void skip(const st_rules* rules, st_state* state, const st_host* host, int32_t n,
                     const st_output* out) noexcept {
        guarded(out, [&] {
            const std::size_t position = Bound::own(state).backTo(static_cast<std::size_t>(n));
            Bound::play(rules, state, host, [&](Game& game, auto& procedures, const auto& begun) {
                procedures.cutShort(game, position);
                procedures.run(game, begun);
            });
        });
    }

    static void takeStock(const st_rules* /*rules*/, [[maybe_unused]] st_state* state,
                          const st_table* /*table*/, [[maybe_unused]] const st_output* out) noexcept {
        if constexpr (requires { &Definition::stocktaking; })
            guarded(out, [&] {
                auto& own = Bound::own(state);
                // An earlier one that was never finished begins again.
                const auto names = own.inProgress();
                const std::string_view name = decltype(Definition::stocktaking(false))::name;
                if (const auto earlier = std::ranges::find(names, name); earlier != names.end()) {
                    own.backTo(static_cast<std::size_t>(earlier - names.begin()));
                    own.procedures() = Bound::Stack::forInterruption();
                    own.unwind(false);
                }
                const bool interrupting = !own.atRest();
                own.interrupt();
                own.procedures().push(Definition::stocktaking(interrupting));
            });
    }

public:
    static constexpr st_overrule table{canWaive, waive, whyNotByHand, listProcedures, skip, takeStock};
};

} // namespace sandtable::sdk
