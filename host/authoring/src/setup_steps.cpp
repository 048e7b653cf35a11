#include "setup_steps.hpp"

#include "module/markup.hpp"

#include <algorithm>
#include <span>

namespace sandtable {
namespace {

std::string audienceInWords(Audience audience, const Module& module) {
    std::vector<std::string> seats;
    for (const SeatId seat : module.seats.keys())
        if ((audience & sdk::audienceOf(seat)) != 0)
            seats.push_back(module.seats[seat].id);
    return seats.empty() ? "nobody" : joinWords(seats);
}

/// How it differs from a piece fresh out of the box.
TagAttributes conditionOf(PieceId id, const Table& table) {
    const Module& module = table.module();
    const st_piece& piece = table.piece(id);
    const Thing& fresh =
        module.pieces.has(id) ? static_cast<const Thing&>(module.pieces[id]) : table.typeOf(id);
    TagAttributes attributes;
    if (!module.pieces.has(id) && piece.owner != ST_NONE &&
        module.seats[SeatId{piece.owner}].id != fresh.fact("owner"))
        attributes.emplace_back("owner", module.seats[SeatId{piece.owner}].id);
    if (piece.face != 0)
        attributes.emplace_back("face", table.typeOf(id).faces[static_cast<std::size_t>(piece.face)]);
    if (piece.rotation != 0)
        attributes.emplace_back("rotation", std::to_string(piece.rotation));
    if (piece.seen_by != ST_EVERYONE)
        attributes.emplace_back("seen-by", audienceInWords(piece.seen_by, module));
    if (const std::string label = table.propertyOf(id, module.marks.label);
        !label.empty() && module.properties.find("label") == PropertyId::None)
        attributes.emplace_back("label", label);
    for (const Property& property : module.declaredProperties())
        if (const std::string value = table.propertyOf(id, module.properties.find(property.id));
            value != fresh.fact(property.id))
            attributes.emplace_back(property.id, value);
    return attributes;
}

} // namespace

std::vector<std::string> stepsLeadingTo(const Table& table) {
    const Module& module = table.module();
    std::vector<Tag> steps;
    for (const PieceId id : table.allPieces()) {
        const bool own = module.pieces.has(id);
        TagAttributes attributes = conditionOf(id, table);
        if (own && attributes.empty() && table.spotOf(id).place == module.pieces[id].pool)
            continue;
        attributes.emplace(attributes.begin(), "at", module.idOf(table.spotOf(id)));
        const bool joins =
            own && !steps.empty() && steps.back().name == "place" &&
            std::ranges::equal(attributes,
                               std::span(steps.back().attributes).first(steps.back().attributes.size() - 1));
        if (joins) {
            steps.back().attributes.back().second += ' ' + table.idOf(id);
            continue;
        }
        attributes.emplace_back(own ? "pieces" : "type", own ? table.idOf(id) : table.typeOf(id).id);
        steps.push_back({own ? "place" : "create", std::move(attributes)});
    }
    for (const TrackId id : module.tracks.keys())
        if (const Track& track = module.tracks[id]; table.track(id) != track.start)
            steps.push_back({"set", {{"track", track.id}, {"value", track.format(table.track(id))}}});

    std::vector<std::string> lines;
    std::ranges::transform(steps, std::back_inserter(lines), &Tag::write);
    return lines;
}

} // namespace sandtable
