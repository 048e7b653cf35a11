#pragma once

#include "sandtable/ids.hpp"

#include <limits>
#include <span>

namespace sandtable::sdk {

/// What a legality test returns: the rule that forbids, or nothing.
struct Refusal {
    const char* rule = nullptr;
    const char* reason = nullptr;
    st_ref subject{ST_NOTHING, 0}; ///< a thing or a number, for a {} in the reason
    constexpr explicit operator bool() const { return reason != nullptr; }
};

inline constexpr Refusal allowed{};

constexpr Refusal refuseIf(bool forbidden, const char* rule, const char* reason) {
    return forbidden ? Refusal{rule, reason} : allowed;
}

/// A verb with no target, whose use is no secret.
constexpr st_verb button(const char* id, const char* label, const char* rule) {
    return {id, label, rule, ST_NOTHING, ST_VERB_PUBLIC};
}

template <class Verb>
struct Action {
    Verb verb;
    st_index target = ST_NONE;
    std::span<const st_value> arguments{}; ///< only for a verb with ST_VERB_ARGUMENTS
    bool waived = false;                   ///< refused, and done anyway
    PieceId piece() const { return PieceId{target}; }
    PlaceId place() const { return PlaceId{target}; }
    TypeId type() const { return TypeId{target}; }
    SeatId seat() const { return SeatId{target}; }
    /// The argument of an action that takes a number.
    int number() const { return arguments.empty() ? 0 : arguments.front().ref.index; }
};

/// A decision states its choices once, each with its legality test. The same statement lists the legal
/// actions, tells whether there is any, and explains why one is refused.
template <class Verb>
class Offers {
public:
    /// Only counts.
    Offers() = default;
    /// Only counts, and may give up at `enough`.
    explicit Offers(int enough) : enough_(enough) {}
    /// Sends each legal action to the host.
    explicit Offers(const st_output& out) : out_(&out) {}
    /// Tests one action.
    explicit Offers(Action<Verb> questioned) : explaining_(true), questioned_(questioned) {}

    /// A verb with no target.
    void add(Verb verb, Refusal refusal = allowed) {
        if (!explaining_)
            offerUnless(refusal, verb, ST_NONE);
        else if (verb == questioned_.verb)
            answerWith(refusal);
    }

    /// A verb for each candidate that passes `test`. `otherwise` answers for all other targets.
    template <class Candidates, class Test>
    void add(Verb verb, const Candidates& candidates, Refusal otherwise, const Test& test) {
        if (explaining_ && verb != questioned_.verb)
            return;
        if (explaining_)
            answerWith(otherwise);
        for (const auto candidate : candidates) {
            if (count_ >= enough_)
                return;
            if (!explaining_)
                offerUnless(test(candidate), verb, indexOf(candidate));
            else if (indexOf(candidate) == questioned_.target)
                refusal_ = test(candidate);
        }
    }

    template <class Candidates>
    void add(Verb verb, const Candidates& candidates, Refusal otherwise) {
        add(verb, candidates, otherwise, [](auto) { return allowed; });
    }

    int count() const { return count_; }
    /// True if one action is being tested. A decision may then name more candidates, to refuse them exactly.
    bool explaining() const { return explaining_; }
    /// False if adding the verb would change nothing, so that a costly test of it can be skipped.
    bool concerns(Verb verb) const { return explaining_ ? verb == questioned_.verb : count_ < enough_; }
    /// Whether nothing has been found legal. Never, while one action is being tested.
    bool empty() const { return count_ == 0 && !explaining_; }
    /// The latest legal action: the only one, if the count is 1.
    Action<Verb> last() const { return last_; }
    Refusal refusal() const { return refusal_; }
    /// Whether the decision has any use for the questioned verb.
    bool knowsVerb() const { return knowsVerb_; }

private:
    void answerWith(Refusal refusal) {
        refusal_ = refusal;
        knowsVerb_ = true;
    }
    void offerUnless(Refusal refusal, Verb verb, st_index target) {
        if (refusal)
            return;
        ++count_;
        last_ = {verb, target};
        if (out_ != nullptr)
            out_->offer(out_->self, indexOf(verb), target);
    }

    const st_output* out_ = nullptr;
    bool explaining_ = false;
    bool knowsVerb_ = false;
    Action<Verb> questioned_{};
    Action<Verb> last_{};
    Refusal refusal_;
    int count_ = 0;
    int enough_ = std::numeric_limits<int>::max();
};

} // namespace sandtable::sdk
