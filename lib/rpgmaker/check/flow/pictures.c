/* Commands that change a picture which is not there. Game_Screen ignores them. */
#include "rpgmaker/check/flow/flow.h"
#include "rpgmaker/db/plugins.h"

enum { SHOW_PICTURE = 231, MOVE_PICTURE, ROTATE_PICTURE, TINT_PICTURE, ERASE_PICTURE };
enum { PICTURES = 101, ON_PARALLEL = 4 };

/* A change to a picture that its own list has not put on the screen. */
struct suspect {
    int map;
    int picture;
    int own_shows;  /* How many commands of the list show it. */
    bool is_erased; /* By the list, on every way to the command. */
};

struct pictures {
    int shows[PICTURES];
    bool shown_in_parallel[PICTURES];
    bool by_script;
    bool list_changes; /* The list that is being walked changes a picture. */
    struct suspect *items;
    size_t count;
    size_t capacity;
};

/* What code names in order to show a picture, or to change which one a command means. */
static const char *const picture_words[] = { "showPicture", "_pictures", "command23",
                                             "ealPictureId", NULL };

/* 0 for any other command, and past the stock engine's limit. */
static int picture_of(const struct command *command)
{
    if (command->code < SHOW_PICTURE || command->code > ERASE_PICTURE)
        return 0;
    int picture = json_int(command_parameter(command, 0), 0);
    return picture > 0 && picture < PICTURES ? picture : 0;
}

static bool changes_picture(const struct command *command)
{
    return command->code >= MOVE_PICTURE && command->code <= TINT_PICTURE;
}

struct slot {
    int shows;
    bool stays;    /* After the list, and so into its next run. */
    bool is_shown; /* By some command so far. */
    int erased_in; /* The indent of the block that erased it, from 1; or 0. */
};

static void count_shows(struct json list, struct slot slots[PICTURES])
{
    COMMAND_EACH (command, list) {
        struct slot *slot = &slots[picture_of(&command)];
        slot->shows += command.code == SHOW_PICTURE;
        if (command.code == SHOW_PICTURE || (command.code == ERASE_PICTURE && command.indent == 0))
            slot->stays = command.code == SHOW_PICTURE;
    }
}

static void forget_erasures(struct slot slots[PICTURES], int deeper_than)
{
    for (size_t i = 0; i < PICTURES; i++)
        if (slots[i].erased_in > deeper_than)
            slots[i].erased_in = 0;
}

typedef void suspect_fn(struct checker *checker, const struct command *command,
                        struct suspect suspect);

static void each_suspect(struct walker *walker, struct json list, suspect_fn *found)
{
    struct slot slots[PICTURES] = { 0 };
    count_shows(list, slots);
    bool repeats = false;
    COMMAND_EACH (command, list) {
        if (command.code == CODE_SKIP || command.indent < 0 || command.indent > SCRIPT_DEPTH)
            return;
        bool is_reentered = command.code == CODE_LOOP || command.code == CODE_LABEL;
        repeats |= is_reentered;
        if (is_reentered || command_effects(&command) == DOES_ANYTHING)
            forget_erasures(slots, 0);
        else if (command.code == CODE_END)
            forget_erasures(slots, command.indent);
        int picture = picture_of(&command);
        struct slot *slot = &slots[picture];
        if (command.code == SHOW_PICTURE) {
            slot->is_shown = true;
            slot->erased_in = 0;
        } else if (command.code == ERASE_PICTURE && !slot->erased_in) {
            slot->erased_in = command.indent + 1;
        }
        bool is_early = !slot->is_shown && !slot->stays && !(repeats && slot->shows > 0);
        if (picture > 0 && changes_picture(&command) && (slot->erased_in || is_early))
            found(walker->context, &command,
                  (struct suspect){ walker->map_id, picture, slot->shows, slot->erased_in > 0 });
    }
}

