#include "facts/facts.hpp"

#include <utility>

namespace ww {
namespace {

TrackId flagTrack(const sdk::Module& module, const std::string& id) {
    return module.requireWith<TrackId>(id, {"no", "yes"});
}

PerSide<TrackId> flagTracks(const sdk::Module& module, const std::string& id) {
    return {{flagTrack(module, "french-" + id), flagTrack(module, "british-" + id)}};
}

/// What the types of this plugin take for granted.
sdk::Module checked(sdk::Module module) {
    if (module.count<SeatId>() != 2 || module.find<SeatId>("french") != seatOf(Side::French) ||
        module.find<SeatId>("british") != seatOf(Side::British))
        throw sdk::ModuleError(sdk::theGame, R"(the seats must be "french" and "british", in that order)");
    if (std::cmp_greater(std::max(module.count<PieceId>(), module.count<PlaceId>()), Pieces::capacity))
        throw sdk::ModuleError(sdk::theGame, "the rules can hold up to " + std::to_string(Pieces::capacity) +
                                                 " pieces, and as many places");
    return module;
}

} // namespace

Tracks::Tracks(const sdk::Module& module)
    : vp(module.require<TrackId>("vp")),
      year(module.require<TrackId>("year")),
      season(module.requireWith<TrackId>("season", {"early", "late"})),
      assemblies(module.requireWith<TrackId>("assemblies", {"reluctant", "supportive", "enthusiastic"})),
      stage(module.requireWith<TrackId>(
          "phase", {"deal", "actions", "going-home", "raided-markers", "attrition", "victory-check"})),
      turn(module.requireWith<TrackId>("turn", {"french", "british"})),
      passed(flagTracks(module, "passed")),
      held(flagTracks(module, "held")),
      built(flagTracks(module, "built")),
      blockhouses(flagTracks(module, "blockhouses")),
      squadrons(flagTrack(module, "squadrons")),
      frenchNavyLost(flagTrack(module, "french-navy-lost")),
      pitt(flagTrack(module, "pitt")),
      diplomaticRevolution(flagTrack(module, "diplomatic-revolution")),
      quiberon(flagTrack(module, "quiberon")),
      leastVp(module.number(vp, "least")),
      mostVp(module.number(vp, "most")) {}

Facts::Facts(const sdk::Module& module)
    : map(checked(module)),
      counters(module),
      cards(module),
      options(module, cards),
      charts(module),
      tracks(module),
      markerByType(static_cast<std::size_t>(module.count<sdk::TypeId>()), Marker::None),
      inside(module.require<sdk::PropertyId>("inside")),
      leaderPool(module.require<PlaceId>("leader-pool")),
      setAside(module.require<PlaceId>("set-aside")),
      mostTopLeaders(module.numberOr(leaderPool, "top-leaders", 0)) {
    if (mostTopLeaders > 0)
        topLeaders = (counters.leaders & counters.side[Side::British]).where([&](PieceId leader) {
            return counters[leader].command >= module.number(leaderPool, "top-command");
        });
    for (const sdk::ScenarioId id : module.all<sdk::ScenarioId>())
        scenarios.push_back({module.number(id, "last-year"),
                             {{module.number(id, "french-lead"), module.number(id, "british-lead")}},
                             module.numberOr(id, "objectives", 0)});

    const auto declare = [&](Marker marker, const char* id,
                             std::initializer_list<std::string_view> faces = {}) {
        markerTypes[marker] = module.requireWith<sdk::TypeId>(id, faces);
        markerByType[sdk::slotOf(markerTypes[marker])] = marker;
    };
    declare(Marker::Stockade, "stockade");
    declare(Marker::Fort, "fort", {"finished", "unfinished"});
    declare(Marker::Captured, "captured");
    declare(Marker::Siege, "siege", {"level-0", "level-1", "level-2"});
    declare(Marker::Fieldworks, "fieldworks");
    declare(Marker::Raided, "raided");
    declare(Marker::Amphib, "amphib");
    declare(Marker::Allied, "allied");
}

} // namespace ww
