#include "base/doc.h"

#include <cJSON.h>
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"

static struct doc start(struct doc_builder *builder, cJSON *root)
{
    *builder = (struct doc_builder){ .root = root, .failed = !root };
    return (struct doc){ builder, root };
}

struct doc doc_start_object(struct doc_builder *builder)
{
    return start(builder, cJSON_CreateObject());
}

struct doc doc_start_array(struct doc_builder *builder)
{
    return start(builder, cJSON_CreateArray());
}

rpg_status doc_finish(struct doc_builder *builder, rpg_status status, rpg_doc **out, rpg_error *err)
{
    if (status == RPG_OK && builder->failed)
        status = fail_memory(err);
    *out = NULL;
    if (status == RPG_OK)
        *out = (rpg_doc *)builder->root;
    else
        cJSON_Delete(builder->root);
    builder->root = NULL;
    return status;
}

static struct doc attach(struct doc parent, const char *key, cJSON *value)
{
    bool added = key ? cJSON_AddItemToObjectCS(parent.json, key, value)
                     : cJSON_AddItemToArray(parent.json, value);
    if (added)
        return (struct doc){ parent.builder, value };
    cJSON_Delete(value);
    parent.builder->failed = true;
    return (struct doc){ parent.builder, NULL };
}

struct doc doc_object(struct doc parent, const char *key)
{
    return attach(parent, key, cJSON_CreateObject());
}

struct doc doc_array(struct doc parent, const char *key)
{
    return attach(parent, key, cJSON_CreateArray());
}

void doc_null(struct doc parent, const char *key)
{
    attach(parent, key, cJSON_CreateNull());
}

void doc_flag(struct doc parent, const char *key, bool value)
{
    attach(parent, key, cJSON_CreateBool(value));
}

/* cJSON prints some doubles inexactly, so a number travels as raw text with its value beside it. */
static void add_raw(struct doc parent, const char *key, const char *json, double value)
{
    cJSON *raw = cJSON_CreateRaw(json);
    if (raw)
        raw->valuedouble = value;
    attach(parent, key, raw);
}

void doc_number(struct doc parent, const char *key, double value)
{
    if (isfinite(value))
        add_raw(parent, key, number_text(value).text, value);
    else
        doc_null(parent, key);
}

void doc_raw(struct doc parent, const char *key, struct slice json)
{
    bool is_true = slice_equal(json, slice_of("true"));
    if (is_true || slice_equal(json, slice_of("false"))) {
        doc_flag(parent, key, is_true);
    } else if (slice_equal(json, slice_of("null"))) {
        doc_null(parent, key);
    } else {
        struct buffer valid = { 0 };
        double value;
        utf8_add_valid(&valid, json);
        add_raw(parent, key, buffer_text(&valid), number_parse(json, &value) ? value : 0);
        parent.builder->failed |= valid.failed;
        buffer_free(&valid);
    }
}

void doc_text(struct doc parent, const char *key, const char *text)
{
    if (!text) {
        doc_null(parent, key);
    } else if (utf8_valid(slice_of(text))) {
        attach(parent, key, cJSON_CreateString(text));
    } else {
        struct buffer valid = { 0 };
        utf8_add_valid(&valid, slice_of(text));
        attach(parent, key, valid.failed ? NULL : cJSON_CreateString(buffer_text(&valid)));
        buffer_free(&valid);
    }
}

void doc_path(struct doc parent, const char *key, const char *path)
{
    attach(parent, key, path ? cJSON_CreateString(path) : NULL);
}

void doc_buffer(struct doc parent, const char *key, const struct buffer *text)
{
    parent.builder->failed |= text->failed;
    doc_text(parent, key, buffer_text(text));
}

void doc_printf(struct doc parent, const char *key, const char *format, ...)
{
    struct buffer text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    doc_buffer(parent, key, &text);
    buffer_free(&text);
}

struct doc doc_reference(struct doc parent, const char *key, int id, const char *name)
{
    struct doc reference = doc_object(parent, key);
    doc_number(reference, "id", id);
    doc_text(reference, "name", name);
    return reference;
}

void doc_copy(struct doc parent, const char *key, const rpg_doc *value)
{
    cJSON *copy = value ? cJSON_Duplicate((const cJSON *)value, true) : cJSON_CreateNull();
    if (copy && (copy->type & cJSON_StringIsConst))
        copy->string = NULL; /* The original's key means nothing here. */
    attach(parent, key, copy);
}

struct doc doc_move(struct doc parent, const char *key, const rpg_doc *from, const rpg_doc *member)
{
    return attach(parent, key, cJSON_DetachItemViaPointer((cJSON *)from, (cJSON *)member));
}

void doc_change_text(struct doc object, const char *key, const char *text)
{
    cJSON *value = cJSON_GetObjectItemCaseSensitive(object.json, key);
    if (!value || !cJSON_SetValuestring(value, text))
        object.builder->failed = true;
}
