/* The contract between Sandtable and a rules plugin. Valid as C99 and as C++.
 *
 * Text is UTF-8 and ends with NUL. Whoever allocates frees. No exception crosses. A pointer passed to a
 * function is good for that call only, unless its comment says more. A struct that starts with `size` may
 * grow at its end; the others never change.
 *
 * Every plugin function is re-entrant: calls that share an st_rules but not an st_state may run at once on
 * different threads. */
#ifndef SANDTABLE_PLUGIN_H
#define SANDTABLE_PLUGIN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ST_ABI_VERSION 1

/* A position in one of the module's or the table's lists. Not stable between runs: save ids instead. */
typedef int32_t st_index;
#define ST_NONE (-1)

/* Bit n is seat n. Spectators are sent only what ST_EVERYONE may see. */
typedef uint64_t st_audience;
#define ST_EVERYONE UINT64_MAX
#define ST_MAX_SEATS 63

enum st_kind {
    ST_NOTHING,
    ST_GAME,
    ST_SEAT,
    ST_BOARD,
    ST_PLACE,
    ST_TYPE,
    ST_PIECE,
    ST_TRACK,
    ST_CHART,
    ST_OPTION,
    ST_SCENARIO,
    ST_PROPERTY,
    /* The rest are plain values, and refer to nothing. */
    ST_NUMBER = 100,
    ST_TEXT,
    ST_DIE,
    ST_MODIFIER,
    ST_TOTAL,
    ST_POINT
};

typedef struct st_ref {
    int32_t kind;
    st_index index;
} st_ref;

/* ---- The module: immutable, and alive with all its text until `close`. ---- */

typedef struct st_link {
    st_index from, to, type;
    int32_t one_way;
} st_link;

/* Where a place is. The board is ST_NONE for one that lies beside the boards. */
typedef struct st_site {
    st_index board;
    int32_t x, y;
} st_site;

typedef struct st_module {
    uint32_t size;
    const void* self;
    const st_link* links;
    int32_t link_count;
    int32_t (*count)(const void* self, int32_t kind);
    st_index (*find)(const void* self, int32_t kind, const char* id);
    const char* (*id)(const void* self, st_ref thing);
    /* A property as the module gives it, own or inherited, or NULL. Also answers the keys "name", "type",
     * "owner" and "pool"; for a place, "kind"; for a track, "least" and "most". */
    const char* (*fact)(const void* self, st_ref thing, const char* key);
    /* The id of the nth face of a type or the nth value of a track, or NULL. */
    const char* (*member)(const void* self, st_ref thing, int32_t n);
    /* A chart's cell, or NULL outside it. Row or column ST_NONE holds the headings. */
    const char* (*cell)(const void* self, st_index chart, int32_t row, int32_t column);
    /* Fills one number per place: the fewest two-way links from `from`, or ST_NONE. */
    void (*distances)(const void* self, st_index from, int32_t* out);
    /* The text of the file that the module's <data> of this id names, or NULL. */
    const char* (*data)(const void* self, const char* id);
    st_site (*site)(const void* self, st_index place);
} st_module;

/* ---- The table: flat arrays, owned by the host. ---- */

typedef struct st_piece {
    st_index type;         /* ST_NONE in a slot whose piece was destroyed */
    st_index place;        /* ST_NONE on a free surface */
    st_index board;        /* with x and y, only on a free surface */
    st_index below, above; /* neighbours in the stack */
    st_index owner;
    int32_t x, y;
    int32_t face;
    int32_t rotation;    /* degrees clockwise */
    int32_t serial;      /* 0 for the module's own pieces; a created piece's id is TYPE.SERIAL */
    int32_t run;         /* neighbours that share a run other than 0 are in no order yet */
    int32_t veil;        /* renewed whenever a seat could lose track of the piece */
    int32_t reserved;    /* 0 */
    st_audience seen_by; /* concealment; the place may narrow it further */
} st_piece;

typedef struct st_stack {
    st_index bottom, top;
    int32_t count;
} st_stack;

