#pragma once

#include "sandtable/computing.hpp"
#include "sandtable/on_demand.hpp"
#include "sandtable/overruling.hpp"
#include "sandtable/previewing.hpp"

namespace sandtable::sdk {

/// The contract's extensions, for a `Definition` (see export.hpp).
template <class Definition>
class Extensions {
public:
    static const void* find(const char* id) noexcept {
        static constexpr st_explain explain{whyNot};
        static constexpr st_audit audit{findings};
        static constexpr st_numbers numbers{range};
        static constexpr st_milestones milestones{listMilestones};
        const std::string_view wanted = id;
        if constexpr (requires { typename Definition::Purpose; }) {
            static constexpr st_purpose purpose{weigh};
            if (wanted == ST_EXTENSION_PURPOSE)
                return &purpose;
        }
        if (wanted == ST_EXTENSION_OVERRULE)
            return &Overruling<Definition>::table;
        if constexpr (requires { typename Definition::Call; })
            if (wanted == ST_EXTENSION_ON_DEMAND)
                return &OnDemand<Definition>::table;
        if constexpr (requires { typename Definition::Previews; })
            if (wanted == ST_EXTENSION_PREVIEW)
                return &Previewing<Definition>::table;
        if constexpr (requires { typename Definition::Computer; })
            if (wanted == ST_EXTENSION_COMPUTER)
                return &Computing<Definition>::table;
        if (wanted == ST_EXTENSION_EXPLAIN)
            return &explain;
        if (wanted == ST_EXTENSION_AUDIT)
            return &audit;
        if (wanted == ST_EXTENSION_NUMBERS)
            return &numbers;
        return wanted == ST_EXTENSION_MILESTONES ? &milestones : nullptr;
    }

private:
    using Bound = Binding<Definition>;
    using Game = Bound::Game;
    using Verb = Bound::Verb;

    static void whyNot(const st_position* at, st_index seat, const st_action* action,
                       const st_output* out) noexcept {
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
            Offers<Verb> offers(Bound::typed(*action));
            if (decision.actor(game) == SeatId{seat})
                decision.offer(game, offers);
            if constexpr (requires { &Definition::whyNotNow; })
                if (!offers.knowsVerb() && Bound::typed(*action).verb != Verb::Continue) {
                    Bound::cite(Definition::whyNotNow(game, SeatId{seat}, Bound::typed(*action)), out);
                    return;
                }
            Bound::cite(offers.refusal(), out);
        });
    }

    static void findings(const st_position* at, const st_output* out) noexcept {
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
            Definition::audit(game, decision, Output(*out));
        });
    }

    static int32_t range(const st_position* at, st_index /*seat*/, const st_action* action, st_range* numbers,
                         const st_output* out) noexcept {
        int32_t takesNumber = 0;
        Bound::inspect(at, out, [&](const Game& game, const auto& decision) {
            if constexpr (requires { decision.range(game, Action<Verb>{}); }) {
                const std::optional<st_range> found = decision.range(game, Bound::typed(*action));
                *numbers = found.value_or(*numbers);
                takesNumber = found ? 1 : 0;
                if constexpr (requires { decision.rangeRule; })
                    Output(*out).cite(decision.rangeRule, "");
            }
        });
        return takesNumber;
    }

    static const st_milestone* listMilestones(const st_rules* rules, int32_t* count) noexcept {
        *count = static_cast<int32_t>(Bound::own(rules).milestones.size());
        return Bound::own(rules).milestones.data();
    }

    static void weigh(const st_position* at, st_index seat, st_weighed* actions, int32_t count,
                      const st_output* out) noexcept {
        guarded(out, [&] {
            const Game game = Bound::gameAt(*at);
            const typename Definition::Purpose purpose(game, SeatId{seat});
            for (st_weighed& action : std::span(actions, static_cast<std::size_t>(count)))
                action.weight =
                    static_cast<uint32_t>(purpose.weigh({static_cast<Verb>(action.verb), action.target}));
        });
    }
};

} // namespace sandtable::sdk
