#pragma once

#include "sandtable/binding.hpp"
#include "sandtable/preview.hpp"
#include "sandtable/rehearsal.hpp"
#include "sandtable/thinking.hpp"

namespace sandtable::sdk {

/// ST_EXTENSION_COMPUTER, for a `Definition` (see export.hpp) whose `Computer` is constructible from its
/// Facts and has:
///
///     factors()                                       a range of st_factor
///     measure(const Game&, SeatId, std::span<float>)  fills in their amounts, which start at 0
///
/// and, if it has a search of its own:
///
///     think(const Thinking&)                          Advice, for the seat that is deciding
template <class Definition>
class Computing {
    using Bound = Binding<Definition>;
    using Facts = Definition::Facts;
    using Verb = Bound::Verb;
    using Lent = Thinking<Rehearsal<Facts, typename Bound::Game, typename Definition::Shared,
                                    typename Definition::Procedure, Verb>,
                          Facts>;

    static constexpr bool searches = requires { &Definition::Computer::think; };

    static const st_factor* factors(const st_rules* rules, int32_t* count) noexcept {
        const std::span<const st_factor> all = Bound::own(rules).computer.factors();
        *count = static_cast<int32_t>(all.size());
        return all.data();
    }

    // NOLINTNEXTLINE(readability-non-const-parameter): it is written through the span
    static void measure(const st_position* at, st_index seat, float* amounts, const st_output* out) noexcept {
        guarded(out, [&] {
            const auto& computer = Bound::own(at->rules).computer;
            const std::span<float> wanted(amounts, computer.factors().size());
            std::ranges::fill(wanted, 0.F);
            computer.measure(Bound::gameAt(*at), SeatId{seat}, wanted);
        });
    }

    static void think([[maybe_unused]] const st_position* at, [[maybe_unused]] st_index seat,
                      [[maybe_unused]] const st_thinking* thinking,
                      [[maybe_unused]] const st_output* out) noexcept {
        if constexpr (searches)
            guarded(out, [&] {
                const auto& rules = Bound::own(at->rules);
                const Advice<Verb> advice =
                    rules.computer.think(Lent(*thinking, rules.facts, Bound::own(at->state), SeatId{seat}));
                std::vector<st_step> steps(advice.steps.size());
                std::ranges::transform(advice.steps, steps.begin(),
                                       [](Action<Verb> step) { return stepOf(step); });
                const st_message reason = advice.reason.raw();
                thinking->advise(thinking->self, steps.data(), static_cast<int32_t>(steps.size()), &reason);
            });
    }

public:
    static constexpr st_computer table{sizeof(st_computer), factors, measure, searches ? think : nullptr};
};

} // namespace sandtable::sdk