/* A property set during play. It hides a fact of the same key. */
typedef struct st_property {
    st_index key;
    st_ref holder;
    int32_t value; /* a number, or for a text property an offset into st_table.text */
    st_audience seen_by;
} st_property;

typedef struct st_table {
    uint32_t size;
    st_index scenario;
    const st_piece* pieces; /* the module's pieces in its order, then created ones */
    int32_t piece_count;
    const st_stack* stacks;        /* one for each place, then one for each board's free surface */
    const int32_t* tracks;         /* a number, or the position of a named value */
    const int32_t* options;        /* 0 or 1 */
    const st_property* properties; /* ordered by key, then holder */
    int32_t property_count;
    const char* text;
    int32_t finished;
    /* Renewed by every change and kept by a copy, so two tables with one revision hold the same. A plugin
     * may keep in its state what it worked out from a table for as long as that stays the revision. */
    uint64_t revision;
    int32_t text_size; /* a setting whose value is not below this holds no text, whatever its key */
} st_table;

/* ---- Messages: a pattern and integers, which the host words only when someone reads them. ---- */

typedef struct st_value {
    st_ref ref;       /* for a plain value, `index` is the number */
    const char* text; /* ST_TEXT, or the label of an ST_MODIFIER */
    int32_t joined;   /* 1: continues the list that the value before it is in */
    int32_t y;        /* of an ST_POINT, whose x is the number */
} st_value;

enum st_style { ST_PLAIN, ST_HEADING, ST_ROLL };

/* Each {} in the pattern takes the next value or list. Values left over only point at things on the table.
 * The host keeps the name of a hidden piece from seats that cannot see it. */
typedef struct st_message {
    uint32_t size;
    const char* pattern;
    const char* rule; /* or NULL */
    const st_value* values;
    int32_t value_count;
    int32_t style;
    st_audience audience;
    const struct st_roll* roll; /* what a log line of style ST_ROLL is about, or NULL */
} st_message;

/* Pieces or places. */
typedef struct st_list {
    const st_index* members;
    int32_t count;
} st_list;

typedef struct st_modifier {
    const char* label;
    const char* rule; /* or NULL */
    int32_t amount;
} st_modifier;

/* Where a roll is read. The chart is ST_NONE if there is none, and so is a row that is not yet known. */
typedef struct st_cell {
    st_index chart;
    int32_t row, column;
} st_cell;

/* A roll in parts, for a client to lay out. Its messages are worded as for a spectator. */
typedef struct st_roll {
    uint32_t size;
    st_index seat;
    const st_message* title;
    const st_message* terms; /* what was settled before the dice, such as a strength; or NULL */
    const st_message* result;
    const int32_t* dice;
    int32_t die_count;
    const st_modifier* modifiers;
    int32_t modifier_count;
    int32_t total;
    st_cell cell;
    st_list pieces; /* those it was rolled for */
} st_roll;

/* ---- Actions ---- */

enum st_verb_flags {
    ST_VERB_DECLINES = 1,  /* lets a chance to react go by; does not end another seat's free undo */
    ST_VERB_ARGUMENTS = 2, /* takes arguments, which the plugin checks */
    ST_VERB_RECOVERS = 4,  /* only for carrying on after an edit; self-play counts it as a dead end */
    ST_VERB_PUBLIC = 8,    /* what it offers depends on no secret, so a shared screen may show it to all */
    /* The rest claim a gesture for a verb with no target, which then has no button. Its arguments are: */
    ST_VERB_MENU = 16,  /* the command of a line from ST_EXTENSION_MENUS, then the things that it was for */
    ST_VERB_DRAG = 32,  /* a board and a point, then what is dropped there: pieces, a pile, or a type */
    ST_VERB_CLICK = 64, /* a point from the centre of a piece, in one of its look's buttons; then the piece */
    /* For ST_EXTENSION_ORDERS. These may be offered to a seat that is not acting. */
    ST_VERB_WRITE = 128,  /* text: orders to add to the seat's own, or to replace some of them */
    ST_VERB_READY = 256,  /* none: the others need not wait for this seat */
    ST_VERB_UNREADY = 512 /* none: they must, after all */
};
#define ST_VERBS_OF_ORDERS (ST_VERB_WRITE | ST_VERB_READY | ST_VERB_UNREADY)

