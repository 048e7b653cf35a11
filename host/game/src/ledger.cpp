#include "game/ledger.hpp"

#include "module/named.hpp"
#include "request.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 3> modeIds{"enforced", "assisted", "manual"};

} // namespace

std::string idOf(Mode mode) {
    return std::string(modeIds.at(sdk::slotOf(mode)));
}

Mode modeNamed(std::string_view id) {
    return named<Mode>(id, modeIds, "mode");
}

Mode Ledger::modeAt(int entry) const {
    const auto later = modes.upper_bound(entry);
    return later == modes.begin() ? Mode::Enforced : std::prev(later)->second;
}

std::optional<int> Ledger::repeats(const std::string& author, const Json& intent) const {
    if (const auto made = singleRequests.find({author, textField(intent, "once", "")});
        made != singleRequests.end())
        return made->second;
    // Without a decision number an id may be one that a client is using again, unless nothing came between.
    if (const auto made = identifiedRequests.find(dumpJson(intent)); made != identifiedRequests.end())
        if (hasField(intent, "decision") ||
            (latestEntries.contains(author) && made->second == latestEntries.at(author)))
            return made->second;
    const int current = decisions.contains(author) ? decisions.at(author) : 0;
    if (integerField(intent, "decision", current) != current)
        throw Error("That request is out of date: this seat is now at decision {}.", current);
    return std::nullopt;
}

void Ledger::note(const Entry& entry, const Json& intent, const Module& module, SeatId firstSeat) {
    noteRequest(entry, intent);
    noteProposal(entry, intent, module);
    company.note(entry, intent, module);
    if (hasField(intent, "plugin_version"))
        pluginVersion = textField(intent, "plugin_version");

    if (entry.kind == Entry::start) {
        lesson = textField(intent, "lesson", "");
        if (hasField(intent, "mode"))
            modes[entry.number] = modeNamed(textField(intent, "mode"));
        for (const SeatId seat : module.seats.keys())
            players[seat] =
                textField(field(intent, "players"), module.seats[seat].id.c_str(), module.seats[seat].name);
    } else if (entry.kind == Entry::seat) {
        players[firstSeat] = textField(intent, "player");
    } else if (entry.kind == Entry::computer) {
        if (flagField(intent, "withdraw"))
            computers.erase(firstSeat);
        else
            computers[firstSeat] = levelIn(intent);
    } else if (entry.is({Entry::mode, Entry::resume})) {
        modes[entry.number] = modeNamed(textField(intent, "mode"));
    } else if (entry.kind == Entry::dice) {
        const Audience seat = sdk::audienceOf(module.seats.require(entry.author));
        realDice = flagField(intent, "real") ? realDice | seat : realDice & ~seat;
    } else if (entry.kind == Entry::accept) {
        if (flagField(intent, "withdraw"))
            acceptedFindings.erase(textField(intent, "finding"));
        else
            acceptedFindings.insert(textField(intent, "finding"));
    } else if (entry.kind == Entry::branch) {
        branches.push_back(
            {remarkField(intent, "name"), module.seats.require(entry.author), entry.number - 1});
    } else if (entry.kind == Entry::comeBack && !branches.empty()) {
        branches.pop_back();
    }
}

void Ledger::noteRequest(const Entry& entry, const Json& intent) {
    ++decisions[entry.author];
    if (!hasField(intent, "standing") && !hasField(intent, "consented"))
        latestEntries[entry.author] = entry.number;
    if (const std::string once = textField(intent, "once", ""); !once.empty())
        singleRequests[{entry.author, once}] = entry.number;
    if (hasField(intent, "id"))
        identifiedRequests[dumpJson(intentOf(intent))] = entry.number;
}

void Ledger::noteProposal(const Entry& entry, const Json& intent, const Module& module) {
    if (entry.kind == Entry::propose && !flagField(intent, "decline")) {
        const SeatId winner = optionalSeatField(intent, "winner", module);
        const Audience before = proposal && proposal->winner == winner ? proposal->agreed : 0;
        proposal = {winner, before | sdk::audienceOf(module.seats.require(entry.author))};
    } else if (entry.kind == Entry::propose || movesTheGameOn(entry, intent)) {
        proposal.reset();
    }
}

} // namespace sandtable
