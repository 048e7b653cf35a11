#include "orders.hpp"

#include "game/order_sheet.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

Json idsOf(const std::vector<PlaceId>& places, const Module& module) {
    Json ids = Json::array();
    for (const PlaceId place : places)
        ids.push_back(module.places[place].id);
    return ids;
}

void addOrders(Json& list, const OrderSheet& sheet, const Module& module) {
    constexpr std::array strokes{"none", "stay", "move", "aid", "carry", "make", "remove"};
    constexpr std::array fates{"wanted", "given", "refused", "done", "failed"};
    for (const OrderSheet::Order& order : sheet.orders)
        list.push_back({{"seat", seatToJson(order.seat, module)},
                        {"text", order.text},
                        {"remark", order.remark},
                        {"rule", order.rule},
                        {"cancel", order.cancel},
                        {"stroke", strokes.at(order.stroke)},
                        {"fate", fates.at(order.fate)},
                        {"places", idsOf(order.places, module)}});
}

void addChoices(Json& list, const OrderSheet& sheet, SeatId seat, const Module& module) {
    for (const auto& [label, places, draft, order] : sheet.choices)
        list.push_back({{"seat", seatToJson(seat, module)},
                        {"label", label},
                        {"places", idsOf(places, module)},
                        {draft.empty() ? "order" : "draft", draft.empty() ? order : draft}});
}

std::string saidIn(const OrderSheet& sheet, Viewer viewer) {
    return firstLine(sheet.said, viewer).value_or(Line{}).text;
}

} // namespace

Json ordersView(const Position& position, Viewer viewer, bool canBeGiven) {
    const Rules& rules = *position.edition->rules;
    const Table& table = position.table;
    const Module& module = table.module();
    const RulesState& state = position.rulesState();
    Json view;
    for (const char* list : {"sides", "given", "choices", "results"})
        view[list] = Json::array();

    for (const SeatId seat : module.seats.keys())
        if (const auto standing = firstLine(rules.standing(table, state, seat), {}))
            view["sides"].push_back({{"seat", module.seats[seat].id}, {"text", standing->text}});
    for (const SeatId seat : seatsIn(table.result() ? 0 : viewer.seats, module)) {
        addOrders(view["given"], rules.listOrders(table, state, seat), module);
        if (canBeGiven)
            addChoices(view["choices"], rules.composeOrder(table, state, seat, ""), seat, module);
    }
    const OrderSheet resolved = rules.listOrders(table, state, SeatId::None);
    addOrders(view["results"], resolved, module);
    view["resolved"] = saidIn(resolved, {});
    return view;
}

Json ordersInProgress(const Session& session, Viewer viewer, const Json& request) {
    if (!session.rulesAreAsking() || !session.rules()->hasOrders() || session.table().result())
        throw Error("No orders are being written in this game now.");
    const Rules& rules = *session.rules();
    const RulesState& state = session.position().rulesState();
    Json list = Json::array();
    if (hasField(request, "text")) {
        addOrders(list, rules.readOrders(session.table(), state, viewer.seats, textField(request, "text")),
                  session.module());
        return {{"orders", std::move(list)}};
    }
    const SeatId seat = session.module().seats.require(textField(request, "seat"));
    const OrderSheet sheet =
        rules.composeOrder(session.table(), state, seat, textField(request, "draft", ""));
    addChoices(list, sheet, seat, session.module());
    return {{"choices", std::move(list)}, {"prompt", saidIn(sheet, viewer)}};
}

} // namespace sandtable
