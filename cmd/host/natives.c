#include "host/natives.h"

#include <stdlib.h>
#include <string.h>

#include "host/confine.h"
#include "host/regexp.h"

/* host.read(index): the text of host.files[index], or null. */
static JSValue read_file(JSContext *context, JSValueConst self, int count, JSValueConst *arguments)
{
    (void)self, (void)count;
    uint32_t index;
    if (JS_ToUint32(context, &index, arguments[0]) != 0)
        return JS_EXCEPTION;
    char number[FRAME_NUMBER_SIZE];
    frame_put_number(number, index);
    channel_send(FRAME_READ, number, sizeof number);
    struct frame file = channel_receive();
    JSValue text =
        file.kind == FRAME_FILE ? JS_NewStringLen(context, file.data, file.size) : JS_NULL;
    free(file.data);
    return text;
}

/* host.run(source, name): runs a global script, and gives its value. */
static JSValue run_script(JSContext *context, JSValueConst self, int count, JSValueConst *arguments)
{
    (void)self, (void)count;
    size_t size;
    const char *source = JS_ToCStringLen(context, &size, arguments[0]);
    const char *name = source ? JS_ToCString(context, arguments[1]) : NULL;
    JSValue result =
        name ? JS_Eval(context, source, size, name, JS_EVAL_TYPE_GLOBAL) : JS_EXCEPTION;
    JS_FreeCString(context, name);
    JS_FreeCString(context, source);
    return result;
}

/* host.runJobs(): runs promise jobs until none is left. */
static JSValue run_jobs(JSContext *context, JSValueConst self, int count, JSValueConst *arguments)
{
    (void)self, (void)count, (void)arguments;
    JSContext *job_context;
    int ran;
    do
        ran = JS_ExecutePendingJob(JS_GetRuntime(context), &job_context);
    while (ran > 0);
    return ran < 0 ? JS_EXCEPTION : JS_UNDEFINED;
}

/* host.progress(done, total): for a long request. Each step has the time limit to itself. */
static JSValue report_progress(JSContext *context, JSValueConst self, int count,
                               JSValueConst *arguments)
{
    (void)self, (void)count;
    char numbers[2 * FRAME_NUMBER_SIZE];
    for (int i = 0; i < 2; i++) {
        uint32_t number;
        if (JS_ToUint32(context, &number, arguments[i]) != 0)
            return JS_EXCEPTION;
        frame_put_number(numbers + i * FRAME_NUMBER_SIZE, number);
    }
    channel_send(FRAME_PROGRESS, numbers, sizeof numbers);
    confine_renew_time();
    return JS_UNDEFINED;
}

/* QuickJS pads the arguments with undefined up to each count. */
static const struct {
    const char *name;
    JSCFunction *function;
    int count;
} natives[] = {
    { "read", read_file, 1 },
    { "run", run_script, 2 },
    { "runJobs", run_jobs, 0 },
    { "progress", report_progress, 2 },
};

JSValue natives_new(JSContext *context, struct frame table)
{
    JSValue host = JS_NewObject(context);
    JSValue files = JS_NewArray(context);
    uint32_t count = 0;
    for (const char *path = table.data; path < table.data + table.size; path += strlen(path) + 1)
        JS_SetPropertyUint32(context, files, count++, JS_NewString(context, path));
    JS_SetPropertyStr(context, host, "files", files);
    for (size_t i = 0; i < sizeof natives / sizeof *natives; i++) {
        JSValue function =
            JS_NewCFunction(context, natives[i].function, natives[i].name, natives[i].count);
        JS_SetPropertyStr(context, host, natives[i].name, function);
    }
    regexp_add_natives(context, host);
    return host;
}
