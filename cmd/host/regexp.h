/* The native half of js/regexp.js. */
#pragma once

#include <quickjs/quickjs.h>

/* Adds host.cannotMatch(regexp, text). It is true only for a RegExp whose lastIndex is 0 and a
 * string that it does not match, so that trying would change nothing. */
void regexp_add_natives(JSContext *context, JSValueConst host);
