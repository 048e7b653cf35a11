#include "net/link.hpp"

#include "module/error.hpp"

#include <QHostAddress>
#include <QRegularExpression>

namespace sandtable::net {

Link Link::parse(const std::string& pasted) {
    // Mail programs wrap a long link, and quote it with ">".
    static const QRegularExpression noise(R"([\s>\x{00A0}\x{200B}])");
    static const QRegularExpression pattern(
        R"(sandtable://(?:\[([0-9a-f:.]+)\]|([\w.-]+)):(\d{1,5})/([0-9a-f]{32})/([0-9a-f]{32})(#(?:[0-9a-f]{64}|ca(?![0-9a-f]))?)?)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromStdString(pasted).remove(noise).toLower();
    if (!text.contains("sandtable://"))
        throw Error("That is not a link to a game. One begins with sandtable://.");
    const QRegularExpressionMatch match = pattern.match(text);
    constexpr int highestPort = 65'535;
    if (!match.hasMatch() || match.captured(6) == "#" || match.captured(3).toInt() > highestPort)
        throw Error("That link is cut short or mistyped. Copy the whole of it again.");
    Link link{(match.captured(1) + match.captured(2)).toStdString(), match.captured(3).toInt(),
              match.captured(4).toStdString(), match.captured(5).toStdString(),
              match.captured(6).mid(1).toStdString()};
    if (link.certificate.empty() && !isLoopback(link.host))
        throw Error("That link lacks its end, from the # on. Without it your seat's secret would cross the "
                    "network in the clear.");
    return link;
}

std::string Link::text() const {
    const bool isIpv6 = host.find(':') != std::string::npos;
    return fmt::format("sandtable://{}:{}/{}/{}{}{}", isIpv6 ? '[' + host + ']' : host, port, game, token,
                       certificate.empty() ? "" : "#", certificate);
}

bool isLoopback(const std::string& host) {
    return host == "localhost" || QHostAddress(QString::fromStdString(host)).isLoopback();
}

} // namespace sandtable::net
