#pragma once

// A turn file is a ZIP archive of one JSON object. docs/architecture.md has its fields.
namespace sandtable::turn_format {

constexpr auto suffix = ".sandturn";
constexpr auto member = "turn.json";
constexpr int version = 1;

/// The local setting that lists whose copy a game is.
constexpr auto postSetting = "players by post";

} // namespace sandtable::turn_format
