#pragma once

#include "attempt.hpp"

namespace sandtable {

/// The rules put no decision that has one answer or none. This finds one that the last action passed in that
/// way, by running the action again, so that what could not be chosen there can be explained and done anyway.
class MissedDecisions {
public:
    explicit MissedDecisions(const Session& session);

    struct Found {
        Json request;      ///< runs the last action as far as the decision
        Position position; ///< with the decision waiting
        std::optional<Line> reason;

        /// With the decision's own reason, or failing that the one given since.
        Refused explain(const Refused& since) const;
    };
    std::optional<Found> find(SeatId seat, Action action) const;

private:
    const Session* session_;
    const Entry* last_;
    std::optional<Position> before_; ///< none if the last play cannot be run again
};

} // namespace sandtable
