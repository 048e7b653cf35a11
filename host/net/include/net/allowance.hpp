#pragma once

#include "net/hosting.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::net {

/// A token bucket.
class Allowance {
public:
    explicit Allowance(Rate rate) : rate_(rate), left_(rate.burst) {}

    /// False if there is not enough left.
    bool spend(double amount = 1) {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(filled_, now);
        left_ = std::min(rate_.burst, left_ + (passed.count() * rate_.perSecond));
        if (left_ < amount)
            return false;
        left_ -= amount;
        return true;
    }
    /// For what has been used already. It may leave a debt.
    void charge(double amount) { left_ -= amount; }

private:
    using Clock = std::chrono::steady_clock;

    Rate rate_;
    double left_;
    Clock::time_point filled_ = Clock::now();
};

} // namespace sandtable::net
