#include "game/turn_files.hpp"

#include "game_file.hpp"
#include "module/archive.hpp"
#include "sodium.hpp"
#include "table/json_values.hpp"
#include "turn_format.hpp"

namespace sandtable {
namespace {

using turn_format::postSetting;

/// The last entry that every other player is known to have, since he sent it or a later one.
int lastShared(const Session& game, Audience players) {
    const auto& sent = game.ledger().company.turnsSent;
    const Viewer awaited{game.awaited()};
    std::optional<int> least;
    for (const SeatId seat : game.module().seats.keys()) {
        const SeatId player = game.table().firstSeatOf(seat);
        const bool plays = sent.contains(player) ||
                           game.ledger().decisions.contains(game.module().seats[seat].id) ||
                           awaited.holds(seat);
        if (const int has = sent.contains(player) ? sent.at(player) : 0;
            plays && !Viewer{players}.holds(player))
            least = std::min(least.value_or(has), has);
    }
    return least.value_or(0);
}

Json entryToJson(const Entry& entry) {
    Json json{{"number", entry.number},
              {"parent", entry.parent},
              {"barrier", entry.barrier},
              {"declines", entry.declines},
              {"state", toBase64(entry.state)}};
    for (const auto& [name, member] : textColumns)
        json[name] = entry.*member;
    return json;
}

void writeTurn(const Journal& journal, int after, const std::filesystem::path& file) {
    Json turn{{"format", turn_format::version}, {"game", journal.header().id}};
    if (after > 0) {
        turn["previous_hash"] = journal.at(after).hash;
    } else {
        turn["header"] = journal.header().text;
        for (const auto& [path, text] : journal.header().moduleSources)
            turn["module_files"][path] = toBase64(text);
    }
    for (const Entry& entry : std::span(journal.entries()).subspan(static_cast<std::size_t>(after)))
        turn["entries"].push_back(entryToJson(entry));
    writeFile(file, archiveOf({{turn_format::member, dumpJson(turn)}}));
}

} // namespace

bool isTurnFile(const std::filesystem::path& file) {
    if (file.extension() == turn_format::suffix)
        return true;
    try {
        // Mail programs and chat services rename what they take for an archive.
        const auto archive = Archive::open(file);
        return archive && archive->has(turn_format::member);
    } catch (const Error&) {
        return false;
    }
}

bool isPlayedByPost(const Session& game) {
    return !game.journal().localSetting(postSetting).empty();
}

Audience playersByPost(const Session& game) {
    Audience players = 0;
    for (const std::string& seat : splitWords(game.journal().localSetting(postSetting)))
        players |= sdk::audienceOf(game.module().seats.find(seat));
    return players;
}

void playByPost(Session& game, Audience seats) {
    const Json players = seatsToJson(playersIn(seats, game.table()), game.module());
    game.setLocalSetting(postSetting, joinWords(players.get<std::vector<std::string>>()));
}

bool turnIsAway(const Session& game) {
    return std::ranges::any_of(game.ledger().company.turnsSent, [&](const auto& sent) {
        return sent.second == game.journal().head() && Viewer{playersByPost(game)}.holds(sent.first);
    });
}

Json sendTurn(Session& game, const Json& request) {
    const SeatId seat = game.module().seats.require(textField(request, "seat"));
    const Audience own =
        playersByPost(game) != 0 ? seatsOf(playersByPost(game), game.table()) : sdk::audienceOf(seat);
    if (!Viewer{own}.holds(seat))
        throw Error("The seat of {} is not yours.", game.module().seats[seat].name);
    if (flagField(request, "withdraw")) {
        if (!turnIsAway(game))
            throw Error("No turn file of yours is waiting for a reply.");
        game.submit(seat, {{"op", Entry::send}, {"withdraw", true}});
        return Json::object();
    }

    std::filesystem::path file = textField(request, "file");
    if (file.extension() != turn_format::suffix)
        file += turn_format::suffix; // so that no game file can be written over
    const int after = flagField(request, "whole") ? 0 : lastShared(game, playersIn(own, game.table()));
    if (std::error_code ignored;
        !std::filesystem::is_directory(std::filesystem::absolute(file).parent_path(), ignored))
        throw Error("Cannot write {}: there is no such folder.", file.string());
    // A turn counts as sent only once its file is there.
    Session sent = game.copyInMemory();
    if (!turnIsAway(game))
        sent.submit(seat, {{"op", Entry::send}, {"seats", seatsToJson(own, game.module())}});
    writeTurn(sent.journal(), after, file);
    try {
        playByPost(game, own);
        if (const auto fresh = std::span(sent.journal().entries()).subspan(game.journal().entries().size());
            !fresh.empty())
            game.takeIn(fresh);
    } catch (const Error&) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored); // it has an entry that the game lacks
        throw;
    }
    return {{"file", file.string()}, {"first", after + 1}};
}

} // namespace sandtable
