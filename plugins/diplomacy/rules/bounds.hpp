#pragma once

#include <algorithm>
#include <vector>

namespace diplomacy {

/// A strength, or a truth as 0 or 1, that may hang on orders that are not yet decided.
struct Bounds {
    int least = 0;
    int most = 0;
    std::vector<std::size_t> doubts{}; ///< those orders; empty if it is certain

    static Bounds exactly(int value) { return {value, value}; }
    static Bounds truth(bool value) { return exactly(value ? 1 : 0); }

    bool isCertain() const { return least == most; }
    bool holds() const { return least > 0; }
};

/// Once a value is certain it hangs on nothing. That keeps bystanders out of a paradox.
inline Bounds between(int least, int most, const Bounds& one, const Bounds& other) {
    if (least == most)
        return Bounds::exactly(least);
    Bounds bounds{least, most, one.doubts};
    for (const std::size_t doubt : other.doubts)
        if (std::ranges::count(bounds.doubts, doubt) == 0)
            bounds.doubts.push_back(doubt);
    return bounds;
}

inline Bounds operator+(const Bounds& one, const Bounds& other) {
    return between(one.least + other.least, one.most + other.most, one, other);
}

inline Bounds negated(const Bounds& truth) {
    return {1 - truth.most, 1 - truth.least, truth.doubts};
}

inline Bounds both(const Bounds& one, const Bounds& other) {
    return between(std::min(one.least, other.least), std::min(one.most, other.most), one, other);
}

inline Bounds either(const Bounds& one, const Bounds& other) {
    return between(std::max(one.least, other.least), std::max(one.most, other.most), one, other);
}

inline Bounds exceeds(const Bounds& one, const Bounds& other) {
    return between(one.least > other.most ? 1 : 0, one.most > other.least ? 1 : 0, one, other);
}

inline Bounds choose(const Bounds& condition, const Bounds& ifTrue, const Bounds& ifFalse) {
    if (condition.isCertain())
        return condition.holds() ? ifTrue : ifFalse;
    const Bounds any =
        between(std::min(ifTrue.least, ifFalse.least), std::max(ifTrue.most, ifFalse.most), ifTrue, ifFalse);
    return between(any.least, any.most, any, condition);
}

} // namespace diplomacy
