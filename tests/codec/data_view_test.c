/* A data file's view, and writing it back. The files here are spelt in the exact form that saves
 * have, which shows every type and link. In all the JSON, ' stands for a double quote. */
#include "codec/marshal_json.h"
#include "rpgmaker/codec/data_view.h"
#include "rpgmaker/db/terrain.h"
#include "support.h"

/* clang-format off */
#define SYMBOL(name) "{'@a':'" name "','@ruby':'symbol'}"
#define BARE(text) "{'@a':'" text "','@ruby_utf8':false}"
#define TONE(parts) "{'@a':[" parts "],'@':'Tone','@ruby':'_dump'}"
/* Each size is one byte in hexadecimal, and each cell two. */
#define TABLE(rank, x, y, z, count, cells) \
    "{'@':'Table','@ruby':'_dump','@dump':'" \
    rank "000000" x "000000" y "000000" z "000000" count "000000" cells "'}"
#define MAP(width, height, data) "{'@':'M','@width':" width ",'@height':" height ",'@data':" data "}"
#define ONE_TILE(cells) TABLE("03", "01", "01", "04", "04", cells)
#define BLANK_TILES(x, y) TABLE("03", x, y, "04", "08", "00000000000000000000000000000000")
#define COMMAND(code, parameters) "{'@':'C','@code':" code ",'@parameters':[" parameters "]}"
/* clang-format on */

struct parsed {
    struct buffer text;
    struct json_index index;
};

static struct buffer quoted(const char *json)
{
    struct buffer text = { 0 };
    for (; *json; json++)
        buffer_add_char(&text, (char)(*json == '\'' ? '"' : *json));
    return text;
}

static struct parsed parse(const char *json)
{
    rpg_error err;
    struct parsed parsed = { .text = quoted(json) };
    assert_ok(json_parse(&parsed.index, buffer_slice(&parsed.text), &err));
    return parsed;
}

static void parsed_free(struct parsed *parsed)
{
    buffer_free(&parsed->text);
    json_index_free(&parsed->index);
}

static struct buffer file_of(const char *exact)
{
    static const struct marshal_dialect dialect = { "vxace", .marks_text = true };
    rpg_error err;
    struct buffer wrapped = { 0 };
    buffer_printf(&wrapped, "{'v':%s}", exact);
    struct parsed parsed = parse(buffer_text(&wrapped));
    struct marshal graph = { 0 };
    struct arena arena = { 0 };
    struct marshal_value root;
    struct buffer bytes = { 0 };
    assert_ok(marshal_json_build(&graph, json_root(&parsed.index), &dialect, &arena, &root, &err));
    root = marshal_at(&graph, marshal_object(&graph, root)->items, 1);
    assert_ok(marshal_write(&graph, root, &bytes, &err));
    marshal_free(&graph);
    arena_free(&arena);
    parsed_free(&parsed);
    buffer_free(&wrapped);
    return bytes;
}

static const struct {
    const char *file;
    const char *view;
} views[] = {
    { "{'@':'A','@n':-12,'@t':true,'@s':'\\u00e9\\n\\udcff','@f':100.0,'@g':0.04,'@b':4294967296}",
      "{'@':'A','@n':-12,'@t':true,'@s':'\303\251\\n\\udcff','@f':100.0,'@g':0.04,"
      "'@b':4294967296}" },
    { "[" SYMBOL("rain") "," BARE("A") "," TONE("1.0,-2.5,0.0,4.0") "]",
      "['rain','A',[1,-2.5,0,4]]" },
    { "[{'@a':[1],'@c':1},{'@r':1}]", "[[1],[1]]" },
    { "{'@a':[7,{'@r':1}],'@c':1}", "[7,null]" },
    { "{'3':'c','1':'a'}", "[null,'a',null,'c']" },
    { "{'@':'M','@events':{'2':true},'@mine':{'2':true,'key':null}}",
      "{'@':'M','@events':[null,null,true],'@mine':{'2':true,'key':null}}" },
    { TABLE("01", "02", "01", "01", "02", "0001ffff"), "[256,-1]" },
    { TABLE("02", "02", "03", "01", "06", "010002000300040005000600"), "[[1,3,5],[2,4,6]]" },
    { ONE_TILE("0100020003000509"), "[1,2,3,0,5,9]" },
    { "{'@':'Table','@dump':'00ff','@ruby':'_dump'}", "{'@':'Table','@dump':'00ff'}" },
};

TEST_ROWS(view, a_file_is_shown_in_plain_shapes, COUNT_OF(views))
{
    rpg_error err;
    struct buffer bytes = file_of(views[_i].file);
    struct buffer wanted = quoted(views[_i].view);
    struct parsed view = { 0 };
    assert_ok(data_view_decode(buffer_slice(&bytes), &view.text, &view.index, &err));
    ck_assert_str_eq(buffer_text(&view.text), buffer_text(&wanted));
    parsed_free(&view);
    buffer_free(&wanted);
    buffer_free(&bytes);
}

