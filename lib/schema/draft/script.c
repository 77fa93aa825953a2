/* Running dbedit's scripts. */
#include <math.h>
#include <strings.h>

#include "base/doc.h"
#include "base/utf8.h"
#include "schema/draft/verb.h"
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

/* The files that a script has open, by table, with System.json's last. Printing and parsing a file
 * for each line would be slow, so the game is given only the records that a line has changed. */
struct open_pages {
    struct page pages[TABLE_FILE_COUNT + 1];
};

static rpg_status close_pages(struct open_pages *open, rpg_status status)
{
    for (size_t i = 0; i < COUNT_OF(open->pages); i++) {
        if (open->pages[i].draft)
            status = page_close(&open->pages[i], status);
        open->pages[i].draft = NULL;
    }
    return status;
}

/* Gives the game the records that changed after a mark. False if something else changed too. */
static bool share_records(struct page *page, size_t mark)
{
    struct tree *tree = &page->ex.tree;
    const char *key = table_infos[page->table].system_key;
    struct node *list = key ? tree_get(tree, tree->root, key) : tree->root;
    size_t shared = SIZE_MAX;
    while (mark < tree->applied) {
        size_t id = tree_changed_member(tree, ++mark, list);
        if (id == SIZE_MAX || id == 0)
            return false;
        if (id == shared)
            continue;
        game_put_entry(page->draft->game, page->table, (int)id,
                       tree_snapshot(tree, tree_at(tree, list, id)));
        name_index_update(page->draft->game, page->table, (int)id);
        shared = id;
    }
    return true;
}

static rpg_status run_verb(struct draft_edit *edit, rpg_table table, struct open_pages *open)
{
    rpg_error *err = edit->page.err;
    struct page *page = &open->pages[table_infos[table].system_key ? TABLE_FILE_COUNT : table];
    /* The search for a record's uses reads whole files. */
    if (edit->verb->apply == draft_clear)
        TRY(close_pages(open, RPG_OK));
    if (!page->draft)
        TRY(page_open(page, edit->page.draft, table, err));
    TRY(game_require(edit->game, table, err));
    page->table = table;
    size_t mark = page->ex.tree.applied;
    edit->page = *page;
    rpg_status status = edit->verb->apply(edit);
    *page = edit->page;
    TRY(arena_status(&page->arena, err));
    TRY(tree_status(&page->ex.tree, err));
    TRY(status);
    if (edit->rest.size > 0)
        return refuse_usage(edit);
    arena_free(&page->arena);
    return share_records(page, mark) ? tree_status(&page->ex.tree, err) : close_pages(open, RPG_OK);
}

static rpg_status run_line(rpg_draft *draft, struct slice line, struct open_pages *open,
                           rpg_error *err)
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
    return run_verb(&edit, table, open);
}

rpg_status rpg_draft_edit(rpg_draft *draft, const char *text, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    struct slice script = utf8_skip_bom(slice_of(text));
    struct slice line;
    size_t number = 0;
    struct open_pages open = { 0 };
    rpg_status status = RPG_OK;
    while (status == RPG_OK && script_next_line(&script, &line, &number)) {
        status = draft_conclude(draft, run_line(draft, line, &open, err), err);
        if (status != RPG_OK)
            status = error_at(err, status, arena_text(&draft->arena, line));
    }
    return draft_conclude(draft, close_pages(&open, status), err);
}

static bool is_keyword(const char *word, const char *keyword)
{
    return strcasecmp(word, keyword) == 0;
}

/* Whether one argument is a verb with its own arguments, such as 'set item 1 price 4'. */
static bool is_whole_edit(const char *word, bool must_name_table)
{
    struct draft_edit edit = { .rest = slice_trim(slice_of(word)) };
    const struct draft_verb *verb = take_verb(&edit);
    return verb && edit.rest.size > 0 && (verb->names_table || !must_name_table);
}

/* How many words the verb needs, itself included. These are values, whatever they look like. */
static size_t words_needed(const struct draft_verb *verb, const char *const *words, size_t count)
{
    enum { TEST_WORDS = 4, FIELD_AND_VALUE = 2 };
    if (verb->apply == draft_set) {
        size_t field = is_keyword(words[1], "system") ? 2 : 3;
        while (field < count &&
               (is_keyword(words[field], "where") || is_keyword(words[field], "and")))
            field += TEST_WORDS;
        return field + FIELD_AND_VALUE;
    }
    size_t needed = 2;
    for (const char *at = verb->arguments; *at && *at != '['; at++)
        needed += at[0] == ' ' && at[1] != '[';
    return needed;
}

/* How many arguments are the separate words of the first edit; 0 if it is one argument. */
static size_t first_edit_words(const char *const *words, size_t count)
{
    struct draft_edit first = { .rest = slice_of(count > 1 ? words[0] : "") };
    const struct draft_verb *verb = take_verb(&first);
    if (!verb || first.rest.size > 0)
        return 0;
    size_t needed = words_needed(verb, words, count);
    size_t used = needed < count ? needed : count;
    /* A copy may be named "party hat". */
    while (used < count &&
           !is_whole_edit(words[used], verb->apply == draft_clone && used == needed))
        used++;
    return used;
}

char *rpg_draft_join(const char *const *words, size_t count)
{
    size_t separate = first_edit_words(words, count);
    struct buffer script = { 0 };
    buffer_add_text(&script, "");
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(&script, i < separate ? ' ' : '\n');
        if (i >= separate) {
            buffer_add_text(&script, words[i]);
        } else if (i + 1 == separate && strpbrk(words[i], "\r\n")) {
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
