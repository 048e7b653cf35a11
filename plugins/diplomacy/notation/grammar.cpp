#include "grammar.hpp"

namespace diplomacy {
namespace {

using Kind = Order::Kind;

/// One way of reading the words so far.
struct Partial {
    Order order{};
    std::size_t used = 0;
};
using Partials = std::vector<Partial>;

constexpr auto armyWords = "a army";
constexpr auto fleetWords = "f fleet";
constexpr auto holdWords = "h hold holds holding stand stands stay stays xxx";
constexpr auto moveWords = "- to m move moves r retreat retreats attack attacks into";
constexpr auto supportWords = "s sup supp support supports supporting";
constexpr auto convoyWords = "c conv convoy convoys convoying t transport transports";
constexpr auto buildWords = "b build builds";
constexpr auto disbandWords = "d disband disbands remove removes destroy destroys otb";

/// "nc" for "n".
std::string spelledOut(const std::string& coastWord) {
    return coastWord.size() == 1 ? coastWord + 'c' : coastWord;
}

/// How far a reading may stray from the letter.
enum class Licence : std::uint8_t {
    None,
    NoDash,    ///< "Par Bur"
    Guesswork, ///< at names. Any two words might then be two provinces, so the dash is needed
};

/// Each step takes all the readings so far, and gives those that can go on that way.
class Grammar {
public:
    Grammar(const Facts& facts, Phrase words, Licence licence)
        : facts_(facts), words_(words), licence_(licence) {}

    std::vector<Order> run(std::optional<Kind> bare) {
        const Partials start =
            maybe(Partials(1), [this](const Partials& so) { return power(so, &Order::power); });
        const Partials own = unit(start, &Order::arm, &Order::at);
        const Partials told = maybe(own, "-");

        accept(Kind::Hold, word(told, holdWords));
        accept(Kind::Move, route(destination(own)));
        accept(Kind::Move, route(destination(unit(word(start, "move retreat"), &Order::arm, &Order::at))));
        const Partials supporting = word(told, supportWords);
        accept(Kind::Support, maybe(helped(supporting), [this](const Partials& so) {
                   return word(maybe(so, "to -"), holdWords);
               }));
        accept(Kind::Support, helped(word(supporting, holdWords)));
        accept(Kind::Support, helpedMove(maybe(supporting, "move")));
        accept(Kind::Convoy, helpedMove(word(told, convoyWords)));
        accept(Kind::Disband, word(maybe(told, "r retreat retreats"), disbandWords));
        accept(Kind::Disband, maybe(word(maybe(told, "r retreat retreats"), "off"), "board"));
        accept(Kind::Disband, unit(word(start, disbandWords), &Order::arm, &Order::at));
        accept(Kind::Build, word(own, buildWords));
        accept(Kind::Build, unit(word(start, buildWords), &Order::arm, &Order::at));
        Partials withArticle = unit(word(word(start, buildWords), "a"), &Order::arm, &Order::at);
        std::erase_if(withArticle, [](const Partial& partial) { return partial.order.arm == Arm::None; });
        accept(Kind::Build, withArticle);
        accept(Kind::ChoosePort, site(word(start, "choose chooses port"), &Order::at));
        accept(Kind::Build, armed(site(word(start, buildWords), &Order::at), &Order::arm));
        accept(Kind::Waive,
               maybe(maybe(word(start, "waive waives waived"), "a all one two three 1 2 3"), buildWords));
        if (bare)
            accept(*bare, own);
        return std::move(orders_);
    }

    std::string fault() const {
        if (furthest_ == words_.size())
            return wantedPlace_ == furthest_ ? "It stops where a province should follow."
                                             : "It does not say what the unit is to do: H to hold, - to "
                                               "move, S to support or C to convoy.";
        const std::string quoted = '"' + words_[furthest_] + '"';
        return wantedPlace_ == furthest_ ? quoted + " is no province of this map."
                                         : quoted + " makes no sense there.";
    }

private:
    void accept(Kind kind, const Partials& partials) {
        for (auto [order, used] : partials) {
            order.kind = kind;
            order.viaConvoy &= kind != Kind::Convoy;
            if (used == words_.size() && std::ranges::count(orders_, order) == 0)
                orders_.push_back(order);
        }
    }

