#pragma once

#include "game/journal.hpp"
#include "game/ledger.hpp"
#include "game/library.hpp"
#include "game/refused.hpp"
#include "table/view.hpp"

namespace sandtable {

struct Attempt;

struct NewGame {
    std::string module;     ///< an id, a folder or an archive
    std::string scenario{}; ///< empty for the module's first
    std::vector<std::string> options{};
    std::optional<std::uint64_t> seed{};
    std::filesystem::path file{};                 ///< empty to play in memory
    std::map<std::string, std::string> players{}; ///< by seat
    GivenAnswers given{};
    std::string lesson{};                     ///< its name, if the game is one
    std::map<std::string, Level> computers{}; ///< by seat
    // For a VASSAL module.
    std::filesystem::path vassalSave{}; ///< a save or a log, in place of a scenario
    vassal::BoardChoices boards{};
    bool defaultBoards = true;
};

/// A module as a game holds it, with the rules for it. A correction brings a new one.
struct Edition {
    int entry; ///< that brought it
    std::shared_ptr<const Module> module;
    std::shared_ptr<const Rules> rules{}; ///< null at a manual table
    std::string excuse{};                 ///< why there are none, though the module names a plugin
};

/// The game after one entry.
struct Position {
    std::shared_ptr<const Edition> edition;
    Table table;
    std::optional<RulesState> state{}; ///< set whenever there are rules
    bool procedureLost = false;        ///< the rules could not read the one that was saved

    /// Throws Error at a table with no plugin.
    const RulesState& rulesState() const {
        if (!state)
            throw Error("This table has no rules.");
        return *state;
    }
};

struct LogLine {
    int entry;
    Line line;
};

/// Whether an override, a rewind or a change of mode first goes to the other seats.
enum class Consent : std::uint8_t { Assumed, Asked };

/// One game: the only way to change it and to see it. Single-threaded.
class Session {
public:
    // Each throws Error. A game whose plugin is missing opens as a manual table.
    static Session create(const Library& library, const NewGame& request);
    static Session open(const Library& library, const std::filesystem::path& file);

    static Session from(const Library& library, Journal journal);
    Session copyInMemory() const;
    /// A game in memory that begins at this position, and holds nothing that the viewer does not know.
    Session scratchCopy(Viewer viewer) const;

    /// Whether `submit` knows the op.
    static bool changesTheGame(const std::string& op);
    /// Carries out a request, and returns the number of its entry once that is in the file. On an Error
    /// nothing has changed. With no author, the request is a script's edit or step.
    int submit(SeatId author, const Json& request, Consent consent = Consent::Assumed);
    /// Does what needs no further word: a motion that is carried, and standing instructions. `submit` ends
    /// with this.
    void followUp();
    /// Adds entries that were made in another copy of the game. Throws Error, and if they cannot be read the
    /// session is of no further use: try a copy first.
    void takeIn(std::span<const Entry> sealed);
    void setLocalSetting(const std::string& key, const std::string& value) {
        journal_.setLocalSetting(key, value);
    }
    void saveTo(const std::filesystem::path& file) { journal_.saveTo(file); }

    Json view(Viewer viewer, Pieces pieces = Pieces::Listed) const;
    /// The table after an earlier entry, with nothing to do. Throws Error.
    Json viewAt(Viewer viewer, int entry) const;
    /// The story of the present position, from the entry after `since`, which must be part of it.
    std::vector<LogLine> log(Viewer viewer, int since = 0) const;
    /// What one entry wrote in the log.
    std::vector<Line> linesOf(const Entry& entry, Viewer viewer) const;

    const Position& position() const { return position_; }
    /// Throws Error if there is no such entry.
    Position positionAt(int entry) const;
    const Module& module() const { return *position_.edition->module; }
    const Table& table() const { return position_.table; }
    /// Null if there is no plugin.
    const Rules* rules() const { return position_.edition->rules.get(); }
    /// Manual whenever there is no plugin.
    Mode mode() const { return rules() != nullptr ? ledger_.modeAt(journal_.head()) : Mode::Manual; }
    /// The entry at which an action waits for a die, or null.
    const Entry* pausedAction() const;
    /// Whether seats are offered actions: always if Enforced, and if Assisted while a procedure is running.
    bool rulesAreAsking() const;

    /// The seats that the game is waiting for: to consent, to roll or to decide. None if nobody is on turn.
    Audience awaited() const;
    /// The seats that the rules give a say in agreements.
    Audience inPlay() const;
    /// Nothing if a person plays the seat.
    std::optional<Level> computerIn(SeatId seat) const;
    /// The first awaited seat that the computer plays, or `None`.
    SeatId awaitedComputer() const;

    const Journal& journal() const { return journal_; }
    const Ledger& ledger() const { return ledger_; }
    const Library& library() const { return library_; }
    Sight sight(const Table& table, Viewer viewer) const { return {table, viewer, journal_.header().secret}; }
    const std::string& playerIn(const Table& table, SeatId seat) const {
        return ledger_.players.at(table.firstSeatOf(seat));
    }
    /// Every piece in its pool, under this game's scenario and options. Throws Error.
    Table freshTable(std::shared_ptr<const Module> module) const;
    /// Where the module's pictures are, kept open between requests for them.
    const std::vector<ModuleFiles>& picturesAtHand(bool afresh = false) const;
    GivenAnswers& givenAnswers() { return given_; }

private:
    friend class Verifier;

    Session(Library library, Journal journal, const Edition& first);

    Attempt prepare(SeatId author, Json intent, Answers recorded = {}) const;
    Attempt prepareDeed(SeatId author, Json intent, Answers recorded = {}) const;
    Attempt prepareMotion(SeatId author, Json intent) const;
    std::pair<Attempt, Attempt> rehearseRevisit(SeatId author, Json action) const;
    void carryOut(SeatId author, Json intent, Consent consent);
    void carryOutMotion();
    void commit(Attempt& attempt);
    void remember(const Entry& entry, std::shared_ptr<const Edition> edition = nullptr);
    Table tableAt(int entry) const;
    std::string notice() const;

    Library library_;
    Journal journal_;
    Position position_;
    Ledger ledger_;
    std::vector<std::shared_ptr<const Edition>> editions_; ///< for each entry
    std::string moduleNews_;                               ///< how the installed module differed on opening
    GivenAnswers given_;
    mutable std::vector<ModuleFiles> pictures_;
};

} // namespace sandtable
