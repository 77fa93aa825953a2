#include "json/ruby_keys.h"

#define KEY(text)                                                                                  \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }

/* The fields that have another word in Ruby. */
static const struct {
    struct slice key;
    struct slice ruby;
} renamed[] = {
    { KEY("traits"), KEY("features") },
    { KEY("conditions"), KEY("condition") },
    { KEY("image"), KEY("graphic") },
    { KEY("profile"), KEY("description") },
    { KEY("victoryMe"), KEY("battle_end_me") },
    { KEY("needsRefresh"), KEY("need_refresh") },
    { KEY("battleMembers"), KEY("battle_members_array") },
    { KEY("fadeInDuration"), KEY("fadein_duration") },
    { KEY("fadeOutDuration"), KEY("fadeout_duration") },
};

static struct slice ruby_word(struct slice key)
{
    if (key.size > 0 && key.data[0] == '_')
        key = (struct slice){ key.data + 1, key.size - 1 };
    for (size_t i = 0; i < COUNT_OF(renamed); i++)
        if (key.size == renamed[i].key.size && key.data[0] == renamed[i].key.data[0] &&
            slice_equal(key, renamed[i].key))
            return renamed[i].ruby;
    return key;
}

static struct ruby_key in_snake_case(struct slice word)
{
    struct ruby_key key = { "@", 1 };
    if (word.size == 0 || word.size >= sizeof key.text / 2 || word.data[0] == '@')
        return (struct ruby_key){ "", 0 };
    if (word.size == 1 && strchr("car", word.data[0]))
        key.text[key.size++] = '@';
    for (size_t i = 0; i < word.size; i++) {
        bool is_capital = word.data[i] >= 'A' && word.data[i] <= 'Z';
        if (is_capital)
            key.text[key.size++] = '_';
        key.text[key.size++] = (char)(word.data[i] + (is_capital ? 'a' - 'A' : 0));
    }
    return key;
}

struct ruby_key ruby_key_of(struct slice key)
{
    return in_snake_case(ruby_word(key));
}

bool ruby_key_is(const char *spelt, struct slice key)
{
    struct slice word = ruby_word(key);
    if (word.size == 0 || (spelt[1] != word.data[0] && spelt[1] != '@'))
        return false;
    struct ruby_key ruby = in_snake_case(word);
    return ruby.size > 0 && strncmp(spelt, ruby.text, ruby.size) == 0 && spelt[ruby.size] == '"';
}

bool ruby_key_is_reserved(struct slice key)
{
    if (key.size == 0 || key.data[0] != '@')
        return false;
    return key.size == 1 || (key.size == 2 && strchr("car", key.data[1])) ||
           slice_starts(key, "@ruby");
}
