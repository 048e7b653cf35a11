#pragma once

#include "game/journal.hpp"
#include "game/library.hpp"

namespace sandtable {

/// An action that the rules do not allow now.
class Refused : public Error {
public:
    Refused(const std::string& reason, const std::string& rule)
        : Error("{}", reason), rule_(std::make_shared<const std::string>(rule)) {}
    /// Empty if no rule can be named.
    const std::string& rule() const { return *rule_; }

private:
    std::shared_ptr<const std::string> rule_;
};

struct NewGame {
    std::string module;     ///< an id, a folder or an archive
    std::string scenario{}; ///< empty for the module's first
    std::vector<std::string> options{};
    std::optional<std::uint64_t> seed{};
    std::filesystem::path file{};                 ///< empty to play in memory
    std::map<std::string, std::string> players{}; ///< by seat
    GivenAnswers given{};
};

struct LogLine {
    int entry;
    Line line;
};

/// One game: the only way to change it and to see it. Single-threaded.
class Session {
public:
    // Each throws Error. A game whose plugin is missing opens as a manual table.
    static Session create(const Library& library, const NewGame& request);
    static Session open(const Library& library, const std::filesystem::path& file);

    /// Carries out an "act", "edit", "undo" or "seat" request, and returns the number of its entry once that
    /// is in the file. On an Error nothing has changed. With no author, the request is a script's edit.
    int submit(SeatId author, const Json& request);

    Json view(Viewer viewer) const;
    /// The story of the present position, from the entry after `since`, which must be part of it.
    std::vector<LogLine> log(Viewer viewer, int since = 0) const;
    /// One of the module's pictures. Throws Error.
    std::string picture(const std::string& path) const;

    const Module& module() const { return *module_; }
    const Table& table() const { return table_; }
    /// Null at a manual table.
    const Rules* rules() const { return rules_.get(); }
    const Journal& journal() const { return journal_; }
    GivenAnswers& givenAnswers() { return given_; }

private:
    class Attempt;

    Session(Library library, std::shared_ptr<const Module> module, Journal journal);

    /// The table and players of a journal, with no rules yet.
    static Session replay(const Library& library, Journal journal);

    void act(Attempt& attempt, SeatId seat, const Json& request) const;
    void edit(Attempt& attempt, SeatId seat, const Json& request) const;
    void undo(Attempt& attempt, SeatId seat) const;
    void takeSeat(Attempt& attempt, SeatId seat, const Json& request) const;
    void commit(Attempt& attempt);
    void remember(const Entry& entry);

    [[noreturn]] void refuse(SeatId seat, Action action) const;
    /// The entry that `seat` would take back, or why there is none.
    std::variant<int, const char*> undoable(SeatId seat) const;
    Table freshTable() const;
    Sight sight(const Table& table, Viewer viewer) const { return {table, viewer, journal_.header().secret}; }
    const std::string& playerIn(const Table& table, SeatId seat) const {
        return players_.at(table.firstSeatOf(seat));
    }
    std::string seatNames(Audience seats) const;
    Json actionsFor(Viewer viewer, SeatId seat, const RulesState& state) const;
    void addDecision(Json& view, Viewer viewer, const RulesState& state) const;

    Library library_;
    std::shared_ptr<const Module> module_;
    Journal journal_;
    Table table_;
    std::shared_ptr<const Rules> rules_; ///< null at a manual table
    std::optional<RulesState> state_;    ///< set whenever there are rules
    std::string notice_;
    GivenAnswers given_;

    // Derived from the entries.
    std::map<SeatId, std::string> players_; ///< by the seat that each began in
    std::map<std::string, int> decisions_;
    std::map<std::string, int> latestEntries_;
    std::map<std::string, int> identifiedRequests_;
};

} // namespace sandtable
