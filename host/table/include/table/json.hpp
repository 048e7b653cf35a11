#pragma once

#include "module/module.hpp"

#include <nlohmann/json_fwd.hpp>

namespace sandtable {

using Json = nlohmann::json;

/// Refuses nesting that no request or file needs. Throws Error.
Json parseJson(std::string_view text);
/// On one line. Bytes that are not UTF-8 are replaced.
std::string dumpJson(const Json& json);

// Fields of an object. Null counts as absent. Each throws an Error that names the field.
bool hasField(const Json& object, const char* key);
const Json& field(const Json& object, const char* key);
std::string textField(const Json& object, const char* key);
std::string textField(const Json& object, const char* key, const std::string& otherwise);
int integerField(const Json& object, const char* key);
int integerField(const Json& object, const char* key, int otherwise);
/// False if absent.
bool flagField(const Json& object, const char* key);
/// Empty if absent.
std::vector<std::string> textListField(const Json& object, const char* key);

/// Adds "seen_by", a list of seats, unless the audience is everyone.
void writeAudience(Json& object, Audience audience, const Module& module);
Audience readAudience(const Json& object, const Module& module);

/// A seat's id, or null.
Json seatToJson(SeatId seat, const Module& module);
SeatId optionalSeatField(const Json& object, const char* key, const Module& module);

std::vector<SeatId> seatsIn(Audience seats, const Module& module);
/// A list of ids.
Json seatsToJson(Audience seats, const Module& module);
/// None if absent.
Audience seatsField(const Json& object, const char* key, const Module& module);

} // namespace sandtable
