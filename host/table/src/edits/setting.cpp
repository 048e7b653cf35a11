#include "editor.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

std::string valueAsText(const Json& request) {
    if (const Json& value = field(request, "value"); value.is_boolean())
        return value.get<bool>() ? "yes" : "no";
    return field(request, "value").is_string() ? textField(request, "value")
                                               : std::to_string(integerField(request, "value"));
}

PropertyValue parse(const Editor& editor, const Property& property, const std::string& text) {
    if (property.holds == Property::Holds::Integer)
        return integerField(editor.request, "value");
    if (property.holds == Property::Holds::Reference)
        editor.module.require(property.refersTo, text);
    const bool isFlag = property.holds == Property::Holds::Flag;
    const std::vector<std::string> choices =
        isFlag ? std::vector<std::string>{"no", "yes"} : property.choices;
    if (!choices.empty() && std::ranges::count(choices, text) == 0)
        throw Error("{} cannot be \"{}\". Use one of: {}.", property.name, text, joinWords(choices, ", "));
    return isFlag ? PropertyValue(text == "yes" ? 1 : 0) : PropertyValue(text);
}

Event setTrack(const Editor& editor) {
    const TrackId id = editor.module.tracks.require(textField(editor.request, "track"));
    const Track& track = editor.module.tracks[id];
    const int before = editor.table.track(id);
    editor.apply(change::SetTrack{id, track.parse(valueAsText(editor.request))});
    return editor.tell("{} changed {} from {} to {}.",
                       {words(track.name), words(track.format(before), track.seenBy),
                        words(track.format(editor.table.track(id)), track.seenBy)});
}

Event setProperty(const Editor& editor) {
    const Json& request = editor.request;
    const PropertyId key = editor.module.properties.require(textField(request, "property"));
    const Property& property = editor.module.properties[key];
    if (!property.changeable)
        throw Error("{} is a fact of the module. Change it in the module's XML.", property.name);
    std::vector<st_ref> holders;
    if (hasField(request, "piece") || hasField(request, "pieces"))
        std::ranges::transform(editor.pieces(), std::back_inserter(holders), sdk::refOf<PieceId>);
    else
        holders.push_back(hasField(request, "place") ? sdk::refOf(editor.place("place")) : sdk::theGame);

    const std::string text = hasField(request, "value") ? valueAsText(request) : "nothing";
    std::vector<Event::Term> names;
    Audience seenBy = ST_EVERYONE;
    for (const st_ref holder : holders) {
        editor.apply(change::SetProperty{
            holder, key, hasField(request, "value") ? parse(editor, property, text) : PropertyValue()});
        seenBy &= names.emplace_back(termFor(holder, editor.table)).seenBy;
    }
    return editor.tell("{} set \"{}\" of {} to {}.", {words(property.name), names, words(text, seenBy)});
}

} // namespace

Event edits::set(const Editor& editor) {
    return hasField(editor.request, "property") ? setProperty(editor) : setTrack(editor);
}

Event edits::advance(const Editor& editor) {
    const auto& tracks = editor.module.tracks;
    std::vector<TrackId> stepped;
    std::vector<Event::Term> told;
    for (TrackId id = tracks.require(textField(editor.request, "track"));
         id != TrackId::None && std::ranges::count(stepped, id) == 0;) {
        const Track& track = tracks[stepped.emplace_back(id)];
        if (!editor.sight.viewer().sees(track.seenBy))
            throw Error("Only a seat that can see {} can step it on.", track.name);
        const bool atEnd = editor.table.track(id) == track.most;
        if (atEnd && track.carries.empty())
            throw Error("{} is at its end.", track.name);
        const int value = atEnd ? track.least : editor.table.track(id) + 1;
        editor.apply(change::SetTrack{id, value});
        const std::string shown =
            track.values.empty() ? track.format(value) : nameFromId(track.format(value));
        told.insert(told.begin(), {.text = fmt::format("{} {}", track.name, shown), .seenBy = track.seenBy});
        id = atEnd ? tracks.require(track.carries) : TrackId::None;
    }
    return editor.tell("{} went on to {}.", {told});
}

Event edits::reopen(const Editor& editor) {
    const auto result = editor.table.result();
    if (!result)
        throw Error("The game has no result to take away.");
    editor.apply(change::Reopen{});
    return editor.tell("{} reopened the game, which had ended: {}", {words(result->text)});
}

} // namespace sandtable
