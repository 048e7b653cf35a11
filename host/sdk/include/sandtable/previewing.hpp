#pragma once

#include "sandtable/binding.hpp"
#include "sandtable/preview.hpp"
#include "sandtable/rehearsal.hpp"

namespace sandtable::sdk {

/// Sends the values of preview.hpp to the host, part by part.
class Canvas {
public:
    explicit Canvas(const st_canvas& canvas) : canvas_(&canvas) {}

    void draw(const Reach& reach) const {
        if (reach.from == PlaceId::None)
            return;
        send(canvas_->mover, {sizeof(st_mover), indexOf(reach.from), reach.pieces.raw(), reach.leavable.raw(),
                              reach.ways.data(), countOf(reach.ways)});
        for (const Reach::Route& route : reach.routes) {
            const st_message text = route.text.raw();
            send(canvas_->route, {sizeof(st_route), indexOf(route.to), &text, route.places.raw(),
                                  route.steps.data(), countOf(route.steps)});
            for (const Risk& risk : route.risks) {
                const st_message danger = risk.text.raw();
                send(canvas_->risk, {sizeof(st_risk), risk.kind, indexOf(risk.place), &danger, risk.odds});
            }
            draw(route.forecasts);
        }
    }

    void draw(const std::vector<Forecast>& forecasts) const {
        for (const Forecast& forecast : forecasts) {
            const st_message title = forecast.title.raw();
            send(canvas_->forecast,
                 {sizeof(st_forecast), forecast.kind, forecast.action, indexOf(forecast.place), &title});
            for (const Forecast::Side& side : forecast.sides) {
                const st_message text = side.text.raw();
                send(canvas_->side, {sizeof(st_side), indexOf(side.seat), side.pieces.raw(), &text,
                                     side.modifiers.all().data(), countOf(side.modifiers.all()), side.cell});
            }
            for (const Forecast::Outcome& outcome : forecast.outcomes) {
                const st_message group = outcome.group.raw();
                const st_message text = outcome.text.raw();
                send(canvas_->outcome, {sizeof(st_outcome), outcome.id.c_str(), &group, &text, outcome.odds,
                                        indexOf(outcome.favours)});
            }
            write(forecast.notes);
        }
    }

    template <class Game>
    void begin(const Overlay<Game>& overlay) const {
        const st_message legend = Message(overlay.legend).citing(overlay.rule).raw();
        send(canvas_->overlay, {sizeof(st_overlay), overlay.id, overlay.name, &legend});
    }

    void draw(const Marks& drawn) const {
        for (const Marks::Mark& mark : drawn.marks) {
            const st_message label = mark.label.raw();
            const st_message text = mark.text.raw();
            send(canvas_->mark, {sizeof(st_mark), indexOf(mark.place), mark.pieces.raw(), indexOf(mark.seat),
                                 mark.tone, &label, &text});
        }
        write(drawn.lines);
    }

private:
    static int32_t countOf(const auto& parts) { return static_cast<int32_t>(parts.size()); }

    template <class Part>
    void send(void (*receive)(void*, const Part*), const Part& part) const {
        receive(canvas_->self, &part);
    }
    void write(const std::vector<Message>& notes) const {
        for (const Message& note : notes)
            send(canvas_->note, note.raw());
    }

    const st_canvas* canvas_;
};

/// ST_EXTENSION_PREVIEW, for a `Definition` (see export.hpp) whose `Previews` supplies:
///
///     routes(const Rehearsal&, const RouteRequest&)  a Reach, for the seat that is deciding
///     forecasts(const Rehearsal&)                    a std::vector<Forecast>
///     overlays()                                     a range of Overlay<Game>
///
/// Only the deciding seat is shown a forecast that has an action.
template <class Definition>
class Previewing {
    using Bound = Binding<Definition>;
    using Game = Bound::Game;
    using Previews = Definition::Previews;
    using Now = Rehearsal<typename Definition::Facts, Game, typename Definition::Shared,
                          typename Definition::Procedure, typename Bound::Verb>;

    static Now rehearse(const st_position& at, const st_scratch& scratch) {
        Now now(Bound::own(at.rules).facts, Bound::own(at.state), scratch);
        now.prime();
        return now;
    }

    static RouteRequest typed(const st_route_request& raw) {
        RouteRequest request{.via = {}, .ways = {raw.ways, raw.ways + raw.way_count}};
        for (const auto& [place, leave] : std::span(raw.via, static_cast<std::size_t>(raw.via_count))) {
            request.via.push_back({PlaceId{place}, {}});
            for (const st_index piece : std::span(leave.members, static_cast<std::size_t>(leave.count)))
                request.via.back().leave.push_back(PieceId{piece});
        }
        return request;
    }

    static void routes(const st_position* at, st_index seat, const st_route_request* request,
                       const st_scratch* scratch, const st_canvas* canvas, const st_output* out) noexcept {
        guarded(out, [&] {
            const Now now = rehearse(*at, *scratch);
            const Reach reach =
                now.actor() == SeatId{seat} ? Previews::routes(now, typed(*request)) : Reach{};
            if (reach.refusal)
                Output(*out).say(*reach.refusal);
            else
                Canvas(*canvas).draw(reach);
        });
    }

    static void forecasts(const st_position* at, st_index seat, const st_scratch* scratch,
                          const st_canvas* canvas, const st_output* out) noexcept {
        guarded(out, [&] {
            const Now now = rehearse(*at, *scratch);
            std::vector<Forecast> found = Previews::forecasts(now);
            if (now.actor() != SeatId{seat})
                std::erase_if(found, [](const Forecast& one) { return one.action.verb != ST_NONE; });
            Canvas(*canvas).draw(found);
        });
    }

    static void overlays(const st_position* at, const char* only, const st_canvas* canvas,
                         const st_output* out) noexcept {
        guarded(out, [&] {
            const Game game = Bound::gameAt(*at);
            for (const Overlay<Game>& overlay : Previews::overlays()) {
                Canvas(*canvas).begin(overlay);
                if (only == nullptr || std::string_view(only) == overlay.id)
                    Canvas(*canvas).draw(overlay.draw(game));
            }
        });
    }

public:
    static constexpr st_preview table{sizeof(st_preview), routes, forecasts, overlays};
};

} // namespace sandtable::sdk
