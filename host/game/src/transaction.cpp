#include "game/transaction.hpp"

#include "game/refused.hpp"

#include "table/change_json.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// Who can see the piece or the property that a change is about. Everyone, if it is about neither.
Audience audienceAffected(const Change& change, const Table& table) {
    if (const auto* set = std::get_if<change::SetProperty>(&change)) {
        const st_property* setting = table.setting(set->holder, set->key);
        return setting != nullptr ? setting->seen_by : ST_EVERYONE;
    }
    return std::visit(
        [&](const auto& one) {
            if constexpr (requires { one.piece; })
                if (table.exists(one.piece))
                    return table.audienceOf(one.piece);
            return Audience{ST_EVERYONE};
        },
        change);
}

} // namespace

Enquiry::Enquiry(const st_enquiry& enquiry)
    : Error("{}", enquiry.prompt != nullptr ? enquiry.prompt : ""),
      terms_(std::make_shared<const Terms>(
          Terms{enquiry.initial != nullptr ? enquiry.initial : "",
                {enquiry.choices, enquiry.choices + std::max(0, enquiry.choice_count)}})) {}

struct Transaction::Callbacks {
    /// After a fault the plugin runs on with harmless answers, and the first fault is what is reported.
    template <class Body>
    static void guarded(void* self, const Body& body) noexcept {
        auto& transaction = *static_cast<Transaction*>(self);
        transaction.fault_.guard([&] { body(transaction); });
    }
    static void change(void* self, const Change& change) noexcept {
        guarded(self, [&](Transaction& transaction) { transaction.apply(change); });
    }

    static int32_t ask(void* self, const st_question* question) noexcept {
        int answer = question != nullptr ? question->least : 0;
        guarded(self, [&](Transaction& transaction) { answer = transaction.answer(required(question)); });
        return answer;
    }
    static st_index draw(void* self, st_index place, int32_t end) noexcept {
        PieceId drawn = PieceId::None;
        guarded(self, [&](Transaction& transaction) { drawn = transaction.draw(PlaceId{place}, end); });
        return sdk::indexOf(drawn);
    }
    static void log(void* self, const st_message* message) noexcept {
        guarded(self, [&](Transaction& transaction) {
            if (transaction.record_ != nullptr) {
                transaction.checkRoom();
                transaction.record_->events.push_back(eventFrom(required(message), transaction.table()));
            }
        });
    }
    static st_index createAt(void* self, st_index type, st_index owner, const Spot& spot) noexcept {
        PieceId created = PieceId::None;
        guarded(self, [&](Transaction& transaction) {
            transaction.apply(
                change::Create{TypeId{type}, transaction.table().nextSerial(), SeatId{owner}, spot});
            created = transaction.table().topAt(spot);
        });
        return sdk::indexOf(created);
    }
    static st_index create(void* self, st_index type, st_index owner, st_index place) noexcept {
        return createAt(self, type, owner, {PlaceId{place}});
    }
    static st_index createOn(void* self, st_index type, st_index owner, st_index board, int32_t x,
                             int32_t y) noexcept {
        return createAt(self, type, owner, {PlaceId::None, BoardId{board}, {x, y}});
    }
    static st_index pick(void* self, st_list pieces) noexcept {
        const std::span members = spanOf(pieces.members, pieces.count);
        st_index picked = members.empty() ? ST_NONE : members.front();
        guarded(self, [&](Transaction& transaction) {
            std::vector<PieceId> among;
            for (const st_index piece : members)
                among.push_back(PieceId{piece});
            if (!among.empty())
                picked = sdk::indexOf(transaction.pick(among));
        });
        return picked;
    }
    static void setLook(void* self, st_index piece, const st_look* look) noexcept {
        guarded(self, [&](Transaction& transaction) {
            const Module::Marks& marks = transaction.table().module().marks;
            transaction.setLook(PieceId{piece}, marks.look, required(look).face);
            transaction.setLook(PieceId{piece}, marks.backLook, look->back);
        });
    }
    static const char* enquire(void* self, const st_enquiry* enquiry) noexcept {
        const char* reply = nullptr;
        guarded(self,
                [&](Transaction& transaction) { reply = transaction.replyTo(required(enquiry)).c_str(); });
        return reply;
    }
    static void refuse(void* self, const st_message* why) noexcept {
        guarded(self, [&](const Transaction& transaction) {
            const Event reason = eventFrom(required(why), transaction.table());
            if (!reason.rule.empty())
                throw Refused(textOf(reason, {}), reason.rule);
            throw Error("{}", textOf(reason, {}));
        });
    }
    static void setProperty(void* self, st_ref holder, st_index key, const st_value* value,
                            st_audience seenBy) noexcept {
        guarded(self, [&](Transaction& transaction) {
            change::SetProperty set{holder, PropertyId{key}, {}, seenBy};
            if (required(value).ref.kind == ST_NUMBER)
                set.value = value->ref.index;
            else if (value->ref.kind == ST_TEXT && value->text != nullptr)
                set.value = value->text;
            transaction.apply(set);
        });
    }
    static void finish(void* self, st_index winner, const st_message* why) noexcept {
        guarded(self, [&](Transaction& transaction) {
            Event event = eventFrom(required(why), transaction.table());
            event.style = Event::Style::Heading;
            transaction.apply(change::Finish{SeatId{winner}, textOf(event, {})});
            if (transaction.record_ != nullptr)
                transaction.record_->events.push_back(std::move(event));
        });
    }

