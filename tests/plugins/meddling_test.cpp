#include "game/script.hpp"
#include "game/verify.hpp"
#include "meddler.hpp"
#include "sandtable/module.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"
#include "table/snapshot.hpp"

// Whole games through a Session, with every kind of override on the way. MEDDLED_GAMES and FIRST_SEED make it
// a soak.
namespace sandtable::test {
namespace {

constexpr int mostSteps = 50'000;
constexpr std::size_t longestMeddling = 1200;
constexpr int timesAtEachPoint = 3;
constexpr auto reopening = "reopen";

int fromEnvironment(const char* name, int otherwise) {
    const char* text = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return sdk::parseInteger(text != nullptr ? text : "").value_or(otherwise);
}

/// The procedure that is waiting, and its step.
std::string waitingPoint(const Session& game) {
    std::string_view state = game.journal().at(game.journal().head()).state;
    state.remove_suffix(state.empty() ? 0 : 1);
    const std::vector<std::string> words = splitWords(state.substr(state.rfind('\n') + 1));
    std::string point = words.empty() ? "between cards" : words.front();
    for (const std::string& word : words)
        if (word.starts_with("step=") || word.starts_with("naming=") || word.starts_with("cause=") ||
            word.starts_with("kind="))
            point += ' ' + word;
    return game.pausedAction() != nullptr ? "waiting for a die" : point;
}

class MeddledGames {
public:
    explicit MeddledGames(std::string module)
        : module_(std::move(module)), box_(rulesOf(module_)->module()) {}

    void play(int seed) {
        Random random(static_cast<std::uint64_t>(seed), 99);
        const TemporaryFolder folder;
        Session game = Session::create(library_, termsFor(seed, random, folder / "game.sandtable"));
        playOut(game, random, fmt::format("Seed {}", seed), [&](Meddler& meddler) {
            for (std::size_t steps = random.below(longestMeddling); steps > 0 && !game.table().result();
                 --steps)
                meddleOrPlay(game, meddler, random);
        });
    }

    /// One game for each kind of meddling, from the decision at which the script ends.
    void playFrom(const std::filesystem::path& script) {
        Random random(1, 99);
        for (const std::string& kind : kinds_) {
            const TemporaryFolder folder;
            runScript(library_, script, folder / "game.sandtable");
            // The script's own session rolls no dice but those that it gives.
            Session game = Session::open(library_, folder / "game.sandtable");
            playOut(game, random, fmt::format("{} after {}", kind, script.string()), [&](Meddler& meddler) {
                ++byPoint[waitingPoint(game)][kind];
                meddle(game, meddler, kind);
            });
        }
    }

    std::int64_t entries = 0;
    std::map<std::string, std::int64_t> byKind;
    /// Every point at which a game was seen to wait, and how often each kind of meddling was tried there.
    std::map<std::string, std::map<std::string, int>> byPoint;

private:
    NewGame termsFor(int seed, Random& random, const std::filesystem::path& file) const {
        // Mostly the first scenario, which is the shortest.
        const auto scenario =
            random.below(3) == 0 ? random.below(static_cast<std::size_t>(box_->scenarios.size())) : 0;
        NewGame terms{
            .module = module_, .scenario = box_->scenarios.ids()[scenario], .seed = seed, .file = file};
        for (const Option& option : box_->options)
            if (random.below(4) == 0)
                terms.options.push_back(option.id);
        return terms;
    }

    void playOut(Session& game, Random& random, const std::string& name, const auto& meddling) {
        Meddler meddler(game, random);
        try {
            meddling(meddler);
            finishUnderTheRules(game, meddler);
            reopen(game);
            for (const Verification::Item& item : verify(game).differences)
                throw Error("verify found a difference at entry {}: {}", item.entry, item.text);
            entries += game.journal().head();
        } catch (const std::exception& error) {
            ADD_FAILURE() << name << ", entry " << game.journal().head() << ": " << error.what() << '\n'
                          << game.journal().at(game.journal().head()).state;
        }
    }

    /// Each kind in turn where few games have waited, and any kind now and then elsewhere.
    std::string kindFor(std::map<std::string, int>& tried, Random& random) {
        for (const std::string& kind : kinds_)
            if (tried[kind] < timesAtEachPoint && random.below(3) == 0)
                return kind;
        if (random.below(400) == 0)
            return reopening;
        return random.below(8) == 0 ? Meddler::kinds()[random.below(Meddler::kinds().size())] : "";
    }

