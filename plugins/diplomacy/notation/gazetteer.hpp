#pragma once

#include "map.hpp"

#include <map>
#include <set>
#include <span>

namespace diplomacy {

using Words = std::vector<std::string>;
using Phrase = std::span<const std::string>;

/// In lower case, without punctuation, accents or little words such as "the". Any dash or arrow is the word
/// "-".
Words wordsIn(std::string_view text);

/// The names that players type for provinces, coasts and powers.
class Gazetteer {
public:
    Gazetteer(const sdk::Module& module, const Map& map);

    /// By an id, a name or an abbreviation that the module gives.
    std::vector<PlaceId> provincesCalled(Phrase phrase) const;
    /// Those, and any whose name begins so; failing that by a later word, and then by a name that is
    /// misspelt.
    std::vector<PlaceId> provincesLike(Phrase phrase) const;
    SeatId powerCalled(Phrase phrase) const;
    bool isCoast(const std::string& word) const { return coastWords_.contains(word); }

    /// The most words that a name has, with its dashes.
    std::size_t longestName() const { return longestName_; }

private:
    std::vector<Words> namesOf(const sdk::Module& module, auto thing, const char* otherKey);

    std::multimap<std::string, PlaceId> provinces_; ///< by name, run together
    std::vector<std::pair<Words, PlaceId>> names_;
    std::map<std::string, SeatId> powers_;
    std::set<std::string> coastWords_{"nc", "sc", "ec", "wc", "north", "south", "east", "west"};
    std::size_t longestName_ = 1;
};

} // namespace diplomacy
