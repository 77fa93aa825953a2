/* Rewriting the ids in the plugins' typed settings. */
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/walk.h"

/* The walk saw the list respelt as JSON, so each place is traced back to the script. */
static rpg_status splice_script(struct rewriter *rewriter, struct slice script, struct buffer *out,
                                rpg_error *err)
{
    struct splices *ids = &rewriter->ids;
    const char *json = game_plugin_file(rewriter->walker.game)->text.data;
    size_t *places = arena_alloc(&rewriter->arena, ids->count, sizeof *places);
    if (!places)
        return fail_memory(err);
    splices_sort(ids);
    for (size_t i = 0; i < ids->count; i++)
        places[i] = ids->items[i].start;
    if (!literal_trace(script, "$plugins", places, ids->count))
        return fail_memory(err);
    for (size_t i = 0; i < ids->count; i++) {
        struct splice *id = &ids->items[i];
        if (places[i] + id->size > script.size ||
            memcmp(script.data + places[i], json + id->start, id->size) != 0)
            return fail(err, RPG_ERR_REFUSED, "js/plugins.js spells an id with escapes");
        id->start = places[i];
    }
    splices_apply(ids, script, out);
    return buffer_status(out, err);
}

rpg_status rewrite_plugins(rpg_game *game, struct id_moves moves, struct buffer *out,
                           rpg_error *err)
{
    struct rewriter rewriter;
    struct buffer script = { 0 };
    rpg_status status = rewriter_start(&rewriter, game, moves, err);
    if (status == RPG_OK) {
        walk_plugins(&rewriter.walker);
        status = rewriter.arena.failed ? fail_memory(err) : game_status(game, err);
    }
    if (status == RPG_OK && rewriter.ids.count > 0) {
        status = source_read(game_source(game), PLUGIN_FILE, &script, err);
        if (status == RPG_OK)
            status = splice_script(&rewriter, buffer_slice(&script), out, err);
    }
    buffer_free(&script);
    arena_free(&rewriter.arena);
    return status;
}
