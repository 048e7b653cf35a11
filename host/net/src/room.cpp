#include "net/room.hpp"

#include "table/json_values.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <cmath>

namespace sandtable::net {
namespace {

using Kind = Outbox::Letter::Kind;

using boost::algorithm::replace_all;

double changesIn(std::size_t bytes) {
    constexpr double bytesOfAChange = 4096;
    return std::floor(static_cast<double>(bytes) / bytesOfAChange);
}

} // namespace

std::string dismissal(const std::string& reason, bool mayReturn) {
    return dumpJson({{"event", "dismissed"}, {"error", reason}, {"may_return", mayReturn}});
}

Outbox Room::handle(ClientId client, std::string_view line) {
    Outbox outbox;
    const bool newcomer = !guests_.contains(client);
    bool answered = false;
    std::string pieces;
    std::string reply = replyTo(line, [&](const Json& request) {
        // A query can do with the file as it was at the server's last round.
        if (newcomer || Session::changesTheGame(textField(request, "op")))
            outbox = lookAtFile();
        const auto guest = guests_.find(client);
        Json json = guest == guests_.end() ? join(client, request)
                                           : answer(guest->second, request, line.size(), pieces);
        for (const char* key : {"notice", "obstacle"})
            if (hasField(json, key))
                json[key] = withoutPaths(textField(json, key));
        answered = true;
        return json;
    });
    if (answered && !pieces.empty())
        reply.insert(reply.size() - 1, ",\"pieces\":" + pieces);
    outbox.letters.push_back({client, answered ? std::move(reply) : withoutPaths(std::move(reply)),
                              guests_.contains(client) ? Kind::Reply : Kind::Last});
    spreadNews(outbox, client);
    if (newcomer && guests_.contains(client))
        tellOfPresence(outbox, client);
    return outbox;
}

Outbox Room::leave(ClientId client) {
    Outbox outbox;
    if (guests_.erase(client) > 0)
        tellOfPresence(outbox, std::nullopt);
    return outbox;
}

Outbox Room::lookAtFile() {
    Outbox outbox;
    try {
        if (session_ && session_->journal().isBehindFile()) {
            session_ = Session::open(library_, file_);
            spreadNews(outbox, std::nullopt);
        }
    } catch (const std::exception&) {
        return outbox; // the next change will fail, and say why
    }
    return outbox;
}

bool Room::rest() {
    if (!guests_.empty())
        return false;
    session_.reset();
    changes_.clear();
    return true;
}

Session& Room::game() {
    if (session_)
        return *session_;
    try {
        announced_ = session_.emplace(Session::open(library_, file_)).journal().head();
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        throw Error("The host cannot open that game's file.");
    }
    session_->followUp(); // the server may have stopped between an entry and its sequel
    return *session_;
}

Json Room::join(ClientId client, const Json& request) {
    const std::string token = textField(request, "token", "");
    const auto players = game().ledger().company.admit(token);
    if (textField(request, "op") != "join" || !players)
        throw Error("{}", noSuchLink);
    if (std::cmp_greater_equal(
            std::ranges::count_if(guests_, [&](const auto& guest) { return guest.second.token == token; }),
            limits_.clientsOfALink))
        throw Error("That link is already in use {} times.", limits_.clientsOfALink);
    // From then on a proposal waits for him too. Of two seats, the other is always asked.
    for (const SeatId seat : seatsIn(seatsOf(*players, game().table()), game().module()))
        if (game().module().seats.size() > 2 &&
            !game().ledger().decisions.contains(game().module().seats[seat].id))
            game().submit(seat, {{"op", Entry::arrive}});
    Json reply = introduction(game(), {Access::Way::Network, *players});
    guests_.emplace(client, Guest{token, *players});
    summoned_ &= ~*players;
    return reply;
}

Json Room::answer(Guest& guest, const Json& request, std::size_t bytes, std::string& pieces) {
    const std::string op = textField(request, "op");
    if (op == "join")
        throw Error("This connection has already joined a game.");
    Allowance& allowance = changes_.try_emplace(guest.token, limits_.changes).first->second;
    if ((Session::changesTheGame(op) || op == "scratch") && !allowance.spend(1 + changesIn(bytes)))
        throw Error("That is too many changes at once. The limit is {} a second.", limits_.changes.perSecond);
    const int before = game().journal().head();
    Json reply = guest.visit.answerQuickly(game(), {Access::Way::Network, guest.players}, request, pieces);
    // A short request can shuffle or copy thousands of pieces.
    allowance.charge(changesIn(game().journal().bytesAfter(before)));
    return reply;
}

void Room::spreadNews(Outbox& outbox, std::optional<ClientId> cause) {
    if (!session_ || std::exchange(announced_, session_->journal().head()) == session_->journal().head())
        return;
    const std::string news = dumpJson({{"event", "changed"}, {"entry", announced_}});
    for (auto guest = guests_.begin(); guest != guests_.end();) {
        const auto players = session_->ledger().company.admit(guest->second.token);
        if (!players) {
            outbox.letters.push_back(
                {guest->first, dismissal("The host has made a new link for this seat.", false), Kind::Last});
            guest = guests_.erase(guest);
            continue;
        }
        guest->second.players = *players;
        if (guest->first != cause)
            outbox.letters.push_back({guest->first, news, Kind::Event});
        ++guest;
    }
    tellOfPresence(outbox, std::nullopt);
    summonAbsent(outbox);
}

void Room::tellOfPresence(Outbox& outbox, std::optional<ClientId> newcomer) {
    if (!session_)
        return;
    const std::string presence = dumpJson(
        {{"event", "presence"},
         {"seats", seatsToJson(seatsOf(playersPresent(), session_->table()), session_->module())},
         {"spectators",
          std::ranges::count_if(guests_, [](const auto& guest) { return guest.second.players == 0; })}});
    const bool differs = std::exchange(presence_, presence) != presence;
    for (const auto& [client, guest] : guests_)
        if (differs || client == newcomer)
            outbox.letters.push_back({client, presence, Kind::Event});
}

void Room::summonAbsent(Outbox& outbox) {
    if (!session_)
        return;
    const Session& game = *session_;
    Audience awaited = 0;
    try {
        awaited = game.awaited();
    } catch (const Error&) {
        awaited = 0; // rules that fail leave nobody on turn
    }
    const char* message =
        game.ledger().company.motion ? "A proposal is waiting for your answer." : "It is your turn.";
    if (awaited == 0)
        message = game.table().result() ? "The game is over." : "There is new play.";
    for (const SeatId seat : seatsIn(awaited != 0 ? awaited : ST_EVERYONE, game.module())) {
        const SeatId player = game.table().firstSeatOf(seat);
        if (Viewer{playersPresent() | summoned_}.holds(player) ||
            !game.ledger().company.invitations.contains(player))
            continue;
        summoned_ |= sdk::audienceOf(player);
        outbox.summonses.push_back({file_.string(), game.module().name, game.module().seats[seat].id,
                                    game.playerIn(game.table(), seat), message});
    }
}

Audience Room::playersPresent() const {
    Audience players = 0;
    for (const auto& [client, guest] : guests_)
        players |= guest.players;
    return players;
}

/// Where things lie on this computer is none of a guest's business.
std::string Room::withoutPaths(std::string text) const {
    replace_all(text, file_.string(), "the game's file");
    if (session_)
        if (const std::filesystem::path module = session_->journal().header().moduleLocation;
            module.is_absolute())
            replace_all(text, module.string(), "the module");
    for (const auto* folders : {&library_.moduleFolders, &library_.pluginFolders})
        for (const std::filesystem::path& folder : *folders)
            replace_all(text, folder.string(), "the host's folder");
    return text;
}

} // namespace sandtable::net
