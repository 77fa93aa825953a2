#include "rpgmaker/engines/root_field.h"

const struct field *root_field_by_name(const char *name)
{
    return schema_root_by_name(&json_schema, name);
}

const struct field *root_field_by_content(struct json root)
{
    return schema_root_by_content(&json_schema, root);
}
