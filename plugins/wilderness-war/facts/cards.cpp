#include "facts/cards.hpp"

#include "sandtable/module.hpp"

#include <algorithm>

namespace ww {

Cards::Cards(const sdk::Module& module)
    : hand{{module.require<PlaceId>("french-hand"), module.require<PlaceId>("british-hand")}},
      drawPile(module.require<PlaceId>("draw")),
      discardPile(module.require<PlaceId>("discard")),
      removedPile(module.require<PlaceId>("removed")) {
    for (const PieceId id : module.all<PieceId>()) {
        if (module.text(id, "value").empty())
            continue;
        const auto* event = std::ranges::find(eventIds, module.text(id, "event"));
        if (event == eventIds.end())
            throw sdk::ModuleError(sdk::refOf(id), "the rules know no event \"" +
                                                       std::string(module.text(id, "event")) + '"');

        cards[id] = {module.name(id), module.number(id, "value"),
                     static_cast<Event>(event - eventIds.begin())};
        all.insert(id);
        copies[cards[id].event].insert(id);
        responses.set(id, module.flag(id, "response"));
        removedByEvent.set(id, module.flag(id, "removed"));
        eventOpenTo[Side::French].set(id, module.text(id, "side") != "british");
        eventOpenTo[Side::British].set(id, module.text(id, "side") != "french");
    }
}

} // namespace ww
