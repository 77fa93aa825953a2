/* A document as JSON text. */
#include <cJSON.h>
#include <stdlib.h>

#include "base/doc_list.h"
#include "base/utf8.h"

/* cJSON cannot see into a packed list. */
static bool holds_packed(const rpg_doc *doc)
{
    if (doc_is_packed(doc))
        return true;
    RPG_DOC_EACH (member, doc)
        if (holds_packed(member))
            return true;
    return false;
}

rpg_status rpg_doc_write(const rpg_doc *doc, void (*put)(void *context, const char *text),
                         void *context, rpg_error *err)
{
    if (!holds_packed(doc)) {
        char *json = utf8_safe_json(doc ? cJSON_PrintUnformatted(cjson_of(doc)) : strdup("null"));
        if (!json)
            return fail_memory(err);
        put(context, json);
        free(json);
        return RPG_OK;
    }
    bool is_object = cJSON_IsObject(cjson_of(doc));
    const char *separator = is_object ? "{" : "[";
    RPG_DOC_EACH (member, doc) {
        put(context, separator);
        separator = ",";
        if (is_object) { /* These keys are our own literals, and need no escapes. */
            put(context, "\"");
            put(context, rpg_doc_key(member));
            put(context, "\":");
        }
        TRY(rpg_doc_write(member, put, context, err));
    }
    put(context, is_object ? "}" : "]");
    return RPG_OK;
}

static void add_to_buffer(void *buffer, const char *text)
{
    buffer_add_text(buffer, text);
}

char *rpg_doc_json(const rpg_doc *doc)
{
    struct buffer json = { 0 };
    if (rpg_doc_write(doc, add_to_buffer, &json, NULL) != RPG_OK)
        json.failed = true;
    return buffer_take(&json);
}
