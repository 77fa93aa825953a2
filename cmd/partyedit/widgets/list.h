/* A scrolling list with a cursor and a filter. A zeroed one is empty. Its rows are borrowed, and
 * are {"id", "name"} documents unless it has a matches function of its own. */
#pragma once

#include "canvas.h"

struct list_row {
    const void *item;
    bool hidden;
};

struct list {
    bool (*matches)(const void *item, const char *filter); /* Optional. */
    bool reloads; /* The view is loaded again when the cursor moves. */

    struct list_row *rows;
    size_t count, capacity;
    size_t shown;  /* How many rows pass the filter. */
    size_t cursor; /* Among those. */
    size_t top, page;
    int left;     /* The column where it was last drawn. */
    char *filter; /* NULL for none. */
};

struct list_look {
    void (*draw_row)(struct pen *pen, const void *item, const void *context);
    const void *context;
    const char *when_empty;
    bool unfocused;
};

/* Drops the rows, and keeps the cursor's place and the filter for those that are added next. */
void list_clear(struct list *list);
void list_add(struct list *list, const void *item);
void list_add_each(struct list *list, const rpg_doc *array);

/* The row under the cursor, or NULL; and its index among all the rows, or their count. */
const void *list_current(const struct list *list);
size_t list_index(const struct list *list);

/* Moves the cursor to the document with an id, if it is shown. */
void list_select_id(struct list *list, int id);

/* Carries out a movement action, or returns false for any other. */
bool list_move(struct list *list, int action);

/* Stays on the same row if it passes. "" shows every row. */
void list_filter(struct list *list, const char *filter);

/* Rows start this far in, after the cursor's mark. */
enum { LIST_MARGIN = 2 };

void list_draw(struct list *list, struct canvas canvas, const struct list_look *look);

/* A draw_row for {"id", "name"}, with what grants it if there is a "from". */
void list_draw_record(struct pen *pen, const void *record, const void *context);

/* Takes a line for column headings off a canvas, with the room that a row has. */
struct pen list_heading(struct canvas *canvas);

void list_free(struct list *list);

/* A pane under a list, as tall as its text needs. */

/* One with no text is left out. */
struct paragraph {
    const char *heading; /* Optional: a word in the margin. */
    enum ink ink;
    const char *text;
};

/* Takes the pane off the bottom of a canvas, leaving the list a few lines. */
void detail_draw(struct canvas *canvas, const char *title, const struct paragraph *paragraphs,
                 size_t count);

/* The same for a report's "notes", if it has any. */
void detail_draw_notes(struct canvas *canvas, const rpg_doc *report);
