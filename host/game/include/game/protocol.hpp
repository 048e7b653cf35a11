#pragma once

#include "game/opponent.hpp"
#include "game/visit.hpp"

namespace sandtable {

/// Answers the JSON requests of docs/protocol.md, for a client on this computer, with one game at a time.
class Protocol {
public:
    using Handler = std::function<Json(Session& game, const Json& request)>;

    explicit Protocol(Library library) : library_(std::move(library)) {}

    /// One line in, one line out. Whatever goes wrong is in the reply.
    std::string handle(std::string_view line);
    /// Throws Error if none is open.
    Session& game();
    /// Answers a further op. One that writes files is for clients on this computer only.
    void add(const std::string& op, Handler handler) { added_[op] = std::move(handler); }

private:
    Json dispatch(const Json& request);
    Json newGame(const Json& request);
    Json open(const Json& request);
    Json begin(Session session);
    Json listModules(const Json& request) const;
    Json receive(const Json& request);
    Json invite(const Json& request);
    Json choosePost(const Json& request);
    Json consultComputer(const std::string& op, const Json& request);

    Library library_;
    std::optional<Session> session_;
    Visit visit_;
    Opponent opponent_;
    std::map<std::string, Handler> added_;
};

} // namespace sandtable
