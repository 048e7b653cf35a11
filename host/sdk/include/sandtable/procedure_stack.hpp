#pragma once

#include "sandtable/archive.hpp"
#include "sandtable/offers.hpp"
#include "sandtable/procedure.hpp"

#include <variant>

namespace sandtable::sdk {

template <class AnyProcedure>
class ProcedureStack;

/// Runs procedures until someone must decide. The first alternative is the root: it has no fields, reads
/// whose turn it is from the table, and is on top between turns.
template <class Root, class... Others>
class ProcedureStack<std::variant<Root, Others...>> {
    using Any = std::variant<Root, Others...>;

public:
    bool atRest() const { return stack_.size() == 1; }

    /// Of every procedure but the root.
    static constexpr std::array<std::string_view, sizeof...(Others)> names{Others::name...};

    struct Unobserved {
        void operator()(std::size_t /*procedure*/) const {}
    };

    /// `begun` is told of each procedure that begins, by its position in `names`.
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
            if (next.flow == Flow::Done || next.flow == Flow::Become)
                pop();
            if (next.procedure) {
                begun(next.procedure->index() - 1);
                stack_.push_back(std::move(*next.procedure));
            }
            if (game.table().finished())
                return stack_.resize(1);
            next = std::visit([&](auto& top) -> Transition<Any> { return top.run(game); }, stack_.back());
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
};

} // namespace sandtable::sdk
