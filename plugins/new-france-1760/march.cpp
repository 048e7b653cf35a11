#include "procedures.hpp"

// Rule 2.
namespace newfrance {

Next March::run(Game& game) {
    const Facts& facts = game.facts;
    if (troops == Troops::Unchosen)
        return sdk::ask();
    const char* id = troopIds.at(sdk::slotOf(troops));
    const auto printed = [&](const char* heading, int entered) {
        return facts.allowances.number(facts.allowances.row(id), facts.allowances.column(heading))
            .value_or(entered);
    };
    usual = printed(game.isWinter() ? "winter" : "summer", usual);
    forced = game.isWinter() ? 0 : printed("more-if-forced", forced);
    if (usual == ST_NONE || forced == ST_NONE)
        return sdk::ask();

    const bool doubles = troops != Troops::Indians;
    const int hexes = usual * (doubles ? facts.figures.safeRate : 1);
    const auto limited = [&](int wanted) {
        return doubles ? std::min(wanted, facts.figures.mostHexes) : wanted;
    };
    const int plain = game.table().option(facts.limitAlways) ? limited(hexes) : hexes;
    const int most = std::max(plain, limited(hexes + forced));
    game.host.log(ST_PLAIN, "2",
                  most > plain ? "Inside the Safe Line, {} move {} hexes, or {} with a forced march."
                               : "Inside the Safe Line, {} move {} hexes.",
                  id, plain, most);
    return sdk::done();
}

sdk::Message March::prompt(const Game& /*game*/) const {
    if (troops == Troops::Unchosen)
        return "Who is marching?";
    return {usual == ST_NONE ? "By the printed rules, how many hexes do {} move this turn?"
                             : "How many more with a forced march? Enter 0 if {} cannot make one.",
            troopIds.at(sdk::slotOf(troops))};
}

void March::offer(const Game& /*game*/, Offers& offers) const {
    if (troops == Troops::Unchosen)
        for (const Verb verb : {Verb::Regulars, Verb::Militia, Verb::Indians})
            offers.add(verb);
    else
        offers.add(Verb::Enter);
    offers.add(Verb::Cancel);
}

Next March::act(Game& /*game*/, Action action) {
    if (action.verb == Verb::Cancel)
        return sdk::done();
    if (action.verb == Verb::Enter)
        (usual == ST_NONE ? usual : forced) = action.number();
    else
        troops = static_cast<Troops>(1 + sdk::slotOf(action.verb) - sdk::slotOf(Verb::Regulars));
    return sdk::again();
}

} // namespace newfrance
