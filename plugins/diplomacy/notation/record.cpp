#include "record.hpp"

#include <array>

namespace diplomacy {
namespace {

constexpr std::array<std::string_view, 8> kindIds{"hold",  "move",    "support", "convoy",
                                                  "build", "disband", "choose",  "waive"};
constexpr std::array<std::string_view, 3> armIds{".", "army", "fleet"};
constexpr std::size_t wordsInRecord = 10;

template <class Enum>
Enum named(const auto& ids, std::string_view id) {
    return static_cast<Enum>(static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin()) % ids.size());
}

bool hasItsPlaces(const Map& map, const Order& order, bool namesDestination) {
    using enum Order::Kind;
    const auto onMap = [&](PlaceId site) { return map.provinceOf(site) != PlaceId::None; };
    return onMap(order.at) && onMap(order.helped) == (order.kind == Support || order.kind == Convoy) &&
           onMap(order.to) == (order.kind == Move || order.kind == Convoy || namesDestination);
}

} // namespace

std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    return parts;
}

std::string toRecord(const Facts& facts, const Result& result) {
    const auto id = [&]<class Id>(Id thing) { return thing == Id::None ? "." : facts.module.id(thing); };
    const auto flag = [](bool set) { return std::string_view(set ? "yes" : "."); };
    const Order& order = result.order;
    std::string line;
    for (const std::string_view word :
         {kindIds.at(sdk::slotOf(order.kind)), id(order.power), armIds.at(sdk::slotOf(order.arm)),
          id(order.at), id(order.helped), id(order.helpedPower), armIds.at(sdk::slotOf(order.helpedArm)),
          id(order.to), flag(order.viaConvoy), flag(result.succeeded)})
        line.append(line.empty() ? "" : " ").append(word);
    return line + '\t' + result.why.rule + '\t' + result.why.text + '\n';
}

std::vector<Result> fromRecord(const Facts& facts, std::string_view record) {
    const auto seat = [&](std::string_view id) { return facts.module.find<SeatId>(id); };
    const auto place = [&](std::string_view id) { return facts.module.find<PlaceId>(id); };
    std::vector<Result> results;
    for (const std::string_view line : partsOf(record, "\n")) {
        const std::vector<std::string_view> fields = partsOf(line, "\t");
        const std::vector<std::string_view> words = sdk::wordsOf(fields.front());
        if (fields.size() < 3 || words.size() < wordsInRecord)
            continue;
        const Order order{named<Order::Kind>(kindIds, words[0]),
                          seat(words[1]),
                          named<Arm>(armIds, words[2]),
                          place(words[3]),
                          place(words[4]),
                          seat(words[5]),
                          named<Arm>(armIds, words[6]),
                          place(words[7]),
                          words[8] == "yes"};
        if (hasItsPlaces(facts.map, order, words[7] != "."))
            results.push_back({order, words[9] == "yes", {std::string(fields[1]), std::string(fields[2])}});
    }
    return results;
}

} // namespace diplomacy
