/* The counting plugin, with the one fault that the variable WAYWARD names. Most come with its verb "peek". */
#include "sandtable/plugin.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { Peek = 1, Absurd = 4242 };

const st_plugin* counting_plugin(void);

static int has(const char* fault) {
    const char* named = getenv("WAYWARD");
    return named != NULL && strcmp(named, fault) == 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): it is meant to run out of stack */
static int descend(const volatile char* above) {
    volatile char frame[1024] = {0};
    frame[0] = *above;
    return has("overflow") ? descend(frame) + frame[1] : 0;
}

static st_rules* openRules(const st_module* module, const st_output* out) {
    if (has("crash-on-opening"))
        abort();
    return counting_plugin()->open(module, out);
}

static const st_verb* listVerbs(const st_rules* rules, int32_t* count) {
    static const st_verb nameless = {NULL, NULL, NULL, ST_NOTHING, 0};
    static const st_verb aimless = {"aim", "Aim", NULL, Absurd, 0};
    *count = 1;
    if (has("nameless-verb"))
        return &nameless;
    return has("aimless-verb") ? &aimless : counting_plugin()->verbs(rules, count);
}

static void misbehave(const st_host* host) {
    const st_value nobody = {{ST_PIECE, Absurd}, NULL, 0, 0};
    const st_message aboutNobody = {sizeof(st_message), "{}", NULL, &nobody, 1, ST_PLAIN, ST_EVERYONE, NULL};
    const st_question impossible = {sizeof(st_question), ST_ASK_DIE, "die", 0, 6, 1, 0, ST_EVERYONE, NULL};
    if (has("crash"))
        raise(SIGSEGV);
    descend("");
    while (has("hang"))
        pause();
    if (has("slow"))
        sleep(1);
    if (has("null-message"))
        host->log(host->self, NULL);
    if (has("unknown-piece"))
        host->log(host->self, &aboutNobody);
    if (has("impossible-die"))
        host->ask(host->self, &impossible);
}

static void apply(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                  const st_action* action, const st_output* out) {
    counting_plugin()->apply(rules, state, host, seat, action, out);
    if (action->verb == Peek)
        misbehave(host);
}

static st_status status(const st_position* at, const st_output* out) {
    const st_status absurd = {Absurd, 1};
    return has("unknown-seat") ? absurd : counting_plugin()->status(at, out);
}

static void listActions(const st_position* at, st_index seat, const st_output* out) {
    if (has("unknown-verb"))
        out->offer(out->self, Absurd, ST_NONE);
    if (has("unknown-target"))
        out->offer(out->self, Peek, Absurd);
    counting_plugin()->list_actions(at, seat, out);
}

static const void* extension(const char* id) {
    static const st_audit hollow = {NULL};
    return has("hollow-extension") && strcmp(id, ST_EXTENSION_AUDIT) == 0 ? &hollow : NULL;
}

const st_plugin* sandtable_plugin(void) {
    static st_plugin plugin;
    plugin = *counting_plugin();
    plugin.open = openRules;
    plugin.verbs = listVerbs;
    plugin.apply = has("no-apply") ? NULL : apply;
    plugin.status = status;
    plugin.list_actions = listActions;
    plugin.extension = extension;
    return &plugin;
}
