#include "box.hpp"

#include "vassal/format/behaviour.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::vassal::play {
namespace {

Part load(const st_module& module, pugi::xml_document& document) {
    if (module.size <= offsetof(st_module, site))
        throw std::runtime_error("this Sandtable is too old for VASSAL modules");
    const char* text = module.data(module.self, behaviour::dataId);
    if (text == nullptr)
        throw std::runtime_error(std::string("the rules need <data id=\"") + behaviour::dataId + "\">");
    if (const pugi::xml_parse_result result = document.load_string(text); !result)
        throw std::runtime_error(std::string("its data is not XML: ") + result.description());
    const Part data(document.document_element());
    if (!std::ranges::all_of(data.children(), &Part::isShallow))
        throw std::runtime_error("its data is nested too deeply");
    if (data.integer("format") != behaviour::format)
        throw std::runtime_error("its data is in a format that this Sandtable does not know");
    return data;
}

void addCounts(const Deck& deck, Game& game) {
    game.counts.try_emplace({deck.surface, deck.name + "_numPieces"}, &deck, "");
    for (const std::string& count :
         deck.settings.flag("expressionCounting") ? deck.settings.list("countExpressions") : Texts())
        if (const std::size_t colon = count.find(':'); colon != std::string::npos)
            game.counts.try_emplace(
                {deck.surface, deck.name + '_' + std::string(trim(count.substr(0, colon)))}, &deck,
                count.substr(colon + 1));
}

} // namespace

Box::Box(const st_module& module)
    : raw_(&module),
      module_(module),
      data_(load(module, document_)),
      root_(data_.child("GameModule")),
      catalogue_(data_),
      properties_{module_.require<PropertyId>(behaviour::state),
                  module_.require<PropertyId>(behaviour::faceDown),
                  module_.require<PropertyId>(behaviour::step), module_.require<PropertyId>("table.trail"),
                  module_.require<PropertyId>("table.notes")},
      hasRoster_(!root_.child("PlayerRoster").children().empty()),
      trackers_(root_.descendants("TurnTracker")),
      controls_(root_.descendants()) {
    const std::vector<Part> sides = data_.child("sides").children();
    for (const SeatId seat : module_.all<SeatId>()) {
        const auto side =
            std::ranges::find(sides, module_.id(seat), [](const Part& one) { return one.text("seat"); });
        sides_.push_back(side != sides.end() ? side->text("name") : module_.name(seat));
    }
    readKinds();
    readGlobals();
    const std::vector<Part> maps = mapsOf(root_);
    for (const Part& surface : data_.children("surface"))
        readSurface(surface, maps);
    std::erase_if(controls_, [](const Part& part) {
        return !part.isMap() &&
               !part.is({"DiceButton", "SpecialDiceButton", "TurnTracker", "GlobalKeyCommand",
                         "MassKeyCommand", "DoActionButton", "ChangePropertyButton", "ToolbarMenu",
                         "MultiActionButton", "ChartWindow", "PieceWindow", "NotesWindow", "Inventory",
                         "LOS_Thread", "GlobalMap", "HidePiecesButton", "LayerControl"});
    });

    // The module's own buttons come before those of its main map.
    const auto isMainMaps = [](const Part& part) {
        return part.isMap() ? !part.flag("launch") : holderOf(part).isMap();
    };
    std::vector<Part> later;
    std::ranges::copy_if(controls_, std::back_inserter(later), isMainMaps);
    std::erase_if(controls_, isMainMaps);
    controls_.insert(controls_.end(), later.begin(), later.end());

    const std::vector<Part> games = data_.children("game");
    for (const sdk::ScenarioId scenario : module_.all<sdk::ScenarioId>()) {
        const auto game = std::ranges::find(games, module_.id(scenario),
                                            [](const Part& one) { return one.text("scenario"); });
        games_.push_back(gameFrom(game != games.end() ? *game : Part()));
    }
    games_.push_back(gameFrom({}));
}

void Box::readKinds() {
    kinds_.resize(static_cast<std::size_t>(module_.count<TypeId>()));
    for (const Kind& kind : catalogue_.kinds())
        if (const TypeId type = typeOf(kind); type != TypeId::None)
            kinds_[sdk::slotOf(type)] = &kind;
    plainChain_ = catalogue_.chain({catalogue_.trait("piece;;;;;of an author's own")});
    for (const TypeId type : module_.all<TypeId>())
        if (const Kind*& kind = kinds_[sdk::slotOf(type)]; kind == nullptr)
            kind = &catalogue_.add({std::string(module_.id(type)), plainChain_, {""}});
}

