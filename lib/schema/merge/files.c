/* Reading the three files of a merge, telling what kind they are, and writing the outcome. */
#include "io/file.h"
#include "io/write.h"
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

rpg_status merge_json(struct merge *merge, struct data_file *inputs, const char *name,
                      struct buffer *out, rpg_error *err)
{
    const struct schema *schema = merge->format->schema;
    struct data_place root = { .field = schema_root_by_name(schema, path_name(name)) };
    for (int version = 0; version < VERSION_COUNT; version++) {
        struct data_file *input = &inputs[version];
        if (version != BASE || slice_trim(buffer_slice(&input->text)).size > 0)
            input->status = json_parse(&input->index, buffer_slice(&input->text), &input->err);
        TRY(merge_accept(input, (enum version)version, err));
        root.in[version] = json_root(&input->index);
        if (!root.field)
            root.field = schema_root_by_content(schema, root.in[version]);
    }
    tree_start(&merge->tree, &inputs[OURS].index);
    if (inputs[BASE].status == RPG_OK)
        merge_root(merge, &root);
    else
        merge_without_base(merge, &root);
    if (merge->takes_all)
        buffer_add(out, buffer_slice(&inputs[THEIRS].text));
    else
        tree_print(&merge->tree, out);
    TRY(buffer_status(out, err));
    TRY(tree_status(&merge->tree, err));
    struct json_index proof = { 0 };
    rpg_status status = json_parse(&proof, buffer_slice(out), err);
    json_index_free(&proof);
    return status;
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

static rpg_status write_outcome(struct merge *merge, struct slice before, struct slice merged,
                                const char *ours, const char *name, struct doc report,
                                rpg_error *err)
{
    struct replacement files[2] = { 0 };
    size_t count = 0;
    const char *record = NULL;
    if (merge->record.size > 0) {
        buffer_add_text(&merge->record, "\n]\n");
        record = record_path(name, buffer_slice(&merge->record), &merge->tree.arena);
        files[count++] = (struct replacement){ record, .content = buffer_slice(&merge->record) };
    }
    doc_text(report, "conflicts_file", record);
    files[count++] = (struct replacement){ ours, merged, .expected = &before };
    if (merge->record.failed || merge->tree.arena.failed || report.builder->failed)
        return fail_memory(err);
    /* git calls before it makes a folder to which their side has moved the file. */
    if (record)
        TRY(folder_make(path_folder(&merge->tree.arena, record), &merge->tree.arena, err));
    return write_files(&(struct write_plan){ .files = files, .count = count }, err);
}

static rpg_status merge_inputs(const struct data_format *format, file_merger *merger,
                               struct data_file *inputs, const char *ours, const char *name,
                               struct doc report, rpg_error *err)
{
    doc_text(report, "file", name);
    struct merge merge = { .format = format, .conflicts = doc_array(report, "conflicts") };
    struct buffer merged = { 0 };
    rpg_error cause;
    rpg_status status = merger(&merge, inputs, name, &merged, &cause);
    if (status != RPG_OK) {
        error_set(err, status, "%s; nothing of theirs was merged", cause.message);
        status = error_at(err, status, name);
    } else if (merged.failed) {
        status = fail_memory(err);
    } else {
        status = write_outcome(&merge, buffer_slice(&inputs[OURS].text), buffer_slice(&merged),
                               ours, name, report, err);
    }
    tree_free(&merge.tree);
    buffer_free(&merge.record);
    buffer_free(&merged);
    return status;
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
    if (status == RPG_OK)
        status =
            merge_inputs(format, merger, inputs, paths[OURS], name ? name : paths[OURS], doc, err);
    for (int version = 0; version < VERSION_COUNT; version++)
        data_file_free(&inputs[version]);
    return doc_finish(&builder, status, report, err);
}
