#include "rpgmaker/db/map_pass.h"

#include <stdatomic.h>
#include <stdlib.h>

static int by_number(const void *first, const void *second)
{
    return COMPARE(*(const int *)first, *(const int *)second);
}

rpg_status map_list_take(rpg_game *game, struct arena *arena, struct map_list *out, rpg_error *err)
{
    const char *const *names;
    size_t count;
    *out = (struct map_list){ 0 };
    TRY(game_require_fields(game, err));
    TRY(source_list(game_source(game), &names, &count, err));
    out->ids = arena_alloc(arena, count + 1, sizeof *out->ids);
    out->names = arena_alloc(arena, count + 1, sizeof *out->names);
    if (!out->ids || !out->names)
        return fail_memory(err);
    for (size_t i = 0; i < count; i++)
        out->count += game_map_id(game, names[i], &out->ids[out->count]);
    qsort(out->ids, out->count, sizeof *out->ids, by_number);
    for (size_t i = 0; i < out->count; i++)
        out->names[i] = arena_text(arena, slice_of(game_map_file(game, out->ids[i]).name));
    return arena_status(arena, err);
}

struct shared {
    const struct map_pass *pass;
    const rpg_game *game;
    struct source_stream *stream;
    atomic_size_t done;
    atomic_bool second_is_taken;
};

static void work(void *argument, size_t number)
{
    struct shared *shared = argument;
    const struct map_pass *pass = shared->pass;
    void *context = (char *)pass->contexts + number * pass->context_size;
    if (number == 0 && pass->first)
        pass->first(context);
    if (pass->second && !atomic_exchange(&shared->second_is_taken, true))
        pass->second(context);
    struct data_file file = { .skims = game_skims(shared->game) };
    for (struct source_item item; source_stream_next(shared->stream, &item, &file.text);) {
        if (item.status != RPG_OK)
            file.err = item.err;
        data_file_decode(&file, game_schema(shared->game), item.status);
        pass->visit(context, item.index, pass->maps.ids[item.index], &file);
        size_t done = atomic_fetch_add(&shared->done, 1) + 1;
        if (number == 0 && pass->progress && done < pass->maps.count)
            pass->progress(pass->progress_context, done, pass->maps.count);
    }
    data_file_free(&file);
}

rpg_status map_pass_run(rpg_game *game, const struct map_pass *pass, rpg_error *err)
{
    struct shared shared = { .pass = pass, .game = game };
    /* Workers would race to load whatever a lack of memory has left unloaded. */
    TRY(game_status(game, err));
    TRY(source_stream_open(game_source(game), pass->maps.names, pass->maps.count, &shared.stream,
                           err));
    workers_run(pass->workers, work, &shared);
    source_stream_free(shared.stream);
    if (pass->progress)
        pass->progress(pass->progress_context, pass->maps.count, pass->maps.count);
    return RPG_OK;
}
