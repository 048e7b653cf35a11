#include "game/turn_files.hpp"

#include "game/verify.hpp"
#include "game_file.hpp"
#include "module/archive.hpp"
#include "module/limits.hpp"
#include "sodium.hpp"
#include "table/json_values.hpp"
#include "turn_format.hpp"

#include <bit>

namespace sandtable {
namespace {

std::string bytesIn(const Json& object, const char* key) {
    if (auto bytes = fromBase64(textField(object, key)))
        return std::move(*bytes);
    throw Error("\"{}\" is not Base64.", key);
}

Entry entryFromJson(const Json& json) {
    Entry entry{.number = integerField(json, "number"),
                .parent = integerField(json, "parent"),
                .barrier = flagField(json, "barrier"),
                .declines = flagField(json, "declines"),
                .state = bytesIn(json, "state")};
    for (const auto& [name, member] : textColumns)
        entry.*member = textField(json, name);
    return entry;
}

/// A guess among several seats would show him another's secrets.
void seatReceiver(Session& game) {
    const Audience senders =
        seatsField(parseJson(game.journal().entries().back().intent), "seats", game.module());
    if (const Audience others = seatsOf(ST_EVERYONE, game.table()) & ~senders; std::has_single_bit(others))
        playByPost(game, others);
    else
        game.setLocalSetting(turn_format::postSetting, "?");
}

std::vector<std::string> doubtsIn(const Verification& report) {
    std::vector<std::string> doubts;
    if (!report.obstacle.empty())
        doubts.push_back("The turn could not be checked against the rules. " + report.obstacle);
    for (const Verification::Item& item : report.differences)
        doubts.push_back(fmt::format("Entry {}: {}", item.entry, item.text));
    return doubts;
}

/// What the receiver should look into: the sender's program is not ours to trust.
Json doubtsAbout(const Session& after, const Session& before) {
    const Verification report = verify(after, before);
    std::vector<std::string> doubts = doubtsIn(report);
    const Company& terms = before.ledger().company;
    const Viewer own{seatsOf(playersByPost(before), before.table()) &
                     seatsOf(playersByPost(before), after.table())};
    const Viewer referee{seatsOf(sdk::audienceOf(terms.referee), before.table())};
    int inOwnName = 0;
    for (int number = before.journal().head() + 1; number <= after.journal().head(); ++number) {
        const Entry& entry = after.journal().at(number);
        const Json intent = parseJson(entry.intent);
        const SeatId author = after.module().seats.find(entry.author);
        if (hasField(intent, "consented") || hasField(intent, "standing"))
            continue;
        inOwnName += own.holds(author) ? 1 : 0;
        for (const auto* items : {&report.overrides, &report.rewinds})
            if (const auto item = std::ranges::find(*items, number, &Verification::Item::entry);
                item != items->end() && !terms.trusting && !referee.holds(author))
                doubts.push_back(fmt::format("Entry {} did not ask for consent: {}", number, item->text));
    }
    if (inOwnName > 0)
        doubts.push_back(fmt::format("Entries in your name that were not made in this copy: {}.", inOwnName));
    return doubts;
}

} // namespace

TurnFile::TurnFile(const std::filesystem::path& file) : name_(file.filename().string()) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        throw Error("There is no turn file {}.", file.string());
    Json turn;
    try {
        const auto archive = Archive::open(file);
        const auto text = archive ? archive->read(turn_format::member, limits::fileBytes) : std::nullopt;
        if (!text)
            throw Error("It was cut short, or is something else.");
        turn = parseJson(*text);
        if (integerField(turn, "format") <= turn_format::version) {
            read(turn);
            return;
        }
    } catch (const Error& error) {
        throw Error("{} cannot be read as a turn file. {} Ask for it again.", name_, error.what());
    }
    throw Error("{} was sent by a newer Sandtable. Install that version to open it.", name_);
}

void TurnFile::read(const Json& turn) {
    gameId_ = textField(turn, "game");
    for (const Json& json : field(turn, "entries"))
        if (entries_.emplace_back(entryFromJson(json)).number - static_cast<std::int64_t>(entries_.size()) +
                1 !=
            entries_.front().number)
            throw Error("Its entries do not follow each other.");
    if (entries_.empty() || entries_.front().number < 1 || gameId_.empty())
        throw Error("It has no entries.");
    if (entries_.front().number > 1) {
        previousHash_ = textField(turn, "previous_hash");
        return;
    }
    GameHeader& header = header_.emplace(headerFrom(textField(turn, "header")));
    const Json& files = field(turn, "module_files");
    for (const auto& item : files.items())
        header.moduleSources[item.key()] = bytesIn(files, item.key().c_str());
    if (header.id != gameId_)
        throw Error("It names two games.");
}

std::span<const Entry> TurnFile::newTo(const Journal& journal) const {
    const int first = entries_.front().number;
    if (first > journal.head() + 1)
        throw Error("{} is out of order: it begins at entry {}, and this copy ends at {}. Open the turn "
                    "before it first, or ask for the whole game.",
                    name_, first, journal.head());
    const auto parted = [&](int number) {
        return Error("{} would rewrite the history that you have: the two copies differ at entry {} or "
                     "before. Either it was altered, or both sides played on at once.",
                     name_, number);
    };
    if (first > 1 && journal.at(first - 1).hash != previousHash_)
        throw parted(first - 1);
    std::span<const Entry> rest = entries_;
    for (; !rest.empty() && rest.front().number <= journal.head(); rest = rest.subspan(1))
        if (journal.at(rest.front().number).hash != rest.front().hash)
            throw parted(rest.front().number);
    if (rest.empty())
        throw Error("{} has nothing new: it ends at entry {}, which this copy already has.", name_,
                    entries_.back().number);
    return rest;
}

Json TurnFile::addTo(Session& game) const {
    const std::span<const Entry> fresh = newTo(game.journal());
    Json doubts;
    try {
        Session trial = game.copyInMemory();
        trial.takeIn(fresh);
        doubts = doubtsAbout(trial, game);
    } catch (const std::exception& error) {
        throw Error("{} is damaged or has been altered: {}", name_, error.what());
    }
    game.takeIn(fresh);
    if (!isPlayedByPost(game))
        seatReceiver(game);
    return {{"first", fresh.front().number}, {"doubts", std::move(doubts)}};
}

Session TurnFile::beginCopy(const Library& library, const std::vector<std::string>& seats, Json& news) const {
    if (!header_)
        throw Error("{} continues a game that is not here. Open your copy of that game first, or ask for the "
                    "whole game.",
                    name_);
    try {
        Journal journal(*header_, {});
        journal.extend(entries_);
        Session game = Session::from(library, std::move(journal));
        if (seats.empty())
            seatReceiver(game);
        else
            playByPost(game, seatsField({{"seats", seats}}, "seats", game.module()));
        news = {{"first", 1}, {"doubts", doubtsIn(verify(game))}};
        return game;
    } catch (const Error& error) {
        throw Error("{} cannot be used: {}", name_, error.what());
    }
}

} // namespace sandtable
