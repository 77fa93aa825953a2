/* The forms in which plugins ship data files that the stock engine has as plain JSON. */
#pragma once

#include "base/buffer.h"

/* For bytes that are not JSON: words that complete "it is", or NULL if they look like text. */
const char *disguise_of(struct slice bytes);
