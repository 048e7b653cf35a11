#include "procedures.hpp"

namespace tread {

Next LookUp::run(Game& /*game*/) {
    return sdk::ask();
}

sdk::Message LookUp::prompt(const Game& game) const {
    switch (fact) {
    case Fact::BlueDie: return {"On the printed map, does {} show a blue die?", county};
    case Fact::FleetBase: return "In your game, where is the French Fleet based?";
    case Fact::Stronghold: return {"On the printed map, does {} show a British flag?", county};
    case Fact::Terrain: return {"On the printed map, what is the terrain of {}?", county};
    case Fact::Loyalty: return {"What is the Loyalty Level of {}?", game.stateOf(county)};
    case Fact::UnitValue:
        return {"On the printed counter, what is {} worth in {} terrain?", game.table().typeOf(unit),
                terrainIds.at(sdk::slotOf(game.terrainOf(county).value_or(Terrain::Wilderness)))};
    case Fact::LoyalistMilitia:
    case Fact::RebelMilitia: break;
    }
    return {"On the printed Militia Table, at loyalty {} and a modified roll of {}: how many {} militia?",
            game.table().track(game.loyaltyOf(county)) - 1, roll,
            fact == Fact::LoyalistMilitia ? "Loyalist (red)" : "Rebel (blue)"};
}

void LookUp::offer(const Game& /*game*/, Offers& offers) const {
    if (fact == Fact::BlueDie || fact == Fact::Stronghold) {
        offers.add(Verb::Yes);
        offers.add(Verb::No);
    } else if (fact == Fact::FleetBase) {
        offers.add(Verb::Boston);
        offers.add(Verb::Caribbean);
    } else if (fact == Fact::Terrain) {
        for (const Verb terrain : {Verb::Wilderness, Verb::Farm, Verb::Town, Verb::Fort})
            offers.add(terrain);
    } else {
        offers.add(Verb::Enter);
    }
}

std::optional<st_range> LookUp::range(const Game& game, Action /*action*/) const {
    // The first value of a loyalty track is "unknown", and the next is 0.
    return st_range{0, fact == Fact::Loyalty ? game.facts.module.number(game.loyaltyOf(county), "most") - 1
                                             : Game::mostPoints};
}

Next LookUp::act(Game& game, Action action) const {
    const Facts& facts = game.facts;
    const auto record = [&](auto holder, PropertyId key, auto value, auto told) {
        game.host.setProperty(sdk::refOf(holder), key, sdk::valueOf(value));
        game.host.log(ST_PLAIN, nullptr, "From the printed game: {}, {}: {}.", holder, key, told);
    };
    switch (fact) {
    case Fact::BlueDie:
    case Fact::Stronghold:
        record(county, fact == Fact::BlueDie ? facts.keys.blueDie : facts.keys.stronghold,
               action.verb == Verb::Yes ? 1 : 0, action.verb == Verb::Yes ? "yes" : "no");
        break;
    case Fact::FleetBase:
        game.host.setTrack(facts.fleetBase, sdk::indexOf(action.verb == Verb::Boston ? FleetBase::Boston
                                                                                     : FleetBase::Caribbean));
        break;
    case Fact::Terrain: {
        const char* terrain = terrainIds.at(sdk::slotOf(action.verb) - sdk::slotOf(Verb::Wilderness));
        record(county, facts.keys.terrain, terrain, terrain);
        break;
    }
    case Fact::UnitValue:
        if (game.table().typeOf(unit) != TypeId::None)
            record(unit, game.valueKey(game.terrainOf(county).value_or(Terrain::Wilderness)), action.number(),
                   action.number());
        break;
    case Fact::Loyalty: game.host.setTrack(game.loyaltyOf(county), action.number() + 1); break;
    case Fact::LoyalistMilitia:
        game.host.setTrack(facts.loyalistMilitia, action.number());
        return sdk::become(LookUp{{}, Fact::RebelMilitia, county, unit, roll});
    case Fact::RebelMilitia:
        game.host.setTrack(facts.rebelMilitia, action.number());
        game.host.log(ST_PLAIN, "3", "From the printed table: {} Loyalist and {} Rebel militia.",
                      game.table().track(facts.loyalistMilitia), action.number());
    }
    return sdk::done();
}

} // namespace tread
