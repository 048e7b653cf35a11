#include "net/hosting.hpp"

#include "certificate.hpp"
#include "module/error.hpp"

#include <QHostInfo>
#include <QNetworkInterface>

namespace sandtable::net {

bool Hosting::usesTls() const {
    // Another address on a loopback server is that of a tunnel or a forwarded port.
    return tlsOnLoopback || !certificate.empty() || !isLoopback(listen) ||
           (!address.empty() && !isLoopback(address));
}

Link Hosting::blankLink() const {
    const QHostAddress bound(QString::fromStdString(listen));
    const bool anywhere =
        listen == everywhere || bound == QHostAddress::AnyIPv4 || bound == QHostAddress::AnyIPv6;
    Link link{anywhere ? addressOnLocalNetwork() : listen, port};
    if (!address.empty())
        link.host = address;
    if (usesTls()) {
        const QSslCertificate own = tlsFor(*this).localCertificate();
        link.certificate = own.isSelfSigned() ? fingerprintOf(own) : Link::byAuthority;
    }
    try {
        const std::string anyId(32, '0');
        Link::parse(Link{link.host, port, anyId, anyId, link.certificate}.text());
    } catch (const Error&) {
        throw Error("\"{}\" is not a host name or an IP address. Give it with no port.", link.host);
    }
    return link;
}

std::string addressOnLocalNetwork() {
    for (const QHostAddress& address : QNetworkInterface::allAddresses())
        if (address.protocol() == QAbstractSocket::IPv4Protocol && address.isGlobal())
            return address.toString().toStdString();
    return QHostInfo::localHostName().toStdString();
}

} // namespace sandtable::net