    static void exchangePlayers(void* self, st_index seat, st_index other) noexcept {
        change(self, change::ExchangePlayers{SeatId{seat}, SeatId{other}});
        disclose(self, ST_EVERYONE); // each now sees what the other saw
    }
    static void reach(void* self, st_index milestone) noexcept {
        const std::span tallies = static_cast<Transaction*>(self)->tallies_;
        if (const auto slot = static_cast<std::size_t>(milestone); slot < tallies.size())
            ++tallies[slot];
    }

    static void disclose(void* self, st_audience told) noexcept {
        if (Record* record = static_cast<Transaction*>(self)->record_)
            record->shownSecrets |= told;
    }

    static st_host table(Transaction& transaction) {
        return {
            .size = sizeof(st_host),
            .self = &transaction,
            .table = &transaction.raw_,
            .logging = transaction.record_ != nullptr ? 1 : 0,
            .ask = ask,
            .draw = draw,
            .log = log,
            .move =
                [](void* self, st_index piece, st_index place, int32_t end) {
                    change(self, change::Move{PieceId{piece}, PlaceId{place}, end == ST_BOTTOM});
                },
            .put = [](void* self, st_index piece, st_index board, int32_t x,
                      int32_t y) { change(self, change::Put{PieceId{piece}, BoardId{board}, {x, y}}); },
            .create = create,
            .destroy = [](void* self, st_index piece) { change(self, change::Destroy{PieceId{piece}}); },
            .set_face = [](void* self, st_index piece,
                           int32_t face) { change(self, change::Turn{PieceId{piece}, face}); },
            .set_rotation = [](void* self, st_index piece,
                               int32_t degrees) { change(self, change::Rotate{PieceId{piece}, degrees}); },
            .set_owner = [](void* self, st_index piece,
                            st_index seat) { change(self, change::Own{PieceId{piece}, SeatId{seat}}); },
            .conceal = [](void* self, st_index piece,
                          st_audience seenBy) { change(self, change::Conceal{PieceId{piece}, seenBy}); },
            .shuffle = [](void* self, st_index place) { change(self, change::Shuffle{PlaceId{place}}); },
            .set_track = [](void* self, st_index track,
                            int32_t value) { change(self, change::SetTrack{TrackId{track}, value}); },
            .set_property = setProperty,
            .finish = finish,
            .exchange_players = exchangePlayers,
            .reach = transaction.tallies_.empty() ? nullptr : reach,
            .disclose = disclose,
            .create_on = createOn,
            .pick = pick,
            .set_look = setLook,
            .enquire = enquire,
            .refuse = refuse,
        };
    }
};

Transaction::Transaction(Table& table, Chance& chance, Record* record, std::span<std::int64_t> tallies)
    : table_(&table),
      chance_(&chance),
      record_(record),
      tallies_(tallies),
      raw_(table.raw()),
      host_(Callbacks::table(*this)) {}

void Transaction::apply(const Change& change) {
    if (record_ == nullptr) {
        table_->apply(change);
    } else {
        checkRoom();
        const Audience before = audienceAffected(change, *table_);
        // A piece can be named only while it exists; any other change is put in words once it is known to be
        // sound.
        const bool destroys = std::holds_alternative<change::Destroy>(change);
        if (!destroys)
            table_->apply(change);
        record_->changes.push_back(dumpJson(changeToJson(change, *table_)));
        record_->shownSecrets |= audienceAffected(change, *table_) & ~before;
        if (destroys)
            table_->apply(change);
    }
    raw_ = table_->raw();
}

