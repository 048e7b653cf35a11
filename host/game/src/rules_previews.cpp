#include "rules_call.hpp"
#include "scratch_tables.hpp"

// NOLINTBEGIN(misc-const-correctness): the plugin writes to the call and to the scratch tables
namespace sandtable {

std::vector<Event> Rules::routes(const Table& table, const RulesState& state, SeatId seat,
                                 const st_route_request& request, const st_canvas& canvas) const {
    Call call(*this, table, &state);
    ScratchTables scratch(table);
    if (preview_ != nullptr && preview_->routes != nullptr)
        preview_->routes(call.at(), sdk::indexOf(seat), &request, scratch.raw(), &canvas, call.out());
    return std::move(call.checked().events);
}

void Rules::forecasts(const Table& table, const RulesState& state, SeatId seat,
                      const st_canvas& canvas) const {
    Call call(*this, table, &state);
    ScratchTables scratch(table);
    if (preview_ != nullptr && preview_->forecasts != nullptr)
        preview_->forecasts(call.at(), sdk::indexOf(seat), scratch.raw(), &canvas, call.out());
    call.checked();
}

void Rules::overlays(const Table& table, const RulesState& state, const char* only,
                     const st_canvas& canvas) const {
    Call call(*this, table, &state);
    if (preview_ != nullptr && preview_->overlays != nullptr)
        preview_->overlays(call.at(), only, &canvas, call.out());
    call.checked();
}

} // namespace sandtable
// NOLINTEND(misc-const-correctness)