typedef struct st_verb {
    const char* id;
    const char* label; /* {} stands for the target's name */
    const char* rule;  /* cited when the verb is tried at the wrong moment, or NULL */
    int32_t target_kind;
    uint32_t flags;
} st_verb;

typedef struct st_action {
    uint32_t size;
    st_index verb;
    st_index target; /* of the verb's target_kind, or ST_NONE */
    const st_value* arguments;
    int32_t argument_count;
} st_action;

/* ---- What the host lends a plugin ---- */

/* Where a call sends its results. After `fail` the host discards everything the call did. */
typedef struct st_output {
    uint32_t size;
    void* self;
    void (*offer)(void* self, st_index verb, st_index target);
    void (*say)(void* self, const st_message* message);
    void (*write)(void* self, const char* bytes, uint32_t length);
    void (*fail)(void* self, const st_message* why);
} st_output;

enum st_question_kind { ST_ASK_DIE, ST_ASK_MODIFIER, ST_ASK_COLUMN, ST_ASK_RESULT };

/* The host may answer otherwise than proposed, but always within least..most. */
typedef struct st_question {
    uint32_t size;
    int32_t kind;
    const char* label;
    st_index seat;
    int32_t least, most;
    int32_t proposed;         /* not used for a die */
    st_audience audience;     /* who may know the answer */
    const char* const* names; /* what players call each answer from least to most, or NULL */
} st_question;

enum st_end { ST_TOP, ST_BOTTOM, ST_ANYWHERE };

/* How a piece is drawn, in place of its type's layers. Each is a JSON object, as docs/plugins.md has it. */
typedef struct st_look {
    uint32_t size;
    const char* face; /* for those who can see the piece; NULL for its type's layers */
    const char* back; /* for the rest; NULL for its type's back, and "" if they are not to know of it */
} st_look;

/* Something that only the acting player can say. */
typedef struct st_enquiry {
    uint32_t size;
    const char* prompt;
    const char* initial;        /* or NULL */
    const char* const* choices; /* if there are any, the reply is one of them */
    int32_t choice_count;
} st_enquiry;

/* One transaction. The host may discard it and run it again with the same answers, so a plugin must depend
 * on nothing else. Each change shows in *table at once and may move its arrays. A change that makes no
 * sense is ignored and fails the transaction. */
typedef struct st_host {
    uint32_t size;
    void* self;
    const st_table* table;
    int32_t logging; /* 0: nobody will read the log, so do not build messages */
    int32_t (*ask)(void* self, const st_question* question);
    /* Finds the piece at ST_TOP, at ST_BOTTOM or, at random, ST_ANYWHERE. ST_NONE if the place is empty. */
    st_index (*draw)(void* self, st_index place, int32_t end);
    void (*log)(void* self, const st_message* message);
    void (*move)(void* self, st_index piece, st_index place, int32_t end);
    void (*put)(void* self, st_index piece, st_index board, int32_t x, int32_t y);
    st_index (*create)(void* self, st_index type, st_index owner, st_index place);
    void (*destroy)(void* self, st_index piece);
    void (*set_face)(void* self, st_index piece, int32_t face);
    void (*set_rotation)(void* self, st_index piece, int32_t degrees);
    void (*set_owner)(void* self, st_index piece, st_index seat);
    void (*conceal)(void* self, st_index piece, st_audience seen_by);
    void (*shuffle)(void* self, st_index place);
    void (*set_track)(void* self, st_index track, int32_t value);
    /* The value is ST_NUMBER, ST_TEXT, or ST_NOTHING to unset it. */
    void (*set_property)(void* self, st_ref holder, st_index key, const st_value* value, st_audience seen_by);
    void (*finish)(void* self, st_index winner, const st_message* why);
    /* Whoever holds either seat takes the other, as after a bid for sides. This cannot be undone. */
    void (*exchange_players)(void* self, st_index seat, st_index other_seat);
    /* Counts one of the milestones of ST_EXTENSION_MILESTONES. NULL if nobody is counting. */
    void (*reach)(void* self, st_index milestone);
    /* The action has let these seats learn a secret without showing them a piece, as by saying that a hand
     * holds no card of some kind. They cannot then undo it. */
    void (*disclose)(void* self, st_audience told);
    /* Usually NULL. Otherwise this transaction is being run again because `insisting` wanted that action, and
     * was never asked: nothing was legal, or only one thing. A plugin with ST_EXTENSION_OVERRULE may stop at
     * the first decision where the action could be waived, and wait there. */
    const st_action* insisted;
    st_index insisting;
    /* As `create`, on a free surface. */
    st_index (*create_on)(void* self, st_index type, st_index owner, st_index board, int32_t x, int32_t y);
    /* One of the pieces, at random. */
    st_index (*pick)(void* self, st_list pieces);
    /* Changes nothing if the piece has that look already. */
    void (*set_look)(void* self, st_index piece, const st_look* look);
    /* The player's reply, good until the transaction ends. NULL if there is none yet: the host then discards
     * the transaction, asks the player, and runs it again. */
    const char* (*enquire)(void* self, const st_enquiry* enquiry);
    /* The host discards the transaction, and gives the player this reason. */
    void (*refuse)(void* self, const st_message* why);
} st_host;

