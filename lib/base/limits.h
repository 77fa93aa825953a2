/* What is refused as too large. rpgkit(7) states these. */
#pragma once

enum {
    LIMIT_TEXT_MIB = 256, /* One file, decoded. */
    LIMIT_TEXT = LIMIT_TEXT_MIB << 20,
    LIMIT_FILE = 2 * LIMIT_TEXT, /* One file as it is stored; an encoding can expand. */
    LIMIT_DEPTH = 512,           /* Levels of JSON nesting. */

    /* A value with its references followed may take this, plus a multiple of its save's text. */
    LIMIT_UNFOLDED = 4 << 20,
    LIMIT_UNFOLDED_RATIO = 32,

    /* An archive may expand to this, plus a multiple of its own size. */
    LIMIT_ARCHIVE_MIB = 1024,
    LIMIT_ARCHIVE_RATIO = 100,
};