    Partial& extend(Partials& partials, Partial partial, std::size_t words) {
        partial.used += words;
        furthest_ = std::max(furthest_, partial.used);
        return partials.emplace_back(partial);
    }

    Partials word(const Partials& so, std::string_view choices) {
        Partials next;
        for (const Partial& partial : so)
            if (partial.used < words_.size() &&
                std::ranges::count(sdk::wordsOf(choices), words_[partial.used]) > 0)
                extend(next, partial, 1);
        return next;
    }

    template <std::invocable<Partials> Step>
    static Partials maybe(Partials so, const Step& step) {
        std::ranges::copy(step(so), std::back_inserter(so));
        return so;
    }
    Partials maybe(const Partials& so, std::string_view choices) {
        return maybe(so, [&](const Partials& some) { return word(some, choices); });
    }

    /// Calls `use` with each phrase that could be a name.
    template <class Use>
    void forEachPhrase(const Partials& so, const Use& use) const {
        for (const Partial& partial : so)
            for (std::size_t size = 1;
                 size <= std::min(facts_.gazetteer.longestName(), words_.size() - partial.used); ++size)
                if (const Phrase phrase = words_.subspan(partial.used, size);
                    phrase.front() != "-" && phrase.back() != "-")
                    use(partial, phrase);
    }

    Partials power(const Partials& so, SeatId Order::* whose) {
        Partials next;
        forEachPhrase(so, [&](const Partial& partial, Phrase phrase) {
            if (const SeatId seat = facts_.gazetteer.powerCalled(phrase); seat != SeatId::None)
                extend(next, partial, phrase.size()).order.*whose = seat;
        });
        return next;
    }

    /// A coast that the province does not have is passed over.
    Partials coast(const Partials& so, PlaceId Order::* where) {
        Partials next;
        for (const Partial& partial : so) {
            // Only "stp-nc" may have a dash: "Panama - Pacific" is a move.
            const bool dashed = partial.used + 1 < words_.size() && words_[partial.used] == "-" &&
                                words_[partial.used + 1].size() == 2;
            const std::size_t at = partial.used + (dashed ? 1 : 0);
            if (at < words_.size() && facts_.gazetteer.isCoast(spelledOut(words_[at])))
                nameCoast(extend(next, partial, dashed ? 2 : 1).order.*where, spelledOut(words_[at]));
        }
        return maybe(next, "coast");
    }

    void nameCoast(PlaceId& place, const std::string& coastWord) const {
        for (const PlaceId named : facts_.map[place].coasts)
            if (std::ranges::count(facts_.map[named].coastWords, coastWord) > 0)
                place = named;
    }

    Partials province(const Partials& so, PlaceId Order::* where) {
        Partials next;
        for (const Partial& partial : so)
            wantedPlace_ = std::max(wantedPlace_, partial.used);
        forEachPhrase(so, [&](const Partial& partial, Phrase phrase) {
            for (const PlaceId found : licence_ == Licence::Guesswork
                                           ? facts_.gazetteer.provincesLike(phrase)
                                           : facts_.gazetteer.provincesCalled(phrase))
                extend(next, partial, phrase.size()).order.*where = found;
        });
        return next;
    }

    Partials site(const Partials& so, PlaceId Order::* where) {
        Partials sites = maybe(province(so, where), [&](const Partials& some) { return coast(some, where); });
        for (const Partial& partial : so) {
            const Phrase rest = words_.subspan(partial.used);
            if (rest.size() > 2 && rest[1] == "coast" &&
                facts_.gazetteer.isCoast(rest[0])) // "north coast of Spain"
                for (const Partial& named : province({{partial.order, partial.used + 2}}, where))
                    nameCoast(sites.emplace_back(named).order.*where, rest[0]);
            if (rest.empty() || rest[0].size() < 5 ||
                !facts_.gazetteer.isCoast(rest[0].substr(rest[0].size() - 2)))
                continue;
            for (const PlaceId found :
                 facts_.gazetteer.provincesCalled(Words{rest[0].substr(0, rest[0].size() - 2)}))
                nameCoast(extend(sites, partial, 1).order.*where = found,
                          rest[0].substr(rest[0].size() - 2)); // "StPsc"
        }
        return sites;
    }

