#include "base/number.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 17, LONGEST_NUMBER = 512 };

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static struct number_text whole_text(int64_t value)
{
    char digits[24];
    char *start = digits + sizeof digits;
    uint64_t rest = (uint64_t)llabs(value);
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        *--start = '-';
    struct number_text result = { "" };
    memcpy(result.text, start, (size_t)(digits + sizeof digits - start));
    return result;
}

/* Finds the fewest digits that give the value back, and returns where the decimal point goes.
 * Whatever the locale uses for a point is written and read back, then passed over. */
static int shortest_digits(double value, char digits[MOST_DIGITS + 1])
{
    char scientific[48];
    for (int precision = isnormal(value) ? 15 : 1; precision <= MOST_DIGITS; precision++) {
        snprintf(scientific, sizeof scientific, "%.*e", precision - 1, value);
        if (strtod(scientific, NULL) == value)
            break;
    }
    size_t count = 0;
    const char *at = scientific;
    for (; *at != 'e'; at++)
        if (is_digit(*at))
            digits[count++] = *at;
    while (count > 1 && digits[count - 1] == '0')
        count--;
    digits[count] = '\0';
    return (int)strtol(at + 1, NULL, 10) + 1;
}

struct number_text number_text(double value)
{
    static const char zeros[] = "000000000000000000000";
    if (!isfinite(value))
        return (struct number_text){ "null" };
    if (fabs(value) <= NUMBER_MAX_EXACT && value == floor(value))
        return whole_text((int64_t)value);

    char digits[MOST_DIGITS + 1];
    int point = shortest_digits(fabs(value), digits);
    int count = (int)strlen(digits);
    const char *sign = value < 0 ? "-" : "";
    char text[64];
    if (point > 21 || point < -5)
        snprintf(text, sizeof text, "%s%.1s%s%se%+d", sign, digits, count > 1 ? "." : "",
                 digits + 1, point - 1);
    else if (point >= count)
        snprintf(text, sizeof text, "%s%s%.*s", sign, digits, point - count, zeros);
    else if (point > 0)
        snprintf(text, sizeof text, "%s%.*s.%s", sign, point, digits, digits + point);
    else
        snprintf(text, sizeof text, "%s0.%.*s%s", sign, -point, zeros, digits);
    struct number_text result = { "" };
    memcpy(result.text, text, strnlen(text, sizeof result.text - 1));
    return result;
}

/* Respells 1.25e3 as 125e1, since strtod would look for the locale's decimal point. */
static bool remove_point(char *point)
{
    size_t decimals = strspn(point + 1, "0123456789");
    char *end = point + 1 + decimals;
    long exponent = *end == 'e' || *end == 'E' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || end[-1] == 'e' || end[-1] == 'E')
        return false;
    struct number_text shifted = whole_text(number_to_int((double)exponent - (double)decimals));
    memmove(point, point + 1, decimals);
    point[decimals] = 'e';
    memcpy(point + decimals + 1, shifted.text, sizeof shifted.text);
    return true;
}

bool number_parse(struct slice text, double *out)
{
    char copy[LONGEST_NUMBER + sizeof(struct number_text)];
    if (text.size == 0 || text.size >= LONGEST_NUMBER)
        return false;
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    char *point = strchr(copy, '.');
    if (strspn(copy, "0123456789+-.eE") != text.size || (point && !remove_point(point)))
        return false;
    char *end;
    *out = strtod(copy, &end);
    return *end == '\0';
}

bool number_parse_id(struct slice text, int *out)
{
    int64_t value = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!is_digit(text.data[i]))
            return false;
        value = value * 10 + (text.data[i] - '0');
        if (value > INT_MAX)
            return false;
    }
    *out = (int)value;
    return text.size > 0;
}

int number_to_int(double value)
{
    if (isnan(value))
        return 0;
    return (int)fmax(-INT_MAX, fmin(value, INT_MAX));
}

double number_round(double value)
{
    double below = floor(value);
    return value - below >= 0.5 ? below + 1 : below;
}

double number_tidy(double value)
{
    if (!isnormal(value))
        return value;
    double scale = pow(10, DBL_DIG - ceil(log10(fabs(value))));
    return isnormal(scale) && scale >= 1 ? round(value * scale) / scale : value;
}