/* ---- The plugin ---- */

typedef struct st_rules st_rules; /* what the plugin made of one module; immutable */
typedef struct st_state st_state; /* the procedure in progress, and nothing the table could hold */

/* Everything a question about the game depends on. */
typedef struct st_position {
    const st_rules* rules;
    const st_state* state;
    const st_table* table;
} st_position;

typedef struct st_status {
    st_audience acting; /* the seats that have a decision to make */
    int32_t at_rest;    /* 1: a new state would serve as well as this one */
} st_status;

typedef struct st_plugin {
    uint32_t abi_version;
    uint32_t size;
    const char* version;

    /* On a module it cannot use: calls `fail`, with the thing at fault among the values, and returns NULL. */
    st_rules* (*open)(const st_module* module, const st_output* out);
    /* Called only after every state of these rules has been freed. */
    void (*close)(st_rules* rules);
    /* They may depend on the module, and live as long as the rules. */
    const st_verb* (*verbs)(const st_rules* rules, int32_t* count);

    /* A state with no procedure in progress, good for any table. */
    st_state* (*new_state)(const st_rules* rules);
    st_state* (*copy_state)(const st_state* state);
    void (*free_state)(st_state* state);
    void (*save_state)(const st_position* at, const st_output* out);
    /* NULL if the bytes cannot be read; the host then abandons the procedure and keeps the table. No bytes
     * at all must give a new state: the game may have begun without the plugin, and `start` never have run.
     * `resume` follows. */
    st_state* (*load_state)(const st_rules* rules, const st_table* table, const char* bytes, uint32_t length);

    /* The scenario is set up; play on to the first decision. */
    void (*start)(const st_rules* rules, st_state* state, const st_host* host, const st_output* out);
    /* The host has checked the verb and target against the offer. */
    void (*apply)(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                  const st_action* action, const st_output* out);
    /* The table was edited by hand. Whatever it now holds, some seat must have an action afterwards. */
    void (*resume)(const st_rules* rules, st_state* state, const st_table* table, const st_output* out);

    st_status (*status)(const st_position* at, const st_output* out);
    void (*list_actions)(const st_position* at, st_index seat, const st_output* out);
    /* `seat` may be waiting, or ST_NONE for a spectator. */
    void (*prompt)(const st_position* at, st_index seat, const st_output* out);

    /* A function table that lives as long as the plugin, or NULL. */
    const void* (*extension)(const char* id);
} st_plugin;

/* Says why an action is not on offer, if a rule can be named. */
#define ST_EXTENSION_EXPLAIN "sandtable.explain/1"
typedef struct st_explain {
    void (*why_not)(const st_position* at, st_index seat, const st_action* action, const st_output* out);
} st_explain;

