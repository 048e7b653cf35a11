// The contract. The C++ layer has one seat deciding at a time, so this speaks C.

#include "actions.hpp"
#include "audit.hpp"
#include "sheets.hpp"

#include <memory>

struct st_rules {
    diplomacy::Facts facts;
};
struct st_state {};

namespace diplomacy {
namespace {

using sdk::guarded;

template <class Use>
void inspect(const st_position* at, const st_output* out, const Use& use) noexcept {
    guarded(out, [&] { use(Position(at->rules->facts, sdk::Table(*at->table))); });
}

template <class Use>
void change(const st_rules* rules, const st_host* host, const st_output* out, const Use& use) noexcept {
    guarded(out, [&] { use(Position(rules->facts, sdk::Table(*host->table))); });
}

st_audience seatsBy(st_audience (*find)(const Position&), const st_position* at,
                    const st_output* out) noexcept {
    st_audience seats = 0;
    inspect(at, out, [&](const Position& position) { seats = find(position); });
    return seats;
}

constexpr st_audit auditing{[](const st_position* at, const st_output* out) noexcept {
    inspect(at, out, [&](const Position& position) { audit(position, sdk::Output(*out)); });
}};

constexpr st_on_demand onDemand{
    .verbs =
        [](const st_rules*, int32_t* count) noexcept {
            *count = static_cast<int32_t>(calls.size());
            return calls.data();
        },
    .why_not =
        [](const st_position* at, st_index, const st_action* call, const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) {
                if (const char* reason =
                        whyNotCall(position, static_cast<Call>(call->verb), SeatId{call->target});
                    *reason != '\0')
                    sdk::Output(*out).cite("1.5", reason);
            });
        },
    .begin =
        [](const st_rules* rules, st_state*, const st_host* host, st_index, const st_action* call,
           const st_output* out) noexcept {
            change(rules, host, out, [&](const Position& position) {
                perform(position, *host, static_cast<Call>(call->verb), SeatId{call->target});
            });
        }};

constexpr st_orders ordersExtension{
    .size = sizeof(st_orders),
    .in_play = [](const st_position* at,
                  const st_output* out) noexcept { return seatsBy(seatsInPlay, at, out); },
    .standing =
        [](const st_position* at, st_index seat, const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) {
                if (position.facts.isPower(SeatId{seat}))
                    sdk::Output(*out).say({"{}", standingOf(position, SeatId{seat}).c_str()});
            });
        },
    .list =
        [](const st_position* at, st_index seat, const st_sheet* sheet, const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) {
                if (seat == ST_NONE)
                    listResults(position, *sheet, sdk::Output(*out));
                else
                    listOrders(position, SeatId{seat}, *sheet);
            });
        },
    .compose =
        [](const st_position* at, st_index seat, const char* draft, const st_sheet* sheet,
           const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) {
                listChoices(position, SeatId{seat}, draft, *sheet, sdk::Output(*out));
            });
        },
    .read =
        [](const st_position* at, st_audience seats, const char* text, const st_sheet* sheet,
           const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) { listReadings(position, seats, text, *sheet); });
        },
    .withdraw =
        [](const st_rules* rules, st_state*, const st_host* host, st_index seat,
           const st_output* out) noexcept {
            change(rules, host, out, [&](const Position& position) {
                perform(position, *host, Call::LeaveUnplayed, SeatId{seat});
            });
        }};

const void* extension(const char* id) noexcept {
    const std::string_view wanted = id;
    if (wanted == ST_EXTENSION_ORDERS)
        return &ordersExtension;
    if (wanted == ST_EXTENSION_ON_DEMAND)
        return &onDemand;
    return wanted == ST_EXTENSION_AUDIT ? &auditing : nullptr;
}

// NOLINTBEGIN(cppcoreguidelines-owning-memory): the contract is C
constexpr st_plugin plugin{
    .abi_version = ST_ABI_VERSION,
    .size = sizeof(st_plugin),
    .version = "1.0",
    .open =
        [](const st_module* module, const st_output* out) noexcept {
            st_rules* rules = nullptr;
            guarded(out, [&] { rules = std::make_unique<st_rules>(Facts(*module)).release(); });
            return rules;
        },
    .close = [](st_rules* rules) noexcept { delete rules; },
    .verbs =
        [](const st_rules*, int32_t* count) noexcept {
            *count = static_cast<int32_t>(verbs.size());
            return verbs.data();
        },
    .new_state = [](const st_rules*) { return new st_state; },
    .copy_state = [](const st_state*) { return new st_state; },
    .free_state = [](st_state* state) noexcept { delete state; },
    .save_state = [](const st_position*, const st_output*) noexcept {},
    .load_state = [](const st_rules*, const st_table*, const char*, uint32_t) { return new st_state; },
    .start =
        [](const st_rules* rules, st_state*, const st_host* host, const st_output* out) noexcept {
            change(rules, host, out, [&](const Position& position) { startGame(position, *host); });
        },
    .apply =
        [](const st_rules* rules, st_state*, const st_host* host, st_index seat, const st_action* action,
           const st_output* out) noexcept {
            change(rules, host, out,
                   [&](const Position& position) { act(position, *host, SeatId{seat}, *action); });
        },
    .resume = [](const st_rules*, st_state*, const st_table*, const st_output*) noexcept {},
    .status = [](const st_position* at,
                 const st_output* out) noexcept { return st_status{seatsBy(actingSeats, at, out), 1}; },
    .list_actions =
        [](const st_position* at, st_index seat, const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) {
                for (const Verb verb : verbsOpenTo(position, SeatId{seat}))
                    out->offer(out->self, sdk::indexOf(verb), ST_NONE);
            });
        },
    .prompt =
        [](const st_position* at, st_index seat, const st_output* out) noexcept {
            inspect(at, out, [&](const Position& position) {
                sdk::Output(*out).say({"{}", promptFor(position, SeatId{seat}).c_str()});
            });
        },
    .extension = extension,
};
// NOLINTEND(cppcoreguidelines-owning-memory)

} // namespace
} // namespace diplomacy

const st_plugin* sandtable_plugin() {
    return &diplomacy::plugin;
}
