/* The `host` object, which our modules are given and the game never sees. */
#pragma once

#include <quickjs/quickjs.h>

#include "host/channel.h"

JSValue natives_new(JSContext *context, struct frame table);
