#pragma once

#include "sandtable/host.hpp"

#include <array>
#include <optional>
#include <span>

namespace sandtable::sdk {

inline constexpr st_cell noCell{ST_NONE, ST_NONE, ST_NONE};

/// What is added to a die. Worked out apart from the roll, it serves the odds as well.
class Modifiers {
public:
    static constexpr std::size_t most = 16;

    Modifiers& add(int amount, const char* label, const char* rule) {
        list_.at(count_++) = {label, rule, amount};
        return *this;
    }
    /// One that does not apply is listed as 0, so that players can change it.
    Modifiers& addIf(bool applies, int amount, const char* label, const char* rule) {
        return add(applies ? amount : 0, label, rule);
    }

    std::span<const st_modifier> all() const { return {list_.data(), count_}; }
    int sum() const {
        int total = 0;
        for (const st_modifier& modifier : all())
            total += modifier.amount;
        return total;
    }

private:
    std::array<st_modifier, most> list_{};
    std::size_t count_ = 0;
};

/// What the log says of a roll: a line, and the parts that a client lays out.
struct RollStory {
    const char* rule;
    Message line;
    Message title;
    Message result;
    std::optional<Message> terms{};
    st_cell cell = noCell;
    List pieces{};
};

/// A die and its modifiers. As a message value it reads "die 4, +1 Tactics, total 5".
class Roll {
public:
    Roll(Host& host, const char* label, SeatId seat, int sides = 6)
        : host_(&host), seat_(seat), natural_(host.die(label, seat, sides)), total_(natural_) {
        terms_[0] = {{ST_DIE, natural_}, nullptr, 0};
        add(0, "by agreement");
    }

    /// A modifier of 0 is asked too, so that players can change it, but is left out of the message.
    Roll& add(int amount, const char* label, const char* rule = nullptr) {
        const int answered = host_->modifier(label, seat_, amount);
        if (answered == 0)
            return *this;
        total_ += answered;
        const std::size_t count = applied_.add(answered, label, rule).all().size();
        terms_.at(count) = {{ST_MODIFIER, answered}, label, 0};
        terms_.at(count + 1) = {{ST_TOTAL, total_}, nullptr, 0};
        return *this;
    }
    Roll& addIf(bool applies, int amount, const char* label, const char* rule = nullptr) {
        return add(applies ? amount : 0, label, rule);
    }
    Roll& add(const Modifiers& modifiers) {
        for (const auto& [label, rule, amount] : modifiers.all())
            add(amount, label, rule);
        return *this;
    }

    int natural() const { return natural_; }
    int total() const { return total_; }

    /// `tell` returns a RollStory. It is called only if someone will read the log.
    template <class Tell>
    void log(const Tell& tell) const {
        if (host_->logging())
            write(tell());
    }

    const st_value* begin() const { return terms_.data(); }
    const st_value* end() const {
        return terms_.data() + (applied_.all().empty() ? 1 : applied_.all().size() + 2);
    }

private:
    void write(RollStory story) const {
        const st_message title = story.title.raw();
        const st_message result = story.result.raw();
        const st_message terms = story.terms ? story.terms->raw() : st_message{};
        const st_roll roll{.size = sizeof(st_roll),
                           .seat = indexOf(seat_),
                           .title = &title,
                           .terms = story.terms ? &terms : nullptr,
                           .result = &result,
                           .dice = &natural_,
                           .die_count = 1,
                           .modifiers = applied_.all().data(),
                           .modifier_count = static_cast<int32_t>(applied_.all().size()),
                           .total = total_,
                           .cell = story.cell,
                           .pieces = story.pieces.raw()};
        host_->log(story.line.citing(story.rule).styled(ST_ROLL), &roll);
    }

    Host* host_;
    SeatId seat_;
    int natural_;
    int total_;
    Modifiers applied_;
    std::array<st_value, Modifiers::most + 2> terms_{};
};

} // namespace sandtable::sdk
