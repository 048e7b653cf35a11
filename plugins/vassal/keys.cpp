#include "commands.hpp"
#include "entry.hpp"

#include <ranges>

namespace sandtable::vassal::play {
namespace {

using namespace trait;

/// One key's way through one piece: inward, and then out again for triggers and reports.
// NOLINTBEGIN(misc-no-recursion): the nesting is counted
class Passage {
public:
    Passage(Play& play, Counter& piece, const Key& key)
        : play_(play), piece_(piece), key_(key), scope_(play.scopeOf(piece)) {}

    void run() {
        const std::vector<const Trait*>& traits = piece_.chain().traits;
        play_.spend(std::ssize(traits) / 4);
        for (level_ = 0; level_ < traits.size() && !stopped_; ++level_)
            std::visit([this](const auto& trait) { on(trait); }, traits[level_]->settings);
        for (const Level level : std::views::reverse(late_)) {
            level_ = level;
            if (const auto* trigger = traits[level]->as<Trigger>())
                fire(*trigger);
            else
                tell(piece_.chain().at<Report>(level));
        }
    }

private:
    bool is(const Command& command) const { return key_.matches(command.key); }
    const std::string& state() const { return piece_.stateAt(level_); }
    void setState(std::string text) const { piece_.setState(level_, std::move(text)); }
    void send(const Key& key) const { sendKey(play_, piece_, key); }

    /// For a state that is "true" or "false".
    void flip(const Key& toggle, const Key& on, const Key& off) const {
        if (key_.matches(toggle) || key_.matches(on) || key_.matches(off))
            setState(textOf(key_.matches(toggle) ? state() != "true" : key_.matches(on)));
    }

    void on(const auto& /*ignoresKeys*/) {}

    void on(const Trigger& trigger) {
        if (is(trigger) || key_.isAmong(trigger.watched))
            late_.push_back(level_);
    }
    void on(const Report& report) {
        if (key_.isAmong(report.keys) || key_.isAmong(report.backKeys))
            late_.push_back(level_);
    }
    void on(const RestrictCommands& restriction) {
        stopped_ = key_.isAmong(restriction.keys) && play_.holds(restriction.condition, scope_);
    }
    void on(const Restricted& restricted) {
        if (restricted.byPlayer && state().empty() && piece_.selected)
            setState(play_.side);
        stopped_ = isBarred(play_, piece_, level_);
    }
    void on(const Mask& mask) {
        const std::string owner = piece_.deck != nullptr || state().empty() ? Access::open : state();
        stopped_ = !mask.access.sees(owner, play_.side);
        if (is(mask) && mask.access.mayToggle(owner, play_.side))
            setState(owner == Access::open ? play_.side : "");
        else if (key_.matches(mask.deal) && mask.access.mayToggle(owner, play_.side))
            setState(play_.text(mask.dealTo, scope_));
    }
    void on(const Invisible& invisible) {
        const std::string owner = piece_.ownerAt(level_);
        if (is(invisible) && invisible.access.mayToggle(owner, play_.side))
            setState(owner == Access::open ? play_.side : "");
    }

    void on(const Basic& basic) {
        if (key_.matches(basic.clone))
            clonePiece(play_, piece_);
        if (key_.matches(basic.remove))
            removePiece(play_, piece_);
    }
    void on(const Delete& command) {
        if (is(command))
            removePiece(play_, piece_);
    }
    void on(const Clone& command) {
        if (is(command))
            clonePiece(play_, piece_);
    }
    void on(const PlaceMarker& command) {
        if (is(command))
            placeMarker(play_, piece_, level_);
    }

