#pragma once

#include "sandtable/host.hpp"

#include <array>

namespace sandtable::sdk {

/// A die and its modifiers. As a message value it reads "die 4, +1 Tactics, total 5".
class Roll {
public:
    Roll(Host& host, const char* label, SeatId seat, int sides = 6)
        : host_(&host), seat_(seat), natural_(host.die(label, seat, sides)), total_(natural_) {
        terms_[0] = {{ST_DIE, natural_}, nullptr, 0};
        add(0, "by agreement");
    }

    /// A modifier of 0 is asked too, so that players can change it, but is left out of the message.
    Roll& add(int amount, const char* label) {
        const int answered = host_->modifier(label, seat_, amount);
        if (answered == 0)
            return *this;
        total_ += answered;
        terms_.at(++modifiers_) = {{ST_MODIFIER, answered}, label, 0};
        terms_.at(modifiers_ + 1) = {{ST_TOTAL, total_}, nullptr, 0};
        return *this;
    }
    Roll& addIf(bool applies, int amount, const char* label) { return add(applies ? amount : 0, label); }

    int natural() const { return natural_; }
    int total() const { return total_; }

    const st_value* begin() const { return terms_.data(); }
    const st_value* end() const { return terms_.data() + (modifiers_ == 0 ? 1 : modifiers_ + 2); }

private:
    static constexpr std::size_t mostModifiers = 16;

    Host* host_;
    SeatId seat_;
    int natural_;
    int total_;
    std::size_t modifiers_ = 0;
    std::array<st_value, mostModifiers + 2> terms_{};
};

} // namespace sandtable::sdk
