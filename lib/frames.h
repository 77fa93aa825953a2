/* What the library and rpgkit-host say to each other. A frame is one byte of kind, the payload's
 * size as a number, and the payload. A number is four bytes, the lowest first. */
#pragma once

#include <stdint.h>

/* The helper's memory. On Windows the library sets the limit, and elsewhere the helper does. */
#define HOST_MEMORY_MIB 512

enum frame_kind {
    /* To the helper. */
    FRAME_TABLE = 'T',   /* The paths of the game's files, each ending with a NUL. Sent first. */
    FRAME_TEXT = 'X',    /* The text that goes with the next request. */
    FRAME_REQUEST = 'Q', /* JSON. */
    FRAME_FILE = 'F',    /* The file that was asked for. */
    FRAME_ABSENT = 'N',  /* It has no text. */

    /* From the helper. */
    FRAME_READ = 'R',     /* The number of a file in the table. */
    FRAME_PROGRESS = 'P', /* Two numbers: steps done, and steps in all. */
    FRAME_ANSWER = 'A',   /* JSON. */
    FRAME_ERROR = 'E',    /* Why the request failed. */
    FRAME_STOP = 'S',     /* Why the helper is ending. */
};

enum { FRAME_NUMBER_SIZE = 4, FRAME_HEADER_SIZE = 1 + FRAME_NUMBER_SIZE };

static inline void frame_put_number(char *at, uint32_t number)
{
    for (int i = 0; i < FRAME_NUMBER_SIZE; i++)
        at[i] = (char)(number >> 8 * i);
}

static inline uint32_t frame_number(const char *at)
{
    uint32_t number = 0;
    for (int i = 0; i < FRAME_NUMBER_SIZE; i++)
        number |= (uint32_t)(unsigned char)at[i] << 8 * i;
    return number;
}
