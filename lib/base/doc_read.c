/* The public readers of a document, which is a cJSON tree under another name. */
#include <cJSON.h>
#include <rpgkit/doc.h>

#include "base/doc_list.h"
#include "base/number.h"

const rpg_doc *rpg_doc_at(const rpg_doc *doc, size_t index)
{
    const rpg_doc *member = rpg_doc_first(doc);
    for (; member && index > 0; index--)
        member = rpg_doc_next(member);
    return member;
}

const char *rpg_doc_key(const rpg_doc *member)
{
    return member ? cjson_of(member)->string : NULL;
}

static const rpg_doc *member_named(const rpg_doc *doc, struct slice step)
{
    int index;
    if (cJSON_IsArray(cjson_of(doc)))
        return number_parse_id(step, &index) ? rpg_doc_at(doc, (size_t)index) : NULL;
    RPG_DOC_EACH (member, doc) {
        const char *key = rpg_doc_key(member);
        if (strncmp(key, step.data, step.size) == 0 && key[step.size] == '\0')
            return member;
    }
    return NULL;
}

const rpg_doc *rpg_doc_get(const rpg_doc *doc, const char *path)
{
    while (doc && *path) {
        struct slice step = { path, strcspn(path, "/") };
        doc = member_named(doc, step);
        path += step.size + (path[step.size] == '/');
    }
    return doc;
}

rpg_doc_kind rpg_doc_type(const rpg_doc *doc, const char *path)
{
    const cJSON *value = cjson_of(rpg_doc_get(doc, path));
    if (!value)
        return RPG_DOC_ABSENT;
    if (cJSON_IsRaw(value))
        return strspn(value->valuestring, "-0123456789") > 0 ? RPG_DOC_NUMBER : RPG_DOC_RAW;
    if (cJSON_IsBool(value))
        return RPG_DOC_FLAG;
    if (cJSON_IsString(value))
        return RPG_DOC_TEXT;
    if (cJSON_IsArray(value))
        return RPG_DOC_ARRAY;
    return cJSON_IsObject(value) ? RPG_DOC_OBJECT : RPG_DOC_NULL;
}

bool rpg_doc_has(const rpg_doc *doc, const char *path)
{
    const cJSON *value = cjson_of(rpg_doc_get(doc, path));
    return value && !cJSON_IsNull(value);
}

const char *rpg_doc_text(const rpg_doc *doc, const char *path)
{
    const cJSON *value = cjson_of(rpg_doc_get(doc, path));
    return value && value->valuestring ? value->valuestring : "";
}

double rpg_doc_number(const rpg_doc *doc, const char *path)
{
    const cJSON *value = cjson_of(rpg_doc_get(doc, path));
    return value ? value->valuedouble : 0;
}

int rpg_doc_int(const rpg_doc *doc, const char *path)
{
    return number_to_int(rpg_doc_number(doc, path));
}

bool rpg_doc_flag(const rpg_doc *doc, const char *path)
{
    return cJSON_IsTrue(cjson_of(rpg_doc_get(doc, path)));
}

void rpg_doc_free(rpg_doc *doc)
{
    cJSON_Delete((cJSON *)doc);
}
