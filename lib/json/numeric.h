/* Plugins and other editors store some numbers as text, which JavaScript mostly takes as well. */
#pragma once

#include "json/value.h"

/* As json_number, but "7" is 7 too. */
static inline double json_numeric(struct json value, double otherwise)
{
    double number;
    if (json_is(value, JSON_STRING) && number_parse(slice_trim(json_spelling(value)), &number))
        return number;
    return json_number(value, otherwise);
}
