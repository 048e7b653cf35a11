#pragma once

#include "game/session.hpp"
#include "table/json_values.hpp"

namespace sandtable {

/// What a seat is being asked, as that seat sees it.
struct PendingChoice {
    PendingChoice(const Session& session, SeatId seat);

    std::vector<Json> options;    ///< as in a view, without the one that declines
    Json decline;                 ///< null if it is no reaction
    std::set<std::string> places; ///< that the prompt names, or where its pieces are
    std::set<std::string> pieces;
    std::vector<std::string> procedures;
};

/// One standing instruction. docs/protocol.md has its fields.
class Instruction {
public:
    enum class Kind : std::uint8_t { Take, Never, Ask, Pass };

    /// It refers to both. Throws Error.
    Instruction(const Json& json, const Session& session);

    Kind kind() const { return kind_; }
    bool isInForce() const;
    bool holdsAt(const PendingChoice& decision) const;
    bool names(const Json& action) const;
    bool matchesEveryAction() const { return !hasField(*json_, "verb"); }
    /// Throws Error if it names something that the module lacks.
    std::string inWords() const;

private:
    std::string nameIn(const char* key, int kind) const;
    std::string deedInWords() const;

    const Json* json_;
    const Session* session_;
    Kind kind_;
};

/// The verb's label, with these words for its target.
std::string labelWith(const st_verb& verb, const std::string& target);

} // namespace sandtable
