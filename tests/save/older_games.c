#include "save/older_games.h"

#include "codec/codec.h"
#include "codec/marshal_json.h"
#include "rpgmaker/engines/engine.h"

static struct slice fixture_text(struct arena *arena, const char *format, const char *part)
{
    return read_whole_file(
        arena_printf(arena, "%s/../tests/save/%s-%s.json", SAMPLES_DIR, format, part));
}

/* Each member of the fixture is a file of Data/. */
static void write_database(struct arena *arena, const struct engine *engine)
{
    const struct marshal_dialect dialect = { .name = engine->codec->name };
    struct json_index index = { 0 };
    struct marshal graph = { 0 };
    struct marshal_value root;
    rpg_error err;
    assert_ok(json_parse(&index, fixture_text(arena, dialect.name, "data"), &err));
    assert_ok(marshal_json_build(&graph, json_root(&index), &dialect, arena, &root, &err));
    struct marshal_run files = marshal_object(&graph, root)->items;
    for (size_t i = 0; i < files.count; i += 2) {
        struct slice name = marshal_name(&graph, marshal_at(&graph, files, i).number);
        struct buffer bytes = { 0 };
        assert_ok(marshal_write(&graph, marshal_at(&graph, files, i + 1), &bytes, &err));
        const char *path = arena_printf(arena, "%s/Data/%s%s", dialect.name,
                                        arena_text(arena, name), engine->save_extension);
        write_whole_file(scratch_path(path), buffer_slice(&bytes));
        buffer_free(&bytes);
    }
    marshal_free(&graph);
    json_index_free(&index);
}

const char *write_older(const char *format)
{
    const struct engine *engine = strcmp(format, "xp") == 0 ? &engine_xp : &engine_vx;
    struct arena arena = { 0 };
    struct buffer bytes = { 0 };
    rpg_error err;
    write_database(&arena, engine);
    write_whole_file(scratch_path(arena_printf(&arena, "%s/Game.ini", format)),
                     slice_of("[Game]\n"));
    assert_ok(engine->codec->encode(fixture_text(&arena, format, "save"), &bytes, &err));
    const char *path =
        scratch_path(arena_printf(&arena, "%s/Save1%s", format, engine->save_extension));
    write_whole_file(path, buffer_slice(&bytes));
    buffer_free(&bytes);
    arena_free(&arena);
    return path;
}

rpg_save *open_older(const char *format)
{
    return open_save(write_older(format));
}