TEST(view, links_that_multiply_are_refused)
{
    struct buffer exact = { 0 };
    buffer_add_text(&exact, "[{'@a':[0],'@c':1}");
    for (int id = 2; id < 60; id++)
        buffer_printf(&exact, ",{'@a':[{'@r':%d},{'@r':%d}],'@c':%d}", id - 1, id - 1, id);
    buffer_add_char(&exact, ']');
    struct buffer bytes = file_of(buffer_text(&exact));
    struct parsed view = { 0 };
    rpg_error err;
    ck_assert_int_eq(data_view_decode(buffer_slice(&bytes), &view.text, &view.index, &err),
                     RPG_ERR_LIMIT);
    assert_contains(err.message, "links");
    ck_assert_uint_lt(view.text.capacity, 4 << 20);
    parsed_free(&view);
    buffer_free(&bytes);
    buffer_free(&exact);
}

static const struct {
    const char *file;
    const char *edited;
    const char *wanted; /* The new file, or part of the refusal. */
    const char *other;  /* A second original. */
} edits[] = {
    /* What is unchanged keeps its links and its spelling. */
    { "[1,{'@a':[],'@c':1},{'@r':1}," BARE(
          "A") ",{'@a':100.0,'@ruby':'float','@ruby_bytes':'316532'}]",
      "[2,[],[],'A',100]",
      "[2,{'@a':[],'@c':1},{'@r':1}," BARE(
          "A") ",{'@a':100.0,'@ruby':'float','@ruby_bytes':'316532'}]" },
    { "[{'@a':0.5,'@c':1},{'@r':1},{'@r':1}]", "[2,0.5,0.5]", "[2.0,{'@a':0.5,'@c':1},{'@r':1}]" },
    { "[{'@':'S','@id':1,'@c':1},{'@r':1}]", "[{'@':'S','@id':2},{'@':'S','@id':2}]",
      "[{'@':'S','@id':2,'@c':1},{'@r':1}]" },
    { "[{'@':'P','@list':[{'@a':[],'@c':1},{'@r':1},1]},{'@':'P','@list':[[],[],2]}]",
      "[{'@':'P','@list':[[],[],1]},{'@':'P','@list':[[],[],1]}]",
      "[{'@':'P','@list':[{'@a':[],'@c':1},{'@r':1},1]},{'@':'P','@list':[[],[],1]}]" },
    /* What changes keeps its type. */
    { "[" SYMBOL("rain") "," BARE("") ",1,1]", "['snow','\\u00e9',1.5,-4294967296]",
      "[" SYMBOL("snow") ",'\\u00e9',1.5,-4294967296]" },
    { "{'3':'c','1':'a','2':'b'}", "[null,'a',null,'C','d']", "{'3':'C','1':'a','4':'d'}" },
    { "{'key':1,'@ruby_default':0}", "{'key':1,'new':2}", "{'key':1,'new':2,'@ruby_default':0}" },
    { TABLE("02", "02", "01", "01", "02", "01000200"), "[[1,3],[2,-1]]",
      TABLE("02", "02", "02", "01", "04", "010002000300ffff") },
    { MAP("1", "1", ONE_TILE("0100020003000509")), MAP("1", "1", "[1,2,4,0,5,63]"),
      MAP("1", "1", ONE_TILE("010002000400053f")) },
    { MAP("2", "1", BLANK_TILES("02", "01")), MAP("1", "2", "[0,0,0,0,0,0,0,0,0,0,0,0]"),
      MAP("1", "2", BLANK_TILES("01", "02")) },
    { "[" COMMAND("223", TONE("0.0,0.0,0.0,0.0")) "]",
      "[" COMMAND("1", "[1,2,3,4]") "," COMMAND("223", "[1,2,3,4]") "]",
      "[" COMMAND("1", "[1,2,3,4]") "," COMMAND("223", TONE("1.0,2.0,3.0,4.0")) "]" },
    /* A copy has its source's types, and none of its objects. */
    { "[null,{'@':'R','@id':1,'@x':[1.0],'@y':" SYMBOL("a") "},null]",
      "[null,{'@':'R','@id':1,'@x':[1],'@y':'a'},{'@':'R','@id':2,'@x':[1],'@y':'a'}]",
      "[null,{'@':'R','@id':1,'@x':[1.0],'@y':" SYMBOL(
          "a") "},"
               "{'@':'R','@id':2,'@x':[1.0],'@y':" SYMBOL("a") "}]" },
    { "[null,null]", "[1,{'@':'R','@list':[[],[]],'@y':'a'}]",
      "[1,{'@':'R','@list':[{'@a':[],'@c':1},{'@r':1}],'@y':" SYMBOL("a") "}]",
      "[null,{'@':'R','@list':[{'@a':[],'@c':1},{'@r':1}],'@y':" SYMBOL("a") "}]" },
    { "[]", "[{'@':'Tone','@a':[1,2,3,4]},{'@ruby':'symbol','@a':'rain'},{'@':'N','@v':1.0}]",
      "[" TONE("1.0,2.0,3.0,4.0") "," SYMBOL("rain") ",{'@':'N','@v':1.0}]" },
    /* What would be a guess, or cannot be held, is refused. */
    { "[]", "[{'code':1}]", "/0 cannot be stored: its Ruby class is not known" },
    { "{'#0':1,'#1':2,'@ruby_keys':{'#0':[1],'#1':[2]}}", "{'#0':2}", "its keys are not all" },
    { "{'@':'A'}", "{'@':'A','price':1}", "/price cannot be stored" },
    { TABLE("01", "01", "01", "01", "01", "0100"), "[32768]", "from -32768 to 32767" },
    { MAP("1", "1", ONE_TILE("0100020003000509")), MAP("1", "1", "[1,2,3,4,5,9]"), "/@data" },
    { "[" TONE("0.0,0.0,0.0,0.0") "]", "[[1,2,3]]", "/0 cannot be stored: a Tone or Color" },
    { "{'@a':[7,{'@r':1}],'@c':1}", "[8,null]", "the file cannot be stored: one of its objects" },
};