    Partials armed(const Partials& so, Arm Order::* arm) {
        Partials next;
        for (const auto& [named, choices] : {std::pair{Arm::Army, armyWords}, {Arm::Fleet, fleetWords}})
            for (const Partial& partial : word(so, choices))
                next.emplace_back(partial).order.*arm = named;
        return next;
    }

    Partials unit(const Partials& so, Arm Order::* arm, PlaceId Order::* where) {
        return site(maybe(maybe(so, [&](const Partials& some) { return armed(some, arm); }), "from"), where);
    }

    /// Any word in front of "A" or "F" is taken for a nationality, and one that is unknown is passed over.
    Partials helped(const Partials& so) {
        const auto nationality = [this](const Partials& some) { return power(some, &Order::helpedPower); };
        Partials whose = maybe(maybe(so, "neutral"), nationality);
        for (const Partial& partial : licence_ == Licence::Guesswork ? so : Partials())
            if (const Partial past{partial.order, partial.used + 1}; past.used < words_.size())
                std::ranges::copy(armed({past}, &Order::helpedArm), std::back_inserter(whose));
        return maybe(unit(whose, &Order::helpedArm, &Order::helped), nationality);
    }

    /// "A Par - Bur", or "to Burgundy from Paris".
    Partials helpedMove(const Partials& so) {
        Partials moves = route(destination(helped(so)));
        std::ranges::copy(helped(word(site(maybe(so, "- to into"), &Order::to), "from")),
                          std::back_inserter(moves));
        return moves;
    }

    Partials destination(const Partials& so) {
        return site(maybe(licence_ == Licence::NoDash ? so : word(so, moveWords), "to"), &Order::to);
    }

    /// "Via convoy", or the seas of a route, as in "lon - nth - bel". Which seas they are does not count.
    Partials route(const Partials& so) {
        Partials all = so;
        const auto atSea = [this](const Partial& partial) { return !facts_.map.isLand(partial.order.to); };
        for (Partials legs = so; !legs.empty() && all.size() < mostReadings;) {
            std::erase_if(legs, std::not_fn(atSea));
            legs = site(word(legs, "- to"), &Order::to);
            for (const Partial& partial : legs)
                if (!atSea(partial))
                    all.emplace_back(partial).order.viaConvoy = true;
            legs.resize(std::min(legs.size(), mostReadings));
        }
        const Partials via = word(so, "via by");
        for (const Partials& ending : {via, word(maybe(so, "via by"), "c convoy convoyed sea")})
            for (const Partial& partial : ending)
                all.emplace_back(partial).order.viaConvoy = true;
        for (const Partial& partial : via)
            for (Partials seas = site({partial}, &Order::to); !seas.empty() && all.size() < mostReadings;
                 seas = site(maybe(seas, "- and"), &Order::to)) {
                std::erase_if(seas, std::not_fn(atSea));
                for (const Partial& sea : seas)
                    all.emplace_back(Partial{partial.order, sea.used}).order.viaConvoy = true;
            }
        return all;
    }

    static constexpr std::size_t mostReadings = 200;

    const Facts& facts_;
    Phrase words_;
    Licence licence_;
    std::vector<Order> orders_;
    std::size_t furthest_ = 0;
    std::size_t wantedPlace_ = 0;
};

} // namespace

Readings readings(const Facts& facts, const Words& words, std::optional<Kind> bare,
                  const std::function<bool(const Order&)>& isLegal) {
    constexpr std::size_t mostWords = 40;
    constexpr std::size_t longestWord = 60;
    if (words.size() > mostWords ||
        std::ranges::any_of(words, [](const std::string& word) { return word.size() > longestWord; }))
        return {{}, "It is too long for one order. Put each on a line of its own."};
    Readings closest;
    for (const Licence licence : {Licence::None, Licence::NoDash, Licence::Guesswork}) {
        Grammar grammar(facts, words, licence);
        std::vector<Order> orders = grammar.run(bare);
        if (std::ranges::any_of(orders, isLegal))
            return {std::move(orders)};
        if (closest.orders.empty())
            closest = {std::move(orders), grammar.fault()};
    }
    return closest;
}

} // namespace diplomacy
