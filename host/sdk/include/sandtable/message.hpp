#pragma once

#include "sandtable/module.hpp"

#include <vector>

namespace sandtable::sdk {

template <Id T>
constexpr st_value valueOf(T id) {
    return id == T::None ? st_value{{ST_TEXT, 0}, "none", 0} : st_value{refOf(id), nullptr, 0};
}
constexpr st_value valueOf(int number) {
    return {{ST_NUMBER, number}, nullptr, 0};
}
/// The text must outlive the message.
constexpr st_value valueOf(const char* text) {
    return {{ST_TEXT, 0}, text, 0};
}
constexpr st_value valueOf(const st_value& value) {
    return value;
}

/// A thing under another name, which must outlive the message. The message still points at the thing.
struct Alias {
    const char* name;
    st_ref thing;
};
constexpr st_value valueOf(const Alias& alias) {
    return valueOf(alias.name);
}

/// A pattern and the values for its {}s. A range fills one {} as a list. A plugin's own types can be
/// values: give them a `valueOf` in their namespace.
class Message {
public:
    template <class... Values>
    // NOLINTNEXTLINE(*-explicit-constructor): so that a prompt can `return {"...", piece}`
    Message(const char* pattern, const Values&... values) : pattern_(pattern) {
        (append(values), ...);
        (pointAt(values), ...);
    }

    Message& citing(const char* rule) {
        rule_ = rule;
        return *this;
    }
    Message& styled(st_style style) {
        style_ = style;
        return *this;
    }
    Message& onlyFor(st_audience audience) {
        audience_ = audience;
        return *this;
    }

    /// Points into this message.
    st_message raw() const {
        return {
            sizeof(st_message), pattern_, rule_, values_.data(), static_cast<int32_t>(values_.size()), style_,
            audience_};
    }

private:
    template <class Value>
    void append(const Value& value) {
        if constexpr (requires { value.begin(); }) {
            const std::size_t start = values_.size();
            for (const auto& member : value) {
                values_.push_back(valueOf(member));
                values_.back().joined = values_.size() > start + 1 ? 1 : 0;
            }
            if (values_.size() == start)
                values_.push_back(valueOf("none"));
        } else {
            values_.push_back(valueOf(value));
        }
    }

    template <class Value>
    void pointAt([[maybe_unused]] const Value& value) {
        if constexpr (std::is_same_v<Value, Alias>)
            if (value.thing.index != ST_NONE)
                values_.push_back({value.thing, nullptr, 0});
    }

    const char* pattern_;
    const char* rule_ = nullptr;
    std::vector<st_value> values_;
    st_style style_ = ST_PLAIN;
    st_audience audience_ = ST_EVERYONE;
};

/// Pieces or places, in the form that the contract takes.
class List {
public:
    List() = default;
    template <class Range>
        requires requires(const Range& range) { indexOf(*range.begin()); }
    List(const Range& members) { // NOLINT(*-explicit-constructor): so that any set of ids will do
        for (const auto member : members)
            add(member);
    }

    template <Id T>
    void add(T member) {
        members_.push_back(indexOf(member));
    }
    /// Points into this list.
    st_list raw() const { return {members_.data(), static_cast<int32_t>(members_.size())}; }

private:
    std::vector<st_index> members_;
};

/// Where findings, prompts and refusals go.
class Output {
public:
    explicit Output(const st_output& out) : out_(&out) {}

    void say(const Message& message) const {
        const st_message raw = message.raw();
        out_->say(out_->self, &raw);
    }
    template <class... Values>
    void cite(const char* rule, const char* pattern, const Values&... values) const {
        say(Message(pattern, values...).citing(rule));
    }
    void fail(const Message& why) const {
        const st_message raw = why.raw();
        out_->fail(out_->self, &raw);
    }

private:
    const st_output* out_;
};

/// No exception may cross the contract, so one from `body` fails the call.
template <class Body>
void guarded(const st_output* out, const Body& body) noexcept {
    try {
        body();
    } catch (const ModuleError& error) {
        Output(*out).fail({"{}", error.what(), st_value{error.culprit, nullptr, 0}});
    } catch (const std::exception& error) {
        Output(*out).fail({"{}", error.what()});
    }
}

} // namespace sandtable::sdk