void Transaction::checkRoom() const {
    if (record_->changes.size() + record_->events.size() >= limits::changesInAnEntry)
        throw Error("That would make more than {} changes at once.", limits::changesInAnEntry);
}

PieceId Transaction::pick(const std::vector<PieceId>& pieces) {
    return pieces.size() == 1 ? pieces.front() : drawFrom(pieces);
}

PieceId Transaction::drawFrom(const std::vector<PieceId>& pieces) {
    if (record_ != nullptr && record_->pause)
        return pieces.front();
    const PieceId picked = chance_->pick(pieces, *table_);
    if (record_ != nullptr) {
        record_->usedChance = true;
        record_->answers.push_back({.kind = Answer::Kind::Draw,
                                    .most = static_cast<int>(pieces.size()),
                                    .audience = 0,
                                    .piece = table_->idOf(picked)});
    }
    return picked;
}

void Transaction::insistOn(SeatId seat, st_index verb, st_index target) {
    insisted_ = {sizeof(st_action), verb, target, nullptr, 0};
    host_.insisted = &insisted_;
    host_.insisting = sdk::indexOf(seat);
}

int Transaction::answer(const st_question& question) {
    if (question.label == nullptr || question.least > question.most || question.kind < 0 ||
        question.kind > ST_ASK_RESULT ||
        (question.seat != ST_NONE && !table_->module().seats.has(SeatId{question.seat})))
        throw Error("The rules plugin asked a question that has no answer.");
    if (record_ == nullptr)
        return question.kind == ST_ASK_DIE ? chance_->die(question)
                                           : std::clamp(question.proposed, question.least, question.most);
    if (record_->pause)
        return pretend(question);

    const Answer& answer = record_->answers.emplace_back(chance_->answer(question));
    record_->usedChance |= answer.rolled();
    if (!answer.value)
        pauseAtLastAnswer();
    return answer.value.value_or(question.least);
}

void Transaction::pauseAtLastAnswer() {
    record_->pause = {record_->events.size(), record_->shownSecrets};
    rollIsOpen_ = true;
    auto answer = record_->answers.rbegin();
    answer->waiting = true;
    for (++answer; answer != record_->answers.rend() && answer->kind == Answer::Kind::Column; ++answer)
        answer->waiting = true;
}

int Transaction::pretend(const st_question& question) {
    rollIsOpen_ = rollIsOpen_ && question.kind == ST_ASK_MODIFIER;
    Answer answer = answerFor(question);
    answer.waiting = true;
    if (rollIsOpen_)
        record_->answers.push_back(answer);
    // Dice that always agreed would never break a tie.
    return answer.value.value_or(
        question.least + static_cast<int>(makeBelieve_.below(question.least < question.most ? 2 : 1)));
}

const std::string& Transaction::replyTo(const st_enquiry& enquiry) {
    if (repliesTaken_ == replies_.size())
        throw Enquiry(enquiry);
    const std::string& reply = replies_[repliesTaken_++];
    if (const Enquiry again(enquiry);
        !again.terms().choices.empty() && std::ranges::count(again.terms().choices, reply) == 0)
        throw Enquiry(enquiry);
    return reply;
}

void Transaction::setLook(PieceId piece, PropertyId key, const char* look) {
    const auto wanted = look != nullptr ? std::optional<std::string_view>(look) : std::nullopt;
    if (table_->textOf(sdk::refOf(piece), key) != wanted)
        apply(change::SetProperty{sdk::refOf(piece), key, wanted ? PropertyValue(look) : PropertyValue()});
}

PieceId Transaction::draw(PlaceId place, int end) {
    const sdk::Stack stack = table_->stack(place);
    if (stack.empty())
        return PieceId::None;
    if (end == ST_ANYWHERE) {
        std::vector<PieceId> all;
        for (const PieceId piece : stack)
            all.push_back(piece);
        return drawFrom(all);
    }
    const PieceId atEnd = end == ST_BOTTOM ? stack.bottom() : stack.top();
    if (table_->piece(atEnd).run == 0)
        return atEnd;
    const PieceId picked = drawFrom(table_->runOf(atEnd));
    apply(change::Fix{picked, end == ST_BOTTOM});
    return picked;
}

} // namespace sandtable
