#include "game/company.hpp"

#include "sodium.hpp"
#include "table/edit.hpp"
#include "table/json_values.hpp"

namespace sandtable {

std::string hashOfToken(std::string_view token) {
    return hashOf({"token", token});
}

Audience seatsOf(Audience players, const Table& table) {
    Audience seats = 0;
    for (const SeatId seat : table.module().seats.keys())
        if (Viewer{players}.holds(table.firstSeatOf(seat)))
            seats |= sdk::audienceOf(seat);
    return seats;
}

Audience playersIn(Audience seats, const Table& table) {
    Audience players = 0;
    for (const SeatId seat : seatsIn(seats, table.module()))
        players |= sdk::audienceOf(table.firstSeatOf(seat));
    return players;
}

std::optional<Audience> Company::admit(std::string_view token) const {
    // Hashes are compared, so the time that this takes tells nothing of a token.
    const std::string hash = hashOfToken(token);
    std::optional<Audience> players;
    for (const auto& [player, known] : invitations)
        if (known == hash)
            players = players.value_or(0) | sdk::audienceOf(player);
    return players;
}

bool movesTheGameOn(const Entry& entry, const Json& intent) {
    return !entry.isAside() && !hasField(intent, "unresolved");
}

bool Company::overtakes(const Entry& entry, const Json& intent) {
    return entry.kind == Entry::mode || movesTheGameOn(entry, intent);
}

void Company::noteMotion(const Entry& entry, const Json& intent, const Module& module) {
    if (entry.kind == Entry::motion) {
        motion = {entry.number, seatsField(intent, "awaits", module)};
    } else if (entry.kind == Entry::consent && motion && !flagField(intent, "decline")) {
        motion->awaited = seatsField(intent, "awaits", module);
        motion->carried = motion->awaited == 0;
    } else if (entry.kind == Entry::consent || hasField(intent, "consented") || overtakes(entry, intent)) {
        motion.reset();
    }
}

void Company::note(const Entry& entry, const Json& intent, const Module& module) {
    const auto players = [&] { return seatsIn(seatsField(intent, "players", module), module); };
    noteMotion(entry, intent, module);
    if (entry.kind == Entry::trust) {
        trusting = !flagField(intent, "withdraw");
    } else if (entry.kind == Entry::referee) {
        referee = players().empty() ? SeatId::None : players().front();
    } else if (entry.kind == Entry::invite) {
        for (const SeatId player : players().empty() ? std::vector{SeatId::None} : players())
            invitations[player] = textField(intent, "token_hash");
    } else if (entry.kind == Entry::instruct) {
        for (const SeatId player : players())
            instructions[player] = entry.number;
    } else if (entry.kind == Entry::jot) {
        for (const SeatId player : players())
            notes[player] = notesIn(intent);
    } else if (entry.kind == Entry::send && !flagField(intent, "withdraw")) {
        for (const SeatId player : players())
            turnsSent[player] = entry.number;
    }
}

} // namespace sandtable
