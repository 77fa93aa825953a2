#include "fuzz/marshal_targets.h"

#include <stdlib.h>

#include "codec/marshal.h"
#include "core/family.h"
#include "rpgmaker/engines/engine.h"

static const char *const texts[] = {
    "{\"@ruby\":\"vxace\",\"a\":{\"@\":\"A\",\"@x\":[1,-300,4294967296,0.1,\"\\u00e9\\udcff\"],"
    "\"@y\":{\"@r\":1},\"@c\":1},\"b\":{\"1,2,A\":true,\"@ruby_keys\":{\"1,2,A\":[1,2,{\"@a\":"
    "\"A\",\"@ruby_utf8\":false,\"@c\":2}]},\"@ruby_default\":{\"@r\":2}},\"@header\":{}}",
    "{\"@ruby\":\"vxace\",\"a\":[{\"@a\":[0,0,0,1],\"@\":\"Tone\",\"@ruby\":\"_dump\"},{\"@\":"
    "\"T\",\"@dump\":\"00ff\",\"@ruby\":\"_dump\",\"@ruby_pairs\":[{\"@a\":\"z\",\"@ruby\":"
    "\"symbol\"},[]]},{\"@\":\"U\",\"@dump\":[],\"@ruby\":\"marshal_dump\",\"@ruby_wrappers\":"
    "[\"e\",{\"@a\":\"M\",\"@ruby\":\"symbol\"}]},{\"@a\":100.0,\"@ruby\":\"float\","
    "\"@ruby_bytes\":\"316532\"},{\"@\":\"S\",\"x\":1,\"@ruby\":\"struct\"},{\"@a\":\"a\","
    "\"@ruby\":\"regexp\",\"@ruby_option\":1}],\"@header\":null,\"2\":0}",
    "{\"@ruby\":\"xp\",\"characters\":[],\"frames\":1,\"system\":{\"@\":\"Game_System\"},"
    "\"switches\":0,\"variables\":\"a\",\"self_switches\":0,\"screen\":0,\"actors\":0,"
    "\"party\":0,\"troop\":0,\"map\":0,\"player\":{\"@a\":\"K\",\"@ruby\":\"class\"}}",
};

static const struct codec *const codecs[] = { &codec_vxace, &codec_vx, &codec_xp };

/* Leaves the bytes empty if no codec takes the text. */
static void encode(struct slice text, struct buffer *bytes)
{
    for (size_t i = 0; i < COUNT_OF(codecs); i++) {
        if (codecs[i]->encode(text, bytes, NULL) == RPG_OK)
            return;
        buffer_free(bytes);
    }
}

bool seed_marshal_json(size_t number, struct buffer *out)
{
    if (number < COUNT_OF(texts))
        buffer_add_text(out, texts[number]);
    return number < COUNT_OF(texts);
}

bool seed_marshal(size_t number, struct buffer *out)
{
    if (number < COUNT_OF(texts))
        encode(slice_of(texts[number]), out);
    else if (number == COUNT_OF(texts))
        add_sample("ace/Save01.rvdata2", out);
    return number <= COUNT_OF(texts);
}

/* A 32-bit Ruby writes a larger one as a bignum, and so does the JSON. */
static bool is_too_wide(struct marshal_value value)
{
    return value.type == MARSHAL_FIXNUM &&
           (value.number < MARSHAL_FIXNUM_MIN || value.number > MARSHAL_FIXNUM_MAX);
}

/* Each document in Ruby's shortest spelling. False if the JSON would mend or refuse it. */
static bool rewrite(struct slice bytes, bool marks_text, struct buffer *out)
{
    struct marshal graph = { 0 };
    struct marshal_value root;
    bool is_sound = true;
    while (bytes.size > 0 && marshal_read(&graph, &bytes, &root, NULL) == RPG_OK)
        is_sound &= marshal_write(&graph, root, out, NULL) == RPG_OK && !is_too_wide(root);
    for (size_t i = 0; i < graph.values.count; i++)
        is_sound &= !is_too_wide(graph.values.items[i]);
    for (size_t i = 0; i < graph.symbols.count; i++) {
        struct marshal_symbol symbol = graph.symbols.items[i];
        bool is_ascii = true;
        for (size_t at = 0; at < symbol.name.size; at++)
            is_ascii &= (unsigned char)symbol.name.data[at] < 0x80;
        is_sound &= symbol.is_utf8 == (marks_text && !is_ascii);
    }
    marshal_free(&graph);
    return is_sound;
}

void fuzz_marshal(struct slice input, const char *folder)
{
    (void)folder;
    struct buffer text = { 0 };
    struct buffer wanted = { 0 };
    struct buffer bytes = { 0 };
    const struct codec *codec;
    if (marshal_starts(input) &&
        decode_any(input, &(int){ NO_SLOT }, &codec, &text, NULL) == RPG_OK &&
        rewrite(input, codec == &codec_vxace, &wanted)) {
        rpg_status status = codec->encode(buffer_slice(&text), &bytes, NULL);
        if (status != RPG_ERR_LIMIT && !slice_equal(buffer_slice(&bytes), buffer_slice(&wanted)))
            abort();
    }
    buffer_free(&text);
    buffer_free(&wanted);
    buffer_free(&bytes);
}

void fuzz_marshal_json(struct slice input, const char *folder)
{
    struct buffer bytes = { 0 };
    encode(input, &bytes);
    fuzz_marshal(buffer_slice(&bytes), folder);
    buffer_free(&bytes);
}