/* Says each thing in the position that breaks a rule. */
#define ST_EXTENSION_AUDIT "sandtable.audit/1"
typedef struct st_audit {
    void (*findings)(const st_position* at, const st_output* out);
} st_audit;

/* Says which actions take one whole number as their argument, so that any client can ask for it. The host
 * refuses a number out of range, and passes the least if none is given. */
#define ST_EXTENSION_NUMBERS "sandtable.numbers/1"
typedef struct st_range {
    int32_t least, most;
} st_range;
typedef struct st_numbers {
    /* For an offered action whose verb has ST_VERB_ARGUMENTS. Returns 0 if it takes something else. It may
     * say a message whose rule sets the range, where that is not the verb's. */
    int32_t (*range)(const st_position* at, st_index seat, const st_action* action, st_range* range,
                     const st_output* out);
} st_numbers;

/* Names the parts of the rules that self-play should reach, so that it can say which it did. */
#define ST_EXTENSION_MILESTONES "sandtable.milestones/1"
typedef struct st_milestone {
    const char* group; /* such as "procedures" */
    const char* id;
} st_milestone;
typedef struct st_milestones {
    /* They live as long as the rules. */
    const st_milestone* (*list)(const st_rules* rules, int32_t* count);
} st_milestones;

/* Makes random play purposeful: the host chooses among the actions in proportion to their weights, or evenly
 * if all are 0. A weight must depend on nothing that the seat cannot see. */
#define ST_EXTENSION_PURPOSE "sandtable.purpose/1"
typedef struct st_weighed {
    st_index verb, target;
    uint32_t weight;
} st_weighed;
typedef struct st_purpose {
    /* Fills in the weight of each of the seat's legal actions. */
    void (*weigh)(const st_position* at, st_index seat, st_weighed* actions, int32_t count,
                  const st_output* out);
} st_purpose;

/* Lets the players overrule the procedure in progress. Without it they can still edit the table, change
 * answers and drop the private state. With it, `why_not` is asked for waiting seats too, and must tell them
 * no secret. */
#define ST_EXTENSION_OVERRULE "sandtable.overrule/1"
typedef struct st_overrule {
    /* Whether an action that is not on offer could be carried out all the same. `seat` may be waiting. */
    int32_t (*can_waive)(const st_position* at, st_index seat, const st_action* action, const st_output* out);
    /* As `apply`, for such an action. */
    void (*waive)(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                  const st_action* action, const st_output* out);
    /* Says which rule keeps a piece from being moved, or a track from being set, at will. */
    void (*why_not_by_hand)(const st_position* at, st_ref thing, const st_output* out);
    /* Says the id of each procedure in progress, the outermost first. */
    void (*procedures)(const st_position* at, const st_output* out);
    /* Leaves out the rest of the nth of those, and plays on to the next decision. */
    void (*skip)(const st_rules* rules, st_state* state, const st_host* host, int32_t n,
                 const st_output* out);
    /* The game has been played on without the rules, or its procedure dropped. Whatever the table cannot tell
     * becomes the next decisions. */
    void (*take_stock)(const st_rules* rules, st_state* state, const st_table* table, const st_output* out);
} st_overrule;

/* Procedures that players call when they like, such as a battle. Whatever was in progress waits until the
 * called one is over. Their verbs are a list of their own. */
#define ST_EXTENSION_ON_DEMAND "sandtable.on-demand/1"
typedef struct st_on_demand {
    const st_verb* (*verbs)(const st_rules* rules, int32_t* count);
    /* Says why the procedure would have nothing to work on. If it says nothing, `begin` may follow. */
    void (*why_not)(const st_position* at, st_index seat, const st_action* call, const st_output* out);
    void (*begin)(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                  const st_action* call, const st_output* out);
} st_on_demand;

/* Lists commands only when a player asks: those of some pieces, of a pile, of a board, or with no things
 * those of the game's toolbar. The verb with ST_VERB_MENU carries one out, and must check it again. */
#define ST_EXTENSION_MENUS "sandtable.menus/1"

enum st_line_flags {
    ST_LINE_DISABLED = 1,
    ST_LINE_UNLISTED = 2, /* only its key works it */
    ST_LINE_PARTED = 4    /* from the line before */
};

