#pragma once

#include "net/link.hpp"

#include <chrono>
#include <filesystem>
#include <vector>

namespace sandtable::net {

/// So many at once, and then so many a second.
struct Rate {
    double burst;
    double perSecond;
};

/// What one client may ask of a server. docs/limits.md states these.
struct Limits {
    std::size_t messageBytes = std::size_t{1} << 20U;
    std::size_t waitingRequests = 256;
    Rate requests{5000, 500};
    Rate changes{1000, 20}; ///< one counts again for every 4 kB that it asks or writes
    std::size_t connections = 4000;
    std::size_t clientsOfALink = 50;
    std::chrono::milliseconds timeToJoin = std::chrono::seconds(10);
    std::chrono::milliseconds silence = std::chrono::seconds(60);
};

/// What a server offers, and how it is reached.
struct Hosting {
    static constexpr int usualPort = 7457;
    static constexpr auto everywhere = "any";

    std::vector<std::filesystem::path> games{}; ///< files, and folders of them
    std::string listen = "127.0.0.1";           ///< an address of this computer, or `everywhere`
    int port = usualPort;                       ///< 0 for any that is free
    std::string address{};                      ///< by which players reach it; empty to go by `listen`
    bool tlsOnLoopback = false;
    std::filesystem::path certificate{};    ///< empty for a self-made one
    std::filesystem::path key{};            ///< empty if it is in the certificate's file
    std::filesystem::path ownCertificate{}; ///< where the self-made one is kept; empty for the user's folder
    std::string notify{};                   ///< a command line, run for a player who is awaited and away
    Limits limits{};

    bool usesTls() const;
    /// A link without its game and token. Throws Error.
    Link blankLink() const;
};

/// The address by which others on the local network reach this computer, as far as can be told.
std::string addressOnLocalNetwork();

} // namespace sandtable::net
