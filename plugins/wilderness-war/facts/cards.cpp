#include "facts/cards.hpp"

#include "sandtable/module.hpp"

#include <algorithm>

namespace ww {
namespace {

Event eventNamed(std::string_view id, st_ref wantedBy) {
    const auto* found =
        std::ranges::find(eventNames, id, [](EventName name) { return std::string_view(name.id); });
    if (found == eventNames.end())
        throw sdk::ModuleError(wantedBy, "the rules know no event \"" + std::string(id) + '"');
    return static_cast<Event>(found - eventNames.begin());
}

/// Reads the terms of one card.
class CardReader {
public:
    CardReader(const sdk::Module& module, PieceId id) : module_(module), id_(id) {}

    Card read() const {
        const int units = count("units").value_or(0);
        return {.name = module_.name(id_),
                .value = module_.number(id_, "value"),
                .event = event(),
                .needs = {.fromYear = number("from-year").value_or(0),
                          .frenchLead = number("needs-french-lead"),
                          .control = spaces("needs-control").first(),
                          .fort = spaces("needs-fort").first(),
                          .oncePerSeason = track("once-a-season", {"no", "yes"}),
                          .beforeQuiberon = module_.flag(id_, "before-quiberon")},
                .troops = troops("troops"),
                .farTroops = troops("far-troops"),
                .farFort = spaces("far-fort").first(),
                .units = units,
                .frenchUnits = count("french-units").value_or(units),
                .southernUnits = count("southern-units").value_or(units),
                .restores = count("restores").value_or(0),
                .leaders = count("leaders").value_or(0),
                .roll = number("roll").value_or(0),
                .fullRollFrom = number("full-roll-from"),
                .anywayFrom = number("anyway-from"),
                .sites = spaces("sites"),
                .leader = leader(),
                .range = count("range").value_or(0),
                .status = track("status-track", {"neutral", "allied", "risen"})};
    }

private:
    Event event() const {
        const std::string_view id = module_.text(id_, "event");
        if (id.empty())
            return Event::None;
        const Event found = eventNamed(id, sdk::refOf(id_));
        for (const std::string_view term : sdk::wordsOf(eventNames.at(sdk::slotOf(found)).terms))
            if (module_.text(id_, std::string(term).c_str()).empty())
                throw sdk::ModuleError(sdk::refOf(id_), "the event \"" + std::string(id) + "\" needs \"" +
                                                            std::string(term) + "\" on its card");
        return found;
    }

    std::optional<int> number(const char* key) const {
        return module_.text(id_, key).empty() ? std::nullopt : std::optional(module_.number(id_, key));
    }

    std::optional<int> count(const char* key) const {
        const std::optional<int> found = number(key);
        if (found.value_or(0) < 0 || found.value_or(0) > 999)
            throw sdk::ModuleError(sdk::refOf(id_),
                                   '"' + std::string(key) + "\" cannot be negative, or above 999");
        return found;
    }

    PieceId leader() const {
        const auto found = module_.reference<PieceId>(id_, "leader");
        if (found != PieceId::None && module_.text(found, "class") != "leader")
            throw sdk::ModuleError(sdk::refOf(id_), "\"leader\" must name a leader");
        return found;
    }

    TrackId track(const char* key, std::initializer_list<std::string_view> values) const {
        const std::string_view id = module_.text(id_, key);
        return id.empty() ? TrackId::None : module_.requireWith<TrackId>(id, values);
    }

    Spaces spaces(const char* key) const {
        Spaces found;
        for (const std::string_view id : sdk::wordsOf(module_.text(id_, key))) {
            const auto place = module_.require<PlaceId>(id, sdk::refOf(id_));
            if (module_.text(place, "kind") != "space")
                throw sdk::ModuleError(sdk::refOf(id_),
                                       '"' + std::string(key) + "\" must name spaces of the map");
            found.insert(place);
        }
        return found;
    }

    /// Every unit of the types listed.
    Pieces troops(const char* key) const {
        Pieces found;
        for (const std::string_view type : sdk::wordsOf(module_.text(id_, key))) {
            const std::string_view kind =
                module_.text(module_.require<sdk::TypeId>(type, sdk::refOf(id_)), "class");
            if (kind.empty() || kind == "leader")
                throw sdk::ModuleError(sdk::refOf(id_),
                                       '"' + std::string(key) + "\" must name types of unit");
            for (const PieceId piece : module_.all<PieceId>())
                if (module_.text(piece, "type") == type)
                    found.insert(piece);
        }
        return found;
    }

    sdk::Module module_;
    PieceId id_;
};

} // namespace

Cards::Cards(const sdk::Module& module)
    : hand{{module.require<PlaceId>("french-hand"), module.require<PlaceId>("british-hand")}},
      drawPile(module.require<PlaceId>("draw")),
      discardPile(module.require<PlaceId>("discard")),
      removedPile(module.require<PlaceId>("removed")) {
    for (const PieceId id : module.all<PieceId>()) {
        if (module.text(id, "value").empty())
            continue;
        const Card& card = cards[id] = CardReader(module, id).read();
        all.insert(id);
        copies[card.event].insert(id);
        responses.set(id, module.flag(id, "response"));
        removedByEvent.set(id, module.flag(id, "removed"));
        eventOpenTo[Side::French].set(id, module.text(id, "side") != "british");
        eventOpenTo[Side::British].set(id, module.text(id, "side") != "french");
        if (card.needs.oncePerSeason != TrackId::None)
            seasonTracks.push_back(card.needs.oncePerSeason);
    }
    for (const PieceId id : all)
        cards[id].namedCards = ofEvents(module.text(id, "events"), sdk::refOf(id));
}

Pieces Cards::ofEvents(std::string_view ids, st_ref wantedBy) const {
    Pieces found;
    for (const std::string_view id : sdk::wordsOf(ids))
        found |= copies[eventNamed(id, wantedBy)];
    return found;
}

} // namespace ww
