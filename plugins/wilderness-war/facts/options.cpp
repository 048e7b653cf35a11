#include "facts/options.hpp"

#include "sandtable/module.hpp"

#include <limits>

namespace ww {

Options::Options(const sdk::Module& module, const Cards& cards) {
    for (std::size_t option = 0; option < optionIds.size(); ++option)
        if (const auto id = module.find<sdk::OptionId>(optionIds.at(option)); id != sdk::OptionId::None)
            terms.values.at(option) = {.id = id,
                                       .cards = cards.ofEvents(module.text(id, "events"), sdk::refOf(id)),
                                       .fromYear = module.numberOr(id, "from-year", 0),
                                       .untilYear =
                                           module.numberOr(id, "until-year", std::numeric_limits<int>::max()),
                                       .points = std::max(0, module.numberOr(id, "vp", 0))};

    if (terms[Option::Bidding].id == sdk::OptionId::None && terms[Option::Auction].id == sdk::OptionId::None)
        return;
    sidesSettled = module.requireWith<TrackId>("sides-settled", {"no", "yes"});
    bidFor = {{module.require<sdk::PropertyId>("bid-for-french"),
               module.require<sdk::PropertyId>("bid-for-british")}};
}

} // namespace ww
