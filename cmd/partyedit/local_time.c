#include "local_time.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct label local_time_label(double seconds, bool in_full)
{
    struct label label = { "" };
    time_t moment = (time_t)seconds;
    const struct tm *parts = moment == 0 ? NULL : localtime(&moment);
    if (parts && in_full)
        strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M:%S", parts);
    else if (parts)
        strftime(label.text, sizeof label.text, "%b %d %H:%M", parts);
    return label;
}

/* Counted in years that start in March, so that a leap day comes last. */
static long days_since_1970(long year, long month, long day)
{
    enum { DAYS_BEFORE_1970 = 719469 };
    year -= month < 3;
    long leap_days = year / 4 - year / 100 + year / 400;
    long days_before_month = (153 * ((month + 9) % 12) + 2) / 5;
    return 365 * year + leap_days + days_before_month + day - DAYS_BEFORE_1970;
}

struct label with_local_time(const char *text)
{
    static const char shape[] = "0000-00-00T00:00:00Z";
    size_t length = strlen(text);
    size_t start = length < strlen(shape) ? 0 : length - strlen(shape);
    const char *stamp = text + start;
    for (size_t i = 0; shape[i]; i++)
        if (shape[i] == '0' ? !isdigit((unsigned char)stamp[i]) : stamp[i] != shape[i])
            return label_format("%s", text);

    enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, PARTS };
    long parts[PARTS];
    for (int i = 0; i < PARTS; i++) {
        char *end;
        parts[i] = strtol(stamp, &end, 10);
        stamp = end + 1;
    }
    double days = (double)days_since_1970(parts[YEAR], parts[MONTH], parts[DAY]);
    long seconds = (parts[HOUR] * 60 + parts[MINUTE]) * 60 + parts[SECOND];
    struct label local = local_time_label(days * 86400 + (double)seconds, true);
    return label_format("%.*s%s", (int)start, text, local.text);
}
