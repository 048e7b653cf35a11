#pragma once

#include "game/rules.hpp"
#include "table/json_values.hpp"

namespace sandtable {

/// Writes the parts of a plugin's preview into a reply, worded for one viewer.
class PreviewCanvas {
public:
    /// `reply` has an empty list for the routes, forecasts or overlays that are wanted.
    PreviewCanvas(const Rules& rules, const Sight& sight, Json& reply);
    PreviewCanvas(const PreviewCanvas&) = delete;
    PreviewCanvas& operator=(const PreviewCanvas&) = delete;
    ~PreviewCanvas() = default;

    const st_canvas& raw() const { return raw_; }
    /// Throws Error if the plugin sent a part that makes no sense.
    void check() const { fault_.blamePlugin(); }

private:
    template <class Part>
    static void receive(void* self, const Part* part) noexcept;

    void add(const st_mover& mover);
    void add(const st_route& route);
    void add(const st_risk& risk);
    void add(const st_forecast& forecast);
    void add(const st_side& side);
    void add(const st_outcome& outcome);
    void add(const st_overlay& overlay);
    void add(const st_mark& mark);
    void add(const st_message& note);

    std::string text(const st_message* message) const;
    Json idOrNull(st_kind kind, st_index index) const;
    Json pieces(st_list list) const;
    Json step(st_step action) const;
    /// The route if there is one, and otherwise the reply.
    Json& holderOfForecasts();

    const Rules* rules_;
    const Sight* sight_;
    Json* reply_;
    HeldFault fault_;
    st_canvas raw_;
};

} // namespace sandtable
