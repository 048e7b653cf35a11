#include "grammar.hpp"

#include <functional>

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

/// Each step takes all the readings so far, and gives those that can go on that way.
class Grammar {
public:
    Grammar(const Facts& facts, Phrase words, bool loosely)
        : facts_(facts), words_(words), loosely_(loosely) {}

    std::vector<Order> run(std::optional<Kind> bare) {
        const Partials start =
            maybe(Partials(1), [this](const Partials& so) { return power(so, &Order::power); });
        const Partials own = unit(start, &Order::arm, &Order::at);
        const Partials told = maybe(own, "-");

        accept(Kind::Hold, word(told, holdWords));
        accept(Kind::Move, route(destination(own)));
        const Partials supported = helped(word(told, supportWords));
        accept(Kind::Support,
               maybe(supported, [this](const Partials& so) { return word(maybe(so, "to -"), holdWords); }));
        accept(Kind::Support, route(destination(supported)));
        accept(Kind::Convoy, destination(helped(word(told, convoyWords))));
        accept(Kind::Disband, word(told, disbandWords));
        accept(Kind::Disband, unit(word(start, disbandWords), &Order::arm, &Order::at));
        accept(Kind::Build, word(own, buildWords));
        accept(Kind::Build, unit(word(start, buildWords), &Order::arm, &Order::at));
        Partials withArticle = unit(word(word(start, buildWords), "a"), &Order::arm, &Order::at);
        std::erase_if(withArticle, [](const Partial& partial) { return partial.order.arm == Arm::None; });
        accept(Kind::Build, withArticle);
        accept(Kind::ChoosePort, site(word(start, "choose chooses port"), &Order::at));
        accept(Kind::Waive, maybe(maybe(word(start, "waive waives waived"), "a one"), buildWords));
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
            if (at == words_.size() || !facts_.gazetteer.isCoast(words_[at]))
                continue;
            Order& order = extend(next, partial, dashed ? 2 : 1).order;
            for (const PlaceId named : facts_.map[partial.order.*where].coasts)
                if (std::ranges::count(facts_.map[named].coastWords, words_[at]) > 0)
                    order.*where = named;
        }
        return maybe(next, "coast");
    }

    Partials site(const Partials& so, PlaceId Order::* where) {
        Partials next;
        for (const Partial& partial : so)
            wantedPlace_ = std::max(wantedPlace_, partial.used);
        forEachPhrase(so, [&](const Partial& partial, Phrase phrase) {
            for (const PlaceId province :
                 loosely_ ? facts_.gazetteer.provincesLike(phrase) : facts_.gazetteer.provincesCalled(phrase))
                extend(next, partial, phrase.size()).order.*where = province;
        });
        return maybe(next, [&](const Partials& some) { return coast(some, where); });
    }

    Partials unit(const Partials& so, Arm Order::* arm, PlaceId Order::* where) {
        Partials armed = so;
        for (const auto& [named, choices] : {std::pair{Arm::Army, armyWords}, {Arm::Fleet, fleetWords}})
            for (const Partial& partial : word(so, choices))
                armed.emplace_back(partial).order.*arm = named;
        return site(armed, where);
    }

    Partials helped(const Partials& so) {
        const Partials whose = maybe(
            maybe(so, "neutral"), [this](const Partials& some) { return power(some, &Order::helpedPower); });
        return unit(whose, &Order::helpedArm, &Order::helped);
    }

    /// The dash may be left out, unless names are being guessed at: then any two words might be two
    /// provinces.
    Partials destination(const Partials& so) {
        return site(maybe(loosely_ ? word(so, moveWords) : maybe(so, moveWords), "to"), &Order::to);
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
            for (const Partial& sea : site({partial}, &Order::to))
                if (atSea(sea))
                    all.emplace_back(Partial{partial.order, sea.used}).order.viaConvoy = true;
        return all;
    }

    static constexpr std::size_t mostReadings = 200;

    const Facts& facts_;
    Phrase words_;
    bool loosely_;
    std::vector<Order> orders_;
    std::size_t furthest_ = 0;
    std::size_t wantedPlace_ = 0;
};

} // namespace

Readings readings(const Facts& facts, const Words& words, std::optional<Kind> bare) {
    constexpr std::size_t mostWords = 40;
    constexpr std::size_t longestWord = 60;
    if (words.size() > mostWords ||
        std::ranges::any_of(words, [](const std::string& word) { return word.size() > longestWord; }))
        return {{}, "It is too long for one order. Put each on a line of its own."};
    if (std::vector<Order> orders = Grammar(facts, words, false).run(bare); !orders.empty())
        return {std::move(orders)};
    Grammar loose(facts, words, true);
    std::vector<Order> orders = loose.run(bare);
    return orders.empty() ? Readings{{}, loose.fault()} : Readings{std::move(orders)};
}

} // namespace diplomacy
