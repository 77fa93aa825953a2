/* What more than one codec says about bad input. */
#ifndef RPG_CODEC_FAILURE_H
#define RPG_CODEC_FAILURE_H

#include "base/error.h"
#include "base/limits.h"

#define fail_too_large(err)                                                                        \
    fail(err, RPG_ERR_LIMIT, "its text is larger than the limit of %d MiB", LIMIT_TEXT_MIB)
#define fail_merge_markers(err)                                                                    \
    fail(err, RPG_ERR_FORMAT, "not a save: it holds merge conflict markers")
#define fail_cut_short(err, engine)                                                                \
    fail(err, RPG_ERR_FORMAT, "a truncated %s save: it is cut short", engine)
#define fail_damaged(err, engine, why)                                                             \
    fail(err, RPG_ERR_FORMAT, "a damaged %s save: %s", engine, why)

#endif
