#include "module_bridge.hpp"

#include <algorithm>
#include <utility>

namespace sandtable {

struct ModuleBridge::Callbacks {
    static const ModuleBridge& bridge(const void* self) { return *static_cast<const ModuleBridge*>(self); }
    static const Module& module(const void* self) { return *bridge(self).module_; }
    static const char* nth(const std::vector<std::string>& texts, int32_t n) {
        return n >= 0 && std::cmp_less(n, texts.size()) ? texts[static_cast<std::size_t>(n)].c_str()
                                                        : nullptr;
    }

    static int32_t count(const void* self, int32_t kind) noexcept { return module(self).count(kind); }
    static st_index find(const void* self, int32_t kind, const char* id) noexcept {
        return module(self).find(kind, id);
    }

    static const char* id(const void* self, st_ref ref) noexcept {
        const Thing* thing = module(self).thing(ref);
        return thing != nullptr ? thing->id.c_str() : nullptr;
    }

    static const char* fact(const void* self, st_ref ref, const char* key) noexcept {
        const Thing* thing = module(self).thing(ref);
        if (thing == nullptr)
            return nullptr;
        if (std::string_view(key) == "name")
            return thing->name.c_str();
        const auto found = thing->facts.find(key);
        return found != thing->facts.end() ? found->second.c_str() : nullptr;
    }

    static const char* member(const void* self, st_ref ref, int32_t n) noexcept {
        if (ref.kind == ST_TYPE && module(self).types.has(TypeId{ref.index}))
            return nth(module(self).types[TypeId{ref.index}].faces, n);
        if (ref.kind == ST_TRACK && module(self).tracks.has(TrackId{ref.index}))
            return nth(module(self).tracks[TrackId{ref.index}].values, n);
        return nullptr;
    }

    static const char* cell(const void* self, st_index index, int32_t row, int32_t column) noexcept {
        if (!module(self).charts.has(ChartId{index}))
            return nullptr;
        const Chart& chart = module(self).charts[ChartId{index}];
        if (row == ST_NONE || column == ST_NONE)
            return row == ST_NONE ? nth(chart.columns, column) : nth(chart.rows, row);
        return nth(chart.rows, row) != nullptr ? nth(chart.cells[static_cast<std::size_t>(row)], column)
                                               : nullptr;
    }

    static void distances(const void* self, st_index from, int32_t* out) noexcept {
        if (module(self).places.has(PlaceId{from}))
            std::ranges::copy(bridge(self).graph_.distancesFrom(PlaceId{from}), out);
        else
            std::fill_n(out, module(self).places.size(), ST_NONE);
    }

    static const char* data(const void* self, const char* id) noexcept {
        const auto path = module(self).dataFiles.find(id);
        return path != module(self).dataFiles.end() ? module(self).sources.find(path->second)->second.c_str()
                                                    : nullptr;
    }

    static st_site site(const void* self, st_index index) noexcept {
        if (!module(self).places.has(PlaceId{index}))
            return {ST_NONE, 0, 0};
        const Place& place = module(self).places[PlaceId{index}];
        return {sdk::indexOf(place.board), place.centre.x, place.centre.y};
    }
};

ModuleBridge::ModuleBridge(std::shared_ptr<const Module> module)
    : module_(std::move(module)),
      graph_(*module_),
      raw_{.size = sizeof(st_module),
           .self = this,
           .links = module_->links.data(),
           .link_count = static_cast<int32_t>(module_->links.size()),
           .count = Callbacks::count,
           .find = Callbacks::find,
           .id = Callbacks::id,
           .fact = Callbacks::fact,
           .member = Callbacks::member,
           .cell = Callbacks::cell,
           .distances = Callbacks::distances,
           .data = Callbacks::data,
           .site = Callbacks::site} {}

} // namespace sandtable
