#include "commands.hpp"
#include "entry.hpp"
#include "vassal/format/markup.hpp"

#include <fmt/core.h>

namespace sandtable::vassal::play {
namespace {

Scope scopeOf(Play& play, const Deck& deck) {
    return play.sharedScope(deck.surface).with({{"deckName", deck.name}});
}

/// To the player's hand, or if he has none, beside the deck.
void take(Play& play, const Deck& deck, Counter& card) {
    const auto hand = std::ranges::find_if(play.game().surfaces, [&](const Surface* one) {
        return one->inRows && one->users != ST_EVERYONE && play.admits(one->users);
    });
    const Pixel size = deck.size;
    if (hand == play.game().surfaces.end())
        return drawCard(play, card, *deck.surface, deck.at + Pixel{size.x / 2, size.y / 2} + Pixel{10, 10});
    const auto held = std::ranges::find_if(
        play.all(), [&](const Counter* one) { return one->surface == *hand && World::canStack(*one); });
    drawCard(play, card, **hand,
             held != play.all().end() ? (*held)->at : Pixel{(size.x / 2) + 10, (size.y / 2) + 10});
}

void drawSeveral(Play& play, const Deck& deck) {
    const Limits limits{true, 1, static_cast<int>(play.cardsOf(deck).size())};
    const std::string reply = changedValue(play, {{}, PropertyChange::Way::Ask, "How many cards?"}, limits,
                                           "1", play.sharedScope());
    for (int left = toInteger(reply).value_or(0); left > 0 && !play.cardsOf(deck).empty(); --left)
        take(play, deck, play.nextOf(deck, play.cardsOf(deck)));
}

void drawChosen(Play& play, const Deck& deck) {
    // Sorted by name at the last, so that the list tells nothing of the order.
    std::map<std::pair<std::string, std::string>, Counter*> cards;
    for (Counter* card : play.cardsOf(deck)) {
        Counter faceUp = *card;
        faceUp.faceDown = false;
        const std::string sort = play.property(faceUp, deck.settings.text("selectSortProperty")).value_or("");
        const std::string name = plainText(
            play.display(deck.settings.text("selectDisplayProperty", "$BasicName$"), play.scopeOf(faceUp)));
        cards.try_emplace({fmt::format("{:>12}", sort), name.empty() ? card->kind->id : name}, card);
    }
    if (cards.empty())
        return;
    Texts names;
    for (const auto& [order, card] : cards)
        names.push_back(order.second);
    const std::string chosen = play.ask("Which card?", "", names);
    take(play, deck, *std::next(cards.begin(), std::ranges::find(names, chosen) - names.begin())->second);
    play.say(fmt::format("{} looked through {}.", play.side, deck.name));
}

void sendAll(Play& play, const Deck& deck, const Deck& target) {
    Counters cards = play.cardsOf(deck);
    std::ranges::reverse(cards);
    for (Counter* card : cards)
        play.put(*card, target);
    if (!cards.empty() && deck.settings.flag("hotkeyOnEmpty"))
        fireHotkey(play, deck.settings.key("emptyHotkey"));
}

void reverse(Play& play, const Deck& deck) {
    play.settle(deck);
    Counters cards = play.cardsOf(deck);
    std::ranges::reverse(cards);
    play.restack(cards);
}

class DeckMenu {
public:
    DeckMenu(const World& world, const Deck& deck) : world_(world), deck_(deck), settings_(deck.settings) {}

    Menu make() {
        const bool isEmpty = world_.cardsOf(deck_).empty();
        if (settings_.text("shuffle") == "Via right-click Menu")
            add("shuffle", settings_.text("shuffleCommand", "Shuffle"), "shuffleFormat",
                [](Play& play, const Deck& deck) { play.shuffle(deck); });
        if (const Deck* target = world_.deckNamed(settings_.text("reshuffleTarget"));
            target != nullptr && settings_.flag("reshufflable", true))
            add("reshuffle", settings_.text("reshuffleCommand"), "reshuffleMessage",
                [target](Play& play, const Deck& deck) { sendAll(play, deck, *target); });
        if (const std::string facing = settings_.text("faceDown", "Always");
            facing != "Always" && facing != "Never")
            addTurning();
        if (settings_.flag("reversible"))
            add("reverse", settings_.text("reverseCommand", "Reverse order"), "reverseFormat", reverse);
        if (settings_.flag("allowMultiple"))
            add("drawMultiple", settings_.text("drawMultipleMessage", "Draw several cards"), "", drawSeveral)
                .disabled = isEmpty;
        if (settings_.flag("allowSelect"))
            add("drawSpecific", settings_.text("drawSpecificMessage", "Draw a chosen card"), "", drawChosen)
                .disabled = isEmpty;
        for (int number = 0; const Part& command : settings_.children("DeckGlobalKeyCommand"))
            add("command " + std::to_string(number++), command.text("name"), "",
                [command](Play& play, const Deck& deck) {
                    broadcast(play, command, {scopeOf(play, deck), deck.surface, &deck});
                });
        return std::move(menu_);
    }

private:
    using Deed = std::function<void(Play&, const Deck&)>;

    Entry& add(const std::string& name, const std::string& label, const char* format, const Deed& deed) {
        const auto run = [deck = &deck_, label, format, deed](Play& play) {
            play.report(play.display(deck->settings.text(format),
                                     scopeOf(play, *deck).with({{"commandName", label}})));
            deed(play, *deck);
        };
        return menu_.emplace_back(Entry{.label = label,
                                        .key = settings_.key((name + "Hotkey").c_str()),
                                        .command = name,
                                        .run = run,
                                        .unlisted = label.empty()});
    }

    void addTurning() {
        const bool isDown = world_.isFaceDown(deck_);
        const auto turn = [&](const char* name, bool down) -> Entry& {
            return add(
                name,
                settings_.text(down ? "faceDownMessage" : "faceUpMessage", down ? "Face down" : "Face up"),
                down || settings_.text("faceUpReportFormat").empty() ? "faceDownFormat"
                                                                     : "faceUpReportFormat",
                [down](Play& play, const Deck& deck) { play.turnOver(deck, down); });
        };
        turn("faceFlip", !isDown);
        turn("faceUp", false).unlisted = true;
        turn("faceDown", true).unlisted = true;
    }

    const World& world_;
    const Deck& deck_;
    const Part& settings_;
    Menu menu_;
};

} // namespace

Menu menuOf(const World& world, const Deck& deck) {
    return DeckMenu(world, deck).make();
}

} // namespace sandtable::vassal::play