    void on(const Layer& layer) {
        const bool activates = !layer.alwaysActive && (is(layer.activate) || key_.isAmong(layer.activateAll));
        const bool increases = is(layer.increase) || key_.isAmong(layer.alsoIncrease);
        const bool decreases = is(layer.decrease) || key_.isAmong(layer.alsoDecrease);
        if (!activates &&
            (!layer.follows.empty() || !(increases || decreases || is(layer.reset) || is(layer.random))))
            return;
        const Fields before(state());
        const int count = static_cast<int>(layer.images.size());
        int level = std::clamp(before.integer(0, layer.alwaysActive ? 1 : -1), -count, count);
        std::string letters = before.text(1);
        if (activates)
            level = staysActive(layer, level > 0, letters) ? std::abs(level) : -std::abs(level);
        if (layer.follows.empty())
            level = stepped(layer, level, (increases ? 1 : 0) - (decreases ? 1 : 0));
        setState(std::to_string(level) + (letters.empty() ? "" : ';' + letters));
    }
    /// Of several letters, each is switched by itself, and all must be on.
    bool staysActive(const Layer& layer, bool active, std::string& letters) const {
        if (layer.activateAll.empty())
            return !active;
        if (std::erase(letters, key_.id().back()) == 0)
            letters += key_.id().back();
        return letters.size() >= layer.activateAll.size();
    }
    int stepped(const Layer& layer, int level, int steps) const {
        const int count = static_cast<int>(layer.images.size());
        level = Limits{true, 1, count, layer.wraps}.applied(std::max(1, std::abs(level)) + steps) *
                (level > 0 ? 1 : -1);
        if (is(layer.reset))
            level = std::clamp(play_.integer(layer.resetLevel, scope_).value_or(level), -count, count);
        if (is(layer.random))
            level =
                play_.roll(layer.name.empty() ? "Random level" : layer.name, 1, count) * (level > 0 ? 1 : -1);
        return level;
    }

    void on(const Label& label) {
        if (is(label))
            setState(play_.ask(label.menu.empty() ? "Label" : label.menu, state()));
    }
    void on(const Sheet& sheet) {
        if (!is(sheet))
            return;
        Texts values = split(state(), sheet.separator);
        values.resize(sheet.rows.size());
        Texts choices;
        for (std::size_t row = 0; row < values.size(); ++row)
            choices.push_back(sheet.rows[row].empty()
                                  ? ""
                                  : std::to_string(row + 1) + ". " + sheet.rows[row] + ": " + values[row]);
        Texts offered = choices;
        if (std::erase(offered, "") == choices.size())
            return;
        const auto row = static_cast<std::size_t>(
            std::ranges::find(choices, play_.ask("Change which?", "", offered)) - choices.begin());
        values[row] = play_.ask(sheet.rows[row], values[row]);
        setState(join(values, sheet.separator));
    }

    void on(const DynamicProperty& property) {
        for (const PropertyChange& change : property.changes)
            if (is(change))
                setState(changedValue(play_, change, property.limits, state(), scope_));
    }
    void on(const SetGlobal& setter) {
        for (const PropertyChange& change : setter.changes)
            if (const Global* global = is(change) ? globalOf(setter) : nullptr)
                play_.set(global->id,
                          changedValue(play_, change, setter.limits, play_.valueOf(*global), scope_));
    }
    const Global* globalOf(const SetGlobal& setter) const {
        const Surface* surface = piece_.surface;
        const Zone* zone = piece_.zone();
        if (setter.scope == "Named Map") {
            surface = play_.surfaceNamed(play_.text(setter.where, scope_));
            zone = nullptr;
        } else if (setter.scope == "Named Zone" && surface != nullptr) {
            zone = surface->map.zoneNamed(play_.text(setter.where, scope_)).second;
        }
        const std::string name = play_.text(setter.name, scope_);
        for (const Part& holder : {zone != nullptr ? zone->part : Part(),
                                   surface != nullptr ? surface->map.part() : Part(), play_.box().root()})
            if (const Global* global = play_.box().global(holder, name))
                return global;
        return nullptr;
    }

    void on(const Rotate& rotate) {
        const double facing = 360.0 / rotate.facings;
        const double now = piece_.angleAt(level_);
        const bool isFree = rotate.facings == 1;
        if (is(rotate.clockwise))
            turnPiece(play_, piece_, level_, isFree ? askForAngle(play_, now) : now + facing);
        if (is(rotate.anticlockwise))
            turnPiece(play_, piece_, level_, now - facing);
        if (is(rotate.random))
            turnPiece(play_, piece_, level_,
                      play_.roll("Random facing", 0, (isFree ? 360 : rotate.facings) - 1) *
                          (isFree ? 1 : facing));
        if (const auto wanted = is(rotate.setTo) ? toReal(play_.text(rotate.angle, scope_)) : std::nullopt)
            turnPiece(play_, piece_, level_,
                      rotate.angleIsFacing && !isFree ? (*wanted - 1) * facing : *wanted);
    }
    void on(const Pivot& trait) {
        if (!is(trait.first) && !is(trait.second))
            return;
        const double angle = is(trait.first) ? trait.firstAngle : trait.secondAngle;
        pivot(play_, piece_, trait.about, trait.fixed ? angle : askForAngle(play_, 0));
    }
    void on(const SendTo& command) {
        if (is(command))
            sendAway(play_, piece_, level_);
        else if (is(command.back))
            sendBack(play_, piece_, level_);
    }
    void on(const ReturnToDeck& command) {
        if (is(command))
            returnToDeck(play_, piece_, command);
    }
    void on(const Translate& command) {
        if (is(command))
            translate(play_, piece_, level_);
    }
    void on(const Cargo& cargo) {
        if (key_.matches(cargo.find))
            findMat(play_, piece_);
        else if (key_.matches(cargo.detach))
            leaveMat(piece_);
    }

