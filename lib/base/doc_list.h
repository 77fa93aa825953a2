/* Building a list of objects that may be very long.
 *
 * As a tree, a finding takes over a kilobyte. A packed list keeps only the bytes in which each
 * value differs from the same value of the member before, and unpacks one member at a time. */
#pragma once

#include "base/doc.h"

enum { DOC_LIST_MOST_VALUES = 32 }; /* In one member of a packed list, itself included. */

struct doc_list {
    struct doc array;
    bool packed;
    size_t count;
    size_t longest; /* The size of the longest record. */
    struct buffer bytes;
    struct buffer record;
    struct buffer previous[DOC_LIST_MOST_VALUES];
};

/* Starts to fill an empty array. It can be read only after doc_list_end, which must be called. */
struct doc_list doc_list_start(struct doc array, bool packed);
void doc_list_end(struct doc_list *list);

/* A new member, which can be filled until the next is added. */
struct doc doc_list_object(struct doc_list *list);
/* The same for a member of another list, which may lose it. *member becomes the one after it. */
struct doc doc_list_take(struct doc_list *list, const rpg_doc *from, const rpg_doc **member);

/* rpg_doc_first, rpg_doc_next and rpg_doc_count see into a packed list; cJSON does not. */
bool doc_is_packed(const rpg_doc *list);

static inline const struct cJSON *cjson_of(const rpg_doc *doc)
{
    return (const struct cJSON *)doc;
}
