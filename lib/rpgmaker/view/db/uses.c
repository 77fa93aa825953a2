/* Where a record or an asset is used. */
#include "rpgmaker/view/db/uses.h"

#include <math.h>
#include <rpgkit/info.h>

#include "base/doc.h"

static struct doc report_place(rpg_game *game, struct doc list, const struct use *use)
{
    struct doc entry = doc_object(list, NULL);
    doc_text(entry, "file", use->file);
    doc_text(entry, "pointer", use->pointer);
    bool is_text = game_schema(game) == &json_schema;
    doc_number(entry, "line", is_text ? (double)use->position.line : NAN);
    doc_number(entry, "column", is_text ? (double)use->position.column : NAN);
    doc_text(entry, "where", use->where);
    return entry;
}

static void describe_use(struct doc entry, const struct use *use)
{
    doc_text(entry, "access", use->access == ACCESS_WRITE ? "write" : "read");
    doc_flag(entry, "reads", use->access == ACCESS_READ || use->also_reads);
    doc_flag(entry, "certain", !use->is_inferred);
    if (use->asset)
        doc_text(entry, "asset", use->asset);
}

void report_unreadable(const struct uses *uses, struct doc root)
{
    struct doc list = doc_array(root, "unreadable");
    for (size_t i = 0; i < uses->unread.count; i++) {
        struct doc entry = doc_object(list, NULL);
        doc_text(entry, "file", uses->unread.items[i].file);
        doc_text(entry, "message", uses->unread.items[i].message);
    }
}

void report_places(rpg_game *game, const struct uses *uses, const char *key,
                   void (*describe)(struct doc entry, const struct use *use), struct doc root)
{
    doc_text(root, "folder", source_data_path(game_source(game)));
    struct doc list = doc_array(root, key);
    for (size_t i = 0; i < uses->count; i++)
        describe(report_place(game, list, &uses->items[i]), &uses->items[i]);
    report_unreadable(uses, root);
}

static rpg_status add_uses(rpg_game *game, struct use_target target, int jobs, struct doc report,
                           rpg_error *err)
{
    struct uses uses;
    rpg_status status = uses_find(game, target, jobs, &uses, err);
    if (status == RPG_OK)
        report_places(game, &uses, "uses", describe_use, report);
    uses_free(&uses);
    return status;
}

rpg_status rpg_info_uses(rpg_game *game, rpg_table table, const char *name, int jobs, rpg_doc **out,
                         rpg_error *err)
{
    *out = NULL;
    struct use_target target = { .table = table };
    /* What refers to a deleted record is just what its author needs to find. */
    TRY(game_find(game, table, name, false, &target.id, err));

    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    const char *known_as = rpg_game_name(game, table, target.id);
    struct buffer subject = { 0 };
    record_words(game, table, target.id, &subject);
    buffer_add_text(&subject, !known_as && game_knows(game, table) ? " (missing)" : "");
    doc_text(report, "kind", rpg_table_noun(table));
    doc_number(report, "id", target.id);
    doc_text(report, "name", known_as);
    doc_buffer(report, "subject", &subject);
    bool is_slot = table == RPG_EQUIP_TYPES && known_as;
    doc_text(report, "engine_use",
             engine_use(table, is_slot ? equip_type_from_id(game, target.id) : target.id));
    buffer_free(&subject);
    return doc_finish(&builder, add_uses(game, target, jobs, report, err), out, err);
}

rpg_status rpg_info_asset_uses(rpg_game *game, const char *name, int jobs, rpg_doc **out,
                               rpg_error *err)
{
    *out = NULL;
    if (name[0] == '\0')
        return fail(err, RPG_ERR_USAGE, "an asset's name cannot be empty");
    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    struct use_target target = { .asset = name };
    doc_text(report, "kind", "asset");
    doc_null(report, "id");
    doc_text(report, "name", name);
    doc_printf(report, "subject", "asset \"%s\"", name);
    doc_null(report, "engine_use");
    return doc_finish(&builder, add_uses(game, target, jobs, report, err), out, err);
}
