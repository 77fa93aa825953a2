/* A member is packed as a record for each of its values, in document order. A record is stored as
 * the sizes of the start and the end that it shares with the record in its place in the member
 * before, and the bytes between them. */
#include "base/doc_list.h"

#include <cJSON.h>

#include "base/number.h"

enum { TYPE_MASK = 0xFF, DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

/* A record's start. The value's text and a NUL follow. */
struct head {
    const char *key;
    int type;
    int children;
};

/* The array's valuestring, so that cJSON frees it. After it come the packed members, and room for
 * one member's records. Reading therefore needs no allocation. */
struct pack {
    char empty_text;
    size_t count;
    size_t next_index;
    const unsigned char *next;
    char *records;
    size_t record_room;
    size_t record_sizes[DOC_LIST_MOST_VALUES];
    cJSON values[DOC_LIST_MOST_VALUES];
};

/* An unpacked member's next points at itself, which is how it is recognised. */
static bool is_unpacked(const rpg_doc *member)
{
    return member && cjson_of(member)->next == cjson_of(member);
}

struct doc_list doc_list_start(struct doc array, bool packed)
{
    return (struct doc_list){ .array = array, .packed = packed && array.json };
}

static void add_size(struct buffer *bytes, size_t size)
{
    for (; size >= MORE_DIGITS; size >>= DIGIT_BITS)
        buffer_add_char(bytes, (char)(size % MORE_DIGITS | MORE_DIGITS));
    buffer_add_char(bytes, (char)size);
}

static size_t take_size(struct pack *pack)
{
    size_t size = 0;
    for (int shift = 0;; shift += DIGIT_BITS) {
        size_t digit = *pack->next++;
        size |= digit % MORE_DIGITS << shift;
        if (digit < MORE_DIGITS)
            return size;
    }
}

static void add_difference(struct buffer *bytes, struct slice old, struct slice new)
{
    size_t most = old.size < new.size ? old.size : new.size;
    size_t start = 0;
    while (start < most && old.data[start] == new.data[start])
        start++;
    size_t end = 0;
    while (start + end < most && old.data[old.size - end - 1] == new.data[new.size - end - 1])
        end++;
    add_size(bytes, start);
    add_size(bytes, end);
    add_size(bytes, new.size - start - end);
    buffer_add(bytes, (struct slice){ new.data + start, new.size - start - end });
}

static void pack_value(struct doc_list *list, const cJSON *value, size_t *place)
{
    if (*place == DOC_LIST_MOST_VALUES) {
        list->bytes.failed = true;
        return;
    }
    struct head head = { value->string, value->type & TYPE_MASK, cJSON_GetArraySize(value) };
    struct buffer record = list->record;
    buffer_truncate(&record, 0);
    buffer_add(&record, (struct slice){ (const char *)&head, sizeof head });
    buffer_add_text(&record, value->valuestring ? value->valuestring : "");
    buffer_add_char(&record, '\0');
    struct buffer *previous = &list->previous[(*place)++];
    add_difference(&list->bytes, buffer_slice(previous), buffer_slice(&record));
    list->bytes.failed |= record.failed;
    if (record.size > list->longest)
        list->longest = record.size;
    list->record = *previous;
    *previous = record;
    for (const cJSON *child = value->child; child; child = child->next)
        pack_value(list, child, place);
}

static void pack_last_member(struct doc_list *list)
{
    cJSON *member = list->packed ? cJSON_DetachItemFromArray(list->array.json, 0) : NULL;
    if (!member)
        return;
    if (list->count++ == 0)
        buffer_add(&list->bytes,
                   (struct slice){ (const char *)&(struct pack){ 0 }, sizeof(struct pack) });
    pack_value(list, member, &(size_t){ 0 });
    cJSON_Delete(member);
}

struct doc doc_list_object(struct doc_list *list)
{
    pack_last_member(list);
    return doc_object(list->array, NULL);
}

struct doc doc_list_take(struct doc_list *list, const rpg_doc *from, const rpg_doc **member)
{
    const rpg_doc *taken = *member;
    if (!is_unpacked(taken)) {
        pack_last_member(list);
        *member = rpg_doc_next(taken);
        return doc_move(list->array, NULL, from, taken);
    }
    struct doc copy = doc_list_object(list);
    RPG_DOC_EACH (value, taken)
        doc_copy(copy, rpg_doc_key(value), value);
    *member = rpg_doc_next(taken);
    return copy;
}

void doc_list_end(struct doc_list *list)
{
    pack_last_member(list);
    size_t size = list->bytes.size;
    if (list->count > 0 && buffer_reserve(&list->bytes, list->longest * DOC_LIST_MOST_VALUES) &&
        !list->bytes.failed) {
        char *bytes = buffer_take(&list->bytes);
        *(struct pack *)(void *)bytes = (struct pack){ .count = list->count,
                                                       .records = bytes + size,
                                                       .record_room = list->longest };
        list->array.json->valuestring = bytes;
    }
    list->array.builder->failed |= list->bytes.failed;
    buffer_free(&list->bytes);
    buffer_free(&list->record);
    for (size_t i = 0; i < COUNT_OF(list->previous); i++)
        buffer_free(&list->previous[i]);
}

static cJSON *unpack_value(struct pack *pack, size_t *place)
{
    char *record = pack->records + *place * pack->record_room;
    size_t *size = &pack->record_sizes[*place];
    cJSON *value = &pack->values[(*place)++];
    size_t start = take_size(pack);
    size_t end = take_size(pack);
    size_t middle = take_size(pack);
    memmove(record + start + middle, record + *size - end, end);
    memcpy(record + start, pack->next, middle);
    pack->next += middle;
    *size = start + middle + end;

    struct head head;
    memcpy(&head, record, sizeof head);
    *value = (cJSON){ .type = head.type | cJSON_StringIsConst, .string = (char *)head.key };
    if (head.type == cJSON_String || head.type == cJSON_Raw)
        value->valuestring = record + sizeof head;
    if (head.type == cJSON_Raw && !number_parse(slice_of(value->valuestring), &value->valuedouble))
        value->valuedouble = 0;
    for (cJSON **link = &value->child; head.children-- > 0; link = &(*link)->next)
        *link = unpack_value(pack, place);
    return value;
}

/* It lasts until another of the same list is unpacked. */
static const rpg_doc *unpack_member(struct pack *pack)
{
    if (pack->next_index == pack->count)
        return NULL;
    pack->next_index++;
    cJSON *member = unpack_value(pack, &(size_t){ 0 });
    member->next = member;
    return (const rpg_doc *)member;
}

bool doc_is_packed(const rpg_doc *list)
{
    return list && (cjson_of(list)->type & cJSON_Array) && cjson_of(list)->valuestring;
}

static struct pack *pack_of(const rpg_doc *list)
{
    return (struct pack *)(void *)cjson_of(list)->valuestring;
}

size_t rpg_doc_count(const rpg_doc *doc)
{
    return doc_is_packed(doc) ? pack_of(doc)->count : (size_t)cJSON_GetArraySize(cjson_of(doc));
}

const rpg_doc *rpg_doc_first(const rpg_doc *doc)
{
    if (!doc_is_packed(doc))
        return doc ? (const rpg_doc *)cjson_of(doc)->child : NULL;
    struct pack *pack = pack_of(doc);
    pack->next_index = 0;
    pack->next = (const unsigned char *)(pack + 1);
    return unpack_member(pack);
}

const rpg_doc *rpg_doc_next(const rpg_doc *member)
{
    if (!is_unpacked(member))
        return member ? (const rpg_doc *)cjson_of(member)->next : NULL;
    return unpack_member((struct pack *)(void *)((char *)member - offsetof(struct pack, values)));
}
