#include "table/edit.hpp"

#include "table/change_json.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

using sdk::refOf;

class Editor {
public:
    Editor(const Json& request, std::string name, const Sight& sight, TableWriter& writer)
        : request_(request),
          name_(std::move(name)),
          sight_(sight),
          writer_(writer),
          table_(writer.table()),
          module_(table_.module()) {}

    Event move() {
        std::vector<std::string> callSigns = textListField(request_, "pieces");
        if (callSigns.empty())
            callSigns.push_back(textField(request_, "piece"));
        const std::string end = textField(request_, "end", "top");
        if (end != "top" && end != "bottom")
            throw Error(R"("end" must be "top" or "bottom".)");
        const bool toSurface = hasField(request_, "board");
        const st_ref to =
            toSurface ? table_.require(ST_BOARD, textField(request_, "board")) : refOf(place("to"));

        std::vector<Event::Term> moved;
        std::vector<Event::Term> origins;
        for (const PieceId piece : resolveAll(callSigns)) {
            Event::Term& term = moved.emplace_back(termFor(refOf(piece), table_));
            term.joined = moved.size() > 1;
            if (Event::Term origin = whereabouts(piece);
                std::ranges::count(origins, origin.text, &Event::Term::text) == 0)
                origins.emplace_back(std::move(origin)).joined = &term != moved.data();
            if (toSurface)
                writer_.apply(change::Put{
                    piece, BoardId{to.index}, {integerField(request_, "x"), integerField(request_, "y")}});
            else
                writer_.apply(change::Move{piece, PlaceId{to.index}, end == "bottom"});
            term.seenBy |= table_.audienceOf(piece);
        }
        moved.insert(moved.end(), origins.begin(), origins.end());
        moved.push_back(termFor(to, table_));
        return tell("{} moved {} from {} to {}.", std::move(moved));
    }

    Event flip() {
        const PieceId piece = resolve(textField(request_, "piece"));
        if (!sight_.viewer().sees(table_.audienceOf(piece)))
            throw Error("Only a piece that you can see can be flipped.");
        const Type& type = table_.typeOf(piece);
        if (type.faces.size() < 2)
            throw Error("{} has only one face.", table_.nameOf(piece));
        const int face = hasField(request_, "face")
                             ? faceNamed(type, textField(request_, "face"))
                             : (table_.piece(piece).face + 1) % static_cast<int>(type.faces.size());
        writer_.apply(change::Turn{piece, face});
        const Event::Term faceTerm{.text = type.faces[static_cast<std::size_t>(face)],
                                   .seenBy = table_.audienceOf(piece)};
        return tell("{} flipped {} at {} to {}.",
                    {termFor(refOf(piece), table_), whereabouts(piece), faceTerm});
    }

    Event set() { return hasField(request_, "property") ? setProperty() : setTrack(); }

    Event add() {
        const TypeId type = module_.types.require(textField(request_, "type"));
        const PlaceId to = place("to");
        SeatId owner = optionalSeatField(request_, "owner", module_);
        if (owner == SeatId::None)
            owner = module_.seats.find(module_.types[type].fact("owner"));
        writer_.apply(change::Create{type, table_.nextSerial(), owner, to});
        const PieceId piece = table_.stack(to).top();
        if (hasField(request_, "face"))
            writer_.apply(change::Turn{piece, faceNamed(module_.types[type], textField(request_, "face"))});
        if (owner == SeatId::None)
            return tell("{} added {} at {}.", {termFor(refOf(piece), table_), whereabouts(piece)});
        return tell("{} added {} at {}, for {}.",
                    {termFor(refOf(piece), table_), whereabouts(piece), {module_.seats[owner].name}});
    }

    Event remove() {
        const PieceId piece = resolve(textField(request_, "piece"));
        const Event::Term removed = termFor(refOf(piece), table_);
        const Event::Term from = whereabouts(piece);
        if (!module_.pieces.has(piece)) {
            writer_.apply(change::Destroy{piece});
            return tell("{} removed {} from {}.", {removed, from});
        }
        writer_.apply(change::Move{piece, module_.pieces[piece].pool});
        return tell("{} returned {} from {} to {}.", {removed, from, whereabouts(piece)});
    }

    Event shuffle() {
        const PlaceId pile = place("place");
        writer_.apply(change::Shuffle{pile});
        return tell("{} shuffled {}.", {termFor(refOf(pile), table_)});
    }

