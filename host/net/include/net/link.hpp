#pragma once

#include <string>

namespace sandtable::net {

/// All that a player needs to take a seat: sandtable://HOST:PORT/GAME/TOKEN#CERTIFICATE
struct Link {
    /// In place of a fingerprint, for a certificate that the system's authorities vouch for.
    static constexpr auto byAuthority = "ca";

    std::string host;
    int port = 0;
    std::string game;
    std::string token;
    std::string certificate{}; ///< its SHA-256 in hexadecimal, or `byAuthority`; empty without TLS

    /// Finds it in text that was pasted, broken over lines or not. Throws Error.
    static Link parse(const std::string& pasted);
    std::string text() const;
};

bool isLoopback(const std::string& host);

} // namespace sandtable::net
