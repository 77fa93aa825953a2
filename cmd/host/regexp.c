#include "host/regexp.h"

#include <string.h>

#include "host/prefilter.h"

enum {
    KNOWN_PATTERNS = 8191,
    MOST_OWN_FRAMES = 12, /* More than lie between a script's call and js/regexp.js. */
};

/* How main.c names the scripts of our modules. */
#define MODULE_PREFIX "rpgkit:"

/* A literal makes a new RegExp each time it is reached, and reading `source` copies the pattern.
 * But RegExps with one origin share the pointer that JS_GetOpaque gives, so we know them by that.
 * Our own copy of the RegExp keeps the pointer from being reused. */
struct known_pattern {
    const void *shared;
    JSValue copy;
    const char *source;
    struct prefilter_pattern pattern;
};

/* Many patterns are tried on one text in a row. */
struct known_text {
    JSValue value;
    const char *bytes;
    struct prefilter_text text;
};

/* The helper has one context, which lasts as long as the process. */
static JSValue regexp_constructor;
static JSClassID regexp_class;
static JSAtom last_index_name, own_script;

/* These hold values, so they are in the context's heap and are rewound with it. */
static struct known_pattern *known_patterns;
static struct known_text *last_text;

/* NULL if something was thrown. */
static const struct prefilter_pattern *pattern_of(JSContext *context, JSValueConst regexp)
{
    const void *shared = JS_GetOpaque(regexp, regexp_class);
    struct known_pattern *known = &known_patterns[(uintptr_t)shared % KNOWN_PATTERNS];
    if (known->source && known->shared == shared)
        return &known->pattern;

    JSValue copy = JS_CallConstructor(context, regexp_constructor, 1, &regexp);
    JSValue value = JS_IsException(copy) ? copy : JS_GetPropertyStr(context, copy, "source");
    size_t size;
    const char *source = JS_ToCStringLen(context, &size, value);
    JS_FreeValue(context, value);
    if (!source) {
        JS_FreeValue(context, copy);
        return NULL;
    }
    JS_FreeValue(context, known->copy);
    JS_FreeCString(context, known->source);
    *known = (struct known_pattern){ JS_GetOpaque(copy, regexp_class), copy, source,
                                     prefilter_pattern(source, size) };
    return &known->pattern;
}

static const struct prefilter_text *text_of(JSContext *context, JSValueConst string)
{
    if (last_text->bytes && JS_VALUE_GET_PTR(last_text->value) == JS_VALUE_GET_PTR(string))
        return &last_text->text;

    size_t size;
    const char *bytes = JS_ToCStringLen(context, &size, string);
    if (!bytes)
        return NULL;
    JS_FreeValue(context, last_text->value);
    JS_FreeCString(context, last_text->bytes);
    *last_text =
        (struct known_text){ JS_DupValue(context, string), bytes, prefilter_text(bytes, size) };
    return &last_text->text;
}

static bool is_regexp_at_start(JSContext *context, JSValueConst value)
{
    if (JS_GetClassID(value) != regexp_class)
        return false;
    JSValue index = JS_GetProperty(context, value, last_index_name);
    bool at_start = JS_VALUE_GET_TAG(index) == JS_TAG_INT && JS_VALUE_GET_INT(index) == 0;
    JS_FreeValue(context, index);
    return at_start;
}

/* True, false or an exception. */
static JSValue rule_out(JSContext *context, JSValueConst regexp, JSValueConst string)
{
    if (!JS_IsString(string) || !is_regexp_at_start(context, regexp))
        return JS_FALSE;
    const struct prefilter_pattern *pattern = pattern_of(context, regexp);
    const struct prefilter_text *text = pattern ? text_of(context, string) : NULL;
    return text ? JS_NewBool(context, !prefilter_may_match(*pattern, *text)) : JS_EXCEPTION;
}

static JSValue cannot_match(JSContext *context, JSValueConst self, int count,
                            JSValueConst *arguments)
{
    (void)self, (void)count;
    return rule_out(context, arguments[0], arguments[1]);
}

/* Some games call this millions of times as they start, which is why it is not in JavaScript. */
static JSValue match(JSContext *context, JSValueConst self, int count, JSValueConst *arguments,
                     int magic, JSValue *full_match)
{
    (void)count, (void)magic;
    JSValue ruled_out = rule_out(context, arguments[0], self);
    if (JS_IsException(ruled_out))
        return ruled_out;
    return JS_VALUE_GET_BOOL(ruled_out) ? JS_NULL
                                        : JS_Call(context, *full_match, self, 1, arguments);
}

static JSValue prefiltered(JSContext *context, JSValueConst self, int count,
                           JSValueConst *arguments)
{
    (void)self, (void)count;
    return JS_NewCFunctionData(context, match, 1, 0, 1, arguments);
}

static JSValue called_by_module(JSContext *context, JSValueConst self, int count,
                                JSValueConst *arguments)
{
    (void)self, (void)count, (void)arguments;
    JSAtom script = JS_ATOM_NULL; /* which is also what a native function has */
    for (int level = 0; level < MOST_OWN_FRAMES && script == JS_ATOM_NULL; level++) {
        script = JS_GetScriptOrModuleName(context, level);
        if (script == own_script) {
            JS_FreeAtom(context, script);
            script = JS_ATOM_NULL;
        }
    }
    if (script == JS_ATOM_NULL)
        return JS_FALSE;
    const char *name = JS_AtomToCString(context, script);
    bool is_module = name && strncmp(name, MODULE_PREFIX, strlen(MODULE_PREFIX)) == 0;
    JS_FreeCString(context, name);
    JS_FreeAtom(context, script);
    return JS_NewBool(context, is_module);
}

void regexp_add_natives(JSContext *context, JSValueConst host)
{
    static const char literal[] = "/./";
    JSValue sample = JS_Eval(context, literal, strlen(literal), "rpgkit", JS_EVAL_TYPE_GLOBAL);
    regexp_class = JS_GetClassID(sample);
    regexp_constructor = JS_GetPropertyStr(context, sample, "constructor");
    JS_FreeValue(context, sample);
    known_patterns = js_mallocz(context, KNOWN_PATTERNS * sizeof *known_patterns);
    last_text = js_mallocz(context, sizeof *last_text);
    last_index_name = JS_NewAtom(context, "lastIndex");
    own_script = JS_NewAtom(context, MODULE_PREFIX "regexp.js");

    JS_SetPropertyStr(context, host, "calledByModule",
                      JS_NewCFunction(context, called_by_module, "calledByModule", 0));
    JS_SetPropertyStr(context, host, "cannotMatch",
                      JS_NewCFunction(context, cannot_match, "cannotMatch", 2));
    JS_SetPropertyStr(context, host, "prefiltered",
                      JS_NewCFunction(context, prefiltered, "prefiltered", 1));
}
