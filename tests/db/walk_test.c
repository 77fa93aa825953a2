#include "rpgmaker/db/walk.h"
#include "rpgmaker/engines/record_fields.h"

#include "support.h"

static void note_reference(struct walker *walker, const struct reference *reference)
{
    struct buffer *log = walker->context;
    walk_where(walker, log);
    buffer_printf(log, " %s %s %d\n", reference->access == ACCESS_READ ? "reads" : "writes",
                  rpg_table_noun(reference->to), reference->id);
}

static void note_string(struct walker *walker, const struct field *field, struct json at)
{
    struct slice text = json_spelling(at);
    buffer_printf(walker->context, "%s: %.*s\n", field->folder ? field->folder : field->name,
                  (int)text.size, text.data);
}

/* What the walk meets in a table of the sample game, a line each. */
static struct buffer log_of(const char *data, rpg_table table)
{
    static const struct visitor visitor = { .reference = note_reference, .string = note_string };
    rpg_game *game;
    rpg_error err;
    assert_ok(rpg_game_open(data, &game, &err));
    struct buffer log = { 0 };
    struct walker walker;
    walker_start(&walker, game, &visitor, &log);
    walk_table(&walker, table);
    rpg_game_free(game);
    return log;
}

TEST(walk, equipment_follows_the_slots)
{
    struct buffer log = log_of(SAMPLES_DIR "/data", RPG_ACTORS);
    assert_contains(log.data, "actor 2 \"Bram\" reads class 2\n");
    assert_contains(log.data, "actor 2 \"Bram\", equipment slot 2 reads armor 1\n");
    assert_contains(log.data, "actor 3 \"Cleo\", equipment slot 2 reads weapon ");
    assert_contains(log.data, "img/faces: Heroes\n");
    ck_assert_ptr_null(strstr(log.data, " 0\n"));
    buffer_free(&log);
}

TEST(walk, a_code_picks_the_target)
{
    struct buffer log = log_of(SAMPLES_DIR "/data", RPG_ENEMIES);
    assert_contains(log.data, "enemy 1 \"Bat\", drop 1 reads item 1\n");
    assert_contains(log.data, "enemy 1 \"Bat\", trait 4 reads element 4\n");
    ck_assert_ptr_null(strstr(log.data, "enemy 1 \"Bat\", drop 2"));
    buffer_free(&log);
}

TEST(walk, a_closed_gate_hides_its_rows)
{
    struct buffer log = log_of(SAMPLES_DIR "/data", RPG_ITEMS);
    ck_assert_ptr_null(strstr(log.data, "formula: 0\n"));
    buffer_free(&log);
    log = log_of(SAMPLES_DIR "/data", RPG_SKILLS);
    assert_contains(log.data, "formula: a.atk * 3 - b.def\n");
    buffer_free(&log);
}

TEST(walk, keys_are_read_as_json_parse_reads_them)
{
    const char *data = scratch_sample("data");
    write_whole_file(scratch_path("data/CommonEvents.json"),
                     slice_of("[null,{\"switchId\":3,\"\\u0073witchId\":5,\"trigger\":2}]"));
    struct buffer log = log_of(data, RPG_COMMON_EVENTS);
    ck_assert_str_eq(log.data, "common event 1 reads switch 5\n");
    buffer_free(&log);
}

static void note_range(struct walker *walker, const struct reference *reference)
{
    walk_where(walker, walker->context);
    buffer_printf(walker->context, ": %d to %d%s\n", reference->id, reference->last,
                  reference->also_reads ? ", read too" : "");
}

TEST(walk, commands_give_ranges_and_steps)
{
    static const struct visitor visitor = { .reference = note_range };
    const char *data = scratch_sample("data");
    write_whole_file(
        scratch_path("data/CommonEvents.json"),
        slice_of(
            "[null,{\"list\":[{\"code\":121,\"parameters\":[2,5,1]},"
            "{\"code\":121,\"parameters\":[5,2,0]},"
            "{\"code\":122,\"parameters\":[3,4,1,0,9]},"
            "{\"code\":205,\"parameters\":[0,{\"list\":[{\"code\":28,\"parameters\":[7]}]}]}]}]"));
    rpg_game *game;
    rpg_error err;
    assert_ok(rpg_game_open(data, &game, &err));
    struct buffer log = { 0 };
    struct walker walker;
    walker_start(&walker, game, &visitor, &log);
    walk_table(&walker, RPG_COMMON_EVENTS);
    ck_assert_str_eq(
        log.data, "common event 1, command 1 (Control Switches): 2 to 5\n"
                  "common event 1, command 3 (Control Variables): 3 to 4, read too\n"
                  "common event 1, command 4 (Set Movement Route), step 1 (Switch Off): 7 to 7\n");
    buffer_free(&log);
    rpg_game_free(game);
}