void Box::readGlobals() {
    for (const Part& part : root_.descendants()) {
        if (!part.is({"GlobalProperty", "GlobalTranslatableMessage"}) && !part.tag().ends_with("Preference"))
            continue;
        globals_[holderOf(part).node()].try_emplace(
            part.text("name"), module_.find<PropertyId>(part.text(behaviour::propertyId)),
            part.firstOf({"initialValue", "default"}),
            Limits{part.flag("isNumeric"), part.integer("min", std::numeric_limits<int>::min()),
                   part.integer("max", std::numeric_limits<int>::max()), part.flag("wrap")});
    }
}

void Box::readSurface(const Part& data, const std::vector<Part>& maps) {
    const auto board = module_.find<BoardId>(data.text(behaviour::boardId));
    const auto number = static_cast<std::size_t>(data.integer("map"));
    if (board == BoardId::None || number >= maps.size())
        return;
    const Part& map = maps[number];
    const st_audience users =
        hasRoster_ && map.is({"PrivateMap", "PlayerHand"}) ? seatsOf(map.list("side")) : ST_EVERYONE;
    const Part levels = map.child("LayeredPieceCollection");
    const Surface& surface = surfaces_.emplace_back(
        board, number, Map(map, parseLayout(data.text("layout")), pictures()), users,
        map.flag("visible") ? ST_EVERYONE : users, !map.child("StackMetrics").flag("disabled"),
        spreadsInRows(map), levels.text("property"), levels.list("layerOrder"));

    for (const Part& pile : data.children("DrawPile"))
        if (const auto place = module_.find<PlaceId>(pile.text(behaviour::placeId)); place != PlaceId::None) {
            const bool restricted = hasRoster_ && pile.flag("deckRestrictAccess");
            decks_.push_back({place,
                              &surface,
                              {siteOf(place).x, siteOf(place).y},
                              toPixel(pile.integer("width", 40), pile.integer("height", 40)),
                              pile,
                              pile.text("name"),
                              pile.text("shuffle", "Always") == "Always",
                              users & (restricted ? seatsOf(pile.list("deckOwners")) : ST_EVERYONE)});
        }
}

/// A scenario that an author has added has the first layout of each map, with all its decks.
Game Box::gameFrom(const Part& data) const {
    Game game{.data = data, .steps = data.children("step")};
    for (const Part& map : data.children("map"))
        if (const Surface* surface = surfaceOf(module_.find<BoardId>(map.text(behaviour::boardId))))
            game.surfaces.push_back(surface);
    for (const Surface& surface : surfaces_)
        if (std::ranges::count(game.surfaces, surface.number, &Surface::number) == 0)
            game.surfaces.push_back(&surface);

    const std::vector<Part> named = data.descendants("deck");
    for (const Deck& deck : decks_) {
        const auto isIt = [&](const Part& one) {
            return one.text(behaviour::placeId) == module_.id(deck.place);
        };
        if (data.exists() ? std::ranges::any_of(named, isIt)
                          : std::ranges::count(game.surfaces, deck.surface) > 0) {
            game.decks.push_back(&deck);
            addCounts(deck, game);
        }
    }
    return game;
}

const Game& Box::game(sdk::ScenarioId scenario) const {
    return games_[std::min(sdk::slotOf(scenario), games_.size() - 1)];
}

const std::string& Box::sideOf(SeatId seat) const {
    static const std::string observer = "<observer>";
    return sdk::slotOf(seat) < sides_.size() ? sides_[sdk::slotOf(seat)] : observer;
}

st_audience Box::seatsOf(const Texts& sides) const {
    st_audience seats = 0;
    for (const SeatId seat : module_.all<SeatId>())
        if (std::ranges::count(sides, sideOf(seat)) > 0)
            seats |= sdk::audienceOf(seat);
    return seats;
}

const Kind* Box::kindNamed(const std::string& id) const {
    const auto type = module_.find<TypeId>(id);
    return type != TypeId::None ? &kindOf(type) : nullptr;
}

const Surface* Box::surfaceOf(BoardId board) const {
    const auto found = std::ranges::find(surfaces_, board, &Surface::board);
    return found != surfaces_.end() ? &*found : nullptr;
}

const Deck* Box::deckOf(PlaceId place) const {
    const auto found = std::ranges::find(decks_, place, &Deck::place);
    return found != decks_.end() ? &*found : nullptr;
}

const Global* Box::global(const Part& holder, const std::string& name) const {
    const auto held = globals_.find(holder.node());
    if (held == globals_.end())
        return nullptr;
    const auto found = held->second.find(name);
    return found != held->second.end() ? &found->second : nullptr;
}

} // namespace sandtable::vassal::play
