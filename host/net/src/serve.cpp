#include "net/serve.hpp"

#include "game/turn_files.hpp"
#include "game/visit.hpp"
#include "net/server.hpp"
#include "table/json_values.hpp"

#include <QCoreApplication>

namespace sandtable::net {
namespace {

std::vector<Audience> seatsWithoutLinks(const Session& game) {
    std::vector<Audience> each;
    for (const SeatId seat : game.module().seats.keys())
        if (!game.ledger().company.invitations.contains(game.table().firstSeatOf(seat)))
            each.push_back(sdk::audienceOf(seat));
    return each;
}

/// Each has its "seats", none for spectators, and its "link".
Json makeLinks(Session& game, const std::vector<Audience>& wanted, Link link) {
    Json links = Json::array();
    playByPost(game, 0);
    link.game = game.journal().header().id;
    for (const Audience seats : wanted) {
        link.token = issueToken(game, seats);
        links.push_back({{"seats", seatsToJson(seats, game.module())}, {"link", link.text()}});
    }
    return links;
}

void printLinks(const std::filesystem::path& file, const Json& links) {
    for (const Json& link : links) {
        const std::string seats = joinWords(textListField(link, "seats"), ",");
        fmt::print("{} {} {}\n", file.filename().string(), seats.empty() ? "spectators" : seats,
                   textField(link, "link"));
    }
}

} // namespace

int serve(char* programName, const Hosting& hosting) {
    qputenv("QT_NO_GLIB", "1"); // Qt's own event loop copes better with a thousand sockets
    int argumentCount = 1;
    const QCoreApplication application(argumentCount, &programName);
    platform::allowManyOpenFiles();
    const Library library = Library::standard();
    const Server server(library, hosting);
    const Link blank = server.hosting().blankLink();
    for (const std::filesystem::path& file : hosting.games)
        if (!std::filesystem::is_directory(file)) {
            Session game = Session::open(library, file);
            printLinks(file, makeLinks(game, seatsWithoutLinks(game), blank));
        }
    fmt::print("Listening on {}, port {}, {} TLS. Games: {}.\n", hosting.listen, blank.port,
               hosting.usesTls() ? "with" : "without", server.games());
    std::ignore = std::fflush(stdout);
    return QCoreApplication::exec();
}

void invite(char* programName, const Invitation& invitation, const Hosting& hosting, bool json) {
    int argumentCount = 1;
    const QCoreApplication application(argumentCount, &programName);
    const Link blank = hosting.blankLink();
    const Library library = Library::standard();
    Session game = invitation.module.empty() ? Session::open(library, invitation.game)
                                             : Session::create(library, {.module = invitation.module,
                                                                         .scenario = invitation.scenario,
                                                                         .options = invitation.options,
                                                                         .file = invitation.game});
    std::vector<Audience> wanted;
    for (std::string seats : invitation.seats) {
        std::ranges::replace(seats, ',', ' ');
        wanted.push_back(seatsField({{"seats", splitWords(seats)}}, "seats", game.module()));
    }
    if (invitation.spectators)
        wanted.push_back(0);
    if (wanted.empty())
        wanted = seatsWithoutLinks(game);
    if (wanted.empty())
        throw Error("Every seat has a link. To replace one, name it with --seat.");
    const Json links = makeLinks(game, wanted, blank);
    if (json)
        fmt::print("{}\n", dumpJson({{"ok", true}, {"links", links}}));
    else
        printLinks(invitation.game, links);
}

} // namespace sandtable::net
