#pragma once

#include "game/session.hpp"

// Play by post: each player has a copy of the game, and a turn file carries the entries that the others lack.
namespace sandtable {

bool isTurnFile(const std::filesystem::path& file);

bool isPlayedByPost(const Session& game);
/// The players whose copy this is, as in Company. None if it is not played by post, or they have yet to say.
Audience playersByPost(const Session& game);
/// Makes this the copy of those in the seats. With none, it is for a shared screen or a server again.
void playByPost(Session& game, Audience seats);
/// Whether this copy's player has sent a turn, and has had none back.
bool turnIsAway(const Session& game);

/// Answers a "send". Throws Error.
Json sendTurn(Session& game, const Json& request);

/// A turn from a stranger. Everything here throws Error, which says why it is refused.
class TurnFile {
public:
    explicit TurnFile(const std::filesystem::path& file);

    const std::string& gameId() const { return gameId_; }
    /// Returns the "first" of the new entries, and "doubts" about them. If it throws, the game is as it was.
    Json addTo(Session& game) const;
    /// A copy in memory, for a player who has none. With no `seats` he has the one that is not the sender's,
    /// and if there are several he only watches until he has chosen. `news` becomes what `addTo` would
    /// return.
    Session beginCopy(const Library& library, const std::vector<std::string>& seats, Json& news) const;

private:
    void read(const Json& turn);
    /// Those that the journal lacks.
    std::span<const Entry> newTo(const Journal& journal) const;

    std::string name_;
    std::string gameId_;
    std::string previousHash_;
    std::optional<GameHeader> header_; ///< if it has the whole game
    std::vector<Entry> entries_;
};

} // namespace sandtable
