#pragma once

#include "game/library.hpp"
#include "net/hosting.hpp"

class QThread;

namespace sandtable::net {

/// Serves games over WebSockets, from the event loop of the thread that made it.
class Server {
public:
    /// Throws Error if a game is missing, or it cannot listen.
    Server(Library library, Hosting hosting);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// With the port that it has taken.
    const Hosting& hosting() const;
    std::size_t games() const;

private:
    class Switch;
    std::unique_ptr<Switch> switch_;
};

/// The same on a thread of its own.
class BackgroundServer {
public:
    /// Returns once it is listening. Throws Error.
    BackgroundServer(const Library& library, const Hosting& hosting);
    BackgroundServer(const BackgroundServer&) = delete;
    BackgroundServer& operator=(const BackgroundServer&) = delete;
    ~BackgroundServer();

    const Hosting& hosting() const { return hosting_; }

private:
    Hosting hosting_;
    std::unique_ptr<QThread> thread_;
};

} // namespace sandtable::net
