/* Changing and checking a copy of the sample game, made with scratch_sample("data"). */
#pragma once

#include <rpgkit/check.h>

#include "support.h"
#include "json/value.h"

/* A command as text, with a comma after it, and a list of them with its terminator. */
#define CMD(indent, code, ...)                                                                     \
    "{\"code\":" #code ",\"indent\":" #indent ",\"parameters\":[" #__VA_ARGS__ "]},"
#define CMDS(commands) "[" commands "{\"code\":0,\"indent\":0,\"parameters\":[]}]"

/* A page on map 1 that nothing else depends on. */
#define SPARE_PAGE "/events/7/pages/0"

/* A file's text, with this in the place of one value. */
struct buffer with_value(struct json root, const char *pointer, const char *text);

/* A file is named without its extension. */
const char *data_path(const char *file);
void set_value(const char *file, const char *pointer, const char *text);

rpg_doc *scratch_report(void);
/* The scratch game has this one finding, or with a NULL rule none. */
void assert_finds(const char *severity, const char *rule);
