#include "submission.hpp"

#include "notation/grammar.hpp"
#include "notation/record.hpp"
#include "notation/writing.hpp"

#include <utility>

namespace diplomacy {
namespace {

using Kind = Order::Kind;

constexpr std::size_t longestSubmission = 20'000;

std::string trimmed(std::string_view text) {
    const std::vector<std::string_view> words = sdk::wordsOf(text);
    return words.empty() ? "" : std::string(words.front().begin(), words.back().end());
}

bool isNumber(const std::string& word) {
    return sdk::parseInteger(word).has_value();
}

std::string alternatives(const Facts& facts, const std::vector<Order>& orders) {
    const bool ofSeveralPowers = orders.front().power != orders.back().power;
    std::vector<std::string> texts;
    texts.reserve(orders.size());
    for (const Order& order : orders)
        texts.push_back('"' + (ofSeveralPowers ? facts.adjectiveOf(order.power) + ' ' : "") +
                        written(facts, order) + '"');
    return listed(texts, "or");
}

/// Of a heading such as "Spring 1901 orders" or "S1901M", above a list that has been pasted in.
bool belongsToADate(const std::string& word) {
    static const std::vector<std::string_view> dateWords =
        sdk::wordsOf("spring autumn fall winter orders moves movement retreats builds removals disbands "
                     "adjustments for -");
    constexpr std::size_t digits = 4;
    return isNumber(word) || std::ranges::count(dateWords, word) > 0 ||
           (word.size() > digits && word.size() <= digits + 2 && isNumber(word.substr(1, digits)));
}

/// Whether the words can only be the next sea of a route.
bool goesOnBySea(const Facts& facts, std::string_view before, const Words& words) {
    const std::vector<PlaceId> named = facts.gazetteer.provincesCalled(words);
    return named.size() == 1 && !facts.map.isLand(named.front()) &&
           std::ranges::count(wordsIn(before), "via") > 0;
}

/// A comma parts orders, unless only a coast or a sea follows it.
std::vector<std::string_view> ordersIn(const Facts& facts, std::string_view line) {
    std::vector<std::string_view> orders;
    for (const std::string_view part : partsOf(line, ",")) {
        const Words words = wordsIn(part);
        const bool goesOn = !orders.empty() && !words.empty() && facts.gazetteer.isCoast(words.front()) &&
                            (words.size() == 1 || words.front().size() == 2 || words[1] == "coast");
        if (goesOn || (!orders.empty() && goesOnBySea(facts, orders.back(), words)))
            orders.back() = {orders.back().begin(), part.end()};
        else
            orders.push_back(part);
    }
    return orders;
}

} // namespace

Submission::Submission(const Position& position, const std::vector<SeatId>& powers, std::string_view text)
    : position_(&position) {
    for (const SeatId power : powers)
        books_.try_emplace(power, position, power);
    if (text.size() > longestSubmission || powers.empty()) {
        lines_.push_back({.typed = std::string(text),
                          .refusal = {"2.1", powers.empty() ? "You have no orders to give now."
                                                            : "That is too long to be orders."}});
        return;
    }
    for (const std::string_view line : partsOf(text, "\n\r;"))
        for (const std::string_view typed : ordersIn(position.facts, line))
            read(typed);
    if (position.phase != Phase::Winter)
        refuseClashes();
    for (Line& line : lines_)
        if (!line.refusal && !line.cancels)
            enter(line);
}

void Submission::read(std::string_view typed) {
    const Facts& facts = position_->facts;
    Words words = wordsIn(typed);
    Words undated = words;
    std::erase_if(undated, belongsToADate);
    if (undated.empty())
        return;
    if (const SeatId power = facts.gazetteer.powerCalled(undated); power != SeatId::None) {
        heading_ = power;
        return;
    }
    // The lines of a list may be numbered.
    while ((isNumber(words.front()) && facts.gazetteer.provincesCalled({words.begin(), 1}).empty()) ||
           words.front() == "-")
        words.erase(words.begin());
    Line& line = lines_.emplace_back(Line{.typed = trimmed(typed), .cancels = words.front() == "cancel"});
    std::optional<Kind> bare;
    if (line.cancels) {
        words.erase(words.begin());
        bare = Kind::Hold;
    } else if (position_->phase == Phase::Winter) {
        const auto surplus = [this](const auto& book) { return position_->surplusOf(book.first); };
        const bool removes = std::ranges::none_of(
                                 books_, [](int more) { return more > 0; }, surplus) &&
                             std::ranges::any_of(books_, [](int more) { return more < 0; }, surplus);
        bare = removes ? Kind::Disband : Kind::Build;
    }
    const auto [meanings, fault] = readings(facts, words, bare, [&](Order order) {
        return line.cancels || std::ranges::any_of(books_, [&](const auto& book) {
                   order.power = book.first;
                   return !checked(*position_, order).refusal;
               });
    });
    if (meanings.empty())
        line.refusal = {"2.1", fault};
    else if (line.cancels)
        cancel(line, meanings);
    else
        interpret(line, meanings);
}

void Submission::cancel(Line& line, const std::vector<Order>& meanings) {
    for (const Order& meaning : meanings)
        for (auto& [power, book] : books_)
            if (const auto cancelled = meaning.power == SeatId::None || meaning.power == power
                                           ? book.cancel(meaning)
                                           : std::nullopt) {
                line.order = *cancelled;
                return;
            }
    line.refusal = {"2.1", "There is no such order to cancel."};
}

/// Of its meanings, only the legal ones count. So "Nor" needs no explaining to a unit that can reach only
/// Norway.
void Submission::interpret(Line& line, const std::vector<Order>& meanings) const {
    std::vector<Order> legal;
    bool concernsOwnUnit = false;
    for (const Order& meaning : meanings)
        for (const auto& [power, book] : books_) {
            Order order = meaning;
            order.power = power;
            const Checked outcome = checked(*position_, order);
            if (!outcome.refusal && std::ranges::count(legal, outcome.order) == 0)
                legal.push_back(outcome.order);
            const PlaceId province = position_->map.provinceOf(order.at);
            const bool own =
                std::ranges::count(position_->unitsToOrder(power), province, &Unit::province) > 0 ||
                (order.kind == Kind::Build && position_->ownerOf(province) == power);
            if (outcome.refusal && (!line.refusal || (own && !concernsOwnUnit))) {
                line.refusal = outcome.refusal;
                concernsOwnUnit = own;
            }
        }
    const SeatId named = meanings.back().power != SeatId::None ? meanings.back().power : heading_;
    if (std::ranges::count(legal, named, &Order::power) > 0)
        std::erase_if(legal, [named](const Order& order) { return order.power != named; });
    if (legal.size() == 1 || (!legal.empty() && legal.front().kind == Kind::Waive)) {
        line.order = legal.front();
        line.refusal = {};
    } else if (!legal.empty()) {
        line.refusal = {"2.1", "It could mean " + alternatives(position_->facts, legal) + '.'};
    }
}

void Submission::refuseClashes() {
    const std::vector<Line> read = lines_;
    for (Line& line : lines_) {
        if (line.refusal || line.cancels)
            continue;
        const OrderBook& book = books_.at(line.order.power);
        std::vector<Order> rivals;
        for (const Line& other : read)
            if (!other.refusal && !other.cancels && other.order.power == line.order.power &&
                book.compete(line.order, other.order))
                rivals.push_back(other.order);
        if (rivals.size() > book.roomFor(line.order) &&
            std::cmp_less(std::ranges::count(rivals, line.order), rivals.size()))
            line.refusal = {"2.1", "There are more orders than units for " +
                                       position_->map.nameOf(line.order.at) + '.'};
    }
}

void Submission::enter(Line& line) {
    OrderBook& book = books_.at(line.order.power);
    // In winter the first of two orders for one centre counts.
    const auto earlier = std::count_if(lines_.data(), &line, [&](const Line& other) {
        return !other.refusal && !other.cancels && other.order.power == line.order.power &&
               other.order.kind != Kind::Waive && book.compete(line.order, other.order);
    });
    if (position_->phase == Phase::Winter && std::cmp_greater_equal(earlier, book.roomFor(line.order)))
        line.refusal = {"2.1", "An order before it has settled that."};
    else
        line.refusal = book.add(line.order);
}

} // namespace diplomacy
