/* What is wrong, as a format with typed terms. A term's type says how it is worded, and how much of
 * it goes into the fingerprint. */
#pragma once

#include "base/buffer.h"

/* Each {} in the format stands for the next term. */
struct cause {
    const char *format;
    const struct term *terms;
};

struct term {
    enum {
        TERM_TEXT,
        TERM_NUMBER,
        TERM_POSITION, /* Left out of the fingerprint, since it shifts as the game is edited. */
        TERM_ASIDE,    /* Text that is left out, such as a name that the player can change. */
        TERM_RECORD,   /* A noun and an id, and a name that is left out. */
        TERM_NAME,     /* A file's or a thing's name without quotes: see add_name. */
        TERM_MESSAGE,  /* An error's message, of which what precedes ": " is left out. */
        TERM_CAUSE,
    } type;
    struct slice text;
    double number;
    struct slice name; /* As JSON spells it. */
    const struct cause *cause;
};

/* CAUSE("this map has no event {}", AS_NUMBER(id)) lasts until the end of its block. */
#define CAUSE(...) CAUSE_OF(__VA_ARGS__, { 0 })
#define CAUSE_OF(format, ...)                                                                      \
    (&(const struct cause){ format, (const struct term[]){ __VA_ARGS__ } })

#define AS_SLICE(value) ((struct term){ .type = TERM_TEXT, .text = (value) })
#define AS_TEXT(value) AS_SLICE(slice_of(value))
#define AS_NUMBER(value) ((struct term){ .type = TERM_NUMBER, .number = (double)(value) })
#define AS_POSITION(value) ((struct term){ .type = TERM_POSITION, .number = (double)(value) })
#define AS_ASIDE(value) ((struct term){ .type = TERM_ASIDE, .text = slice_of(value) })
#define AS_NAME(value) ((struct term){ .type = TERM_NAME, .text = slice_of(value) })
#define AS_MESSAGE(value) ((struct term){ .type = TERM_MESSAGE, .text = slice_of(value) })
#define AS_CAUSE(value) ((struct term){ .type = TERM_CAUSE, .cause = (value) })

/* Adds the cause in words, or only what the fingerprint covers. False if that ended early. */
bool cause_add(struct buffer *out, const struct cause *cause, bool for_fingerprint);
