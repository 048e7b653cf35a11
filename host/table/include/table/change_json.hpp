#pragma once

#include "table/json.hpp"
#include "table/table.hpp"

namespace sandtable {

// A change as the journal keeps it, naming things by id. The piece it is about must be on `table`.
Json changeToJson(const Change& change, const Table& table);
/// Throws Error.
Change changeFromJson(const Json& json, const Table& table);

Json valueToJson(const PropertyValue& value);
/// Throws Error.
int faceNamed(const Type& type, std::string_view face);

} // namespace sandtable
