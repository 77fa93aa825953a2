#include "bugfables/save/values.h"

#include <math.h>
#include <strings.h>

#include "base/number.h"

static struct slice spelling_of(const struct node *field)
{
    struct json value = node_json(field);
    if (!field)
        return slice_of("");
    return slice_trim(json_is(value, JSON_STRING) ? json_spelling(value) : json_source(value));
}

static bool spells(const struct node *field, const char *word)
{
    struct slice text = spelling_of(field);
    return text.size == strlen(word) && strncasecmp(text.data, word, text.size) == 0;
}

bool bugfables_is_true(const struct node *field)
{
    return spells(field, "true");
}

bool bugfables_is_bool(const struct node *field)
{
    return spells(field, "true") || spells(field, "false");
}

double bugfables_float(const struct node *field)
{
    double value;
    return number_parse(spelling_of(field), &value) ? value : NAN;
}

double bugfables_int(const struct node *field)
{
    struct slice text = spelling_of(field);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '.' || text.data[i] == 'e' || text.data[i] == 'E')
            return NAN;
    double value = bugfables_float(field);
    return value >= INT32_MIN && value <= INT32_MAX ? value : NAN;
}
