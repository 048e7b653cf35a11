#include "table/view.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// Each item's id, name and facts, and whatever `more` returns for it.
template <class Items, class More>
Json listOf(const Items& items, const More& more) {
    Json list = Json::array();
    for (const auto& item : items) {
        Json& json = list.emplace_back(more(item));
        json["id"] = item.id;
        json["name"] = item.name;
        json["facts"] = item.facts;
    }
    return list;
}

Json placeView(const Place& place, const Module& module) {
    Json json = Json::object();
    if (place.board != BoardId::None)
        json = {{"board", module.boards[place.board].id}, {"x", place.centre.x}, {"y", place.centre.y}};
    for (const Point corner : place.outline)
        json["outline"].push_back({corner.x, corner.y});
    return json;
}

Json boardView(const Board& board, const Module& module) {
    Json json{{"width", board.width},   {"height", board.height},         {"image", board.image},
              {"colour", board.colour}, {"layers", board.layers},         {"free_surface", board.freeSurface},
              {"unit", board.unit},     {"unit_length", board.unitLength}};
    writeAudience(json, board.seenBy, module);
    if (const auto& stacking = board.toScale)
        json["to_scale"] = {{"x", stacking->step.x}, {"y", stacking->step.y}, {"in_rows", stacking->inRow}};
    return json;
}

Json linksView(const Module& module) {
    Json links = Json::array();
    for (const st_link& link : module.links)
        links.push_back({{"from", module.places[PlaceId{link.from}].id},
                         {"to", module.places[PlaceId{link.to}].id},
                         {"type", link.type == ST_NONE ? "" : module.types[TypeId{link.type}].id},
                         {"one_way", link.one_way != 0}});
    return links;
}

} // namespace

Json moduleSummary(const Module& module) {
    const auto scenarioView = [&](const Scenario& scenario) {
        Json json{{"description", scenario.description}, {"options", Json::array()}};
        for (const OptionId option : scenario.options)
            json["options"].push_back(module.options[option].id);
        for (const BoardId board : scenario.boards)
            json["boards"].push_back(module.boards[board].id);
        return json;
    };
    const auto optionView = [](const Option& option) {
        return Json{
            {"description", option.description}, {"section", option.section}, {"warning", option.warning}};
    };
    return {{"id", module.id},
            {"name", module.name},
            {"version", module.version},
            {"description", module.description},
            {"extends", module.extends},
            {"scope", module.scope},
            {"unsupported", module.unsupported},
            {"warnings", module.warnings},
            {"seats", listOf(module.seats, [](const Seat& seat) { return Json{{"colour", seat.colour}}; })},
            {"scenarios", listOf(module.scenarios, scenarioView)},
            {"options", listOf(module.options, optionView)}};
}

Json moduleView(const Module& module) {
    Json view = moduleSummary(module);
    view["partial"] = module.partial;
    view["properties"] = listOf(module.declaredProperties(), [](const Property& property) {
        return Json{{"changeable", property.changeable},
                    {"numeric", property.numeric()},
                    {"values", property.choices},
                    {"divisible", property.divisible},
                    {"flag", property.holds == Property::Holds::Flag},
                    {"shown_as", property.shownAs},
                    {"on_face", property.onFace}};
    });
    view["types"] = listOf(module.types, [](const Type& type) {
        return Json{{"faces", type.faces},           {"width", type.width},
                    {"height", type.height},         {"stack_x", type.stackOffset.x},
                    {"stack_y", type.stackOffset.y}, {"addable", type.addable},
                    {"section", type.section},       {"has_back", type.back != TypeId::None},
                    {"layers", type.layers}};
    });
    view["boards"] = listOf(module.boards, [&](const Board& board) { return boardView(board, module); });
    view["places"] = listOf(module.places, [&](const Place& place) { return placeView(place, module); });
    view["links"] = linksView(module);
    view["pieces"] = listOf(module.pieces, [](const Piece&) { return Json::object(); });
    view["tracks"] = listOf(module.tracks, [](const Track& track) {
        return Json{{"values", track.values}, {"least", track.least},       {"most", track.most},
                    {"minor", track.minor},   {"advances", track.advances}, {"section", track.section}};
    });
    view["charts"] = listOf(module.charts, [](const Chart& chart) {
        return Json{{"description", chart.description}, {"dice", chart.dice}, {"printed", chart.printed},
                    {"columns", chart.columns},         {"rows", chart.rows}, {"cells", chart.cells}};
    });
    view["dice"] = listOf(
        module.dice, [](const Dice& dice) { return Json{{"count", dice.count}, {"faces", dice.faces}}; });
    view["rules"] = Json::array();
    for (const auto& [number, name, text] : module.statements)
        view["rules"].push_back({{"id", number}, {"name", name}, {"text", text}});
    return view;
}

} // namespace sandtable