/* The walk relies on these without looking. */
static void assert_sound(const struct field *field, size_t depth)
{
    ck_assert_uint_lt(depth, WALK_DEPTH);
    if (field->type == FIELD_REF || field->type == FIELD_ID || field->type == FIELD_EQUIPS ||
        (field->type == FIELD_LIST && field->min > 0))
        ck_assert_ptr_nonnull(field->outcome);
    if (field->choices && field->min < field->max) {
        int last = field->min;
        while (field->choices[last - field->min + 1])
            last++;
        ck_assert_int_le(last, field_max(field, IN_MZ));
    }
    if (field->element)
        assert_sound(field->element, depth + 1);
    for (const struct variant *variant = field->variants; variant && variant->name; variant++)
        assert_sound(&variant->as, depth);
    bool has_gate = false;
    for (size_t row = 0; field->shape && row < field->shape->count; row++) {
        const struct field *member = &field->shape->fields[row];
        ck_assert_uint_lt(row, MOST_FIELDS);
        ck_assert(member->name || member->type == FIELD_ANY);
        ck_assert(has_gate || !(member->flags & FIELD_GATED));
        has_gate |= (member->flags & FIELD_GATE) != 0;
        assert_sound(member, depth + 1);
    }
}

TEST(walk, the_tables_are_sound)
{
    for (size_t table = 0; table < TABLE_FILE_COUNT; table++)
        assert_sound(&table_fields[table], 0);
    assert_sound(&system_field, 0);
    assert_sound(&map_field, 0);
    /* A command is the seventh step into a map, and a step of its route the tenth. */
    for (int code = 0; code < 1000; code++) {
        const struct command_info *command = command_info_of(code);
        const struct command_info *step = command_find(&route_steps, code);
        if (command)
            assert_sound(&(struct field){ .shape = command->parameters }, 6);
        if (command && command->head)
            ck_assert_ptr_nonnull(command_info_of(command->head));
        if (step)
            assert_sound(&(struct field){ .shape = step->parameters }, 9);
    }
}

/* Of two fields with one rank, a record's view would show only the first. */
TEST(walk, a_records_fields_have_distinct_ranks)
{
    for (size_t table = 0; table < TABLE_FILE_COUNT; table++) {
        const struct shape *shape = table_fields[table].element->shape;
        for (size_t row = 0; row < shape->count; row++) {
            const struct shown *shown = shape->fields[row].shown;
            if (!shown || !shown->label)
                continue;
            ck_assert_int_gt(shown->rank, 0);
            for (size_t other = 0; other < row; other++)
                ck_assert(!shape->fields[other].shown ||
                          shape->fields[other].shown->rank != shown->rank);
        }
    }
}

TEST(walk, scripts_and_messages_hold_references)
{
    const char *data = scratch_sample("data");
    write_whole_file(scratch_path("data/CommonEvents.json"),
                     slice_of("[null,{\"list\":[{\"code\":355,\"parameters\":[\"\"]},"
                              "{\"code\":655,\"parameters\":[\"$gameSwitches.setValue(\"]},"
                              "{\"code\":655,\"parameters\":[\"4, v[5])\"]},"
                              "{\"code\":401,\"parameters\":[\"\\\\N[2]\"]}]}]"));
    struct buffer log = log_of(data, RPG_COMMON_EVENTS);
    assert_contains(log.data, "command 1 (Script) writes switch 4\n");
    assert_contains(log.data, " reads actor 2\n");
    ck_assert_ptr_null(strstr(log.data, "variable 5"));
    buffer_free(&log);
}
