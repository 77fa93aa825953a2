#include "check/sample_game.h"

#include <stdio.h>
#include <stdlib.h>

#include "json/locate.h"

const char *data_path(const char *file)
{
    char name[64];
    snprintf(name, sizeof name, "data/%s.json", file);
    return scratch_path(name);
}

struct buffer with_value(struct json root, const char *pointer, const char *text)
{
    struct json value = root;
    struct buffer key = { 0 };
    while (json_pointer_next(&pointer, &key))
        value = json_is(value, JSON_ARRAY) ? json_at(value, strtoul(key.data, NULL, 10))
                                           : json_get(value, key.data);
    ck_assert(json_exists(value));
    struct buffer changed = { 0 };
    buffer_printf(&changed, "%.*s%s%s", (int)value.span->start, root.text, text,
                  root.text + value.span->end);
    buffer_free(&key);
    return changed;
}

void set_value(const char *file, const char *pointer, const char *text)
{
    struct json_index index = { 0 };
    rpg_error err;
    assert_ok(json_parse(&index, read_whole_file(data_path(file)), &err));
    struct buffer changed = with_value(json_root(&index), pointer, text);
    write_whole_file(data_path(file), buffer_slice(&changed));
    buffer_free(&changed);
    json_index_free(&index);
}

rpg_doc *scratch_report(void)
{
    rpg_game *game;
    rpg_doc *report;
    rpg_error err;
    assert_ok(rpg_game_open(scratch_path("data"), &game, &err));
    assert_ok(rpg_check_game(game, NULL, &report, &err));
    rpg_game_free(game);
    return report;
}

void assert_finds(const char *severity, const char *rule)
{
    rpg_doc *report = scratch_report();
    char *json = rpg_doc_json(report);
    ck_assert_msg(rpg_doc_count(rpg_doc_get(report, "findings")) == (rule ? 1 : 0), "%.900s", json);
    if (rule) {
        ck_assert_str_eq(rpg_doc_text(report, "findings/0/rule"), rule);
        ck_assert_str_eq(rpg_doc_text(report, "findings/0/severity"), severity);
    }
    free(json);
    rpg_doc_free(report);
}
