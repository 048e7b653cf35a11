/* A plugin in plain C. Both seats may act at once, adding to the first track. Its other verbs misbehave. */
#include "sandtable/plugin.h"

#include <stdlib.h>

enum { Add, Peek, Stray, Fail, VerbCount };
enum { Unlucky = 13 };

struct st_rules {
    st_index deck;
};
struct st_state {
    char unused;
};

static const st_verb verbs[VerbCount] = {{"add", "Add", NULL, ST_NOTHING, ST_VERB_ARGUMENTS},
                                         {"peek", "Peek", NULL, ST_NOTHING, 0},
                                         {"stray", "Stray", NULL, ST_NOTHING, 0},
                                         {"fail", "Fail", NULL, ST_NOTHING, 0}};

static st_rules* openRules(const st_module* module, const st_output* out) {
    st_rules* rules = malloc(sizeof *rules);
    (void)out;
    if (rules != NULL)
        rules->deck = module->find(module->self, ST_PLACE, "deck");
    return rules;
}

static void closeRules(st_rules* rules) {
    free(rules);
}

static const st_verb* listVerbs(const st_rules* rules, int32_t* count) {
    (void)rules;
    *count = VerbCount;
    return verbs;
}

static st_state* newState(const st_rules* rules) {
    (void)rules;
    return calloc(1, sizeof(st_state));
}

static st_state* copyState(const st_state* state) {
    (void)state;
    return newState(NULL);
}

static void freeState(st_state* state) {
    free(state);
}

static void saveState(const st_position* at, const st_output* out) {
    (void)at, (void)out;
}

/* It saves nothing, so any bytes are another plugin's. */
static st_state* loadState(const st_rules* rules, const st_table* table, const char* bytes, uint32_t length) {
    (void)table, (void)bytes;
    return length == 0 ? newState(rules) : NULL;
}

static void start(const st_rules* rules, st_state* state, const st_host* host, const st_output* out) {
    (void)rules, (void)state, (void)host, (void)out;
}

static void apply(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                  const st_action* action, const st_output* out) {
    const st_message complaint = {sizeof(st_message), "out of ink", NULL, NULL, 0, ST_PLAIN, ST_EVERYONE};
    const int32_t amount = action->argument_count > 0 ? action->arguments[0].ref.index : 1;
    (void)state;
    host->set_track(host->self, 0, host->table->tracks[0] + amount);
    if (action->verb == Peek) {
        const st_value top = {{ST_PIECE, host->draw(host->self, rules->deck, ST_TOP)}, NULL, 0};
        const st_message seen = {sizeof(st_message), "The top card is {}.", NULL, &top, 1, ST_PLAIN,
                                 ST_EVERYONE};
        const st_message aside = {
            sizeof(st_message),    "Only you know that you peeked.", NULL, NULL, 0, ST_PLAIN,
            (st_audience)1 << seat};
        host->log(host->self, &seen);
        host->log(host->self, &aside);
    }
    if (action->verb == Stray)
        host->move(host->self, 0, 12345, ST_TOP);
    if (action->verb == Fail)
        out->fail(out->self, &complaint);
}

static void resume(const st_rules* rules, st_state* state, const st_table* table, const st_output* out) {
    (void)rules, (void)state, (void)table, (void)out;
}

static st_status status(const st_position* at, const st_output* out) {
    const st_status both = {3, 1};
    (void)at, (void)out;
    return both;
}

static void listActions(const st_position* at, st_index seat, const st_output* out) {
    (void)at, (void)seat;
    for (st_index verb = 0; verb < VerbCount; ++verb)
        out->offer(out->self, verb, ST_NONE);
}

static void prompt(const st_position* at, st_index seat, const st_output* out) {
    const st_message count = {sizeof(st_message), "Count.", NULL, NULL, 0, ST_PLAIN, ST_EVERYONE};
    (void)seat;
    if (at->table->tracks[0] == Unlucky)
        out->fail(out->self, &count);
    out->say(out->self, &count);
}

static const void* extension(const char* id) {
    (void)id;
    return NULL;
}

#ifndef ENTRY_POINT
#define ENTRY_POINT sandtable_plugin
#endif

// NOLINTNEXTLINE(misc-use-internal-linkage): the wayward plugin calls it under its other name
const st_plugin* ENTRY_POINT(void) {
    static const st_plugin plugin = {
        CLAIMED_VERSION, sizeof(st_plugin), "1",       openRules, closeRules, listVerbs, newState,
        copyState,       freeState,         saveState, loadState, start,      apply,     resume,
        status,          listActions,       prompt,    extension};
    return &plugin;
}
