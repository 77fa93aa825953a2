/* The files of js/, which embed.sh builds in. */
#pragma once

struct module {
    const char *name; /* As require takes it: "./main". NULL ends the list. */
    const unsigned char *source;
};

extern const struct module modules[];