static void note_command(struct walker *walker, const struct command *command)
{
    struct pictures *all = topic_facts(walker, TOPIC_PICTURES);
    all->list_changes |= changes_picture(command);
    if (command->code != SHOW_PICTURE)
        return;
    int picture = picture_of(command);
    all->shows[picture]++;
    /* A parallel event may call any common event. */
    all->shown_in_parallel[picture] |=
        walker->list.kind == OWNER_COMMON_EVENT ||
        json_int(json_get(walker->list.owner, "trigger"), 0) == ON_PARALLEL;
}

static void note_string(struct walker *walker, const struct field *field, struct json at)
{
    struct pictures *all = topic_facts(walker, TOPIC_PICTURES);
    if (field->type == FIELD_SCRIPT && !all->by_script && game_plugins(walker->game)->legible)
        all->by_script = code_names(json_spelling(at), picture_words);
}

static void keep_suspect(struct checker *checker, const struct command *command,
                         struct suspect suspect)
{
    (void)command;
    struct pictures *all = checker->facts[TOPIC_PICTURES];
    if (ARENA_ROOM(&checker->findings.arena, all))
        all->items[all->count++] = suspect;
}

static void note_list(struct walker *walker, const struct command_list *list)
{
    struct pictures *all = topic_facts(walker, TOPIC_PICTURES);
    if (all->list_changes && !all->by_script)
        each_suspect(walker, list->commands, keep_suspect);
    all->list_changes = false;
}

static bool is_absent(const struct pictures *all, struct suspect suspect)
{
    if (suspect.is_erased)
        return !all->shown_in_parallel[suspect.picture] ||
               all->shows[suspect.picture] == suspect.own_shows;
    return all->shows[suspect.picture] == suspect.own_shows;
}

static void find_absent(struct checker *checkers, size_t count)
{
    struct pictures *all = checkers->facts[TOPIC_PICTURES];
    size_t suspects = all->count;
    for (size_t i = 1; i < count; i++) {
        const struct pictures *own = checkers[i].facts[TOPIC_PICTURES];
        suspects += own->count;
        all->by_script |= own->by_script;
        for (size_t picture = 0; picture < PICTURES; picture++) {
            all->shows[picture] += own->shows[picture];
            all->shown_in_parallel[picture] |= own->shown_in_parallel[picture];
        }
    }
    if (suspects == 0 || all->by_script || !checker_read_all(checkers) ||
        plugins_may_name(checkers, picture_words))
        return;
    for (size_t i = 0; i < count; i++) {
        const struct pictures *own = checkers[i].facts[TOPIC_PICTURES];
        for (size_t k = 0; k < own->count; k++)
            if (is_absent(all, own->items[k]))
                checker_revisit(checkers, TOPIC_PICTURES, own->items[k].map);
    }
}

static void report_suspect(struct checker *checker, const struct command *command,
                           struct suspect suspect)
{
    if (!is_absent(checker->facts[TOPIC_PICTURES], suspect))
        return;
    const char *why = suspect.own_shows > 0 ? "is shown only later" : "is never shown";
    checker_report(checker, RULE_UNSHOWN_PICTURE, SEVERITY_NOTE, command_parameter(command, 0),
                   in_command(checker, command),
                   CAUSE("picture {} {}", AS_NUMBER(suspect.picture),
                         AS_TEXT(suspect.is_erased ? "has been erased" : why)),
                   "the command changes nothing", "show the picture first, or correct its number");
}

static void report_list(struct walker *walker, const struct command_list *list)
{
    each_suspect(walker, list->commands, report_suspect);
}

const struct topic picture_topic = {
    .facts_size = sizeof(struct pictures),
    .visitor = { .command = note_command, .string = note_string, .list_end = note_list },
    .codes = { SHOW_PICTURE, MOVE_PICTURE, ROTATE_PICTURE, TINT_PICTURE },
    .finish = find_absent,
    .revisitor = { .list_end = report_list },
};