    Event reopen() {
        if (!table_.result())
            throw Error("The game has no result to take away.");
        const std::string result = table_.result()->text;
        writer_.apply(change::Reopen{});
        return tell("{} reopened the game, which had ended: {}", {{result}});
    }

private:
    Event setTrack() {
        const TrackId id = module_.tracks.require(textField(request_, "track"));
        const Track& track = module_.tracks[id];
        const int before = table_.track(id);
        writer_.apply(change::SetTrack{id, track.parse(valueAsText())});
        const auto shown = [&](int value) {
            return Event::Term{.text = track.format(value), .seenBy = track.seenBy};
        };
        return tell("{} changed {} from {} to {}.", {{track.name}, shown(before), shown(table_.track(id))});
    }

    Event setProperty() {
        const PropertyId key = module_.properties.require(textField(request_, "property"));
        const Property& property = module_.properties[key];
        if (!property.changeable)
            throw Error("{} is a fact of the module. Change it in the module's XML.", property.name);
        st_ref holder = sdk::theGame;
        if (hasField(request_, "piece"))
            holder = refOf(resolve(textField(request_, "piece")));
        else if (hasField(request_, "place"))
            holder = refOf(place("place"));
        const std::string text = hasField(request_, "value") ? valueAsText() : "nothing";
        writer_.apply(change::SetProperty{
            holder, key, hasField(request_, "value") ? parse(property, text) : PropertyValue()});
        const Event::Term owner = termFor(holder, table_);
        return tell("{} set \"{}\" of {} to {}.",
                    {{property.name}, owner, {.text = text, .seenBy = owner.seenBy}});
    }

    PropertyValue parse(const Property& property, const std::string& text) const {
        if (property.holds == Property::Holds::Integer)
            return integerField(request_, "value");
        if (property.holds == Property::Holds::Reference)
            module_.require(property.refersTo, text);
        const bool isFlag = property.holds == Property::Holds::Flag;
        const std::vector<std::string> choices =
            isFlag ? std::vector<std::string>{"no", "yes"} : property.choices;
        if (!choices.empty() && std::ranges::count(choices, text) == 0)
            throw Error("{} cannot be \"{}\". Use one of: {}.", property.name, text,
                        joinWords(choices, ", "));
        return isFlag ? PropertyValue(text == "yes" ? 1 : 0) : PropertyValue(text);
    }

    std::string valueAsText() const {
        if (const Json& value = field(request_, "value"); value.is_boolean())
            return value.get<bool>() ? "yes" : "no";
        return field(request_, "value").is_string() ? textField(request_, "value")
                                                    : std::to_string(integerField(request_, "value"));
    }

    /// Every name is read before anything is drawn or moved, so that an error can tell no secret.
    std::vector<PieceId> resolveAll(const std::vector<std::string>& callSigns) {
        std::vector<std::vector<PieceId>> couldBe;
        for (const std::string& callSign : callSigns) {
            if (std::ranges::count(callSigns, callSign) > 1)
                throw Error("\"{}\" is named twice.", callSign);
            couldBe.push_back(sight_.resolve(callSign));
        }
        std::vector<PieceId> pieces;
        for (std::vector<PieceId>& candidates : couldBe) {
            std::erase_if(candidates, [&](PieceId piece) { return std::ranges::count(pieces, piece) > 0; });
            pieces.push_back(writer_.pick(candidates));
        }
        return pieces;
    }
    PieceId resolve(const std::string& callSign) { return resolveAll({callSign}).front(); }

    PlaceId place(const char* key) const { return module_.places.require(textField(request_, key)); }

    Event::Term whereabouts(PieceId id) const {
        const st_piece& piece = table_.piece(id);
        return termFor(piece.place != ST_NONE ? st_ref{ST_PLACE, piece.place} : st_ref{ST_BOARD, piece.board},
                       table_);
    }

    Event tell(const char* pattern, std::vector<Event::Term> terms) const {
        terms.insert(terms.begin(), {name_});
        return {pattern, std::move(terms)};
    }

    const Json& request_;
    std::string name_;
    const Sight& sight_;
    TableWriter& writer_;
    const Table& table_;
    const Module& module_;
};

} // namespace

Event applyEdit(const Json& request, const std::string& editorName, const Sight& sight, TableWriter& writer) {
    static const std::map<std::string, Event (Editor::*)()> edits{
        {"add", &Editor::add},        {"flip", &Editor::flip},     {"move", &Editor::move},
        {"remove", &Editor::remove},  {"reopen", &Editor::reopen}, {"set", &Editor::set},
        {"shuffle", &Editor::shuffle}};
    const std::string kind = textField(request, "edit");
    const auto found = edits.find(kind);
    if (found == edits.end())
        throw Error(
            "There is no edit \"{}\". Use one of: add, flip, look, move, remove, reopen, set, shuffle.",
            kind);
    Editor editor(request, editorName, sight, writer);
    return (editor.*found->second)();
}

} // namespace sandtable
