/* Running dbedit's scripts. */
#include <math.h>
#include <strings.h>

#include "base/doc.h"
#include "base/utf8.h"
#include "edit/draft_verb.h"
#include "json/print.h"

#define JSON_PREFIX "json:"

static const struct draft_verb verbs[] = {
    { "set", "TABLE NAME|all FIELD VALUE", "set a field; numbers take +N, -N and *X", true,
      .apply = draft_set },
    { "party", "ACTOR...", "set the starting party", false, SYSTEM_TABLE, draft_party },
    { "start", "MAP X Y", "set the starting position", false, SYSTEM_TABLE, draft_start },
    { "equip", "ACTOR ITEM [SLOT]", "set starting equipment", false, RPG_ACTORS, draft_equip },
    { "unequip", "ACTOR SLOT", "empty a starting slot", false, RPG_ACTORS, draft_unequip },
    { "addmember", "TROOP ENEMY [X Y]", "add an enemy to a troop", false, RPG_TROOPS,
      draft_add_member },
    { "removemember", "TROOP PLACE", "take one out, counted from 1", false, RPG_TROOPS,
      draft_remove_member },
    { "clone", "TABLE NAME [NEW-NAME]", "copy a record to the table's end", true,
      .apply = draft_clone },
    { "clear", "TABLE NAME", "blank a record that nothing uses", true, .apply = draft_clear },
};

static rpg_status refuse_usage(const struct draft_edit *edit)
{
    return refuse(edit->page.err, "write it as: %s %s", edit->verb->name, edit->verb->arguments);
}

rpg_status draft_word(struct draft_edit *edit, struct name *out)
{
    struct slice word;
    if (edit->rest.size == 0)
        return refuse_usage(edit);
    TRY(line_next_word(&edit->rest, &word, edit->page.err));
    *out = name_read(&edit->page.draft->arena, word);
    return out->text ? RPG_OK : fail_memory(edit->page.err);
}

rpg_status draft_record(struct draft_edit *edit, rpg_table table, int *id)
{
    struct name name;
    TRY(draft_word(edit, &name));
    TRY(game_require(edit->game, table, edit->page.err));
    return game_lookup(edit->game, table, name, id, edit->page.err);
}

rpg_status draft_integer(struct draft_edit *edit, int *out)
{
    struct name name;
    double value;
    TRY(draft_word(edit, &name));
    if (!word_integer(name.text, &value) || fabs(value) > INT_MAX)
        return refuse(edit->page.err, "'%s' is not a whole number", name.text);
    *out = (int)value;
    return RPG_OK;
}

bool draft_says(struct draft_edit *edit, const char *keyword)
{
    struct slice rest = edit->rest;
    struct slice word;
    bool says = rest.size > 0 && line_next_word(&rest, &word, NULL) == RPG_OK &&
                word.size == strlen(keyword) && strncasecmp(word.data, keyword, word.size) == 0;
    if (says)
        edit->rest = rest;
    return says;
}

/* The text of json:"...", or NULL. It is how a value can hold a line break. */
static const char *read_json_text(struct arena *arena, struct slice value)
{
    if (!slice_starts(value, JSON_PREFIX "\""))
        return NULL;
    const char *json = arena_text(arena, value);
    struct json_index index = { 0 };
    if (json && json_parse(&index, slice_of(json + strlen(JSON_PREFIX)), NULL) == RPG_ERR_NOMEM)
        arena->failed = true;
    const char *text = json_text(json_root(&index), arena);
    json_index_free(&index);
    return text;
}

struct name draft_rest(struct draft_edit *edit)
{
    struct slice all = edit->rest;
    struct slice word;
    bool is_quoted = slice_starts(all, "\"") &&
                     line_next_word(&edit->rest, &word, NULL) == RPG_OK && edit->rest.size == 0;
    edit->rest.size = 0;
    struct name name = { .text = arena_text(&edit->page.arena, all) };
    if (is_quoted)
        name = name_read(&edit->page.arena, all);
    const char *spelt_in_json = read_json_text(&edit->page.arena, all);
    if (spelt_in_json)
        name = (struct name){ .text = spelt_in_json, .quoted = true };
    return name.text ? name : (struct name){ .text = "" };
}

rpg_status draft_put_number(struct draft_edit *edit, int id, const char *path, double value)
{
    struct cell cell;
    TRY(cell_find(&edit->page, id, path, &cell));
    return cell_put_number(&edit->page, &cell, value);
}

static const struct draft_verb *take_verb(struct draft_edit *edit)
{
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (draft_says(edit, verbs[i].name))
            return &verbs[i];
    return NULL;
}

/* "system" is left for the verb, which finds it in the place of a record's name. */
static rpg_status take_table(struct draft_edit *edit, rpg_table *table)
{
    struct draft_edit ahead = *edit;
    struct name word;
    *table = edit->verb->names_table ? SYSTEM_TABLE : edit->verb->table;
    if (!edit->verb->names_table || draft_says(&ahead, "system"))
        return RPG_OK;
    TRY(draft_word(edit, &word));
    rpg_status status = rpg_table_parse(word.text, table, edit->page.err);
    return status == RPG_ERR_USAGE ? RPG_ERR_REFUSED : status;
}

static rpg_status run_line(rpg_draft *draft, struct slice line, rpg_error *err)
{
    struct draft_edit edit = { .page = { .draft = draft, .err = err },
                               .game = draft->game,
                               .rest = line };
    rpg_table table;
    if (!utf8_valid(line))
        return refuse(err, "this is not UTF-8 text; save the script as UTF-8");
    if (!(edit.verb = take_verb(&edit)))
        return refuse(err, "there is no such verb; dbedit --help lists them");
    TRY(take_table(&edit, &table));
    rpg_status status = page_open(&edit.page, draft, table, err);
    if (status == RPG_OK)
        status = edit.verb->apply(&edit);
    if (status == RPG_OK && edit.rest.size > 0)
        status = refuse_usage(&edit);
    return page_close(&edit.page, status);
}

rpg_status rpg_draft_edit(rpg_draft *draft, const char *text, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    struct slice script = utf8_skip_bom(slice_of(text));
    struct slice line;
    size_t number = 0;
    while (script_next_line(&script, &line, &number)) {
        rpg_status status = draft_conclude(draft, run_line(draft, line, err), err);
        if (status != RPG_OK)
            return error_at(err, status, arena_text(&draft->arena, line));
    }
    return RPG_OK;
}

char *rpg_draft_join(const char *const *words, size_t count)
{
    struct draft_edit first = { .rest = slice_of(count > 1 ? words[0] : "") };
    bool is_one_edit = take_verb(&first) && first.rest.size == 0;
    struct buffer script = { 0 };
    buffer_add_text(&script, "");
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(&script, is_one_edit ? ' ' : '\n');
        if (!is_one_edit) {
            buffer_add_text(&script, words[i]);
        } else if (i + 1 == count && strpbrk(words[i], "\r\n")) {
            buffer_add_text(&script, JSON_PREFIX);
            json_print_string(&script, slice_of(words[i]));
        } else {
            word_quote(&script, words[i]);
        }
    }
    return buffer_take(&script);
}

rpg_status rpg_draft_verbs(rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        struct doc entry = doc_object(list, NULL);
        doc_text(entry, "verb", verbs[i].name);
        doc_text(entry, "arguments", verbs[i].arguments);
        doc_text(entry, "help", verbs[i].help);
    }
    return doc_finish(&builder, RPG_OK, out, err);
}