/* Any text may be NULL. A line that deeper ones follow is their submenu. */
typedef struct st_line {
    uint32_t size;
    const char* label;
    const char* hint;
    const char* key;     /* such as "Ctrl+Shift+D" */
    const char* picture; /* a path in the module */
    const char* command;
    const char* tool; /* instead of a command: one of the window's own, as docs/plugins.md lists them */
    int32_t depth;
    uint32_t flags;
} st_line;

typedef struct st_menu {
    uint32_t size;
    void* self;
    void (*add)(void* self, const st_line* line);
} st_menu;

typedef struct st_menus {
    /* A thing may be a piece that the seat cannot see. The lines must tell it no secret. */
    void (*list)(const st_position* at, st_index seat, const st_ref* things, int32_t count,
                 const st_menu* menu, const st_output* out);
} st_menus;

/* Shows what would happen: where a mover can go, the odds of a fight, and marks for the map. A preview is
 * shown to players who share a screen, so it must depend on nothing that a spectator cannot see. */
#define ST_EXTENSION_PREVIEW "sandtable.preview/1"

typedef struct st_step {
    st_index verb, target;
} st_step;

typedef struct st_waypoint {
    st_index place;
    st_list leave; /* the pieces to drop off there */
} st_waypoint;

typedef struct st_route_request {
    uint32_t size;
    const st_waypoint* via; /* in order */
    int32_t via_count;
    const char* const* ways; /* the ids of those chosen */
    int32_t way_count;
} st_route_request;

/* A manner of moving that a player may choose. Those of one group exclude each other. */
typedef struct st_way {
    const char *id, *name, *group;
} st_way;

typedef struct st_mover {
    uint32_t size;
    st_index from;
    st_list pieces;
    st_list leavable;
    const st_way* ways;
    int32_t way_count;
} st_mover;

typedef struct st_route {
    uint32_t size;
    st_index to;
    const st_message* text;
    st_list places;       /* each that is entered, in order */
    const st_step* steps; /* the seat's actions, if no other seat interferes */
    int32_t step_count;
} st_route;

typedef struct st_chances {
    int64_t chances, out_of;
} st_chances;

typedef struct st_risk {
    uint32_t size;
    const char* kind; /* an id, such as "interception" */
    st_index place;
    const st_message* text;
    st_chances odds;
} st_risk;

typedef struct st_forecast {
    uint32_t size;
    const char* kind; /* an id, such as "battle" */
    st_step action;   /* that commits to it; the verb is ST_NONE if it is under way */
    st_index place;
    const st_message* title;
} st_forecast;

typedef struct st_side {
    uint32_t size;
    st_index seat;
    st_list pieces;
    const st_message* text;
    const st_modifier* modifiers;
    int32_t modifier_count;
    st_cell cell;
} st_side;

/* The outcomes of one group exclude each other, and their chances add up to `out_of`. */
typedef struct st_outcome {
    uint32_t size;
    const char* id;
    const st_message* group;
    const st_message* text;
    st_chances odds;
    st_index favours; /* a seat, or ST_NONE */
} st_outcome;

typedef struct st_overlay {
    uint32_t size;
    const char *id, *name;
    const st_message* legend;
} st_overlay;

enum st_tone { ST_NEUTRAL, ST_GOOD, ST_WARNING, ST_BAD };

typedef struct st_mark {
    uint32_t size;
    st_index place;
    st_list pieces;
    st_index seat; /* or ST_NONE */
    int32_t tone;
    const st_message* label; /* a few characters */
    const st_message* text;
} st_mark;

/* Where a preview is sent, part by part. A risk or a forecast belongs to the latest route, if there is one; a
 * side or an outcome to the latest forecast; a mark to the latest overlay; a note to the latest forecast or
 * overlay. */