    void on(const MarkMoved& mark) {
        if (is(mark.toggle) || is(mark.set) || is(mark.clear))
            setMoved(piece_, is(mark.toggle) ? state() != "true" : is(mark.set));
    }
    void on(const Trail& trail) {
        flip(trail.key, trail.on, trail.off);
        if (key_.matches(trail.clear))
            piece_.state.stored.erase(trailKey);
    }
    void on(const AreaOfEffect& area) { flip(area.key, area.on.key, area.off.key); }

    void on(const Hotkey& command) {
        if (is(command))
            fireHotkey(play_, command.fired);
    }
    void on(const GlobalKey& command) {
        if (!is(command))
            return;
        Sender sender{scope_};
        if (command.limitsRange) {
            sender.onlyMap = piece_.surface;
            sender.range =
                toInteger(play_.property(piece_, command.rangeProperty).value_or("")).value_or(command.range);
        }
        broadcast(play_, command.broadcast, sender);
    }

    void fire(const Trigger& trigger) const {
        if (!piece_.isOnMap() || !play_.holds(trigger.condition, scope_))
            return;
        const Loop& loop = trigger.loop;
        if (loop.repeats)
            send(loop.before);
        repeat(
            play_, loop, scope_, [&](const std::string& index) { piece_.passing[loop.indexName] = index; },
            [&] {
                for (const Key& key : trigger.sent)
                    if (piece_.isOnMap())
                        send(key);
                return piece_.isOnMap();
            });
        if (loop.repeats && piece_.isOnMap())
            send(loop.after);
    }

    void tell(const Report& report) const {
        const Counter& before = piece_.before ? *piece_.before : piece_;
        const std::string& format = messageOf(report);
        if ((play_.silent && !report.neverSilent) || (piece_.isInvisible() && before.isInvisible()))
            return;
        const auto lookup = [&](const std::string& name) -> std::optional<std::string> {
            static const std::map<std::string, std::string> aliases{{"newPieceName", "PieceName"},
                                                                    {"location", "LocationName"},
                                                                    {"Location", "LocationName"},
                                                                    {"mapName", "CurrentMap"},
                                                                    {"MapName", "CurrentMap"}};
            if (name == "menuCommand")
                return menuTextOf(piece_, key_);
            const bool isOld = name.starts_with("old");
            const std::string bare = name.substr(isOld ? 3 : 0);
            const auto alias = aliases.find(bare);
            return play_.property(isOld ? before : piece_, alias != aliases.end() ? alias->second : bare,
                                  Eyes::Opponent);
        };
        const Scope scope{lookup, &piece_};
        const std::string message = play_.display(format, scope);
        const Part map = piece_.surface != nullptr ? piece_.surface->map.part() : Part();
        if (!message.empty())
            play_.say(
                play_.display(map.text("changeFormat", "$message$"), scope.with({{"message", message}})));
    }
    /// Moves on through the cycling messages, if there are any.
    const std::string& messageOf(const Report& report) const {
        const int count = static_cast<int>(report.cycle.size());
        const int index = toInteger(state()).value_or(-1);
        if (count == 0 || index < 0)
            return report.message;
        const bool forward = key_.isAmong(report.keys);
        const int next = ((index % count) + (forward ? 1 : count - 1)) % count;
        setState(std::to_string(next));
        return report.cycle[static_cast<std::size_t>((next + count - 1) % count)];
    }

    Play& play_;
    Counter& piece_;
    const Key& key_;
    Scope scope_;
    Level level_ = 0;
    bool stopped_ = false;
    std::vector<Level> late_;
};

} // namespace

void sendKey(Play& play, Counter& counter, const Key& key) {
    if (key.empty())
        return;
    const Evaluator::Nesting nesting(play);
    Passage(play, counter, key).run();
}
// NOLINTEND(misc-no-recursion)

} // namespace sandtable::vassal::play
