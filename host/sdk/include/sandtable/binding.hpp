#pragma once

#include "sandtable/host.hpp"
#include "sandtable/state.hpp"

#include <memory>

namespace sandtable::sdk {

template <class Definition>
struct ComputerOf {
    struct Type {
        explicit Type(const Definition::Facts& /*facts*/) {}
    };
};
template <class Definition>
    requires requires { typename Definition::Computer; }
struct ComputerOf<Definition> {
    using Type = Definition::Computer;
};

/// What the C contract's handles stand for, and the way from a C call to a `Definition` (see export.hpp).
template <class Definition>
struct Binding {
    using Game = Definition::Game;
    using Verb = Definition::Verb;
    using State = PrivateState<typename Definition::Shared, typename Definition::Procedure>;
    using Stack = State::Stack;

    struct Rules {
        explicit Rules(const st_module& raw) : module(raw), facts(module) {
            if constexpr (requires { Definition::milestones(); })
                milestones = Definition::milestones();
            ownMilestones = milestones.size();
            for (std::size_t n = 0; n < procedureNames.size(); ++n)
                milestones.push_back(
                    {Stack::byHand.at(n) ? "overrides" : "procedures", procedureNames[n].c_str()});
        }
        Module module;
        Definition::Facts facts;
        ComputerOf<Definition>::Type computer{facts};
        std::vector<std::string> procedureNames{Stack::names.begin(), Stack::names.end()};
        std::vector<st_milestone> milestones; ///< the definition's own, then the procedures
        std::size_t ownMilestones = 0;
    };

    // NOLINTBEGIN(*-reinterpret-cast, *-const-cast): the handles are opaque; a const Game changes nothing
    static const Rules& own(const st_rules* rules) { return *reinterpret_cast<const Rules*>(rules); }
    static State& own(const st_state* state) {
        return *reinterpret_cast<State*>(const_cast<st_state*>(state));
    }
    static st_rules* handle(std::unique_ptr<Rules> rules) {
        return reinterpret_cast<st_rules*>(rules.release());
    }
    static st_state* handle(State* state) { return reinterpret_cast<st_state*>(state); }
    static st_state* handle(std::unique_ptr<State> state) { return handle(state.release()); }
    // NOLINTEND(*-reinterpret-cast, *-const-cast)

    template <class AnyVerb = Verb>
    static Action<AnyVerb> typed(const st_action& action) {
        return {static_cast<AnyVerb>(action.verb),
                action.target,
                {action.arguments, static_cast<std::size_t>(action.argument_count)}};
    }

    /// Only to be looked at: it has no host.
    static Game gameAt(const st_position& at) {
        return Game(own(at.rules).facts, Table(*at.table), Host(nullptr), own(at.state).shared());
    }

    template <class Use>
    static void inspect(const st_position* at, const st_output* out, const Use& use) noexcept {
        guarded(out, [&] {
            const Game game = gameAt(*at);
            own(at->state).procedures().withDecision(game,
                                                     [&](const auto& decision) { use(game, decision); });
        });
    }

    /// Whether a decision that is waiting, or about to run, refuses the action but could take it.
    template <class Deciding>
    static bool couldTake(const Game& game, const Deciding& decision, SeatId seat, Action<Verb> action) {
        constexpr bool changesHands = requires { &Deciding::handOver; };
        const SeatId owner = changesHands ? seat : decision.actor(game);
        // Another seat may decide in the actor's stead only where that tells and needs no secret.
        if (owner != seat && (Definition::verbs.at(slotOf(action.verb)).flags & ST_VERB_PUBLIC) == 0)
            return false;
        if constexpr (requires { decision.fits(game, action); })
            if (!decision.fits(game, action))
                return false;
        if constexpr (requires { &Definition::fits; }) {
            Offers<Verb> offers(action);
            decision.offer(game, offers);
            const bool refused = offers.refusal() || seat != decision.actor(game);
            return offers.knowsVerb() && refused && Definition::fits(game, owner, action);
        }
        return false;
    }

    /// Counts the procedures that begin, and stops at the one that a seat insists on.
    struct Observer {
        const Game* game;
        const st_host* host;
        std::size_t firstMilestone;

        void operator()(std::size_t procedure) const {
            Host(host).reach(static_cast<st_index>(firstMilestone + procedure));
        }

        template <class Procedure>
        bool stopsAt([[maybe_unused]] Procedure& procedure) const {
            if constexpr (requires { procedure.decidesNext(*game); }) {
                const Host asker(host);
                if (asker.insisted() == nullptr || !procedure.decidesNext(*game) ||
                    procedure.actor(*game) != asker.insisting())
                    return false;
                Procedure stopped = procedure;
                if constexpr (requires { stopped.heldUp(); })
                    stopped.heldUp();
                if (couldTake(*game, stopped, asker.insisting(), typed(*asker.insisted()))) {
                    procedure = stopped;
                    return true;
                }
            }
            return false;
        }
    };

    /// `use` is given the game, the procedures, and an observer for running them.
    template <class Use>
    static void play(const st_rules* rules, st_state* state, const st_host* host, const Use& use) {
        {
            Game game(own(rules).facts, Table(*host->table), Host(host), own(state).shared());
            use(game, own(state).procedures(), Observer{&game, host, own(rules).ownMilestones});
        }
        own(state).unwind(Table(*host->table).finished());
    }

    static void cite(const Refusal& refusal, const st_output* out) {
        if (refusal)
            Output(*out).cite(refusal.rule, refusal.reason, st_value{refusal.subject, nullptr, 0});
    }
};

} // namespace sandtable::sdk
