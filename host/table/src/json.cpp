#include "table/json.hpp"

#include "table/json_values.hpp"

#include <limits>

namespace sandtable {
namespace {

/// The library could tell a callback, but then takes time in the square of a list's length.
void checkSize(std::string_view text) {
    std::size_t values = 0;
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"')
            inString = !inString;
        else if (inString)
            at += letter == '\\' ? 1 : 0;
        else if (letter == '[' || letter == '{')
            ++depth;
        else if (letter == ']' || letter == '}')
            --depth;
        values += !inString && (letter == ',' || letter == '[' || letter == '{') ? 1 : 0;
        if (values > limits::jsonValues)
            throw Error("The JSON has more than {} values.", limits::jsonValues);
        if (depth > limits::jsonDepth)
            throw Error("The JSON is nested more than {} deep.", limits::jsonDepth);
    }
}

} // namespace

void throwMisusedJson() {
    throw std::logic_error("The data lacks a part that was expected.");
}

Json parseJson(std::string_view text) {
    checkSize(text);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        throw Error("This is not JSON in UTF-8: it goes wrong at byte {}.", error.byte);
    } catch (const Json::out_of_range&) {
        throw Error("The JSON holds a number too large to read.");
    }
}

std::string dumpJson(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool hasField(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && !found->is_null();
}

const Json& field(const Json& object, const char* key) {
    if (!hasField(object, key))
        throw Error("\"{}\" is missing.", key);
    return object.at(key);
}

std::string textField(const Json& object, const char* key) {
    const Json& value = field(object, key);
    if (!value.is_string())
        throw Error("\"{}\" must be text.", key);
    return value.get<std::string>();
}

std::string textField(const Json& object, const char* key, const std::string& otherwise) {
    return hasField(object, key) ? textField(object, key) : otherwise;
}

int integerField(const Json& object, const char* key) {
    constexpr int largest = std::numeric_limits<int>::max();
    const Json& value = field(object, key);
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    if (number != std::trunc(number) || std::abs(number) > largest)
        throw Error("\"{}\" must be a whole number from {} to {}.", key, -largest, largest);
    return static_cast<int>(number);
}

int integerField(const Json& object, const char* key, int otherwise) {
    return hasField(object, key) ? integerField(object, key) : otherwise;
}

bool flagField(const Json& object, const char* key) {
    if (hasField(object, key) && !object.at(key).is_boolean())
        throw Error("\"{}\" must be true or false.", key);
    return hasField(object, key) && object.at(key).get<bool>();
}

std::vector<std::string> textListField(const Json& object, const char* key) {
    if (!hasField(object, key))
        return {};
    const Json& list = object.at(key);
    if (!list.is_array() || !std::ranges::all_of(list, &Json::is_string))
        throw Error("\"{}\" must be a list of text.", key);
    return list.get<std::vector<std::string>>();
}

void writeAudience(Json& object, Audience audience, const Module& module) {
    if (audience != ST_EVERYONE)
        object["seen_by"] = seatsToJson(audience, module);
}

Audience readAudience(const Json& object, const Module& module) {
    return hasField(object, "seen_by") ? seatsField(object, "seen_by", module) : ST_EVERYONE;
}

Json seatToJson(SeatId seat, const Module& module) {
    return seat == SeatId::None ? Json() : Json(module.seats[seat].id);
}

SeatId optionalSeatField(const Json& object, const char* key, const Module& module) {
    return hasField(object, key) ? module.seats.require(textField(object, key)) : SeatId::None;
}

std::vector<SeatId> seatsIn(Audience seats, const Module& module) {
    std::vector<SeatId> list;
    for (const SeatId seat : module.seats.keys())
        if ((seats & sdk::audienceOf(seat)) != 0)
            list.push_back(seat);
    return list;
}

Json seatsToJson(Audience seats, const Module& module) {
    Json ids = Json::array();
    for (const SeatId seat : seatsIn(seats, module))
        ids.push_back(module.seats[seat].id);
    return ids;
}

Audience seatsField(const Json& object, const char* key, const Module& module) {
    Audience seats = 0;
    for (const std::string& seat : textListField(object, key))
        seats |= sdk::audienceOf(module.seats.require(seat));
    return seats;
}

} // namespace sandtable
