#pragma once

#include "previews/previews.hpp"

namespace ww {

/// Where play gets to if the enemy lets every chance go by, and nobody plays a card or adds to a fight.
class Outlook {
public:
    explicit Outlook(Rehearsal from) : rehearsal_(std::move(from)) {}

    /// Takes an offered action, and plays on until the mover has a choice, a die is due or the move is over.
    Outlook& take(Action action);
    /// The same from the decision that is waiting, if it is one of those that are let go by.
    Outlook& playOn();
    /// A copy that has met no risk and assumed nothing yet.
    Outlook fork() const { return {rehearsal_, stopped_}; }

    const Rehearsal& rehearsal() const { return rehearsal_; }
    void loadDie(int face) { rehearsal_.loadDie(face); }
    /// The procedure that play has got to, or null if it is of another kind.
    template <class Kind>
    const Kind* at() const {
        return rehearsal_.procedures().top<Kind>();
    }
    /// The choices that are waiting. There are none if a die is due.
    std::vector<Action> offered() const;

    /// The chances that the enemy let go by.
    const std::vector<sdk::Risk>& risks() const { return risks_; }
    const std::vector<Message>& assumptions() const { return assumptions_; }

private:
    Outlook(Rehearsal from, bool stopped) : rehearsal_(std::move(from)), stopped_(stopped) {}

    void perform(Action action);
    std::optional<Action> passiveChoice();
    void assume(const Message& assumption);

    Rehearsal rehearsal_;
    bool stopped_ = false; ///< before a procedure that has not run
    std::vector<sdk::Risk> risks_;
    std::vector<Message> assumptions_;
};

bool includes(const std::vector<Action>& actions, Action wanted);

} // namespace ww
