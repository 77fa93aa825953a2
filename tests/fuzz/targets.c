#include "fuzz/targets.h"

#include <limits.h>
#include <rpgkit/compare.h>
#include <rpgkit/edit.h>
#include <rpgkit/merge.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/utf8.h"
#include "core/save.h"
#include "fuzz/data_view.h"
#include "fuzz/fake_host.h"
#include "fuzz/marshal_targets.h"
#include "fuzz/rgss_scripts.h"
#include "fuzz/rgssad.h"
#include "fuzz/tour.h"
#include "io/file.h"
#include "io/source.h"
#include "rpgmaker/codec/lzstring.h"
#include "rpgmaker/db/script.h"
#include "json/patch.h"
#include "json/print.h"

#define SAMPLE(name) SAMPLES_DIR "/" name

static void require_at(bool holds, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: a promise was broken\n", __FILE__, line);
    abort();
}
#define require(condition) require_at(condition, __LINE__)

struct path {
    char text[PATH_MAX];
};

static struct path put_file(const char *folder, const char *name, struct slice content)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    remove(path.text); /* Truncating a file makes some file systems sync it. */
    FILE *file = fopen(path.text, "wb");
    require(file && fwrite(content.data, 1, content.size, file) == content.size);
    require(fclose(file) == 0);
    return path;
}

static void require_prints_as(const struct tree *tree, struct slice text)
{
    struct buffer printed = { 0 };
    tree_print(tree, &printed);
    require(slice_equal(buffer_slice(&printed), text));
    buffer_free(&printed);
}

static void fuzz_index(struct slice input, const char *folder)
{
    (void)folder;
    struct json_index index = { 0 };
    struct json_index again = { 0 };
    struct buffer text = { 0 };
    rpg_error err;
    if (json_parse(&index, input, &err) == RPG_OK) {
        json_print_compact(&text, json_root(&index));
        require(json_parse(&again, buffer_slice(&text), &err) == RPG_OK);
        require(again.count == index.count);

        struct tree tree;
        tree_start(&tree, &index);
        if (tree_count(&tree, tree.root) > 0)
            tree_remove(&tree, tree.root, 0);
        buffer_truncate(&text, 0);
        tree_print(&tree, &text);
        require(json_parse(&again, buffer_slice(&text), &err) == RPG_OK);
        tree_seek(&tree, 0);
        require_prints_as(&tree, input);
        tree_free(&tree);
    }
    buffer_free(&text);
    json_index_free(&again);
    json_index_free(&index);
}

static void require_lz_round_trip(struct slice text)
{
    struct buffer digits = { 0 };
    struct buffer decoded = { 0 };
    require(lz_encode(text, &digits, NULL) == RPG_OK);
    require(lz_decode(buffer_slice(&digits), &decoded, NULL) == RPG_OK);
    require(slice_equal(buffer_slice(&decoded), text));
    buffer_free(&digits);
    buffer_free(&decoded);
}

static void fuzz_lzstring(struct slice input, const char *folder)
{
    (void)folder;
    struct buffer text = { 0 };
    const struct codec *codec;
    rpg_error err;
    if (utf8_valid(input))
        require_lz_round_trip(input);
    if (lz_decode(input, &text, &err) == RPG_OK)
        require_lz_round_trip(buffer_slice(&text));
    buffer_free(&text);
    decode_any(input, &(int){ NO_SLOT }, &codec, &text, &err);
    buffer_free(&text);
}

/* Edits leave JSON, and taking them back leaves every byte as it was. */
static void edit_and_undo(rpg_save *save, const char *script, unsigned flags)
{
    struct tour tour = { 0 };
    tour_edits(&tour, save, script, flags);
    require_prints_as(&save->ex.tree, buffer_slice(&save->text));

    while (rpg_edit_redo(save))
        continue;
    struct buffer text = { 0 };
    struct buffer bytes = { 0 };
    struct json_index index = { 0 };
    save_encode(save, &text, &bytes, NULL);
    require(json_parse(&index, buffer_slice(&text), NULL) != RPG_ERR_FORMAT);
    json_index_free(&index);
    buffer_free(&text);
    buffer_free(&bytes);
}

/* Doing everything to each input would leave time for few, so its bytes choose. */
static uint32_t choice_of(struct slice input, uint32_t bound)
{
    return (uint32_t)(crc32_z(0, (const Bytef *)input.data, input.size) % bound);
}

static void edit_a_little(rpg_save *save, const char *script, struct slice input)
{
    enum { LINES = 4, LONGEST_SCRIPT = 43 };
    struct buffer lines = { 0 };
    for (size_t first = choice_of(input, LONGEST_SCRIPT); !add_lines(script, first, LINES, &lines);)
        first /= 2;
    edit_and_undo(save, buffer_text(&lines), 0);
    buffer_free(&lines);
}

