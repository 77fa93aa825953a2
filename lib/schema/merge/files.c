/* Reading the three files of a merge, telling what kind they are, and writing the outcome. */
#include "io/file.h"
#include "io/write.h"
#include "schema/merge/merge.h"

static rpg_status read_input(const char *path, enum version version, const char *name,
                             struct data_file *input, rpg_error *err)
{
    static const char *const words[] = { "the base", "our version", "their version" };
    TRY(file_read(path, &input->text, err));
    if (version == BASE && slice_trim(buffer_slice(&input->text)).size == 0)
        return RPG_OK;
    rpg_status status = json_parse(&input->index, buffer_slice(&input->text), &input->err);
    input->status = status;
    if (status == RPG_OK || (version == BASE && status == RPG_ERR_FORMAT))
        return RPG_OK;
    error_set(err, status, "%s: %s; nothing of theirs was merged", words[version],
              input->err.message);
    return error_at(err, status, name ? name : path);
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

static rpg_status write_outcome(struct merge *merge, const struct data_file *inputs,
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
    struct buffer merged = { 0 };
    if (merge->takes_all)
        buffer_add(&merged, buffer_slice(&inputs[THEIRS].text));
    else
        tree_print(&merge->tree, &merged);
    struct slice before = buffer_slice(&inputs[OURS].text);
    files[count++] = (struct replacement){ ours, buffer_slice(&merged), .expected = &before };

    struct json_index proof = { 0 };
    bool failed =
        merged.failed || merge->record.failed || merge->tree.arena.failed || report.builder->failed;
    rpg_status status = failed ? fail_memory(err) : json_parse(&proof, buffer_slice(&merged), err);
    /* git calls before it makes a folder to which their side has moved the file. */
    if (status == RPG_OK && record)
        status = folder_make(path_folder(&merge->tree.arena, record), &merge->tree.arena, err);
    if (status == RPG_OK)
        status = write_files(&(struct write_plan){ .files = files, .count = count }, err);
    json_index_free(&proof);
    buffer_free(&merged);
    return status;
}

static rpg_status merge_inputs(const struct data_format *format, const struct data_file *inputs,
                               const char *ours, const char *name, struct doc report,
                               rpg_error *err)
{
    struct data_place root = { .field = schema_root_by_name(format->schema, path_name(name)) };
    for (int version = 0; version < VERSION_COUNT; version++) {
        root.in[version] = json_root(&inputs[version].index);
        if (!root.field)
            root.field = schema_root_by_content(format->schema, root.in[version]);
    }
    doc_text(report, "file", name);
    struct merge merge = { .format = format, .conflicts = doc_array(report, "conflicts") };
    tree_start(&merge.tree, &inputs[OURS].index);
    /* Without the base, what one side added cannot be told from what the other deleted. */
    if (inputs[BASE].status == RPG_OK)
        merge_root(&merge, &root);
    else if (!same_in(&root, OURS, THEIRS))
        merge_conflict(&merge, &root);
    rpg_status status = write_outcome(&merge, inputs, ours, name, report, err);
    tree_free(&merge.tree);
    buffer_free(&merge.record);
    return status;
}

rpg_status merge_files(const struct data_format *format, const char *const paths[VERSION_COUNT],
                       const char *name, rpg_doc **report, rpg_error *err)
{
    struct data_file inputs[VERSION_COUNT] = { 0 };
    struct doc_builder builder;
    struct doc doc = doc_start_object(&builder);
    rpg_status status = RPG_OK;
    for (int version = 0; version < VERSION_COUNT && status == RPG_OK; version++)
        status = read_input(paths[version], (enum version)version, name, &inputs[version], err);
    if (status == RPG_OK)
        status = merge_inputs(format, inputs, paths[OURS], name ? name : paths[OURS], doc, err);
    for (int version = 0; version < VERSION_COUNT; version++)
        data_file_free(&inputs[version]);
    return doc_finish(&builder, status, report, err);
}
