#pragma once

#include "table/edit.hpp"

namespace sandtable {

/// One edit request, with the steps that the kinds of edit share.
class Editor {
public:
    Editor(const Json& fields, std::string name, const Sight& seen, TableWriter& writer)
        : request(fields),
          sight(seen),
          table(writer.table()),
          module(table.module()),
          name_(std::move(name)),
          writer_(writer) {}

    const Json& request;
    const Sight& sight;
    const Table& table;
    const Module& module;

    void apply(const Change& change) const { writer_.apply(change); }
    PieceId pick(const std::vector<PieceId>& pieces) const { return writer_.pick(pieces); }
    /// A piece's property. It changes nothing if there is nothing to unset.
    void mark(PieceId piece, PropertyId key, const PropertyValue& value) const;
    /// The module's own pieces go back to their pools.
    void discard(PieceId piece) const;

    /// Those of "pieces", or else the "piece".
    std::vector<PieceId> pieces() const;
    /// The same, refusing any that the editor cannot see, which cannot be `done`.
    std::vector<PieceId> piecesInSight(const char* done) const;
    PlaceId place(const char* key) const;
    /// Its "to", or its "board", "x" and "y".
    Spot destination() const;

    Event::Term termOf(PieceId piece) const { return termFor(sdk::refOf(piece), table); }
    Event::Term termOf(const Spot& spot) const;
    /// Each fills one gap of a pattern.
    std::vector<Event::Term> listOf(const std::vector<PieceId>& pieces) const;
    std::vector<Event::Term> whereabouts(const std::vector<PieceId>& pieces) const;
    /// The first gap of the pattern is the editor's name.
    Event tell(const char* pattern, std::initializer_list<std::vector<Event::Term>> gaps) const;

private:
    std::string name_;
    TableWriter& writer_;
};

/// Plain words, to fill one gap.
std::vector<Event::Term> words(std::string text, Audience seenBy = ST_EVERYONE);

// docs/protocol.md has the fields of each. Each throws Error.
namespace edits {

// moving.cpp
Event move(const Editor& editor);
Event shuffle(const Editor& editor);
Event deal(const Editor& editor);

// turning.cpp
Event flip(const Editor& editor);
Event rotate(const Editor& editor);
Event conceal(const Editor& editor);
Event reveal(const Editor& editor);
/// Who can still see a piece that the editor hides from "others" or from "everyone".
Audience audienceHiddenFrom(const std::string& whom, PieceId piece, const Editor& editor);

// making.cpp
Event add(const Editor& editor);
Event remove(const Editor& editor);
Event clone(const Editor& editor);
Event split(const Editor& editor);
Event merge(const Editor& editor);

// setting.cpp
Event set(const Editor& editor);
Event advance(const Editor& editor);
Event reopen(const Editor& editor);

// marking.cpp: none of these bears on any rule
Event label(const Editor& editor);
Event moved(const Editor& editor);
Event notes(const Editor& editor);
/// After a piece has been moved.
void extendTrail(const Editor& editor, PieceId piece, const Spot& from);

} // namespace edits
} // namespace sandtable
