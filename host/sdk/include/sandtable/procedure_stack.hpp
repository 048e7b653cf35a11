#pragma once

#include "sandtable/archive.hpp"
#include "sandtable/offers.hpp"
#include "sandtable/procedure.hpp"

#include <variant>

namespace sandtable::sdk {

template <class Procedure>
concept onlyByHand = requires { Procedure::byHand; };

template <class AnyProcedure>
class ProcedureStack;

/// Runs procedures until someone must decide. The first alternative is the root: it has no fields, reads
/// whose turn it is from the table, and is on top between turns. The stack of an interruption never runs its
/// root: it is over when it gets back there.
template <class Root, class... Others>
class ProcedureStack<std::variant<Root, Others...>> {
    using Any = std::variant<Root, Others...>;

public:
    ProcedureStack() = default;
    static ProcedureStack forInterruption() {
        ProcedureStack fresh;
        fresh.interruption_ = true;
        return fresh;
    }

    bool atRest() const { return stack_.size() == 1; }
    bool superseded() const { return superseded_; }

    /// Of every procedure but the root.
    static constexpr std::array<std::string_view, sizeof...(Others)> names{Others::name...};
    static constexpr std::array<bool, sizeof...(Others)> byHand{onlyByHand<Others>...};

    struct Unobserved {
        void operator()(std::size_t /*procedure*/) const {}
        static bool stopsAt(const auto& /*procedure*/) { return false; }
    };

    /// `begun` is told of each procedure that begins, by its position in `names`, and may stop one before it
    /// runs.
    template <class Game, class Observer = Unobserved>
    void run(Game& game, const Observer& begun = {}) {
        follow(game, begun, again());
    }

    template <class Game, class Verb, class Observer = Unobserved>
    void act(Game& game, Action<Verb> action, const Observer& begun = {}) {
        if (action.verb == Verb::Continue)
            return run(game, begun);
        follow(game, begun,
               std::visit(
                   [&](auto& top) -> Transition<Any> {
                       if constexpr (requires { top.act(game, action); })
                           return top.act(game, action);
                       else
                           return again();
                   },
                   stack_.back()));
    }

    /// Puts a procedure on top, to wait for its first decision.
    void push(Any procedure) { stack_.push_back(std::move(procedure)); }

    template <class Game, class Observer = Unobserved>
    void begin(Game& game, Transition<Any> first, const Observer& begun = {}) {
        follow(game, begun, std::move(first));
    }

    /// The innermost procedure, or null if it is of another kind.
    template <class Procedure>
    const Procedure* top() const {
        return std::get_if<Procedure>(&stack_.back());
    }
    /// The procedure that called the innermost, or null if it is of another kind.
    template <class Procedure>
    const Procedure* caller() const {
        return atRest() ? nullptr : std::get_if<Procedure>(&stack_[stack_.size() - 2]);
    }

    /// The names of the procedures above the root, the outermost first.
    std::vector<std::string_view> inProgress() const {
        std::vector<std::string_view> found;
        for (const Any& procedure : std::span(stack_).subspan(1))
            found.push_back(names.at(procedure.index() - 1));
        return found;
    }

    /// Ends one of those and all that it has called, without running any of them.
    template <class Game>
    void cutShort(Game& game, std::size_t position) {
        for (; stack_.size() > position + 1; pop())
            std::visit(
                [&](auto& top) {
                    if constexpr (requires { top.skipped(game); })
                        top.skipped(game);
                },
                stack_.back());
    }

    /// Gives the waiting decision to the seat, if it is one that can be given.
    template <class Game>
    void handOver(Game& game, SeatId seat) {
        std::visit(
            [&](auto& top) {
                if constexpr (requires { top.handOver(game, seat); })
                    top.handOver(game, seat);
            },
            stack_.back());
    }

    /// Calls `use` with the procedure that waits for a decision.
    template <class Game, class Use>
    void withDecision(const Game& game, const Use& use) const {
        std::visit(
            [&](const auto& top) {
                if constexpr (requires { top.actor(game); })
                    use(top);
                else
                    throw std::logic_error(std::string(top.name) + " has no decision to make");
            },
            stack_.back());
    }

    /// A line for each procedure above the root.
    std::string save(const Module& module, const Table& table) const {
        std::string text;
        for (Any procedure : std::span(stack_).subspan(1))
            std::visit(
                [&](auto& one) {
                    Archive archive(module, table);
                    one.fields(archive);
                    text.append(one.name).append(archive.line()) += '\n';
                },
                procedure);
        return text;
    }

    void load(const Module& module, const Table& table, std::string_view line) {
        const std::string_view name = line.substr(0, line.find(' '));
        Archive archive(module, table, line);
        if (!(loadAs<Others>(name, archive) || ...))
            throw Archive::Unreadable(std::string(name));
    }

private:
    template <class Game, class Observer>
    void follow(Game& game, const Observer& begun, Transition<Any> next) {
        constexpr int endlessLoop = 100'000;
        for (int transitions = 0; next.flow != Flow::Ask; ++transitions) {
            if (transitions == endlessLoop)
                throw std::logic_error("a procedure runs without end");
            superseded_ = next.flow == Flow::Supersede;
            if (next.flow == Flow::Done || next.flow == Flow::Become)
                pop();
            if (next.procedure) {
                begun(next.procedure->index() - 1);
                stack_.push_back(std::move(*next.procedure));
            }
            if (game.table().finished() || superseded_ || (interruption_ && atRest()))
                return stack_.resize(1);
            next = std::visit(
                [&](auto& top) -> Transition<Any> {
                    return begun.stopsAt(top) ? ask() : Transition<Any>(top.run(game));
                },
                stack_.back());
        }
    }

    void pop() {
        if (atRest())
            return;
        std::visit([&](auto& caller) { (report<Others>(caller, stack_.back()), ...); },
                   stack_[stack_.size() - 2]);
        stack_.pop_back();
    }

    template <class Child, class Caller>
    static void report(Caller& caller, const Any& finished) {
        if constexpr (requires(const Child& child) { caller.returned(child); })
            if (const auto* child = std::get_if<Child>(&finished))
                caller.returned(*child);
    }

    template <class Procedure>
    bool loadAs(std::string_view name, Archive& archive) {
        if (name != Procedure::name)
            return false;
        std::get<Procedure>(stack_.emplace_back(Procedure{})).fields(archive);
        return true;
    }

    std::vector<Any> stack_ = std::vector<Any>(1);
    bool interruption_ = false;
    bool superseded_ = false;
};

} // namespace sandtable::sdk