typedef struct st_canvas {
    uint32_t size;
    void* self;
    void (*mover)(void* self, const st_mover* mover);
    void (*route)(void* self, const st_route* route);
    void (*risk)(void* self, const st_risk* risk);
    void (*forecast)(void* self, const st_forecast* forecast);
    void (*side)(void* self, const st_side* side);
    void (*outcome)(void* self, const st_outcome* outcome);
    void (*overlay)(void* self, const st_overlay* overlay);
    void (*mark)(void* self, const st_mark* mark);
    void (*note)(void* self, const st_message* note);
} st_canvas;

/* Lends copies of the table, on which a preview can play the rules themselves. Nothing done to a copy is
 * logged or kept, and each question gets the answer proposed. */
typedef struct st_scratch {
    uint32_t size;
    void* self;
    /* Copies another copy, or with NULL the table of the position. NULL if there is no room. It lasts until
     * it is dropped, which must be before the preview returns. */
    const st_host* (*copy)(void* self, const st_host* original);
    void (*drop)(void* self, const st_host* copy);
    /* Sets the next die that is rolled on a copy. Other dice are arbitrary, but the same each time. */
    void (*load_die)(void* self, const st_host* copy, int32_t face);

    /* The rest are for ST_EXTENSION_COMPUTER, and NULL in a preview. */
    /* A copy of the position's table, with the nth guess at whatever the seat cannot see. */
    const st_host* (*guess)(void* self, int32_t n);
    /* Gives a copy the nth run of dice and draws. Runs 0 to 5 show each face of a six-sided die once at every
     * throw, as do 6 to 11, so that few runs give a fair average. */
    void (*set_luck)(void* self, const st_host* copy, int32_t n);
    /* How many dice and draws a copy has taken. */
    int32_t (*chances_taken)(void* self, const st_host* copy);
} st_scratch;

/* Any of the functions may be NULL. */
typedef struct st_preview {
    uint32_t size;
    /* For a seat that is acting: the mover, if there is one, and its best route to each place. To refuse the
     * request, it says why. */
    void (*routes)(const st_position* at, st_index seat, const st_route_request* request,
                   const st_scratch* scratch, const st_canvas* canvas, const st_output* out);
    /* A seat that is waiting, or ST_NONE for a spectator, is told only of what is under way. */
    void (*forecasts)(const st_position* at, st_index seat, const st_scratch* scratch,
                      const st_canvas* canvas, const st_output* out);
    /* Sends every overlay. Unless `only` is NULL, just the one of that id has its marks and notes. */
    void (*overlays)(const st_position* at, const char* only, const st_canvas* canvas, const st_output* out);
} st_preview;

/* Orders that seats write at the same time and in secret, in the game's own notation. Keep them on the table,
 * as properties that only their seat sees, and call `disclose` when they are resolved. */
#define ST_EXTENSION_ORDERS "sandtable.orders/1"

/* How an order is drawn, from its places. */
enum st_stroke {
    ST_STROKE_NONE,
    ST_STROKE_STAY,  /* a ring round the first */
    ST_STROKE_MOVE,  /* an arrow from the first to the last */
    ST_STROKE_AID,   /* a broken line from the first to the second, or to the way from that to a third */
    ST_STROKE_CARRY, /* the same, dotted */
    ST_STROKE_MAKE,  /* a plus on the first */
    ST_STROKE_REMOVE /* a cross on the first */
};

enum st_fate {
    ST_FATE_WANTED, /* no order yet, for something that could have one */
    ST_FATE_GIVEN,
    ST_FATE_REFUSED,
    ST_FATE_DONE,
    ST_FATE_FAILED
};

/* Any text but the first may be NULL. */
typedef struct st_order {
    uint32_t size;
    st_index seat;    /* or ST_NONE */
    const char* text; /* as it can be typed */
    const char* remark;
    const char* rule;
    const char* cancel; /* what to write to take it back */
    int32_t stroke, fate;
    st_list places;
} st_order;

/* The next step in giving an order by clicking. It has either a draft or an order. */
typedef struct st_choice {
    uint32_t size;
    const char* label;
    st_list places;    /* a click on any of them chooses it, and the first is lit. With none it is a button */
    const char* draft; /* for `compose`, to go on from */
    const char* order; /* for the verb with ST_VERB_WRITE */
} st_choice;

