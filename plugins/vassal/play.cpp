#include "play.hpp"

#include "looks.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

namespace sandtable::vassal::play {
namespace {

/// Among a piece's stored properties: who was last allowed to see it.
constexpr auto concealedKey = "table audience";

bool showsTrail(const Counter& counter) {
    return std::ranges::any_of(counter.chain().levelsOf<trait::Trail>(),
                               [&](Level level) { return counter.stateAt(level) == "true"; });
}

} // namespace

Play::Play(const Box& box, const st_host& host, SeatId seat)
    : World(box, *host.table, seat), raw_(&host), host_(&host) {}

void Play::put(Counter& counter, const Surface& surface, Pixel at) {
    if (const Deck* deck = deckAt(surface, at))
        return put(counter, *deck);
    spend(std::ssize(all()));
    host_.put(counter.id, surface.board, at.x, at.y);
    counter.surface = &surface;
    counter.at = at;
    counter.deck = nullptr;
    counter.faceDown = false;
    counter.run = 0;
    counter.locationName.reset();
    raise(counter);
}

void Play::put(Counter& card, const Deck& deck) {
    spend(std::ssize(all()));
    host_.move(card.id, deck.place);
    card.surface = deck.surface;
    card.at = deck.at;
    card.deck = &deck;
    card.faceDown = isFaceDown(deck);
    card.locationName.reset();
    raise(card);
    addedTo_.insert(&deck);
}

void Play::restack(const Counters& counters) {
    for (Counter* counter : counters) {
        counter->run = 0;
        if (counter->deck != nullptr)
            put(*counter, *counter->deck);
        else if (counter->isOnMap())
            put(*counter, *counter->surface, counter->at);
    }
}

Counter& Play::create(const Kind& kind, const Surface& surface, Pixel at) {
    spend(std::ssize(all()));
    const PieceId id{raw_->create_on(raw_->self, sdk::indexOf(box().typeOf(kind)), ST_NONE,
                                     sdk::indexOf(surface.board), at.x, at.y)};
    if (id == PieceId::None)
        throw Unanswered(); // the host has its own reason
    Counter& counter = adopt(id);
    if (const Deck* deck = deckAt(surface, at))
        put(counter, *deck);
    return counter;
}

void Play::destroy(Counter& counter) {
    if (counter.gone)
        return;
    host_.destroy(counter.id);
    forget(counter);
}

void Play::turnOver(const Deck& deck, bool faceDown) {
    if (faceDown == isFaceDown(deck))
        return;
    host_.setProperty(sdk::refOf(deck.place), box().properties().faceDown, sdk::valueOf(faceDown ? 1 : 0));
    for (Counter* card : cardsOf(deck))
        card->faceDown = faceDown;
    addedTo_.insert(&deck);
}

void Play::shuffle(const Deck& deck) {
    host_.shuffle(deck.place);
    --lastRun_; // the table's own runs are positive
    for (Counter* card : cardsOf(deck))
        card->run = lastRun_;
    addedTo_.erase(&deck);
}

Counter& Play::pick(const Counters& among) {
    sdk::List ids;
    for (const Counter* one : among)
        ids.add(one->id);
    return *counter(PieceId{raw_->pick(raw_->self, ids.raw())});
}

Counter& Play::nextOf(const Deck& deck, const Counters& among) {
    const Counters cards = cardsOf(deck);
    Counter* card = nullptr;
    if (deck.alwaysShuffles) {
        card = &pick(among);
    } else if (among.size() == cards.size() && !addedTo_.contains(&deck)) {
        card = counter(host_.draw(deck.place)); // the rest may stay in no order
        raise(*card);
    } else {
        settle(deck);
        const Counters ordered = cardsOf(deck);
        card = *std::find_first_of(ordered.rbegin(), ordered.rend(), among.begin(), among.end());
    }
    card->run = 0;
    return *card;
}

void Play::settle(const Deck& deck) {
    Counters cards = cardsOf(deck);
    if (finishing_ || std::ranges::count(cards, 0, &Counter::run) == std::ssize(cards))
        return;
    for (auto place = cards.begin(); place != cards.end(); ++place) {
        if ((*place)->run == 0)
            continue;
        Counters run;
        std::copy_if(place, cards.end(), std::back_inserter(run),
                     [&](const Counter* one) { return one->run == (*place)->run; });
        std::iter_swap(place, std::ranges::find(cards, &pick(run)));
    }
    restack(cards);
}

/// A deck whose cards nobody can see stays in no order for as long as it can.
void Play::tidy(const Deck& deck) {
    const Counters cards = cardsOf(deck);
    for (Counter* card : cards)
        card->unmask(); // the deck decides what is seen of it
    const bool isBlind =
        std::ranges::all_of(cards, [](const Counter* card) { return card->faceDown && card->isSecret(); });
    if (cards.empty() || (isBlind && !addedTo_.contains(&deck)))
        return;
    const int run = cards.front()->run;
    const auto isUnordered = [this](const Counter* card) {
        return card->run != 0 && table().piece(card->id).run == 0;
    };
    if (isBlind && (deck.alwaysShuffles ||
                    (run != 0 && std::ranges::count(cards, run, &Counter::run) == std::ssize(cards))))
        shuffle(deck);
    else if (!isBlind || std::ranges::any_of(cards, isUnordered))
        settle(deck);
}

void Play::set(PropertyId property, const std::string& value) {
    if (property != PropertyId::None && textSetting(sdk::theGame, property) != value)
        host_.setProperty(sdk::theGame, property, sdk::valueOf(value.c_str()));
}

void Play::setTurn(const Part& tracker, const Turn& turn) {
    set(box().module().find<PropertyId>(tracker.text(behaviour::propertyId)), turn.state());
    for (const Part& level : tracker.descendants())
        if (const Global* global = box().global(box().root(), level.text("property")))
            set(global->id, turn.valueOf(level.text("property")));
}

void Play::setStepsPlayed(int steps) {
    host_.setProperty(sdk::theGame, box().properties().step, sdk::valueOf(steps));
}

void Play::say(std::string_view message, st_audience audience) {
    constexpr std::string_view colourMarks = "|!?~`";
    constexpr int costOfALine = 1000;
    message = trim(message);
    // A question mark that stands alone is the name of a masked piece.
    if (message.size() > 1 && colourMarks.find(message.front()) != std::string_view::npos &&
        !message.starts_with("? "))
        message.remove_prefix(1);
    for (const std::string_view line : cut(message, "<br>"))
        if (std::string text = plainText(line); !text.empty()) {
            spend(costOfALine + std::ssize(text));
            lines_.push_back({std::move(text), audience});
        }
}

void Play::report(std::string_view message) {
    if (!silent)
        say(message);
}

void Play::alert(const std::string& text) {
    if (!finishing_)
        lines_.push_back({plainText(text), sdk::audienceOf(seat())});
}

std::string Play::ask(const std::string& prompt, const std::string& initial, const Texts& choices) {
    if (unattended)
        return choices.empty() || std::ranges::count(choices, initial) > 0 ? initial : choices.front();
    std::vector<const char*> raw;
    for (const std::string& choice : choices)
        raw.push_back(choice.c_str());
    const std::string words = plainText(prompt);
    const st_enquiry enquiry{sizeof(st_enquiry), words.c_str(), initial.c_str(), raw.data(),
                             static_cast<int32_t>(raw.size())};
    const char* reply = raw_->enquire(raw_->self, &enquiry);
    if (reply == nullptr)
        throw Unanswered();
    return reply;
}

int Play::roll(const std::string& label, int least, int most) {
    constexpr std::int64_t mostSides = 1'000'000;
    constexpr int costOfARoll = 1000;
    if (finishing_ || least >= most)
        return least;
    spend(costOfARoll);
    return least - 1 +
           host_.die(label.c_str(), seat(),
                     static_cast<int>(std::min(std::int64_t{most} - least + 1, mostSides)));
}

/// Only when its traits call for a change, so that what players show or hide by hand stays so.
void Play::conceal(Counter& counter) {
    st_audience seeing = ST_EVERYONE;
    // A card with no mask has no back, and shows while it is on top.
    if (counter.faceDown && !counter.isSecret() && cardsOf(*counter.deck).back() != &counter) {
        seeing = 0;
    } else if (counter.isSecret()) {
        seeing = 0;
        for (const SeatId one : box().module().all<SeatId>())
            seeing |= counter.isSeenBy(box().sideOf(one)) ? sdk::audienceOf(one) : 0;
    }
    const std::string mark = seeing == ST_EVERYONE ? "" : std::to_string(seeing);
    if (counter.stored(concealedKey) == mark)
        return;
    counter.state.stored[concealedKey] = mark;
    if (mark.empty())
        counter.state.stored.erase(concealedKey);
    if (table().piece(counter.id).seen_by != seeing)
        host_.conceal(counter.id, seeing);
}

void Play::setText(st_ref holder, PropertyId key, const std::string& text, st_audience seenBy) {
    if (textSetting(holder, key).value_or("") == text)
        return;
    if (text.empty())
        host_.unsetProperty(holder, key);
    else
        host_.setProperty(holder, key, sdk::valueOf(text.c_str()), seenBy);
}

void Play::store(const Counter& counter) {
    const st_ref piece = sdk::refOf(counter.id);
    setText(piece, box().properties().state, counter.state.encode(), 0);
    if (counter.chain().find<trait::Trail>() != nullptr)
        setText(piece, box().properties().trail, showsTrail(counter) ? counter.stored(trailKey) : "",
                ST_EVERYONE);
}

void Play::finish() {
    renewAllowance();
    for (const Deck* deck : game().decks)
        tidy(*deck);
    for (const std::string& complaint : complaints())
        lines_.push_back({"The module has an error in " + complaint, sdk::audienceOf(seat())});

    // Every seat is sent the same looks, so they may depend on neither the actor nor chance.
    finishing_ = true;
    side.clear();
    passing.clear();
    for (Counter* counter : all()) {
        counter->selected = false;
        counter->passing.clear();
        conceal(*counter);
        store(*counter);
    }
    // Each has a share, so that one endless look does not cost the rest theirs.
    std::int64_t steps = mostSteps;
    for (const Counter* counter : all()) {
        const std::int64_t share = std::min(steps, mostSteps / 20);
        renewAllowance(share);
        const Looks looks = looksOf(*this, *counter);
        steps -= share - stepsLeft();
        const st_look raw{sizeof(st_look), looks.face ? looks.face->c_str() : nullptr,
                          looks.back ? looks.back->c_str() : nullptr};
        raw_->set_look(raw_->self, sdk::indexOf(counter->id), &raw);
    }
    for (const auto& [text, audience] : lines_)
        host_.log(sdk::Message("{}", text.c_str()).onlyFor(audience));
}

} // namespace sandtable::vassal::play
