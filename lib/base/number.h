/* Numbers as JavaScript reads and writes them, whatever the locale. */
#pragma once

#include "base/buffer.h"

/* The largest whole number below which a double holds every whole number. */
#define NUMBER_MAX_EXACT 9007199254740991.0

struct number_text {
    char text[32];
};

/* The shortest spelling that reads back the same; "null" for what is not finite. The result lasts
 * until the end of the statement, as in printf("%s", number_text(x).text). */
struct number_text number_text(double value);

/* Reads the whole of text as a decimal number, with an optional sign, fraction and exponent. */
bool number_parse(struct slice text, double *out);

/* Reads the whole of text as digits that fit an int. */
bool number_parse_id(struct slice text, int *out);

/* The whole part, held within the range of int. NaN gives 0. */
int number_to_int(double value);

/* Rounded to 15 significant digits, which hides the error in 0.1 + 0.2. */
double number_tidy(double value);

/* Math.round: halves go up. */
double number_round(double value);
