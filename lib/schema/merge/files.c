/* Reading the three files of a merge, telling what kind they are, and writing the outcome. */
#include "io/file.h"
#include "schema/merge/merge.h"

rpg_status merge_accept(const struct data_file *input, enum version version, rpg_error *err)
{
    static const char *const words[] = { "the base", "our version", "their version" };
    if (input->status == RPG_OK || (version == BASE && input->status == RPG_ERR_FORMAT))
        return RPG_OK;
    return fail(err, input->status, "%s: %s", words[version], input->err.message);
}

void merge_without_base(struct merge *merge, const struct data_place *root)
{
    if (!same_in(root, OURS, THEIRS))
        merge_conflict(merge, root);
}

/* An empty base stands for a file that both sides added. */
static void parse_input(const struct schema *schema, struct data_file *input, enum version version)
{
    if (version == BASE && slice_trim(data_file_bytes(input)).size == 0)
        return;
    if (!schema->decode)
        input->status = json_parse(&input->index, buffer_slice(&input->text), &input->err);
    else if (!input->is_view)
        data_file_decode(input, schema, RPG_OK);
}

static rpg_status print_merged(struct merge *merge, const struct data_file *inputs,
                               struct buffer *out, rpg_error *err)
{
    const struct schema *schema = merge->format->schema;
    TRY(tree_status(&merge->tree, err));
    if (merge->takes_all) {
        buffer_add(out, data_file_bytes(&inputs[THEIRS]));
        return buffer_status(out, err);
    }
    tree_print(&merge->tree, out);
    const struct slice sides[] = { data_file_bytes(&inputs[OURS]),
                                   data_file_bytes(&inputs[THEIRS]) };
    TRY(data_text_encode(schema, out, sides, COUNT_OF(sides), err));
    struct json_index proof = { 0 };
    rpg_status status = schema->encode ? RPG_OK : json_parse(&proof, buffer_slice(out), err);
    json_index_free(&proof);
    return status;
}

/* A save or a script's own file may hold several documents, and only the first merges. */
static rpg_status require_tail_kept(const struct data_file *inputs, rpg_error *err)
{
    bool from_base;
    bool from_ours;
    TRY(tails_differ(&inputs[THEIRS], &inputs[BASE], &from_base, err));
    if (!from_base)
        return RPG_OK;
    TRY(tails_differ(&inputs[THEIRS], &inputs[OURS], &from_ours, err));
    return from_ours ? fail(err, RPG_ERR_FORMAT, "they changed what follows its first document")
                     : RPG_OK;
}

rpg_status merge_json(struct merge *merge, struct data_file *inputs, const char *name,
                      struct buffer *out, rpg_error *err)
{
    const struct schema *schema = merge->format->schema;
    struct data_place root = { .field = data_format_root(merge->format, path_name(name)) };
    for (int version = 0; version < VERSION_COUNT; version++) {
        struct data_file *input = &inputs[version];
        parse_input(schema, input, (enum version)version);
        TRY(merge_accept(input, (enum version)version, err));
        root.in[version] = json_root(&input->index);
        if (!root.field)
            root.field = schema_root_by_content(schema, root.in[version]);
    }
    TRY(require_tail_kept(inputs, err));
    tree_start(&merge->tree, &inputs[OURS].index);
    if (inputs[BASE].status == RPG_OK)
        merge_root(merge, &root);
    else
        merge_without_base(merge, &root);
    return print_merged(merge, inputs, out, err);
}

/* The first name that is free, or that holds these very conflicts from an earlier try. */
static const char *record_path(const char *beside, struct slice record, struct arena *arena)
{
    const char *path = arena_printf(arena, "%s" CONFLICTS_SUFFIX, beside);
    struct buffer earlier = { 0 };
    for (int number = 2; path && path_exists(path); number++) {
        if (file_read(path, &earlier, NULL) == RPG_OK &&
            slice_equal(buffer_slice(&earlier), record))
            break;
        path = arena_printf(arena, "%s.%d" CONFLICTS_SUFFIX, beside, number);
    }
    buffer_free(&earlier);
    return path;
}

static struct slice take(struct arena *arena, struct buffer *buffer)
{
    size_t size = buffer->size;
    const char *text = arena_take(arena, buffer);
    return text ? (struct slice){ text, size } : slice_of("");
}

rpg_status merge_inputs(const struct data_format *format, file_merger *merger,
                        struct data_file *inputs, const char *name, struct doc report,
                        struct arena *arena, struct merge_result *out, rpg_error *err)
{
    doc_text(report, "file", name);
    struct merge merge = { .format = format, .conflicts = doc_array(report, "conflicts") };
    struct buffer merged = { 0 };
    rpg_error cause;
    rpg_status status = merger(&merge, inputs, name, &merged, &cause);
    arena->failed |= merge.tree.arena.failed;
    tree_free(&merge.tree);
    if (merge.record.size > 0)
        buffer_add_text(&merge.record, "\n]\n");
    *out =
        (struct merge_result){ take(arena, &merged), .record.content = take(arena, &merge.record) };
    if (status != RPG_OK) {
        error_set(err, status, "%s; nothing of theirs was merged", cause.message);
        return error_at(err, status, name);
    }
    if (out->record.content.size > 0)
        out->record.path = record_path(name, out->record.content, arena);
    doc_text(report, "conflicts_file", out->record.path);
    arena->failed |= report.builder->failed;
    return arena_status(arena, err);
}

static rpg_status write_result(const struct merge_result *result, const char *ours,
                               struct slice before, struct arena *arena, rpg_error *err)
{
    struct replacement files[2] = { 0 };
    size_t count = 0;
    if (result->record.path) {
        /* git calls before it makes a folder to which their side has moved the file. */
        TRY(folder_make(path_folder(arena, result->record.path), arena, err));
        files[count++] = result->record;
    }
    files[count++] = (struct replacement){ ours, result->text, .expected = &before };
    return write_files(&(struct write_plan){ .files = files, .count = count }, err);
}

rpg_status merge_files(const struct data_format *format, file_merger *merger,
                       const char *const paths[VERSION_COUNT], const char *name, rpg_doc **report,
                       rpg_error *err)
{
    struct data_file inputs[VERSION_COUNT] = { 0 };
    struct doc_builder builder;
    struct doc doc = doc_start_object(&builder);
    rpg_status status = RPG_OK;
    for (int version = 0; version < VERSION_COUNT && status == RPG_OK; version++)
        status = file_read(paths[version], &inputs[version].text, err);
    struct arena arena = { 0 };
    struct merge_result result;
    if (status == RPG_OK)
        status = merge_inputs(format, merger, inputs, name ? name : paths[OURS], doc, &arena,
                              &result, err);
    if (status == RPG_OK)
        status = write_result(&result, paths[OURS], data_file_bytes(&inputs[OURS]), &arena, err);
    arena_free(&arena);
    for (int version = 0; version < VERSION_COUNT; version++)
        data_file_free(&inputs[version]);
    return doc_finish(&builder, status, report, err);
}
