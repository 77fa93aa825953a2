/* A Marshal graph as JSON from which the same bytes can be made: JsonEx's numbered dialect (see
 * json/jsonex.h), and markers for what only Ruby has. saveconv(1) describes it. */
#pragma once

#include "base/arena.h"
#include "codec/marshal.h"
#include "json/value.h"

#define MARSHAL_KEY_TYPE "@ruby"
#define MARSHAL_KEY_BYTES "@ruby_bytes"       /* A number that is not in its usual spelling. */
#define MARSHAL_KEY_DEFAULT "@ruby_default"   /* Of a hash. */
#define MARSHAL_KEY_KEYS "@ruby_keys"         /* A hash's keys, unless their spelling tells. */
#define MARSHAL_KEY_OPTION "@ruby_option"     /* A regexp's flags, or a bignum's sign. */
#define MARSHAL_KEY_PAIRS "@ruby_pairs"       /* What an I attaches, names and values in turn. */
#define MARSHAL_KEY_UTF8 "@ruby_utf8"         /* Where it is not as marks_text has it. */
#define MARSHAL_KEY_WRAPPERS "@ruby_wrappers" /* "e" or "C", and a name, in turn. */
#define MARSHAL_KEY_DUMP "@dump"

struct marshal_dialect {
    const char *name; /* The root's type. */
    bool marks_text;  /* Ruby 1.9 gives each string an encoding. */
};

/* The types that JSON's own do not imply, by name. The last row has no name. */
struct marshal_type_name {
    enum marshal_type type;
    const char *name;
};

extern const struct marshal_type_name marshal_type_names[];

/* Whether a key's spelling stands for a fixnum, and which. */
bool marshal_key_is_fixnum(struct slice key, int32_t *number);
/* Whether it stands for an array of two fixnums and a string, as "12,3,A" does. */
bool marshal_key_is_triple(struct slice key, int32_t numbers[2], struct slice *text);

/* The nearest double. */
double marshal_bignum_value(const struct marshal_object *bignum);

/* Each adds a number whose bytes are in the arena. A bignum must be whole and exact. */
struct marshal_value marshal_add_float(struct marshal *graph, struct arena *arena, double number);
struct marshal_value marshal_add_bignum(struct marshal *graph, struct arena *arena, double number);

/* A number of up to 8 bytes, as dumps hold them. */
uint64_t marshal_little_endian(const char *bytes, size_t size);

/* A Tone or a Color dumps itself as four doubles. Reading gives false for any other dump. */
enum { COLOR_PARTS = 4 };
bool marshal_is_color(struct slice class_name);
bool marshal_color_read(struct slice class_name, struct slice bytes, double parts[COLOR_PARTS]);

/* Adds the JSON. The root must be a hash. */
rpg_status marshal_json_print(const struct marshal *graph, struct marshal_value root,
                              const struct marshal_dialect *dialect, struct buffer *out,
                              rpg_error *err);

/* Adds what the JSON stands for to the graph, which borrows from its text and from the arena. */
rpg_status marshal_json_build(struct marshal *graph, struct json json,
                              const struct marshal_dialect *dialect, struct arena *arena,
                              struct marshal_value *root, rpg_error *err);

/* Writes bytes as a JSON string of hexadecimal digits, which takes 2 * size + 2, and returns its
 * end. */
char *marshal_put_hex(char *at, struct slice bytes);

/* Adds a JSON string. A byte that is not part of valid UTF-8 becomes \udc80 to \udcff. */
void marshal_print_text(struct buffer *out, struct slice bytes);
/* The bytes of such a string or key, borrowed from its spelling or else from the arena. */
struct slice marshal_text_bytes(struct slice spelling, struct arena *arena);
