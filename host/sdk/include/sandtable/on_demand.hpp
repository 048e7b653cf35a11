#pragma once

#include "sandtable/binding.hpp"

namespace sandtable::sdk {

/// ST_EXTENSION_ON_DEMAND, for a `Definition` that supplies:
///
///     Call, calls                                   an enumeration, and an array of st_verb in its order
///     whyNotCall(const Game&, SeatId, Action<Call>) a Refusal
///     begin(Game&, SeatId, Action<Call>)            returns call(...); `Shared` is new for it
template <class Definition>
class OnDemand {
    using Bound = Binding<Definition>;
    using Game = Bound::Game;
    using Call = Definition::Call;

    static const st_verb* verbs(const st_rules* /*rules*/, int32_t* count) noexcept {
        *count = static_cast<int32_t>(Definition::calls.size());
        return Definition::calls.data();
    }

    static void whyNot(const st_position* at, st_index seat, const st_action* call,
                       const st_output* out) noexcept {
        constexpr std::size_t mostInterruptions = 4;
        guarded(out, [&] {
            Bound::cite(Bound::own(at->state).interruptions() >= mostInterruptions
                            ? Refusal{nullptr, "Finish or skip the procedures already called."}
                            : Definition::whyNotCall(Bound::gameAt(*at), SeatId{seat},
                                                     Bound::template typed<Call>(*call)),
                        out);
        });
    }

    static void begin(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                      const st_action* call, const st_output* out) noexcept {
        guarded(out, [&] {
            Bound::own(state).interrupt();
            Bound::play(rules, state, host, [&](Game& game, auto& procedures, const auto& begun) {
                procedures.begin(
                    game, Definition::begin(game, SeatId{seat}, Bound::template typed<Call>(*call)), begun);
            });
        });
    }

public:
    static constexpr st_on_demand table{verbs, whyNot, begin};
};

} // namespace sandtable::sdk
