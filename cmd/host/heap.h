/* QuickJS's memory. It never reports a failure: at the limit, QuickJS would throw, and a script
 * could catch that and go on to a wrong answer. The helper stops instead. */
#pragma once

#include <quickjs/quickjs.h>

JSRuntime *heap_new_runtime(void);
