#pragma once

#include "sandtable/host.hpp"
#include "sandtable/state.hpp"

#include <memory>

namespace sandtable::sdk {

/// The game on a scratch table, where a preview or a search finds out what an action does by taking it. A
/// copy goes its own way. None may outlive the call that was lent the tables.
template <class Facts, class Game, class Shared, class AnyProcedure, class Verb>
class Rehearsal {
public:
    using State = PrivateState<Shared, AnyProcedure>;
    using Procedures = State::Stack;

    Rehearsal(const Facts& facts, const State& state, const st_scratch& scratch)
        : Rehearsal(facts, state, scratch, scratch.copy(scratch.self, nullptr)) {}
    /// Takes over a table that `scratch` has lent.
    Rehearsal(const Facts& facts, const State& state, const st_scratch& scratch, const st_host* table)
        : facts_(&facts), host_(table, {&scratch}), state_(std::make_unique<State>(state)) {
        if (host_ == nullptr)
            throw std::runtime_error("the host has no room for another scratch table");
    }
    Rehearsal(const Rehearsal& other)
        : Rehearsal(*other.facts_, *other.state_, other.lender(),
                    other.lender().copy(other.lender().self, other.host_.get())) {}
    Rehearsal(Rehearsal&&) noexcept = default;
    Rehearsal& operator=(const Rehearsal&) = delete;
    Rehearsal& operator=(Rehearsal&&) noexcept = default;
    ~Rehearsal() = default;

    /// Only to be looked at, and good until the next change.
    Game game() const { return Game(*facts_, Table(*host_->table), Host(nullptr), state_->shared()); }
    const Procedures& procedures() const { return state_->procedures(); }

    /// The seat whose decision is waiting. `None` if the game is over.
    SeatId actor() const {
        const Game now = game();
        SeatId seat = SeatId::None;
        if (!now.table().finished())
            procedures().withDecision(now, [&](const auto& decision) { seat = decision.actor(now); });
        return seat;
    }
    /// The legal actions of the decision that is waiting.
    std::vector<Action<Verb>> offered() const {
        using Actions = std::vector<Action<Verb>>;
        constexpr std::size_t usualCount = 16;
        Actions actions;
        actions.reserve(usualCount);
        const st_output collect{.size = sizeof(st_output),
                                .self = &actions,
                                .offer = [](void* self, st_index verb, st_index target) {
                                    static_cast<Actions*>(self)->push_back({static_cast<Verb>(verb), target});
                                }};
        Offers<Verb> offers(collect);
        putTo(offers);
        return actions;
    }
    Refusal whyNot(Action<Verb> action) const {
        Offers<Verb> offers(action);
        putTo(offers);
        return offers.knowsVerb() ? offers.refusal() : Refusal{nullptr, "That cannot be done at this point."};
    }

    /// Plays on to the next decision, or to a procedure that `observer` stops.
    template <class Observer = Procedures::Unobserved>
    void act(Action<Verb> action, const Observer& observer = {}) {
        play([&](Game& game, Procedures& procedures) { procedures.act(game, action, observer); });
    }
    /// `use` is given the game and the procedures, to change as it likes.
    template <class Use>
    void play(const Use& use) {
        Game game(*facts_, Table(*host_->table), Host(host_.get()), state_->shared());
        use(game, state_->procedures());
    }
    /// Brings whatever the game keeps about the table up to date, once for all later copies.
    void prime() {
        play([](const Game& /*game*/, const Procedures& /*procedures*/) {});
    }
    void loadDie(int face) { lender().load_die(lender().self, host_.get(), face); }

    // Only in a search. st_scratch explains them.
    void setLuck(int run) { lender().set_luck(lender().self, host_.get(), run); }
    int chancesTaken() const { return lender().chances_taken(lender().self, host_.get()); }

private:
    struct Dropper {
        const st_scratch* scratch;
        void operator()(const st_host* copy) const { scratch->drop(scratch->self, copy); }
    };

    const st_scratch& lender() const { return *host_.get_deleter().scratch; }

    void putTo(Offers<Verb>& offers) const {
        const Game now = game();
        procedures().withDecision(now, [&](const auto& decision) { decision.offer(now, offers); });
    }

    const Facts* facts_;
    std::unique_ptr<const st_host, Dropper> host_;
    std::unique_ptr<State> state_;
};

} // namespace sandtable::sdk
