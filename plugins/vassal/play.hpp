#pragma once

#include "sandtable/host.hpp"
#include "world.hpp"

#include <utility>

namespace sandtable::vassal::play {

/// The acting player may not do this. Nothing is changed.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};
/// The host is asking the player something, and will run the command again.
struct Unanswered : std::exception {};

/// One command in progress. Positions reach the table at once; states, secrecy and looks at the end.
class Play final : public World {
public:
    Play(const Box& box, const st_host& host, SeatId seat);

    /// On top of whatever is there, which may be a deck.
    void put(Counter& counter, const Surface& surface, Pixel at);
    void put(Counter& card, const Deck& deck);
    /// Lays them again where they are, in this order.
    void restack(const Counters& counters);
    Counter& create(const Kind& kind, const Surface& surface, Pixel at);
    void destroy(Counter& counter);

    void turnOver(const Deck& deck, bool faceDown);
    void shuffle(const Deck& deck);
    /// The topmost of some of its cards, or any of them if it always shuffles. It is not moved.
    Counter& nextOf(const Deck& deck, const Counters& among);
    void settle(const Deck& deck) override;

    void set(PropertyId property, const std::string& value);
    /// A global property that has the name of one of its levels follows it.
    void setTurn(const Part& tracker, const Turn& turn);
    void setStepsPlayed(int steps);

    /// Writes a module's message, which may be HTML, to the log. An empty one writes nothing.
    void say(std::string_view message, st_audience audience = ST_EVERYONE);
    /// The same, unless reports are being held back.
    void report(std::string_view message);
    /// Throws Unanswered.
    std::string ask(const std::string& prompt, const std::string& initial, const Texts& choices = {});
    int roll(const std::string& label, int least, int most) override;

    /// Hands everything to the table.
    void finish();

    bool silent = false;
    bool unattended = false; ///< nobody can be asked, so the reply is what is proposed

private:
    struct Line {
        std::string text;
        st_audience audience;
    };

    void alert(const std::string& text) override;
    Counter& pick(const Counters& among);
    void tidy(const Deck& deck);
    void conceal(Counter& counter);
    void store(const Counter& counter);
    void setText(st_ref holder, PropertyId key, const std::string& text, st_audience seenBy);

    const st_host* raw_;
    sdk::Host host_;
    std::vector<Line> lines_;
    std::set<const Deck*> addedTo_;
    int lastRun_ = 0;
    bool finishing_ = false;
};

/// Among a piece's stored properties: where it has been since it was last marked as not moved.
constexpr auto trailKey = "table trail";

} // namespace sandtable::vassal::play
