#include "commands.hpp"
#include "entry.hpp"

#include <ranges>

namespace sandtable::vassal::play {
namespace {

/// The filter by place and by property that comes before a condition.
class Target {
public:
    Target(Play& play, const std::string& text, const Scope& sender)
        : play_(play), sender_(sender.piece != nullptr ? &counterOf(*sender.piece) : nullptr) {
        const Fields fields(text, '|');
        const auto value = [&](std::size_t at) { return play.text(fields.text(at), sender); };
        if (fields.flag(10)) {
            property_ = value(11);
            value_ = value(12);
            comparison_ = fields.text(13, "EQUALS");
        }
        if (!fields.flag(1))
            return;
        place_ = fields.text(2, "MAP");
        if (place_.starts_with("CUR")) {
            aimAroundSender();
            return;
        }
        map_ = place_ == "DECK" ? "" : value(3);
        if (place_ == "XY")
            point_ = toPixel(toInteger(value(7)).value_or(0), toInteger(value(8)).value_or(0));
        else if (place_ != "MAP")
            name_ =
                value(std::map<std::string, std::size_t>{{"ZONE", 5}, {"LOCATION", 6}, {"DECK", 9}}[place_]);
    }

    bool takes(const Counter& counter) const { return isInPlace(counter) && hasProperty(counter); }

private:
    void aimAroundSender() {
        if (sender_ == nullptr)
            return;
        map_ = sender_->mapName();
        if (place_ == "CURSTACK" || place_ == "CURMAT")
            group_ = place_ == "CURMAT" ? play_.matAndCargoOf(*sender_) : play_.stackOf(*sender_);
        else if (place_ == "CURZONE" || place_ == "CURLOC")
            name_ =
                play_.property(*sender_, place_ == "CURLOC" ? "LocationName" : "CurrentZone").value_or("");
    }

    bool isInPlace(const Counter& counter) const {
        if (!map_.empty() && counter.surface->map.name() != map_)
            return false;
        if (place_ == "ZONE" || place_ == "CURZONE")
            return (counter.zone() != nullptr ? counter.zone()->name : "") == name_;
        if (place_ == "LOCATION" || place_ == "CURLOC")
            return play_.locationOf(counter) == name_;
        if (place_ == "DECK")
            return counter.deck != nullptr && counter.deck->name == name_;
        if (place_ == "XY")
            return counter.at == point_;
        return place_.empty() || place_.ends_with("MAP") || std::ranges::count(group_, &counter) > 0;
    }

    bool hasProperty(const Counter& counter) const {
        if (property_.empty())
            return true;
        const std::string value = play_.property(counter, property_).value_or("");
        if (comparison_.ends_with("MATCH")) {
            try {
                return play_.matches(value, value_) == (comparison_ == "MATCH");
            } catch (const ScriptError&) {
                return false;
            }
        }
        const std::strong_ordering order = compareValues(value, value_);
        if (comparison_ == "NOT_EQUALS")
            return std::is_neq(order);
        return std::is_eq(order) ? comparison_.ends_with("EQUALS")
                                 : comparison_.starts_with(std::is_lt(order) ? "LESS" : "GREATER");
    }

    Play& play_;
    const Counter* sender_;
    std::string place_, map_, name_;
    Pixel point_;
    Counters group_;
    std::string property_, value_, comparison_;
};

class Broadcaster {
public:
    Broadcaster(Play& play, const Broadcast& what, const Sender& sender)
        : play_(play),
          what_(what),
          sender_(sender),
          target_(play, what.target, sender.scope),
          condition_(Evaluator::fromSender(what.condition, sender.scope)),
          fromEachDeck_(play.integer(what.fromEachDeck, sender.scope).value_or(-1)),
          origin_(sender.scope.piece != nullptr ? counterOf(*sender.scope.piece).at : Pixel()) {}

    void run() {
        for (auto& [deck, counters] : candidates()) {
            if (deck != nullptr && fromEachDeck_ > 0) {
                drawFrom(*deck, counters, fromEachDeck_);
                continue;
            }
            if (deck != nullptr && (deck->alwaysShuffles || std::ranges::any_of(counters, &Counter::run))) {
                // Chance bars an undo, so it is not spent on cards that would ignore the key.
                std::erase_if(counters, [&](const Counter* card) { return !answers(*card, what_.key); });
                drawFrom(*deck, counters, static_cast<int>(counters.size()));
                continue;
            }
            if (deck != nullptr)
                std::ranges::reverse(counters);
            for (Counter* counter : counters)
                if (takes(*counter))
                    sendTo(*counter);
        }
    }

private:
    /// By deck, or with null those that lie loose. They are listed first, since the key may move them.
    std::vector<std::pair<const Deck*, Counters>> candidates() const {
        std::vector<std::pair<const Deck*, Counters>> groups;
        for (const Surface* surface : play_.game().surfaces) {
            if (sender_.onlyMap != nullptr && surface != sender_.onlyMap)
                continue;
            if (sender_.onlyDeck == nullptr)
                std::ranges::copy_if(
                    play_.all(), std::back_inserter(groups.emplace_back().second),
                    [&](const Counter* one) { return one->surface == surface && one->deck == nullptr; });
            for (const Deck* deck : play_.game().decks)
                if (deck->surface == surface && (sender_.onlyDeck == nullptr || sender_.onlyDeck == deck) &&
                    fromEachDeck_ != 0)
                    groups.emplace_back(deck, play_.cardsOf(*deck));
        }
        return groups;
    }

    bool takes(const Counter& counter) const {
        play_.spend();
        return counter.isOnMap() && target_.takes(counter) &&
               (!sender_.range || counter.surface->map.range(origin_, counter.at) <= *sender_.range) &&
               play_.holds(condition_, play_.scopeOf(counter));
    }

    void drawFrom(const Deck& deck, Counters& cards, int most) const {
        for (int drawn = 0; drawn < most; ++drawn) {
            Counters matching;
            std::ranges::copy_if(cards, std::back_inserter(matching),
                                 [&](const Counter* card) { return card->deck == &deck && takes(*card); });
            if (matching.empty())
                return;
            Counter& card = play_.nextOf(deck, matching);
            std::erase(cards, &card);
            sendTo(card);
        }
    }

    void sendTo(Counter& counter) const {
        passParameters(play_, what_.parameters, sender_.scope, counter);
        counter.remember();
        sendKey(play_, counter, what_.key);
    }

    Play& play_;
    const Broadcast& what_;
    const Sender& sender_;
    Target target_;
    std::string condition_;
    int fromEachDeck_;
    Pixel origin_;
};

} // namespace

void broadcast(Play& play, const Broadcast& what, const Sender& sender) {
    if (what.key.empty())
        return;
    const bool wasSilent = std::exchange(play.silent, play.silent || what.silences);
    Broadcaster(play, what, sender).run();
    play.silent = wasSilent;
}

void broadcast(Play& play, const Part& component, const Sender& sender) {
    play.report(play.display(component.text("reportFormat"),
                             sender.scope.with({{"commandName", component.text("name")}})));
    broadcast(play,
              {component.key("hotkey"), component.text("filter"), component.text("target"),
               component.text("deckCount", "-1"), component.flag("reportSingle"),
               component.list("parameters")},
              sender);
}

} // namespace sandtable::vassal::play
