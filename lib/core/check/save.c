/* Holding a save against its database, or its game's rules. */
#include <rpgkit/check.h>

#include "bugfables/check/check.h"
#include "bugfables/family.h"
#include "core/family.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/family.h"
#include "rpgmaker/save/actors.h"

const char *save_words(struct save_checker *checker, const char *format, ...)
{
    struct buffer words = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&words, format, arguments);
    va_end(arguments);
    const char *text = arena_take(&checker->findings.arena, &words);
    return text ? text : "";
}

void save_report(struct save_checker *checker, enum rule rule, enum severity severity,
                 const char *pointer, const char *fix, const char *format, ...)
{
    struct findings *findings = &checker->findings;
    struct buffer message = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    size_t place = findings->count;
    findings_add(findings, rule, severity,
                 (struct place){ .file = checker->file, .pointer = pointer }, "%s",
                 buffer_text(&message));
    if (findings->count > place)
        findings->items[place].fix = fix;
    findings->arena.failed |= message.failed;
    buffer_free(&message);
}

bool save_lacks(struct save_checker *checker, rpg_table table, int id)
{
    return game_knows(checker->game, table) && !catalog_find(&checker->model->catalog, table, id);
}

/* These come with the editor, and change no rule. */
static bool is_cosmetic(struct json plugin)
{
    static const char *const names[] = { "Community_Basic",     "MadeWithMv",    "AltMenuScreen",
                                         "AltSaveScreen",       "ButtonPicture", "TextPicture",
                                         "TitleCommandPosition" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (slice_equal(json_spelling(json_get(plugin, "name")), slice_of(names[i])))
            return true;
    return false;
}

static bool enables_plugins(rpg_game *game)
{
    JSON_EACH (plugin, plugin_list(game))
        if (json_truthy(json_get(plugin, "status")) && !is_cosmetic(plugin))
            return true;
    return false;
}

/* A save outlives its game's settings, so its own marks count even if every plugin is off now. */
static bool shows_plugins(struct model *model)
{
    enum { STOCK_PARTS = 10 };
    struct tree *tree = &model->ex->tree;
    size_t parts = 0;
    for (size_t i = 0; i < tree_count(tree, tree->root); i++)
        parts += !ex_is_marker(tree_key(tree, tree->root, i));
    return parts > STOCK_PARTS || actors_plugin_key(model) != NULL;
}

static void add_notes(struct save_checker *checker, struct doc notes)
{
    const rpg_error *trouble = checker->game ? rpg_game_trouble(checker->game) : NULL;
    if (!checker->game)
        doc_text(notes, NULL,
                 "no database was found, so no record or map was looked up; name the game with "
                 "--data");
    else if (trouble)
        doc_printf(notes, NULL, "nothing was checked against %s: %s", trouble->where,
                   trouble->message);
}

rpg_status rpgmaker_check(struct save_checker *checker, rpg_save *save, rpg_error *err)
{
    TRY(model_of(save, &checker->model, err));
    bool has_plugins = enables_plugins(save->game);
    checker->modded = has_plugins || shows_plugins(checker->model);
    checker->stock_classes = !has_plugins && json_exists(plugin_list(save->game));
    check_core_objects(checker);
    check_object_ids(checker);
    check_saved_party(checker);
    check_saved_actors(checker);
    check_other_classes(checker);
    TRY(check_saved_map(checker, err));
    return check_saved_slot(checker, err);
}

rpg_status bugfables_check(struct save_checker *checker, rpg_save *save, rpg_error *err)
{
    check_bugfables(checker);
    return save_status(save, err);
}

static rpg_status check_save(struct save_checker *checker, rpg_save *save, struct doc report,
                             rpg_error *err)
{
    checker->findings.files = 1;
    TRY(save->family->check(checker, save, err));
    TRY(save_status(save, err));
    TRY(findings_report(&checker->findings, report, err));
    struct doc notes = doc_array(report, "notes");
    if (save->family->has_database)
        add_notes(checker, notes);
    return RPG_OK;
}

rpg_status rpg_check_save(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct save_checker checker = { .ex = &save->ex,
                                    .game = save->game,
                                    .file = save->path ? save->path : "" };
    struct doc_builder builder;
    rpg_status status = check_save(&checker, save, doc_start_object(&builder), err);
    findings_free(&checker.findings);
    return doc_finish(&builder, status, out, err);
}

static bool has_text(struct doc list, const char *text)
{
    RPG_DOC_EACH (member, doc_view(list))
        if (strcmp(rpg_doc_text(member, ""), text) == 0)
            return true;
    return false;
}

rpg_status rpg_check_merge(rpg_doc *const *reports, size_t count, rpg_doc **out, rpg_error *err)
{
    static const char *const totals[] = { "errors", "warnings", "notes", "files" };
    struct doc_builder builder;
    struct doc merged = doc_start_object(&builder);
    struct doc findings = doc_array(merged, "findings");
    struct doc fixed = doc_array(merged, "fixed");
    struct doc notes = doc_array(merged, "notes");
    for (size_t i = 0; i < count; i++) {
        RPG_DOC_EACH (finding, rpg_doc_get(reports[i], "findings"))
            doc_copy(findings, NULL, finding);
        RPG_DOC_EACH (finding, rpg_doc_get(reports[i], "fixed"))
            doc_copy(fixed, NULL, finding);
        RPG_DOC_EACH (note, rpg_doc_get(reports[i], "notes"))
            if (!has_text(notes, rpg_doc_text(note, "")))
                doc_copy(notes, NULL, note);
    }
    struct doc summary = doc_object(merged, "summary");
    for (size_t total = 0; total < COUNT_OF(totals); total++) {
        double sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += rpg_doc_number(rpg_doc_get(reports[i], "summary"), totals[total]);
        doc_number(summary, totals[total], sum);
    }
    return doc_finish(&builder, RPG_OK, out, err);
}
