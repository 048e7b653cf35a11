#pragma once

#include "game/rules.hpp"

#include <utility>

namespace sandtable {

/// One call into the plugin, and what it sent back.
class Rules::Call {
public:
    Call(const Rules& rules, const Table& table, const RulesState* state = nullptr)
        : watched_(rules.watch_),
          rules_(&rules),
          table_(&table),
          raw_(table.raw()),
          position_{rules.rules_.get(), state != nullptr ? state->state_.get() : nullptr, &raw_} {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() = default;

    const st_position* at() const { return &position_; }
    const st_output* out() const { return &output_; }

    void checked(const Transaction& transaction) {
        transaction.fault().rethrow();
        checked();
    }
    Call& checked() {
        fault.blamePlugin();
        return *this;
    }

    std::vector<Action> actions;
    std::vector<Event> events;
    std::string bytes;
    HeldFault fault;
    st_ref culprit = sdk::theGame;

private:
    template <class Body>
    static void guarded(void* self, const Body& body) noexcept {
        auto& call = *static_cast<Call*>(self);
        call.fault.guard([&] { body(call); });
    }

    bool isThere(st_ref thing) const {
        return thing.kind == ST_PIECE ? table_->exists(PieceId{thing.index})
                                      : table_->module().thing(thing) != nullptr;
    }

    static void offer(void* self, st_index verb, st_index target) noexcept {
        guarded(self, [&](Call& call) {
            if (verb < 0 || std::cmp_greater_equal(verb, call.rules_->verbs_.size()))
                throw Error("it offered verb number {}, which it does not have.", verb);
            if (const st_verb& offered = call.rules_->verb({verb});
                target != ST_NONE && !call.isThere({offered.target_kind, target}))
                throw Error("it offered \"{}\" with a target that is not there.", offered.id);
            if (call.actions.size() == limits::changesInAnEntry)
                throw Error("it offers actions without end.");
            call.actions.push_back({verb, target});
        });
    }
    static void say(void* self, const st_message* message) noexcept {
        guarded(self, [&](Call& call) { call.events.push_back(eventFrom(required(message), *call.table_)); });
    }
    static void write(void* self, const char* bytes, uint32_t length) noexcept {
        guarded(self, [&](Call& call) { call.bytes.append(length > 0 ? &required(bytes) : "", length); });
    }
    static void fail(void* self, const st_message* why) noexcept {
        guarded(self, [&](Call& call) {
            const Event reason = eventFrom(required(why), *call.table_);
            for (const st_value& value : spanOf(why->values, why->value_count))
                if (call.table_->module().thing(value.ref) != nullptr)
                    call.culprit = value.ref;
            throw Error("{}", textOf(reason, {}));
        });
    }

    platform::Watch::Scope watched_;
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
