#pragma once

#include "game/session.hpp"

namespace sandtable {

/// What a client may do in a game.
struct Access {
    enum class Way : std::uint8_t {
        Screen,  ///< it holds every seat, and nobody is asked
        Post,    ///< the game is on its computer, but the other players are not
        Network, ///< the game is on another computer
    };

    Way way = Way::Screen;
    Audience players = 0; ///< whose seats it holds, as in Company; unused at the screen

    Audience seatsIn(const Session& game) const {
        return seatsOf(way == Way::Screen ? ST_EVERYONE : players, game.table());
    }
};

/// One client's requests about a game that is open, held to its access.
class Visit {
public:
    /// Throws Error.
    Json answer(Session& game, Access access, const Json& request);
    /// The same, except that a view's "pieces" may come in `pieces` instead, as JSON text, which is far
    /// quicker.
    Json answerQuickly(Session& game, Access access, const Json& request, std::string& pieces);

private:
    Json plan(const Session& game, Access access, const Json& request);
    Json answerInScratch(Access access, const Json& request);

    std::optional<Session> scratch_;
    std::size_t scratchBytes_ = 0;
    PiecesText pieces_;
};

/// The reply to a request that begins, opens or joins a game.
Json introduction(const Session& game, Access access);

/// Makes a link's secret for the players in these seats, or with none for spectators, in place of any that
/// they had. The game keeps only its hash. Throws Error.
std::string issueToken(Session& game, Audience seats);

/// One line of the protocol in, one line out. Whatever `answer` throws is in the reply.
std::string replyTo(std::string_view line, const std::function<Json(const Json& request)>& answer);

} // namespace sandtable