typedef struct st_sheet {
    uint32_t size;
    void* self;
    void (*order)(void* self, const st_order* order);
    void (*choice)(void* self, const st_choice* choice);
} st_sheet;

/* What is sent for a seat must depend on no other seat's orders. */
typedef struct st_orders {
    uint32_t size;
    /* The seats that have a say in agreements: not those that are out of the game, or that nobody plays. */
    st_audience (*in_play)(const st_position* at, const st_output* out);
    /* Says, in a few words that anyone may read, how the seat stands. Says nothing of one that is no side. */
    void (*standing)(const st_position* at, st_index seat, const st_output* out);
    /* The seat's orders. For ST_NONE, everyone's that were last resolved, and it says their heading. */
    void (*list)(const st_position* at, st_index seat, const st_sheet* sheet, const st_output* out);
    /* The choices that follow a draft, which is "" at first and may be any text. Says what to choose. */
    void (*compose)(const st_position* at, st_index seat, const char* draft, const st_sheet* sheet,
                    const st_output* out);
    /* Sends each order of the text as ST_FATE_GIVEN, with whichever of the seats it is for, or as
     * ST_FATE_REFUSED, as it was typed. Those that are given can then be written, seat by seat. */
    void (*read)(const st_position* at, st_audience seats, const char* text, const st_sheet* sheet,
                 const st_output* out);
    /* The seat has resigned, and is no longer to be waited for. */
    void (*withdraw)(const st_rules* rules, st_state* state, const st_host* host, st_index seat,
                     const st_output* out);
} st_orders;

/* Improves on the host's own computer player, which searches any plugin's actions. In every position that
 * these are given, whatever the seat cannot see has been made up. */
#define ST_EXTENSION_COMPUTER "sandtable.computer/1"

/* One measure of how a seat stands. A position is worth the sum of each amount times its weight: 0 if the
 * game is even, and about 4 if it is as good as won. */
typedef struct st_factor {
    const char* id;
    float weight;
    float guess; /* the weight that tuning starts from */
    float doubt; /* how far off that may be; 0 keeps it fixed */
} st_factor;

enum st_level { ST_EASY, ST_NORMAL, ST_HARD };

/* What the host lends a search. The outcome must depend only on the position, `level`, `effort`, `seed` and
 * `weights`: not on `workers`, nor on the time. */
typedef struct st_thinking {
    uint32_t size;
    void* self;
    int32_t level;
    float effort; /* 1 for the level's usual amount of work */
    uint64_t seed;
    const float* weights; /* one for each factor */
    int32_t explains;     /* 0: nobody will read the reason */
    int32_t workers;
    const st_scratch* (*scratch)(void* self, int32_t worker);
    /* Runs `job` for each n below `count`, on as many threads as there are workers, and waits for them. */
    void (*share_out)(void* self, int32_t count, void (*job)(void* data, int32_t n, int32_t worker),
                      void* data);
    /* Tells how many positions have been judged, and what share of the work that is. 0: advise now. */
    int32_t (*carry_on)(void* self, int64_t positions, float share);
    /* The seat's next action, and those that are to follow it. The host drops the rest, and asks again, after
     * any die, draw or edit, or another seat's action that does not decline. */
    void (*advise)(void* self, const st_step* steps, int32_t count, const st_message* reason);
} st_thinking;

typedef struct st_computer {
    uint32_t size;
    /* They live as long as the rules. */
    const st_factor* (*factors)(const st_rules* rules, int32_t* count);
    /* Fills in one amount for each factor. The game may be over. */
    void (*measure)(const st_position* at, st_index seat, float* amounts, const st_output* out);
    /* For a seat that is acting. NULL leaves the search to the host, which judges by the factors. */
    void (*think)(const st_position* at, st_index seat, const st_thinking* thinking, const st_output* out);
} st_computer;

#ifdef _WIN32
#define ST_EXPORT __declspec(dllexport)
#else
#define ST_EXPORT __attribute__((visibility("default")))
#endif

/* The one symbol a plugin exports. */
ST_EXPORT const st_plugin* sandtable_plugin(void);

#ifdef __cplusplus
}
#endif

#endif
