#include "editor.hpp"

#include <algorithm>
#include <set>

namespace sandtable {

void Editor::mark(PieceId piece, PropertyId key, const PropertyValue& value) const {
    if (value != PropertyValue() || table.setting(sdk::refOf(piece), key) != nullptr)
        apply(change::SetProperty{sdk::refOf(piece), key, value});
}

void Editor::discard(PieceId piece) const {
    if (!module.pieces.has(piece))
        return apply(change::Destroy{piece});
    apply(change::Move{piece, module.pieces[piece].pool});
    mark(piece, module.marks.moved, {});
    mark(piece, module.marks.trail, {});
}

/// Every name is read before anything is drawn or moved, so that an error can tell no secret.
std::vector<PieceId> Editor::pieces() const {
    std::vector<std::string> callSigns = textListField(request, "pieces");
    if (callSigns.empty())
        callSigns.push_back(textField(request, "piece"));
    std::set<std::string_view> named;
    for (const std::string& callSign : callSigns)
        if (!named.insert(callSign).second)
            throw Error("\"{}\" is named twice.", callSign);
    const std::vector<PieceId> meant = sight.find(callSigns);
    std::vector<bool> taken(static_cast<std::size_t>(table.raw().piece_count));
    std::vector<PieceId> found;
    for (const PieceId one : meant) {
        std::vector<PieceId> candidates = sight.couldBe(one);
        std::erase_if(candidates, [&](PieceId piece) { return taken[sdk::slotOf(piece)]; });
        if (candidates.empty())
            throw Error("One piece is named twice: by its id and by its handle.");
        taken[sdk::slotOf(found.emplace_back(pick(candidates)))] = true;
    }
    return found;
}

std::vector<PieceId> Editor::piecesInSight(const char* done) const {
    std::vector<PieceId> found = pieces();
    if (!std::ranges::all_of(found, [&](PieceId piece) { return sight.sees(piece); }))
        throw Error("Only a piece that you can see can be {}.", done);
    return found;
}

PlaceId Editor::place(const char* key) const {
    return module.places.require(textField(request, key));
}

Spot Editor::destination() const {
    if (!hasField(request, "board"))
        return module.spotNamed(textField(request, "to"));
    return {PlaceId::None,
            module.boards.require(textField(request, "board")),
            {integerField(request, "x"), integerField(request, "y")}};
}

Event::Term Editor::termOf(const Spot& spot) const {
    return termFor(spot.place != PlaceId::None ? sdk::refOf(spot.place) : sdk::refOf(spot.board), table);
}

std::vector<Event::Term> Editor::listOf(const std::vector<PieceId>& pieces) const {
    std::vector<Event::Term> terms;
    std::ranges::transform(pieces, std::back_inserter(terms), [&](PieceId piece) { return termOf(piece); });
    return terms;
}

std::vector<Event::Term> Editor::whereabouts(const std::vector<PieceId>& pieces) const {
    std::vector<Event::Term> terms;
    for (const PieceId piece : pieces)
        if (Event::Term term = termOf(table.spotOf(piece));
            std::ranges::count(terms, term.text, &Event::Term::text) == 0)
            terms.push_back(std::move(term));
    return terms;
}

Event Editor::tell(const char* pattern, std::initializer_list<std::vector<Event::Term>> gaps) const {
    Event event{pattern, {{name_}}};
    for (const std::vector<Event::Term>& list : gaps)
        for (const Event::Term& term : list)
            event.terms.emplace_back(term).joined = &term != list.data();
    return event;
}

std::vector<Event::Term> words(std::string text, Audience seenBy) {
    return {{.text = std::move(text), .seenBy = seenBy}};
}

Event applyEdit(const Json& request, const std::string& editorName, const Sight& sight, TableWriter& writer) {
    static const std::map<std::string, Event (*)(const Editor&)> kinds{
        {"add", edits::add},         {"advance", edits::advance}, {"clone", edits::clone},
        {"conceal", edits::conceal}, {"deal", edits::deal},       {"flip", edits::flip},
        {"label", edits::label},     {"merge", edits::merge},     {"move", edits::move},
        {"moved", edits::moved},     {"notes", edits::notes},     {"remove", edits::remove},
        {"reopen", edits::reopen},   {"reveal", edits::reveal},   {"rotate", edits::rotate},
        {"set", edits::set},         {"shuffle", edits::shuffle}, {"split", edits::split}};
    const std::string kind = textField(request, "edit");
    if (const auto found = kinds.find(kind); found != kinds.end())
        return found->second(Editor(request, editorName, sight, writer));
    std::vector<std::string> known{"look", "several"};
    for (const auto& [id, edit] : kinds)
        known.push_back(id);
    std::ranges::sort(known);
    throw Error("There is no edit \"{}\". Use one of: {}.", kind, joinWords(known, ", "));
}

} // namespace sandtable
