#pragma once

#include "table/json.hpp"
#include "table/sight.hpp"

namespace sandtable {

enum class Pieces : std::uint8_t { Listed, LeftOut };

/// What one viewer may know of the table: "pieces", "tracks", "properties" and "result".
Json tableView(const Sight& sight, Pieces pieces);

/// The "pieces" of one view after another, as JSON text. Writing them is most of the work of a view, and few
/// change from one to the next.
class PiecesText {
public:
    /// `edition` must differ for another module.
    std::string of(const Sight& sight, int edition);

private:
    struct Written {
        std::string from; ///< all that the text depends on
        std::string text;
    };

    std::pair<int, Audience> reader_;
    std::vector<Written> pieces_;
};

/// Enough to offer a game of the module: names, seats, scenarios and options.
Json moduleSummary(const Module& module);

/// The summary, and all that a client needs to draw the module. None of it is secret.
Json moduleView(const Module& module);

/// A sentence for each thing that a game in progress would find changed.
std::vector<std::string> moduleDifferences(const Module& before, const Module& after);

} // namespace sandtable
