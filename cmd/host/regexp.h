/* The native half of js/regexp.js. */
#pragma once

#include <quickjs/quickjs.h>

/* host.cannotMatch(regexp, text) is true only for a RegExp whose lastIndex is 0 and a string that
 * it does not match, so that trying would change nothing.
 * host.prefiltered(match) makes a String.prototype.match that asks that first.
 * host.calledByModule() says whether js/regexp.js was called by a module of ours, not the game. */
void regexp_add_natives(JSContext *context, JSValueConst host);
