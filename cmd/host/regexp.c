#include "host/regexp.h"

#include <string.h>

#include "host/prefilter.h"

/* Looked up once: the helper has one context. */
static JSClassID regexp_class;
static JSAtom last_index_name, source_name;

static bool is_regexp_at_start(JSContext *context, JSValueConst value)
{
    if (JS_GetClassID(value) != regexp_class)
        return false;
    JSValue index = JS_GetProperty(context, value, last_index_name);
    bool at_start = JS_VALUE_GET_TAG(index) == JS_TAG_INT && JS_VALUE_GET_INT(index) == 0;
    JS_FreeValue(context, index);
    return at_start;
}

static JSValue cannot_match(JSContext *context, JSValueConst self, int count,
                            JSValueConst *arguments)
{
    (void)self, (void)count;
    if (!JS_IsString(arguments[1]) || !is_regexp_at_start(context, arguments[0]))
        return JS_FALSE;
    JSValue source = JS_GetProperty(context, arguments[0], source_name);
    if (JS_IsException(source))
        return source;

    size_t pattern_size, text_size;
    const char *pattern = JS_ToCStringLen(context, &pattern_size, source);
    const char *text = pattern ? JS_ToCStringLen(context, &text_size, arguments[1]) : NULL;
    /* The prefilter would stop at a NUL. */
    bool cannot = text && strlen(pattern) == pattern_size && strlen(text) == text_size &&
                  !prefilter_may_match(pattern, text);
    JSValue result = text ? JS_NewBool(context, cannot) : JS_EXCEPTION;
    JS_FreeCString(context, text);
    JS_FreeCString(context, pattern);
    JS_FreeValue(context, source);
    return result;
}

void regexp_add_natives(JSContext *context, JSValueConst host)
{
    static const char literal[] = "/./";
    JSValue sample = JS_Eval(context, literal, strlen(literal), "rpgkit", JS_EVAL_TYPE_GLOBAL);
    regexp_class = JS_GetClassID(sample);
    JS_FreeValue(context, sample);
    last_index_name = JS_NewAtom(context, "lastIndex");
    source_name = JS_NewAtom(context, "source");
    JS_SetPropertyStr(context, host, "cannotMatch",
                      JS_NewCFunction(context, cannot_match, "cannotMatch", 2));
}
