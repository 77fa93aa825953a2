#include "schema/draft/expression.h"

#include "base/number.h"
#include "schema/draft/field.h"

#define DIGITS "0123456789"
#define WORD_CHARACTERS DIGITS "._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { MOST_DEPTH = 64 };

struct reader {
    struct draft_file *file;
    int id;
    const char *rest;
    int depth;
};

static rpg_status read_sum(struct reader *reader, double *out);

/* Takes the next character if it is one of these, and otherwise gives 0. */
static char take(struct reader *reader, const char *wanted)
{
    reader->rest += strspn(reader->rest, " \t");
    if (!*reader->rest || !strchr(wanted, *reader->rest))
        return '\0';
    return *reader->rest++;
}

static rpg_status refuse_next(const struct reader *reader, const char *expected)
{
    if (!*reader->rest)
        return refuse(reader->file->err, "the expression ends where it needs %s", expected);
    return refuse(reader->file->err, "the expression needs %s at '%s'", expected, reader->rest);
}

static rpg_status read_field(struct reader *reader, struct slice word, double *out)
{
    struct draft_file *file = reader->file;
    struct field_value field;
    char *path = arena_text(&file->arena, word);
    if (!path)
        return fail_memory(file->err);
    for (char *dot = strchr(path, '.'); dot; dot = strchr(dot, '.'))
        *dot = '/';
    TRY(field_value_find(file, reader->id, path, &field));
    if (!node_is(field.value, JSON_NUMBER))
        return refuse(file->err, "%s is not a number", path);
    *out = json_number(node_json(field.value), 0);
    return RPG_OK;
}

static rpg_status read_operand(struct reader *reader, double *out)
{
    if (take(reader, "(")) {
        if (++reader->depth > MOST_DEPTH)
            return refuse(reader->file->err, "brackets nest at most %d deep", MOST_DEPTH);
        TRY(read_sum(reader, out));
        reader->depth--;
        return take(reader, ")") ? RPG_OK : refuse_next(reader, "a closing bracket");
    }
    struct slice word = { reader->rest, strspn(reader->rest, WORD_CHARACTERS) };
    bool is_number = strspn(word.data, DIGITS ".") > 0;
    if (word.size == 0 || (is_number && !number_parse(word, out)))
        return refuse_next(reader, "a number or a field");
    reader->rest += word.size;
    return is_number ? RPG_OK : read_field(reader, word, out);
}

static rpg_status read_signed(struct reader *reader, double *out)
{
    char sign = take(reader, "+-");
    TRY(read_operand(reader, out));
    if (sign == '-')
        *out = -*out;
    return RPG_OK;
}

static rpg_status read_product(struct reader *reader, double *out)
{
    TRY(read_signed(reader, out));
    for (char sign; (sign = take(reader, "*/"));) {
        double factor = 0;
        TRY(read_signed(reader, &factor));
        if (sign == '/' && factor == 0)
            return refuse(reader->file->err, "the expression divides by zero");
        *out = sign == '*' ? *out * factor : *out / factor;
    }
    return RPG_OK;
}

static rpg_status read_sum(struct reader *reader, double *out)
{
    TRY(read_product(reader, out));
    for (char sign; (sign = take(reader, "+-"));) {
        double term = 0;
        TRY(read_product(reader, &term));
        *out += sign == '+' ? term : -term;
    }
    return RPG_OK;
}

rpg_status expression_value(struct draft_file *file, int id, const char *text, double *out)
{
    struct reader reader = { .file = file, .id = id, .rest = text };
    *out = 0;
    TRY(read_sum(&reader, out));
    return *reader.rest ? refuse_next(&reader, "one of + - * /") : RPG_OK;
}
