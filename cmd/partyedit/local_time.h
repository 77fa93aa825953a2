/* Times as the user's clock shows them. */
#pragma once

#include "common/print.h"

/* From seconds since 1970. Empty for 0. */
struct label local_time_label(double seconds, bool in_full);

/* The text, with a time at its end such as 2027-01-02T15:04:05Z put in local time. */
struct label with_local_time(const char *text);
