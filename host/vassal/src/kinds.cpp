#include "kinds.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"
#include "package.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

constexpr std::size_t mostLevels = 5000;
constexpr std::size_t mostLevelsInAll = 10'000'000;
constexpr std::size_t deepestPrototype = 100;

/// The id, the types and the states, after the "+".
Fields partsOf(std::string_view definition) {
    return Fields(trim(definition), '/');
}

/// The levels of a piece's type. The last is made the basic trait, if it is a class of the module's own.
Texts typesIn(const std::string& chain, Remarks& remarks) {
    Texts types = unchain(chain);
    if (!types.back().starts_with("piece;")) {
        remarks.unsupported("the trait " + Fields(types.back()).text(0));
        types.back() = "piece;;;;" + Fields(types.back()).text(4);
    }
    return types;
}

} // namespace

Kinds::Kinds(const Part& root, Catalogue& catalogue, Ids& typeIds, Remarks& remarks)
    : root_(root), catalogue_(&catalogue), typeIds_(&typeIds), remarks_(&remarks) {
    for (const Part& prototype : root.descendants("PrototypeDefinition"))
        prototypes_[prototype.text("name")] = prototype.node().child_value();
}

std::string Kinds::idOfSlot(const Part& slot) {
    const auto [known, isNew] = slotIds_.try_emplace(slot.node());
    if (isNew)
        known->second = order(slot.node().child_value(), slot.text("entryName"), slot.text("gpid"));
    return known->second;
}

std::string Kinds::order(const std::string& definition, const std::string& name, const std::string& gpid) {
    if (!trim(definition).starts_with("+/"))
        return "";
    const std::string basicName = Fields(unchain(partsOf(definition).text(2)).back()).text(4);
    return orders_.emplace_back(typeIds_->fresh(name.empty() ? basicName : name, "piece"), definition, gpid)
        .id;
}

void Kinds::finish() {
    for (; !orders_.empty(); orders_.pop_front()) {
        const Order& next = orders_.front();
        Levels levels = expanded(next.definition, true);
        const Chain* chain = catalogue_->chain(levels.traits);
        add({next.id, chain, cleanedStates(*chain, std::move(levels.states), {}), next.gpid});
    }
}

// NOLINTBEGIN(misc-no-recursion): the nesting is counted
Kinds::Levels Kinds::expanded(std::string_view definition, bool withBasic) {
    const Fields parts = partsOf(definition);
    const Texts types = typesIn(parts.text(2), *remarks_);
    Texts states = unchain(parts.text(3));
    states.resize(types.size());

    Levels levels;
    for (std::size_t at = 0; at < types.size() - (withBasic ? 0 : 1); ++at) {
        if (types[at].starts_with("prototype;")) {
            appendPrototype(Fields(types[at]), levels);
        } else if (!types[at].starts_with("cmt;")) {
            levels.traits.push_back(traitFor(types[at]));
            levels.states.push_back(std::move(states[at]));
        }
        if (levels.traits.size() > mostLevels)
            throw Error("A piece or a prototype of this module has more than {} traits.", mostLevels);
    }
    levelsMade_ += levels.traits.size() + 1;
    if (levelsMade_ > mostLevelsInAll)
        throw Error("The pieces of this module have more than {} traits in all.", mostLevelsInAll);
    return levels;
}

void Kinds::appendPrototype(const Fields& use, Levels& levels) {
    const std::string name = use.text(1);
    const auto prototype = prototypes_.find(name);
    if (prototype == prototypes_.end())
        return name.empty() ? void() : remarks_->warn("Prototypes that are used but not defined", name);
    if (std::ranges::count(expanding_, name) > 0 || expanding_.size() == deepestPrototype)
        return remarks_->warn("Prototypes that include themselves", name);
    const std::string key = join({name, use.text(2)}, ';');
    if (!expansions_.contains(key)) {
        expanding_.push_back(name);
        expansions_[key] = expanded(withParameters(prototype->second, use.list(2)), false);
        expanding_.pop_back();
    }
    const Levels& more = expansions_[key];
    for (const std::string& state : more.states)
        charge(state.size());
    levels.traits.insert(levels.traits.end(), more.traits.begin(), more.traits.end());
    levels.states.insert(levels.states.end(), more.states.begin(), more.states.end());
}
// NOLINTEND(misc-no-recursion)

