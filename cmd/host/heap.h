/* QuickJS's memory. It never reports a failure: at the limit, QuickJS would throw, and a script
 * could catch that and go on to a wrong answer. The helper stops instead. */
#pragma once

#include <quickjs/quickjs.h>

/* Going back to the game as it booted forgets the battle that was staged since. */
enum heap_checkpoint { HEAP_BOOTED, HEAP_STAGED, HEAP_CHECKPOINTS };

JSRuntime *heap_new_runtime(void);

/* The first call takes the checkpoint, and each later one goes back to it. No script may be
 * running, and the caller may hold only the values that it held at the first. */
void heap_rewind(JSRuntime *runtime, enum heap_checkpoint level);

/* Moves HEAP_STAGED, which must have been taken, to the present. */
void heap_advance(JSRuntime *runtime);
