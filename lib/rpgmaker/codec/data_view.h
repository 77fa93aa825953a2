/* A data file of VX Ace, VX or XP as plain JSON, in MV's shapes and under Ruby's names.
 *
 *   an object                  {"@":"RPG::Item","@id":1,...}
 *   a linked value             a copy in each place; null where it would hold itself
 *   a float                    a number with a point or an exponent
 *   a symbol, class or regexp  a string
 *   a byte that is not UTF-8   \udc80 to \udcff
 *   a hash                     an object, but MapInfos and a map's events are arrays with nulls
 *   a Table, Tone or Color     an array: see rgss_dumps.h
 *   any other dump             {"@":"Time","@dump":...}
 *
 * The view drops identity and types, so writing it back takes the original file too. */
#pragma once

#include "codec/marshal.h"
#include "rpgmaker/codec/rgss_dumps.h"

/* Replaces the text and its index. */
rpg_status data_view_decode(struct slice bytes, struct buffer *text, struct json_index *index,
                            rpg_error *err);

/* The same, but a Table is only its offset and size in the bytes. */
rpg_status data_view_skim(struct slice bytes, struct buffer *text, struct json_index *index,
                          rpg_error *err);
/* False unless a value of a skimmed view stands for a Table. */
bool data_view_skimmed_table(struct slice bytes, struct json value, struct rgss_table *table);

/* A view that knows what each of its values was. Zeroed, it is empty. */
struct data_view {
    struct buffer text;
    struct json_index index;
    struct marshal_value *values; /* One for each span; nil for what a dump holds. */
    size_t capacity;
    bool has_cycle;
    struct slice rest; /* What follows the document, which the game ignores. */
};

/* Adds the file to the graph, which borrows its bytes. */
rpg_status data_view_read(struct data_view *view, struct marshal *graph, struct slice bytes,
                          rpg_error *err);
void data_view_free(struct data_view *view);

/* Adds the file for an edited view. The first original is the file that it replaces, and whatever
 * is unchanged in that keeps its identity, order and spelling. A changed value keeps the type of
 * the one in its place, or in a like object of any original. A copy shares nothing with its source.
 *
 * Anything new is typed by its spelling, where {"@":"Tone","@a":[0,0,0,0]} and
 * {"@ruby":"symbol","@a":"rain"} are understood too. What has no type is refused.
 *
 * The first is for VX Ace, whose strings are marked as UTF-8, and the second for VX and XP. */
rpg_status data_view_encode_marked(struct json root, const struct slice *originals, size_t count,
                                   struct buffer *out, rpg_error *err);
rpg_status data_view_encode_bare(struct json root, const struct slice *originals, size_t count,
                                 struct buffer *out, rpg_error *err);