std::string Kinds::withParameters(std::string definition, const Texts& parameters) {
    charge(definition.size());
    for (const std::string& parameter : parameters) {
        const Fields pair(parameter, '=');
        const std::vector<std::string_view> parts = cut(definition, '$' + pair.text(0) + '$');
        charge(definition.size() + (parts.size() * pair.text(1).size()));
        definition = joinWords({parts.begin(), parts.end()}, pair.text(1));
    }
    return definition;
}

void Kinds::charge(std::size_t bytes) {
    bytesMade_ += bytes;
    if (bytesMade_ > limits::expandedBytes)
        throw Error("The prototypes of this module come to more than {} MB when they are written out.",
                    limits::expandedBytes / limits::megabyte);
}

const Trait* Kinds::traitFor(const std::string& type) {
    if (!type.starts_with("placemark;") && !type.starts_with("replace;"))
        return catalogue_->trait(type);
    // What it places becomes a kind of its own, and the trait names that.
    const Trait*& placer = placers_[type];
    if (placer == nullptr) {
        Texts fields = split(type, ';');
        fields.resize(std::max<std::size_t>(fields.size(), 4));
        std::string& what = fields[3];
        if (what.starts_with("+/")) {
            what = order(what, "", Fields(type).text(10));
        } else if (const Part slot = partAt(root_, what); slot.is({"PieceSlot", "CardSlot"})) {
            what = idOfSlot(slot);
        } else {
            if (!what.empty() && what != "null")
                remarks_->warn("Pieces that a trait places but the module lacks",
                               what.substr(what.rfind(':') + 1));
            what.clear();
        }
        placer = catalogue_->trait(join(fields, ';'));
    }
    return placer;
}

const Chain* Kinds::chainOf(const std::string& types) {
    const Chain*& chain = savedChains_[types];
    if (chain == nullptr) {
        const Texts levels = typesIn(types, *remarks_);
        if (levels.size() > mostLevels)
            throw Error("A piece in the save has more than {} traits.", mostLevels);
        std::vector<const Trait*> traits;
        for (const std::string& type : levels)
            traits.push_back(traitFor(type));
        chain = catalogue_->chain(traits);
    }
    return chain;
}

const Kind& Kinds::kindFor(const Chain& chain, const std::string& gpid, const Texts& states) {
    if (const auto known = byChainAndGpid_.find({&chain, gpid}); known != byChainAndGpid_.end())
        return *known->second;
    const std::string name = chain.at<trait::Basic>(chain.traits.size() - 1).name;
    return add({typeIds_->fresh(name, "piece"), &chain, states, gpid});
}

const Kind* Kinds::named(const std::string& id) const {
    const auto found = byId_.find(id);
    return found != byId_.end() ? found->second : nullptr;
}

const Kind& Kinds::add(Kind kind) {
    const Kind& added = catalogue_->add(std::move(kind));
    byChainAndGpid_.try_emplace({added.chain, added.gpid}, &added);
    return *(byId_[added.id] = &added);
}

Texts cleanedStates(const Chain& chain, Texts states, const OwnerNamer& sideOf) {
    using namespace trait;
    states.resize(chain.traits.size());
    const auto owner = [&](Level level, const char* ifUnknown) {
        const std::string written = Fields(states[level]).text(0);
        if (written.empty() || written == Access::open)
            return std::string();
        const std::string side = sideOf ? sideOf(written) : "";
        return side.empty() ? ifUnknown : side;
    };
    for (const Level level : chain.levelsOf<Mask>())
        states[level] = owner(level, Access::nobody);
    // A piece that is invisible to every side could never be found again.
    for (const Level level : chain.levelsOf<Invisible>())
        states[level] = owner(level, "");
    for (const Level level : chain.levelsOf<Restricted>())
        states[level] = owner(level, "");
    for (const Level level : chain.levelsOf<Trail>())
        states[level] = Fields(states[level]).text(0);
    for (const std::vector<Level>& levels : {chain.levelsOf<Mat>(), chain.levelsOf<Basic>()})
        for (const Level level : levels)
            states[level].clear();
    return states;
}

} // namespace sandtable::vassal