TEST_ROWS(view, an_edit_changes_nothing_else, COUNT_OF(edits))
{
    rpg_error err;
    struct buffer files[] = { file_of(edits[_i].file),
                              file_of(edits[_i].other ? edits[_i].other : "null") };
    struct slice originals[] = { buffer_slice(&files[0]), buffer_slice(&files[1]) };
    struct parsed edited = parse(edits[_i].edited);
    struct buffer bytes = { 0 };
    rpg_status status = data_view_encode_marked(json_root(&edited.index), originals,
                                                edits[_i].other ? 2 : 1, &bytes, &err);
    if (strchr("[{", edits[_i].wanted[0])) {
        struct buffer wanted = file_of(edits[_i].wanted);
        assert_ok(status);
        ck_assert_uint_eq(bytes.size, wanted.size);
        ck_assert_mem_eq(bytes.data, wanted.data, wanted.size);
        buffer_free(&wanted);
    } else {
        ck_assert_int_eq(status, RPG_ERR_REFUSED);
        assert_contains(err.message, edits[_i].wanted);
    }
    buffer_free(&bytes);
    parsed_free(&edited);
    buffer_free(&files[0]);
    buffer_free(&files[1]);
}

TEST(view, older_engines_get_bare_strings_and_keep_what_follows_the_document)
{
    rpg_error err;
    struct slice original = slice_of("\4\10\"\6Arest");
    struct parsed edited = parse("'B'");
    struct buffer bytes = { 0 };
    assert_ok(data_view_encode_bare(json_root(&edited.index), &original, 1, &bytes, &err));
    ck_assert_str_eq(buffer_text(&bytes), "\4\10\"\6Brest");
    buffer_free(&bytes);
    parsed_free(&edited);
}

static struct terrain terrain_of(rpg_game *game, bool skims, struct arena *arena)
{
    rpg_error err;
    struct data_file file = { .skims = skims };
    uint8_t flags[TILE_IDS];
    struct terrain terrain;
    ck_assert_int_eq(game_read(game, game_map_file(game, 1).name, &file), RPG_OK);
    struct json map = data_file_root(&file);
    tile_flags_read(game, json_int(json_get(map, "tilesetId"), 0), flags);
    assert_ok(terrain_from_flags(&file, map, flags, arena, &terrain, &err));
    ck_assert_uint_eq(tile_count(&file, json_get(map, "data")),
                      (size_t)terrain.width * (size_t)terrain.height *
                          (skims ? ACE_LAYERS : SHOWN_LAYERS));
    data_file_free(&file);
    return terrain;
}

TEST(view, skimming_finds_the_same_terrain_and_leaves_no_trace)
{
    rpg_error err;
    rpg_game *game;
    struct arena arena = { 0 };
    assert_ok(rpg_game_open(SAMPLES_DIR "/ace", &game, &err));
    game_start_skimming(game);
    struct terrain skimmed = terrain_of(game, true, &arena);
    ck_assert_uint_eq(json_count(json_get(game_entry(game, RPG_TILESETS, 1), "flags")), 2);
    game_stop_skimming(game);
    ck_assert_uint_eq(json_count(json_get(game_entry(game, RPG_TILESETS, 1), "flags")), TILE_IDS);

    struct terrain whole = terrain_of(game, false, &arena);
    size_t count = (size_t)whole.width * (size_t)whole.height;
    ck_assert_mem_eq(skimmed.open, whole.open, count);
    ck_assert(memchr(whole.open, 0, count) && memchr(whole.open, WAY_ALL, count));
    arena_free(&arena);
    rpg_game_free(game);
}
