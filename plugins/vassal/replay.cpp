#include "commands.hpp"
#include "vassal/format/behaviour.hpp"

// What the module's data records of a game: how it starts, and the steps of its log.
namespace sandtable::vassal::play {
namespace {

void put(Play& play, const Part& record) {
    const Box& box = play.box();
    const Kind* kind = box.kindNamed(record.text(behaviour::typeId));
    const Surface* surface = box.surfaceOf(box.module().find<BoardId>(record.text(behaviour::boardId)));
    if (kind == nullptr || surface == nullptr)
        return;
    PieceState state = PieceState::decode(record.text("state"));
    const Pixel at = toPixel(record.integer("x"), record.integer("y"));
    Counter* counter = play.withUid(state.stored[PieceState::uid]);
    if (counter != nullptr && counter->kind != kind)
        play.destroy(*std::exchange(counter, nullptr));
    if (counter == nullptr)
        counter = &play.create(*kind, *surface, at);
    for (const auto& [name, value] : counter->state.stored)
        if (name.starts_with("table "))
            state.stored[name] = value;
    counter->state = std::move(state);
    counter->run = 0;
    if (const Deck* deck = box.deckOf(box.module().find<PlaceId>(record.text(behaviour::placeId))))
        play.put(*counter, *deck);
    else
        play.put(*counter, *surface, at);
}

void set(Play& play, const Part& record) {
    const std::string id = record.text(behaviour::propertyId);
    for (const Part& tracker : play.box().trackers())
        if (tracker.text(behaviour::propertyId) == id)
            return play.setTurn(tracker, Turn(tracker, record.text("value")));
    play.set(play.box().module().find<PropertyId>(id), record.text("value"));
}

void carryOut(Play& play, const Part& records) {
    const Box& box = play.box();
    for (const Part& record : records.children()) {
        play.renewAllowance();
        if (record.is({"put"}))
            put(play, record);
        else if (record.is({"set"}))
            set(play, record);
        else if (record.is({"notes"}))
            play.set(box.properties().notes, record.text("text"));
        else if (record.is({"say"}))
            play.say(record.text("text"));
        else if (const Deck* deck = box.deckOf(box.module().find<PlaceId>(record.text(behaviour::placeId))))
            play.turnOver(*deck, record.flag("faceDown"));
        else if (Counter* counter = record.is({"remove"}) ? play.withUid(record.text("uid")) : nullptr)
            play.destroy(*counter);
    }
}

void startUp(Play& play, const Part& command) {
    if (command.text("hotkeyOrKeyCommand") == "sendHotkey")
        fireHotkey(play, command.key("globalHotkey"));
    else
        broadcast(play, command, {play.sharedScope()});
}

} // namespace

void startGame(Play& play) {
    carryOut(play, play.game().data);
    for (Counter* counter : Counters(play.all()))
        if (const auto& levels = counter->chain().levelsOf<trait::Cargo>();
            !levels.empty() && counter->stateAt(levels.front()).empty())
            findMat(play, *counter);

    const std::vector<Part> commands = play.box().root().descendants("StartupGlobalKeyCommand");
    play.unattended = true;
    for (const Part& record : play.game().data.children("start-up")) {
        const auto number = static_cast<std::size_t>(record.integer("number"));
        try {
            play.renewAllowance();
            if (number < commands.size())
                startUp(play, commands[number]);
        } catch (const std::runtime_error& error) {
            // The game must still open.
            play.renewAllowance();
            play.silent = false;
            play.say("The start-up command \"" + commands[number].text("name") +
                     "\" was stopped: " + error.what());
        }
    }
}

int stepsPlayed(const Box& box, const sdk::Table& table) {
    const std::span<const st_property> played = table.settings(box.properties().step);
    return played.empty() ? 0 : played.front().value;
}

void playNextStep(Play& play) {
    const int played = stepsPlayed(play.box(), play.table());
    carryOut(play, play.game().steps.at(static_cast<std::size_t>(played)));
    play.setStepsPlayed(played + 1);
}

} // namespace sandtable::vassal::play
