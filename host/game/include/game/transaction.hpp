#pragma once

#include "game/chance.hpp"
#include "game/held_fault.hpp"
#include "table/event.hpp"

#include <span>

namespace sandtable {

/// What one transaction did, as the journal keeps it.
struct Record {
    std::vector<std::string> changes; ///< JSON objects
    Answers answers;
    std::vector<Event> events;
    bool usedChance = false;
    Audience shownSecrets = 0; ///< seats that have learned something that was hidden from them

    /// How things stood when a die had to wait. What came after is make-believe, run only to find the roll's
    /// modifiers, and the transaction must be discarded.
    struct Pause {
        std::size_t events;
        Audience shownSecrets;
    };
    std::optional<Pause> pause{};
};

/// An action needs something that only its player can say. It has changed nothing.
class Enquiry : public Error {
public:
    struct Terms {
        std::string initial;
        std::vector<std::string> choices; ///< empty if any text will do
    };

    explicit Enquiry(const st_enquiry& enquiry);
    const Terms& terms() const { return *terms_; }

private:
    std::shared_ptr<const Terms> terms_;
};

/// Changes a table in place, for a plugin or an edit. To be able to discard it, give it a copy.
class Transaction final : public TableWriter {
public:
    /// With no record, nothing is worded or written down. `tallies`, if given, has one for each of the
    /// plugin's milestones.
    Transaction(Table& table, Chance& chance, Record* record, std::span<std::int64_t> tallies = {});
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() override = default;

    const Table& table() const override { return *table_; }
    void apply(const Change& change) override;
    PieceId pick(const std::vector<PieceId>& pieces) override;

    /// Asks the plugin to stop where the seat could take an action that it would not be asked about.
    void insistOn(SeatId seat, st_index verb, st_index target);

    /// What the player has said to the action's enquiries, in order.
    void supplyReplies(std::vector<std::string> replies) { replies_ = std::move(replies); }

    /// The same, as a plugin calls it.
    const st_host& host() const { return host_; }
    const HeldFault& fault() const { return fault_; }

private:
    struct Callbacks;

    void checkRoom() const;
    int answer(const st_question& question);
    void pauseAtLastAnswer();
    int pretend(const st_question& question);
    const std::string& replyTo(const st_enquiry& enquiry);
    void setLook(PieceId piece, PropertyId key, const char* look);
    PieceId draw(PlaceId place, int end);
    PieceId drawFrom(const std::vector<PieceId>& pieces);

    Table* table_;
    Chance* chance_;
    Record* record_;
    std::span<std::int64_t> tallies_;
    st_table raw_;
    st_host host_;
    st_action insisted_{};
    std::vector<std::string> replies_;
    std::size_t repliesTaken_ = 0;
    HeldFault fault_;
    bool rollIsOpen_ = false; ///< every question since the pause has been a modifier
    Random makeBelieve_{1, 0};
};

} // namespace sandtable
