#include "host/confine.h"

#include <stdatomic.h>
#include <stdio.h>

#include "host/channel.h"
#include "host/heap.h"
#include "host/system.h"

#define REQUEST_SECONDS 10

#define SPELL(token) #token
#define SPELL_VALUE(macro) SPELL(macro)
#define OUT_OF_TIME                                                                                \
    "the game's scripts ran past the time limit of " SPELL_VALUE(REQUEST_SECONDS) " seconds"

enum { MOST_TICKS = REQUEST_SECONDS * TICKS_PER_SECOND };

static atomic_int ticks; /* Of processor time, in this request. */

/* At the time limit, on_interrupt gets a second in which to name the script: some built-in
 * functions never call it. */
void confine_tick(void)
{
    if (++ticks > MOST_TICKS + TICKS_PER_SECOND)
        channel_stop(OUT_OF_TIME);
}

static int on_interrupt(JSRuntime *runtime, void *context)
{
    (void)runtime;
    if (ticks < MOST_TICKS)
        return 0;
    JSAtom script = JS_GetScriptOrModuleName(context, 0);
    const char *name = script == JS_ATOM_NULL ? NULL : JS_AtomToCString(context, script);
    char cause[1024];
    channel_stop(name && snprintf(cause, sizeof cause, OUT_OF_TIME ", in %s", name) > 0
                     ? cause
                     : OUT_OF_TIME);
}

void confine_renew_time(void)
{
    ticks = 0;
}

void confine_out_of_memory(void)
{
    channel_stop(
        "the game's scripts ran past the memory limit of " SPELL_VALUE(HOST_MEMORY_MIB) " MiB");
}

JSContext *confine(void)
{
    size_t stack = system_enter_sandbox();
    JSRuntime *runtime = heap_new_runtime();
    JSContext *context = runtime ? JS_NewContext(runtime) : NULL;
    if (!context)
        confine_out_of_memory();
    JS_SetMaxStackSize(runtime, stack);
    JS_SetInterruptHandler(runtime, on_interrupt, context);
    return context;
}
