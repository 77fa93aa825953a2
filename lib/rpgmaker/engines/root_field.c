#include "rpgmaker/engines/root_field.h"

#include "io/data_names.h"

const struct field *root_field_by_name(const char *name)
{
    if (data_name_of(name) == DATA_NAME_MAP)
        return &map_field;
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        if (strcmp(name, table_infos[table].file) == 0)
            return &table_fields[table];
    return strcmp(name, SYSTEM_FILE) == 0 ? &system_field : NULL;
}

/* Rises with each of a shape's keys that the object has, and falls with each that it must have. */
static int likeness(const struct shape *shape, struct json object)
{
    int score = -1;
    for (size_t i = 0; i < shape->count; i++) {
        if (json_exists(json_get(object, shape->fields[i].name)))
            score++;
        else if (!(shape->fields[i].flags & (FIELD_OPTIONAL | FIELD_MZ)))
            score -= 2;
    }
    return score;
}

const struct field *root_field_by_content(struct json root)
{
    if (likeness(map_field.shape, root) > 0)
        return &map_field;
    if (likeness(system_field.shape, root) > 0)
        return &system_field;
    struct json record = json_first(root);
    while (json_is(record, JSON_NULL))
        record = json_next(record);
    const struct field *best = NULL;
    int best_score = 2; /* An id and a name tell nothing. */
    for (int table = 0; json_is(root, JSON_ARRAY) && table < TABLE_FILE_COUNT; table++) {
        int score = likeness(table_fields[table].element->shape, record);
        if (score > best_score) {
            best = &table_fields[table];
            best_score = score;
        }
    }
    return best;
}
