/* rpgkit-host: runs a game's scripts for the library, which starts it. It has QuickJS's language
 * and none of its system library. A failed allocation ends the process, so none is checked here. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/confine.h"
#include "host/heap.h"
#include "host/modules.h"
#include "host/natives.h"

/* What main.js's prepare gives. */
enum { REWIND_NONE, REWIND_BOOTED, REWIND_STAGED };

/* What require keeps. */
enum { KEPT_HOST, KEPT_EXPORTS, KEPT_COUNT };

static JSValue require(JSContext *context, JSValueConst self, int count, JSValueConst *arguments,
                       int magic, JSValue *kept);

static JSValue run_module(JSContext *context, const struct module *module, JSValue *kept)
{
    const char *source = (const char *)module->source;
    char name[64];
    snprintf(name, sizeof name, "rpgkit:%s.js", module->name + strlen("./"));
    JSValue function = JS_Eval(context, source, strlen(source), name, JS_EVAL_TYPE_GLOBAL);
    if (JS_IsException(function))
        return function;

    /* Stored first, so that modules can require each other. */
    JSValue exports = JS_NewObject(context);
    JS_SetPropertyStr(context, kept[KEPT_EXPORTS], module->name, JS_DupValue(context, exports));
    JSValue own_require = JS_NewCFunctionData(context, require, 1, 0, KEPT_COUNT, kept);
    JSValue result = JS_Call(context, function, JS_UNDEFINED, 3,
                             (JSValue[]){ exports, own_require, kept[KEPT_HOST] });
    JS_FreeValue(context, own_require);
    JS_FreeValue(context, function);
    JS_FreeValue(context, JS_IsException(result) ? exports : result);
    return JS_IsException(result) ? result : exports;
}

static JSValue load_module(JSContext *context, const char *name, JSValue *kept)
{
    JSValue exports = JS_GetPropertyStr(context, kept[KEPT_EXPORTS], name);
    if (!JS_IsUndefined(exports))
        return exports;
    for (const struct module *module = modules; module->name; module++)
        if (strcmp(module->name, name) == 0)
            return run_module(context, module, kept);
    return JS_ThrowReferenceError(context, "there is no module %s", name);
}

static JSValue require(JSContext *context, JSValueConst self, int count, JSValueConst *arguments,
                       int magic, JSValue *kept)
{
    (void)self, (void)count, (void)magic;
    const char *name = JS_ToCString(context, arguments[0]);
    JSValue exports = name ? load_module(context, name, kept) : JS_EXCEPTION;
    JS_FreeCString(context, name);
    return exports;
}

/* Takes the value. */
static void send_text(JSContext *context, enum frame_kind kind, JSValue value)
{
    size_t size;
    const char *text = JS_ToCStringLen(context, &size, value);
    if (!text)
        channel_stop("the game's scripts threw something that has no text");
    channel_send(kind, text, size);
    JS_FreeCString(context, text);
    JS_FreeValue(context, value);
}

/* A plain Error is worded for the user. Any other keeps its name: "TypeError: ...". */
static void send_exception(JSContext *context, enum frame_kind kind)
{
    static const char plain[] = "Error: ";
    JSValue thrown = JS_GetException(context);
    const char *text = JS_ToCString(context, thrown);
    const char *cause = text ? text : "the game's scripts threw something that has no text";
    if (strncmp(cause, plain, strlen(plain)) == 0)
        cause += strlen(plain);
    channel_send(kind, cause, strlen(cause));
    JS_FreeCString(context, text);
    JS_FreeValue(context, thrown);
}

/* Calls one of a module's exports with the request. */
static JSValue call_export(JSContext *context, JSValueConst exports, const char *name,
                           struct frame frame, JSValueConst text)
{
    JSValue request = JS_ParseJSON(context, frame.data, frame.size, "request");
    if (JS_IsException(request))
        return request;
    JSValue function = JS_GetPropertyStr(context, exports, name);
    JSValue value = JS_Call(context, function, JS_UNDEFINED, 2, (JSValue[]){ request, text });
    JS_FreeValue(context, function);
    JS_FreeValue(context, request);
    return value;
}

static JSValue answer(JSContext *context, JSValueConst exports, JSValueConst battle,
                      struct frame request, struct frame long_text)
{
    JSValue checkpoint = call_export(context, exports, "prepare", request, JS_NULL);
    int32_t target;
    if (JS_IsException(checkpoint) || JS_ToInt32(context, &target, checkpoint) != 0)
        return JS_EXCEPTION;
    if (target != REWIND_NONE)
        heap_rewind(JS_GetRuntime(context), target == REWIND_STAGED ? HEAP_STAGED : HEAP_BOOTED);
    JSValue advanced = target == REWIND_STAGED
                           ? call_export(context, battle, "advance", request, JS_NULL)
                           : JS_FALSE;
    if (JS_IsException(advanced))
        return advanced;
    if (JS_ToBool(context, advanced))
        heap_advance(JS_GetRuntime(context));

    JSValue text =
        long_text.data ? JS_NewStringLen(context, long_text.data, long_text.size) : JS_NULL;
    JSValue value = call_export(context, exports, "answer", request, text);
    JS_FreeValue(context, text);
    if (JS_IsException(value))
        return value;
    JSValue json = JS_JSONStringify(context, value, JS_UNDEFINED, JS_UNDEFINED);
    JS_FreeValue(context, value);
    return JS_IsUndefined(json) ? JS_NewString(context, "null") : json;
}

static void serve_request(JSContext *context, JSValueConst exports, JSValueConst battle)
{
    struct frame text = { 0 };
    struct frame frame = channel_receive();
    confine_renew_time();
    if (frame.kind == FRAME_TEXT) {
        text = frame;
        frame = channel_receive();
    }
    JSValue json = answer(context, exports, battle, frame, text);
    free(frame.data);
    free(text.data);
    if (JS_IsException(json))
        send_exception(context, FRAME_ERROR);
    else
        send_text(context, FRAME_ANSWER, json);
}

int main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1 || isatty(STDIN_FILENO)) {
        fputs("rpgkit-host is started by the other commands: see rpgkit(7)\n", stderr);
        return 2;
    }
    JSContext *context = confine();
    struct frame table = channel_receive();
    JSValue kept[KEPT_COUNT] = {
        [KEPT_HOST] = natives_new(context, table),
        [KEPT_EXPORTS] = JS_NewObjectProto(context, JS_NULL),
    };
    free(table.data);

    JSValue exports = load_module(context, "./main", kept);
    if (JS_IsException(exports)) {
        send_exception(context, FRAME_STOP);
        return EXIT_FAILURE;
    }
    JSValue battle = load_module(context, "./battle", kept); /* main.js has loaded it. */
    for (;;)
        serve_request(context, exports, battle);
}
