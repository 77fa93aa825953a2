/* The escapes in a message: Window_Base.convertEscapeCharacters. */
#include <limits.h>

#include "rpgmaker/db/script.h"

/* Takes the next code point if it lies in the range, and gives 0 if not. */
static int take_between(struct slice *spelling, uint32_t low, uint32_t high)
{
    struct slice rest = *spelling;
    uint32_t point = rest.size > 0 ? json_take_point(&rest) : 0;
    if (point < low || point > high)
        return 0;
    *spelling = rest;
    return (int)point;
}

/* The number in "[12]", or 0. Its digits leave out any leading zeros. */
static int take_id(struct slice *spelling, struct slice *digits)
{
    if (!take_between(spelling, '[', '['))
        return 0;
    while (take_between(spelling, '0', '0'))
        continue;
    const char *start = spelling->data;
    int id = 0;
    for (int digit; (digit = take_between(spelling, '0', '9'));)
        id = id < INT_MAX / 10 ? id * 10 + (digit - '0') : INT_MAX;
    *digits = slice_between(start, spelling->data);
    return take_between(spelling, ']', ']') ? id : 0;
}

void escapes_scan(struct json message, mention_fn *found, void *context)
{
    struct slice rest = json_spelling(message);
    const char *end = rest.data + rest.size;
    for (const char *escape; (escape = memchr(rest.data, '\\', rest.size));) {
        rest = slice_between(escape, end);
        if (json_take_point(&rest) != '\\' || rest.size == 0)
            continue;
        /* This also takes the second of two backslashes, which starts no escape. */
        uint32_t code = json_take_point(&rest);
        bool is_variable = code == 'V' || code == 'v';
        struct slice digits = { 0 };
        int id = is_variable || code == 'N' || code == 'n' ? take_id(&rest, &digits) : 0;
        if (id > 0)
            found(context,
                  &(struct mention){ .line = message,
                                     .to = is_variable ? RPG_VARIABLES : RPG_ACTORS,
                                     .id = id,
                                     .start = (uint32_t)(digits.data - json_spelling(message).data),
                                     .size = (uint32_t)digits.size });
    }
}
