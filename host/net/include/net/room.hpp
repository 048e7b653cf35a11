#pragma once

#include "game/visit.hpp"
#include "net/allowance.hpp"

namespace sandtable::net {

using ClientId = std::uint64_t;

/// What a room has to send.
struct Outbox {
    struct Letter {
        enum class Kind : std::uint8_t { Reply, Event, Last };

        ClientId to;
        std::string text;
        Kind kind;
    };
    /// For a player who is awaited and away.
    struct Summons {
        std::string file;
        std::string title;
        std::string seat;
        std::string player;
        std::string message;
    };

    std::vector<Letter> letters;
    std::vector<Summons> summonses;
};

/// One hosted game and the clients in it. It knows no sockets, throws nothing, and is for one thread at a
/// time.
class Room {
public:
    Room(Library library, std::filesystem::path file, const Limits& limits)
        : library_(std::move(library)), file_(std::move(file)), limits_(limits) {}

    /// A client's first request must be its "join".
    Outbox handle(ClientId client, std::string_view line);
    Outbox leave(ClientId client);
    /// Takes up what another program has written in the file, such as a new link.
    Outbox lookAtFile();
    /// Closes the file until it is next wanted, unless somebody is here. Returns whether it did.
    bool rest();

private:
    struct Guest {
        std::string token;
        Audience players;
        Visit visit{};
    };

    Session& game();
    Json join(ClientId client, const Json& request);
    Json answer(Guest& guest, const Json& request, std::size_t bytes, std::string& pieces);
    void spreadNews(Outbox& outbox, std::optional<ClientId> cause);
    void tellOfPresence(Outbox& outbox, std::optional<ClientId> newcomer);
    void summonAbsent(Outbox& outbox);
    Audience playersPresent() const;
    std::string withoutPaths(std::string text) const;

    Library library_;
    std::filesystem::path file_;
    Limits limits_;
    std::optional<Session> session_;
    std::map<ClientId, Guest> guests_;
    std::map<std::string, Allowance> changes_; ///< by token, so that joining again brings no more
    int announced_ = 0;                        ///< the last entry that the guests have been told of
    std::string presence_;                     ///< as last told
    Audience summoned_ = 0;                    ///< the players who have been, and have not come since
};

/// The same words for a wrong token and an unknown game.
inline constexpr auto noSuchLink =
    "That link does not work: the game is not on this server, or its host has made a new link for the seat.";

/// The last message to a client that is being cut off. With `mayReturn`, it can connect again.
std::string dismissal(const std::string& reason, bool mayReturn);

} // namespace sandtable::net
