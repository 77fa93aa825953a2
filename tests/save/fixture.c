#include "save/fixture.h"

#include <stdlib.h>

#include "core/save.h"
#include "io/file.h"

static struct {
    struct arena texts;
    rpg_save *saves[64];
    rpg_game *games[64];
    size_t count;
} held;

const char *keep_text(char *text)
{
    ck_assert_ptr_nonnull(text);
    const char *kept = arena_text(&held.texts, slice_of(text));
    free(text);
    return kept;
}

const char *sample_copy(const char *name)
{
    if (!path_exists(scratch_path("data")))
        scratch_sample("data");
    if (!path_exists(scratch_path(name)))
        scratch_sample(arena_text(&held.texts, (struct slice){ name, strcspn(name, "/") }));
    return scratch_path(name);
}

rpg_save *open_save(const char *path)
{
    rpg_error err;
    rpg_save_options options = { 0 };
    char *data;
    ck_assert_uint_lt(held.count, COUNT_OF(held.saves));
    if (rpg_game_locate(path, &data, &err) == RPG_OK)
        assert_ok(rpg_game_open(keep_text(data), &options.game, &err));
    held.games[held.count] = options.game;
    assert_ok(rpg_save_open(path, &options, &held.saves[held.count], &err));
    return held.saves[held.count++];
}

rpg_save *open_sample(const char *name)
{
    return open_save(sample_copy(name));
}

rpg_save *open_in_own_engine(const char *name)
{
    sample_copy(name);
    if (strstr(name, ".rpgsave")) {
        replace_in_file(scratch_path("data/System.json"), "\"advanced\"", "\"unused1\"");
        replace_in_file(scratch_path("data/System.json"), "\"battleSystem\"", "\"unused2\"");
    }
    return open_sample(name);
}

rpg_save *open_altered(const char *old_text, const char *new_text)
{
    replace_in_file(sample_copy("save1.json"), old_text, new_text);
    return open_sample("save1.json");
}

void install_engine(const char *dialect, const char *plugins)
{
    sample_copy("data");
    ck_assert(run_script(SAMPLES_DIR "/../tests/engine/install.sh", scratch_path(""),
                         arena_printf(&held.texts, "%s %s", dialect, plugins)));
}

void write_plugin(const char *name, const char *source)
{
    const char *file = arena_printf(&held.texts, "js/plugins/%s.js", name);
    write_whole_file(scratch_path(file), slice_of(source));
}

rpg_save *open_with_plugins(const char *name, const char *plugins)
{
    install_engine(strstr(name, ".rpgsave") ? "mv" : "mz", plugins);
    return open_sample(name);
}

void close_saves(void)
{
    for (; held.count > 0; held.count--) {
        rpg_save_free(held.saves[held.count - 1]);
        rpg_game_free(held.games[held.count - 1]);
    }
    arena_free(&held.texts);
}

void apply(rpg_save *save, const char *script)
{
    rpg_error err;
    assert_ok(rpg_edit(save, script, 0, &err));
}

void apply_forced(rpg_save *save, const char *script)
{
    rpg_error err;
    assert_ok(rpg_edit(save, script, RPG_EDIT_FORCE, &err));
}

void assert_refused(rpg_save *save, const char *script, const char *reason)
{
    rpg_error err;
    const char *before = text_of(save);
    ck_assert_msg(rpg_edit(save, script, 0, &err) == RPG_ERR_REFUSED, "'%s' went through", script);
    assert_contains(err.message, reason);
    ck_assert_msg(strcmp(text_of(save), before) == 0, "'%s' left a change", script);
}

const char *text_of(rpg_save *save)
{
    struct buffer text = { 0 };
    tree_print(&save->ex.tree, &text);
    return keep_text(buffer_take(&text));
}

const char *raw_at(rpg_save *save, const char *pointer)
{
    char *json;
    return rpg_save_get(save, pointer, &json, NULL) == RPG_OK ? keep_text(json) : "absent";
}

const char *shown_at(rpg_save *save, const char *path)
{
    rpg_error err;
    rpg_doc *report;
    assert_ok(rpg_report_save(save, RPG_REPORT_FLAGS, &report, &err));
    const rpg_doc *value = rpg_doc_get(report, path);
    const char *json = value ? keep_text(rpg_doc_json(value)) : "absent";
    rpg_doc_free(report);
    return json;
}