static rpg_game *open_game(const char *path)
{
    rpg_game *game;
    require(rpg_game_open(path, &game, NULL) == RPG_OK);
    return game;
}

static rpg_save *open_sound_save(rpg_game *game, const char *path)
{
    const rpg_save_options options = { .game = game };
    rpg_save *save;
    require(rpg_save_open(path, &options, &save, NULL) == RPG_OK);
    return save;
}

static void fuzz_save(struct slice input, const char *folder, rpg_game *game, const char *sound,
                      const char *script)
{
    const rpg_save_options options = { .game = game };
    struct path path = put_file(folder, "input", input);
    struct tour tour = { 0 };
    rpg_save *save;
    if (!VISIT(&tour, rpg_save_open(path.text, &options, &save, &tour.err)))
        return;
    uint32_t choice = choice_of(input, 8);
    if (choice < 2) {
        rpg_save *other = open_sound_save(game, sound);
        tour_diff(&tour, choice ? other : save, choice ? save : other);
        rpg_save_free(other);
    } else if (choice < 5) {
        tour_save(&tour, save->game, save);
    } else {
        edit_a_little(save, script, input);
    }
    rpg_save_free(save);
}

static void fuzz_jsonex(struct slice input, const char *folder)
{
    rpg_game *game = open_game(SAMPLE("data"));
    fuzz_save(input, folder, game, SAMPLE("save1.json"), rpg_maker_edits);
    rpg_game_free(game);
}

static void fuzz_ace(struct slice input, const char *folder)
{
    rpg_game *game = open_game(SAMPLE("ace"));
    fuzz_save(input, folder, game, SAMPLE("ace/Save01.rvdata2"), rpg_maker_edits);
    rpg_game_free(game);
}

static void fuzz_bug_fables(struct slice input, const char *folder)
{
    fuzz_save(input, folder, NULL, SAMPLE("bugfables/save0.dat"), bug_fables_edits);
}

static void fuzz_edits(struct slice input, const char *folder)
{
    (void)folder;
    static const char *const paths[] = { SAMPLE("save/file2.rmmzsave"),
                                         SAMPLE("save-mv/file1.rpgsave"),
                                         SAMPLE("bugfables/save0.dat"),
                                         SAMPLE("ace/Save01.rvdata2") };
    const char *path = paths[choice_of(input, COUNT_OF(paths))];
    rpg_game *game =
        open_game(path_has_extension(path, ".rvdata2") ? SAMPLE("ace") : SAMPLE("data"));
    rpg_save *save = open_sound_save(game, path);
    struct tour tour = { 0 };
    VISIT(&tour, rpg_edit_complete(save, input.data, &tour.doc, &tour.err));
    edit_and_undo(save, input.data, choice_of(input, 2) ? RPG_EDIT_FORCE : 0);
    rpg_save_free(save);
    rpg_game_free(game);
}

static void require_an_id(void *context, const struct mention *mention)
{
    (void)context;
    require(mention->id > 0);
}

static void fuzz_script(struct slice input, const char *folder)
{
    (void)folder;
    struct buffer json = { 0 };
    struct json_index index = { 0 };
    json_print_string(&json, input);
    if (json_parse(&index, buffer_slice(&json), NULL) == RPG_OK) {
        struct script_text text = { .line = json_root(&index), .is_formula = choice_of(input, 2) };
        script_scan(text, require_an_id, NULL);
        text.is_ruby = true;
        script_scan(text, require_an_id, NULL);
    }
    json_index_free(&index);
    buffer_free(&json);
}

static void review_draft(const char *folder, const char *script, const char *sheet)
{
    struct tour tour = { 0 };
    rpg_draft *draft;
    require(rpg_draft_open(folder, &draft, NULL) == RPG_OK);
    bool is_translation = sheet && strstr(sheet, "source");
    if (script           ? VISIT(&tour, rpg_draft_edit(draft, script, &tour.err))
        : is_translation ? VISIT(&tour, rpg_draft_import_text(draft, sheet, &tour.err))
                         : VISIT(&tour, rpg_draft_import(draft, RPG_ITEMS, sheet, &tour.err)))
        VISIT(&tour, rpg_draft_review(draft, &tour.doc, &tour.err));
    rpg_draft_free(draft);
}

static void fuzz_draft(struct slice input, const char *folder)
{
    review_draft(folder, input.data, NULL);
    review_draft(folder, NULL, input.data);
}

static void tour_changed_game(const char *folder, struct slice input)
{
    struct tour tour = { 0 };
    rpg_game *game = open_game(folder);
    rpg_save *save = open_sound_save(game, SAMPLE("save1.json"));
    tour_check(&tour, game, 1);
    switch (choice_of(input, 8)) {
    case 0:
        tour_game(&tour, game, 1);
        break;
    case 1:
        tour_save(&tour, game, save);
        break;
    case 2:
        edit_a_little(save, rpg_maker_edits, input);
        break;
    case 3:
        review_draft(folder, database_edits, NULL);
        break;
    default:
        break;
    }
    rpg_save_free(save);
    rpg_game_free(game);
}

