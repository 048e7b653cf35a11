#include "game/history.hpp"

#include "table/json_values.hpp"

#include <numeric>

namespace sandtable {

int DiceTally::rolls() const {
    return std::reduce(counts.begin(), counts.end());
}

double DiceTally::mean() const {
    double sum = 0;
    int face = least;
    for (const int count : counts)
        sum += static_cast<double>(face++) * count;
    return sum / rolls();
}

std::vector<DiceTally> diceStatistics(const Session& session, Viewer viewer) {
    constexpr std::int64_t mostFaces = 1000;
    const Journal& journal = session.journal();
    std::map<std::tuple<SeatId, int, int>, DiceTally> byDie;
    for (const int number : journal.lineage(journal.head())) {
        if (journal.at(number).kind == Entry::ask)
            continue; // its dice are in the entry that completes it
        for (const Answer& die : parseAnswers(journal.at(number).answers, session.module())) {
            const std::int64_t faces = std::int64_t{die.most} - die.least + 1;
            if (!die.rolled() || !viewer.sees(die.audience) || faces > mostFaces ||
                die.proposed < die.least || die.proposed > die.most)
                continue;
            DiceTally& tally =
                byDie.try_emplace({die.seat, die.most, die.least}, DiceTally{die.seat, die.least})
                    .first->second;
            tally.counts.resize(static_cast<std::size_t>(faces));
            ++tally.counts[static_cast<std::size_t>(die.proposed - die.least)];
            tally.typed += die.typed() ? 1 : 0;
        }
    }
    std::vector<DiceTally> tallies;
    tallies.reserve(byDie.size());
    for (auto& [die, tally] : byDie)
        tallies.push_back(std::move(tally));
    return tallies;
}

Json diceToJson(const std::vector<DiceTally>& tallies, const Module& module) {
    Json list = Json::array();
    for (const DiceTally& tally : tallies)
        list.push_back({{"seat", seatToJson(tally.seat, module)},
                        {"least", tally.least},
                        {"counts", tally.counts},
                        {"rolls", tally.rolls()},
                        {"typed", tally.typed},
                        {"mean", tally.mean()},
                        {"expected", tally.expectedMean()}});
    return list;
}

} // namespace sandtable
