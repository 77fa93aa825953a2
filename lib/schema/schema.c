#include "schema/schema.h"

#include <stdio.h>

#include "base/number.h"

struct map_file schema_map_file(const struct schema *schema, int id)
{
    struct map_file file;
    snprintf(file.name, sizeof file.name, "Map%03d%s", id, schema->extension);
    return file;
}

/* The digits in the name of a map's file; none in any other name. */
static struct slice map_digits(const struct schema *schema, const char *name)
{
    if (!slice_starts(slice_of(name), "Map"))
        return (struct slice){ 0 };
    const char *digits = name + strlen("Map");
    size_t size = strspn(digits, "0123456789");
    return (struct slice){ digits, strcmp(digits + size, schema->extension) == 0 ? size : 0 };
}

bool schema_map_id(const struct schema *schema, const char *name, int *id)
{
    struct slice digits = map_digits(schema, name);
    return digits.size > 0 && number_parse_id(digits, id) && *id > 0 &&
           strcmp(schema_map_file(schema, *id).name, name) == 0;
}

const struct field *schema_root_by_name(const struct schema *schema, const char *name)
{
    if (map_digits(schema, name).size > 0)
        return schema->map;
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        if (strcmp(name, schema->files[table]) == 0)
            return &schema->tables[table];
    return strcmp(name, schema->system_file) == 0 ? schema->system : NULL;
}

/* Rises with each of a shape's keys that the object has, and falls with each that it must have. */
static int likeness(const struct shape *shape, struct json object)
{
    int score = -1;
    for (size_t i = 0; i < shape->count; i++) {
        if (json_exists(json_get(object, shape->fields[i].name)))
            score++;
        else if (!(shape->fields[i].flags & FIELD_OPTIONAL) && !shape->fields[i].only)
            score -= 2;
    }
    return score;
}

const struct field *schema_root_by_content(const struct schema *schema, struct json root)
{
    if (likeness(schema->map->shape, root) > 0)
        return schema->map;
    if (likeness(schema->system->shape, root) > 0)
        return schema->system;
    struct json record = json_first(root);
    while (json_is(record, JSON_NULL))
        record = json_next(record);
    const struct field *best = NULL;
    int best_score = 2; /* An id and a name tell nothing. */
    for (int table = 0; json_is(root, JSON_ARRAY) && table < TABLE_FILE_COUNT; table++) {
        int score = likeness(schema->tables[table].element->shape, record);
        if (score > best_score) {
            best = &schema->tables[table];
            best_score = score;
        }
    }
    return best;
}

const struct variant *variant_find(const struct variant *variants, int code)
{
    for (; variants->name; variants++)
        if (variants->code == code)
            return variants;
    return NULL;
}
