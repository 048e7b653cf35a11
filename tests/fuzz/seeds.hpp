#pragma once

#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace sandtable::fuzz {

/// For files that last until the program ends.
const test::TemporaryFolder& scratch();
/// New games in memory, of which a protocol input's first byte chooses one.
const std::vector<Session>& sampleGames();
const std::filesystem::path& sampleVassalModule();

/// Parts an input that stands for several texts.
inline constexpr char textBreak = '\f';

Seeds moduleSeeds();
Seeds archiveSeeds();
Seeds spreadsheetSeeds();
Seeds scriptSeeds();
Seeds protocolSeeds();
Seeds gameFileSeeds();
/// The first sample game's entries after its first, a line each.
Seeds journalSeeds();
Seeds turnSeeds();
Seeds vassalModuleSeeds();
Seeds vassalSaveSeeds();
Seeds expressionSeeds();
Seeds orderSeeds();

} // namespace sandtable::fuzz
