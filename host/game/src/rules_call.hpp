#pragma once

#include "game/rules.hpp"

#include <utility>

namespace sandtable {

/// One call into the plugin, and what it sent back.
class Rules::Call {
public:
    Call(const Rules& rules, const Table& table, const RulesState* state = nullptr)
        : rules_(&rules),
          table_(&table),
          raw_(table.raw()),
          position_{rules.rules_.get(), state != nullptr ? state->state_.get() : nullptr, &raw_} {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() = default;

    const st_position* at() const { return &position_; }
    const st_output* out() const { return &output_; }

    void checked(const Transaction& transaction) {
        transaction.rethrowFault();
        checked();
    }
    Call& checked() {
        if (failure)
            throw Error("The rules plugin failed: {}", *failure);
        return *this;
    }

    std::vector<Action> actions;
    std::vector<Event> events;
    std::string bytes;
    std::optional<std::string> failure;
    st_ref culprit = sdk::theGame;

private:
    template <class Body>
    static void guarded(void* self, const Body& body) noexcept {
        auto& call = *static_cast<Call*>(self);
        try {
            body(call);
        } catch (const std::exception& error) {
            call.failure = error.what();
        }
    }

    static void offer(void* self, st_index verb, st_index target) noexcept {
        guarded(self, [&](Call& call) {
            if (verb < 0 || std::cmp_greater_equal(verb, call.rules_->verbs_.size()))
                throw Error("it offered verb number {}, which it does not have.", verb);
            call.actions.push_back({verb, target});
        });
    }
    static void say(void* self, const st_message* message) noexcept {
        guarded(self, [&](Call& call) { call.events.push_back(eventFrom(*message, *call.table_)); });
    }
    static void write(void* self, const char* bytes, uint32_t length) noexcept {
        guarded(self, [&](Call& call) { call.bytes.append(bytes, length); });
    }
    static void fail(void* self, const st_message* why) noexcept {
        guarded(self, [&](Call& call) {
            call.failure = textOf(eventFrom(*why, *call.table_), {});
            for (const st_value& value :
                 std::span(why->values, static_cast<std::size_t>(std::max(0, why->value_count))))
                if (call.table_->module().thing(value.ref) != nullptr)
                    call.culprit = value.ref;
        });
    }

    const Rules* rules_;
    const Table* table_;
    st_table raw_;
    st_position position_;
    st_output output_{sizeof(st_output), this, offer, say, write, fail};
};

inline st_action rawAction(Action action, std::span<const st_value> arguments = {}) {
    return {sizeof(st_action), action.verb, action.target, arguments.data(),
            static_cast<int32_t>(arguments.size())};
}

} // namespace sandtable