/* What dbdiff and dbmerge do with a file and its sound version. */
static void compare_and_merge(const char *folder, const char *sound, const char *changed)
{
    struct tour tour = { 0 };
    VISIT(&tour, rpg_compare_files(sound, changed, changed, &tour.doc, &tour.err));
    struct path base = put_file(folder, "base", slice_of(""));
    VISIT(&tour, rpg_merge_files(base.text, changed, sound, base.text, &tour.doc, &tour.err));
    remove(put_file(folder, "base" CONFLICTS_SUFFIX, slice_of("")).text);
}

static void fuzz_game(struct slice input, const char *folder)
{
    int size = (int)strcspn(input.data, "/\n");
    char name[64];
    char sample[PATH_MAX];
    snprintf(name, sizeof name, "data/%.*s", size, input.data);
    snprintf(sample, sizeof sample, "%s/%s", SAMPLES_DIR, name);
    struct buffer sound = { 0 };
    if (input.data[size] != '\n' || file_read(sample, &sound, NULL) != RPG_OK) {
        buffer_free(&sound);
        return;
    }
    struct slice content = slice_between(input.data + size + 1, input.data + input.size);
    struct path path = put_file(folder, name, content);
    tour_changed_game(folder, input);
    if (choice_of(input, 8) == 4)
        compare_and_merge(folder, sample, path.text);
    put_file(folder, name, buffer_slice(&sound));
    buffer_free(&sound);
}

static void require_live_references(struct jsonex *ex, struct node *node)
{
    require(ex_resolve(ex, node) != NULL);
    for (size_t i = 0; i < tree_count(&ex->tree, node); i++)
        require_live_references(ex, tree_at(&ex->tree, node, i));
}

/* A patch leaves JSON in which every reference leads somewhere, or else changes nothing. */
static void fuzz_patch(struct slice input, const char *folder)
{
    (void)folder;
    struct slice save = slice_of("{\"a\":{\"n\":1,\"@c\":2},\"b\":{\"@r\":2},"
                                 "\"c\":{\"@c\":3,\"@a\":[{\"@r\":3}]},\"@c\":1}");
    struct json_index patch = { 0 };
    struct json_index index = { 0 };
    struct buffer text = { 0 };
    struct jsonex ex;
    require(json_parse(&index, save, NULL) == RPG_OK);
    ex_start(&ex, &index);
    if (json_parse(&patch, input, NULL) == RPG_OK &&
        patch_apply(&ex, json_root(&patch), NULL) == RPG_OK) {
        require_live_references(&ex, ex.tree.root);
        tree_print(&ex.tree, &text);
        require(json_parse(&patch, buffer_slice(&text), NULL) != RPG_ERR_FORMAT);
        tree_seek(&ex.tree, 0);
    }
    require_prints_as(&ex.tree, save);
    buffer_free(&text);
    ex_free(&ex);
    json_index_free(&index);
    json_index_free(&patch);
}

/* The input is what the helper says. */
static void fuzz_answers(struct slice input, const char *folder)
{
    static const char *const paths[] = { SAMPLE("save1.json"), SAMPLE("save-mv/file1.rpgsave") };
    put_file(folder, FAKE_HOST FAKE_SCRIPT_SUFFIX, input);
    use_fake_host(folder);

    struct tour tour = { 0 };
    rpg_game *game = open_game(folder);
    rpg_save *save = open_sound_save(game, paths[choice_of(input, COUNT_OF(paths))]);
    tour_save(&tour, game, save);
    while (rpg_edit_undo(save))
        continue;
    edit_a_little(save, rpg_maker_edits, input);
    rpg_save_free(save);
    rpg_game_free(game);
}

const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT] = {
    { "index", seed_json, fuzz_index },
    { "lzstring", seed_lzstring, fuzz_lzstring },
    { "jsonex", seed_rpg_maker, fuzz_jsonex },
    { "bugfables", seed_bug_fables, fuzz_bug_fables },
    { "edits", seed_edits, fuzz_edits },
    { "script", seed_script, fuzz_script },
    { "draft", seed_draft, fuzz_draft },
    { "game", seed_game_file, fuzz_game },
    { "answers", seed_answers, fuzz_answers },
    { "patch", seed_patch, fuzz_patch },
    { "marshal", seed_marshal, fuzz_marshal },
    { "rubyjson", seed_marshal_json, fuzz_marshal_json },
    { "ace", seed_ace, fuzz_ace },
    { "view", seed_data_view, fuzz_data_view },
    { "scripts", seed_rgss_scripts, fuzz_rgss_scripts },
    { "rgssad", seed_rgssad, fuzz_rgssad },
};