    void meddleOrPlay(Session& game, Meddler& meddler, Random& random) {
        std::map<std::string, int>& tried = byPoint[waitingPoint(game)];
        std::string kind = kindFor(tried, random);
        if (kind.empty() && meddler.playOn(false))
            return;
        if (kind.empty())
            kind = std::array{"move", "move", "call", "call", "mode"}.at(random.below(5));
        ++tried[kind];
        meddle(game, meddler, kind);
    }

    void meddle(Session& game, Meddler& meddler, const std::string& kind) {
        if (kind == reopening)
            reopen(game);
        if (kind != reopening && !meddler.meddle(kind))
            return;
        ++byKind[kind];
        // A view runs the plugin's prompt, offers and audit on whatever the meddling has left.
        const Json view = game.view({0, true});
        if (!textField(view, "notice").empty() || textField(view, "prompt").empty())
            throw Error("after \"{}\" the view has the notice {} and the prompt {}", kind,
                        dumpJson(view["notice"]), dumpJson(view["prompt"]));
    }

    void finishUnderTheRules(Session& game, Meddler& meddler) {
        if (game.mode() != Mode::Enforced)
            game.submit(SeatId{0}, {{"op", "mode"}, {"mode", "enforced"}});
        for (int steps = 0; !game.table().result(); ++steps) {
            byPoint[waitingPoint(game)];
            if (steps == mostSteps || !meddler.playOn(true))
                throw Error("the game does not end");
        }
    }

    void reopen(Session& game) const {
        Session reopened = Session::open(library_, game.journal().file());
        if (reopened.view({0, true}) != game.view({0, true}) ||
            Snapshot::take(reopened.table()) != Snapshot::take(game.table()))
            throw Error("the game is another when it is reopened");
        game = std::move(reopened);
    }

    Library library_ = builtLibrary();
    std::string module_;
    std::shared_ptr<const Module> box_;
    std::vector<std::string> kinds_ = [] {
        std::vector<std::string> kinds = Meddler::kinds();
        kinds.emplace_back(reopening);
        return kinds;
    }();
};

void playMeddled(MeddledGames& series, int games) {
    const int firstSeed = fromEnvironment("FIRST_SEED", 1);
    for (int seed = firstSeed; seed < firstSeed + games; ++seed)
        series.play(seed);
    fmt::print("{} games, {} entries. Meddling: {}\n", games, series.entries, dumpJson(series.byKind));
}

/// Random play comes to these decisions once in some thousands of games.
void playRareDecisions(MeddledGames& series) {
    for (const auto& script : std::filesystem::directory_iterator(RARE_DECISIONS_FOLDER))
        series.playFrom(script.path());
}

TEST(MeddledGames, FromRareDecisionsFinishUnderTheRulesAndVerify) {
    MeddledGames series("wilderness-war");
    playRareDecisions(series);
    for (const char* point : {"raids", "repairs"})
        EXPECT_EQ(series.byPoint[point].size(), Meddler::kinds().size() + 1) << point;
}

TEST(MeddledGames, OfWildernessWarFinishUnderTheRulesAndVerify) {
    constexpr int enoughForEveryPoint = 2000;
    const int games = fromEnvironment("MEDDLED_GAMES", SAMPLE_GAMES);
    MeddledGames series("wilderness-war");
    playMeddled(series, games);
    EXPECT_EQ(series.byKind.size(), Meddler::kinds().size() + 1);
    if (games < enoughForEveryPoint)
        return;
    playRareDecisions(series);
    for (auto& [point, tried] : series.byPoint) {
        std::erase_if(tried, [](const auto& kind) { return kind.second == 0; });
        fmt::print("{:>3} kinds at {}\n", tried.size(), point);
        EXPECT_EQ(tried.size(), Meddler::kinds().size() + 1) << point;
    }
}

TEST(MeddledGames, OfMillFordFinishUnderTheRulesAndVerify) {
    MeddledGames series("mill-ford");
    playMeddled(series, SAMPLE_GAMES);
    EXPECT_GT(series.byKind["anyway"], 0);
}

} // namespace
} // namespace sandtable::test
