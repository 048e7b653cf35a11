#pragma once

#include "net/hosting.hpp"

#include <QSslCertificate>
#include <QSslConfiguration>

namespace sandtable::net {

/// With the given certificate, or the self-made one, which is made if there is none yet. Throws Error.
QSslConfiguration tlsFor(const Hosting& hosting);

std::string fingerprintOf(const QSslCertificate& certificate);

} // namespace sandtable::net
