#include "sequence.hpp"

#include "notation/record.hpp"
#include "notation/writing.hpp"
#include "phases.hpp"

namespace diplomacy {
namespace {

void logResult(const Facts& facts, const Result& result, sdk::Host& host) {
    const std::string power =
        result.order.power == SeatId::None ? "Neutral" : facts.nameOf(result.order.power);
    const std::string order = written(facts, result.order);
    host.log(ST_PLAIN, result.why.rule.c_str(), "{}: {}. {}", power.c_str(), order.c_str(),
             result.why.text.c_str(), placesIn(result.order));
}

/// An edit has made them illegal since they were given.
Results voidOrders(const Position& position) {
    Results results;
    for (const SeatId power : position.facts.powers)
        for (const OrderBook book(position, power); const auto& [order, refusal] : book.entries())
            if (refusal)
                results.push_back({order, false, {refusal.rule, "Void. " + refusal.text}});
    return results;
}

Results play(const Position& position, sdk::Host& host) {
    if (isMovement(position.phase))
        return playMoves(position, host);
    return isRetreats(position.phase) ? playRetreats(position, host) : playAdjustments(position, host);
}

/// Returns its results, as a record.
std::string playPhase(const Position& position, sdk::Host& host) {
    const Facts& facts = position.facts;
    Results results = voidOrders(position);
    // The track goes on first, so that units that are dislodged now count as such.
    const bool yearEnds = position.phase == Phase::Winter;
    host.setTrack(facts.phase, yearEnds ? 0 : sdk::indexOf(position.phase) + 1);
    if (yearEnds && position.year < facts.module.number(facts.year, "most"))
        host.setTrack(facts.year, position.year + 1);
    std::ranges::copy(play(position, host), std::back_inserter(results));

    std::multimap<std::size_t, Result> byPower;
    for (Result& result : results)
        byPower.emplace(sdk::slotOf(result.order.power), std::move(result));
    if (!byPower.empty())
        host.log(ST_HEADING, nullptr, "{}", position.date().c_str());
    std::string record;
    for (const auto& [power, result] : byPower) {
        logResult(facts, result, host);
        record += toRecord(facts, result);
    }
    for (const SeatId power : facts.powers)
        for (const sdk::PropertyId key : {facts.orders, facts.ready})
            if (position.settingOf(power, key) != nullptr)
                host.unsetProperty(sdk::refOf(power), key);
    if (position.phase == Phase::AutumnRetreats)
        endAutumn({facts, position.table}, host);
    return record;
}

} // namespace

bool hasOrdersToGive(const Position& position, SeatId power) {
    if (!position.facts.isPower(power) || !position.isPlayed(power))
        return false;
    if (position.phase != Phase::Winter)
        return std::ranges::any_of(position.unitsToOrder(power), [&](const Unit* unit) {
            return !unit->dislodged || !retreatsOf(position, *unit).empty();
        });
    if (position.dockyardsOf(power).size() > 1)
        return true;
    const int surplus = position.surplusOf(power);
    return surplus > 0 ? !buildsOf(position, power).empty() : surplus < 0 && position.centreCount(power) > 0;
}

st_audience awaited(const Position& position) {
    st_audience seats = 0;
    for (const SeatId power : position.facts.powers)
        if (!position.isReady(power) && hasOrdersToGive(position, power))
            seats |= sdk::audienceOf(power);
    return seats;
}

void resolve(const Facts& facts, sdk::Table table, sdk::Host& host) {
    host.disclose();
    const Position first(facts, table);
    // In a position that was set up with no centres, winter would sweep the result off the board unasked.
    const bool stopsForWinter = std::ranges::any_of(
        facts.powers, [&](SeatId power) { return first.centreCount(power) == 0 && !first.isOut(power); });
    std::string report = first.date() + '\n';
    for (bool goesOn = true; goesOn;) {
        report += playPhase({facts, table}, host);
        const Position next(facts, table);
        goesOn = !table.finished() && !isMovement(next.phase) && awaited(next) == 0 &&
                 (!stopsForWinter || next.phase != Phase::Winter);
    }
    host.setProperty(sdk::theGame, facts.results, sdk::valueOf(report.c_str()));
}

Report lastReport(const Position& position) {
    for (const st_property& setting : position.table.settings(position.facts.results)) {
        const std::string_view report = position.table.textOf(setting);
        return {std::string(report.substr(0, report.find('\n'))), fromRecord(position.facts, report)};
    }
    return {};
}

std::vector<PlaceId> placesIn(const Order& order) {
    std::vector<PlaceId> places{order.at, order.helped, order.to};
    std::erase(places, PlaceId::None);
    return places;
}

} // namespace diplomacy
