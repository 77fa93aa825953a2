#include "core/check/cause.h"

#include "base/number.h"
#include "json/value.h"

static bool ends_with_place(const struct buffer *text)
{
    static const char *const words[] = { "command ", "step ", "page ", "line ", "entry " };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t size = strlen(words[i]);
        if (text->size >= size && strcmp(text->data + text->size - size, words[i]) == 0)
            return true;
    }
    return false;
}

/* Stored fingerprints leave out the 2 of "page 2.png", and everything from a "; " or ", so " on. */
static bool add_name(struct buffer *out, const char *name)
{
    for (; *name; name++) {
        if (strncmp(name, "; ", strlen("; ")) == 0 || strncmp(name, ", so ", strlen(", so ")) == 0)
            return false;
        if (*name < '0' || *name > '9' || !ends_with_place(out))
            buffer_add_char(out, *name);
    }
    return true;
}

static bool add_term(struct buffer *out, const struct term *term, bool for_fingerprint)
{
    if (term->type == TERM_CAUSE)
        return cause_add(out, term->cause, for_fingerprint);
    if (for_fingerprint && (term->type == TERM_POSITION || term->type == TERM_ASIDE))
        return true;
    if (for_fingerprint && (term->type == TERM_NAME || term->type == TERM_MESSAGE)) {
        const char *colon = term->type == TERM_MESSAGE ? strstr(term->text.data, ": ") : NULL;
        return add_name(out, colon ? colon + strlen(": ") : term->text.data);
    }
    if (term->text.size > 0)
        buffer_add(out, term->text);
    if (term->type == TERM_RECORD)
        buffer_add_char(out, ' ');
    if (term->type == TERM_NUMBER || term->type == TERM_POSITION || term->type == TERM_RECORD)
        buffer_add_text(out, number_text(term->number).text);
    if (term->name.size > 0 && !for_fingerprint) {
        buffer_add_text(out, " \"");
        json_unescape(term->name, out);
        buffer_add_char(out, '"');
    }
    return true;
}

bool cause_add(struct buffer *out, const struct cause *cause, bool for_fingerprint)
{
    const char *rest = cause->format;
    const struct term *term = cause->terms;
    for (const char *gap; (gap = strstr(rest, "{}")); rest = gap + strlen("{}")) {
        buffer_add(out, slice_between(rest, gap));
        if (!add_term(out, term++, for_fingerprint))
            return false;
    }
    buffer_add_text(out, rest);
    return true;
}
