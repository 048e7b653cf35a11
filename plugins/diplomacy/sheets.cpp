#include "sheets.hpp"

#include "composing.hpp"
#include "notation/writing.hpp"
#include "sequence.hpp"
#include "submission.hpp"

#include <array>

namespace diplomacy {
namespace {

struct Row {
    Order order;
    std::string text;
    st_fate fate;
    Reason why{};
    bool drawn = true;
    std::string cancel{};
};

void send(const st_sheet& sheet, const Row& row) {
    constexpr std::array strokes{ST_STROKE_STAY, ST_STROKE_MOVE,   ST_STROKE_AID,  ST_STROKE_CARRY,
                                 ST_STROKE_MAKE, ST_STROKE_REMOVE, ST_STROKE_STAY, ST_STROKE_NONE};
    const sdk::List places = placesIn(row.order);
    const st_order raw{sizeof(st_order),
                       sdk::indexOf(row.order.power),
                       row.text.c_str(),
                       row.why.text.c_str(),
                       row.why.rule.c_str(),
                       row.cancel.c_str(),
                       row.drawn ? strokes.at(sdk::slotOf(row.order.kind)) : ST_STROKE_NONE,
                       row.fate,
                       places.raw()};
    sheet.order(sheet.self, &raw);
}

std::string winterPrompt(const Position& position, SeatId power) {
    const int surplus = position.surplusOf(power);
    std::string prompt = position.dockyardsOf(power).size() > 1 ? " Choose your port." : "";
    if (surplus < 0)
        prompt += " Remove " + counted(-surplus, "unit") + '.';
    else if (!buildsOf(position, power).empty())
        prompt += " You may build " + counted(surplus, "unit") + ": click an empty home centre.";
    return prompt;
}

} // namespace

st_audience seatsInPlay(const Position& position) {
    st_audience seats = 0;
    for (const SeatId power : position.facts.powers)
        if (position.isPlayed(power) && !position.isOut(power))
            seats |= sdk::audienceOf(power);
    return seats;
}

std::string standingOf(const Position& position, SeatId power) {
    if (position.isOut(power))
        return "out";
    return counted(position.centreCount(power), "centre") + ", " +
           counted(position.unitCount(power), "unit") + (position.isPlayed(power) ? "" : ", unplayed");
}

std::string promptFor(const Position& position, SeatId seat) {
    const std::string date = position.date() + '.';
    if (awaited(position) == 0)
        return date + " No power has orders left to give. Go on when the table is as you want it.";
    if (seat == SeatId::None)
        return date + " The powers are writing their orders.";
    if (position.phase == Phase::Winter)
        return date + winterPrompt(position, seat);
    return date + (isRetreats(position.phase)
                       ? " Retreat or disband your dislodged units."
                       : " Click a unit to order it, or type your orders. A unit with none holds.");
}

void listOrders(const Position& position, SeatId power, const st_sheet& sheet) {
    const OrderBook book(position, power);
    for (const auto& [order, refusal] : book.entries()) {
        const std::string text = written(position.facts, order);
        send(sheet,
             {order, text, refusal ? ST_FATE_REFUSED : ST_FATE_GIVEN, refusal, !refusal, "Cancel " + text});
    }
    if (position.phase == Phase::Winter || !hasOrdersToGive(position, power))
        return;
    for (const Unit* unit : position.unitsToOrder(power))
        if (!book.orderOf(*unit))
            send(sheet,
                 {{Order::Kind::Hold, power, unit->arm, unit->site},
                  written(position.map, *unit),
                  ST_FATE_WANTED,
                  {"", unit->dislodged ? "No order: it will be disbanded." : "No order: it will hold."},
                  false});
}

void listResults(const Position& position, const st_sheet& sheet, const sdk::Output& out) {
    const Report report = lastReport(position);
    out.say({"{}", report.heading.c_str()});
    for (const auto& [order, succeeded, why] : report.results)
        send(sheet, {order, written(position.facts, order), succeeded ? ST_FATE_DONE : ST_FATE_FAILED, why,
                     order.kind != Order::Kind::Hold || !why.rule.empty()});
}

void listChoices(const Position& position, SeatId power, const char* draft, const st_sheet& sheet,
                 const sdk::Output& out) {
    if (!hasOrdersToGive(position, power))
        return;
    const Step step = stepAfter(position, power, draft);
    out.say({"{}", step.prompt.c_str()});
    for (const Choice& choice : step.choices) {
        const sdk::List places = choice.places;
        const st_choice raw{sizeof(st_choice), choice.label.c_str(), places.raw(), choice.draft.c_str(),
                            choice.order.c_str()};
        sheet.choice(sheet.self, &raw);
    }
}

void listReadings(const Position& position, st_audience seats, const char* text, const st_sheet& sheet) {
    std::vector<SeatId> powers = position.facts.powers;
    std::erase_if(powers, [&](SeatId power) {
        return (seats & sdk::audienceOf(power)) == 0 || !hasOrdersToGive(position, power);
    });
    for (const Submission submission(position, powers, text);
         const auto& [typed, order, cancels, refusal] : submission.lines())
        send(sheet, refusal ? Row{{}, typed, ST_FATE_REFUSED, refusal, false}
                            : Row{order, (cancels ? "Cancel " : "") + written(position.facts, order),
                                  ST_FATE_GIVEN});
}

} // namespace diplomacy
