#include <rpgkit/check.h>
#include <zlib.h>

#include "io/file.h"
#include "save/fixture.h"

static void touch(const char *name)
{
    write_whole_file(scratch_path(name), slice_of(""));
}

/* The severity and message of each finding of a rule whose message has some part, a line each. */
static const char *found(const char *game_path, const char *rule, const char *part)
{
    rpg_error err;
    rpg_game *base;
    rpg_game *mod = NULL;
    rpg_doc *report;
    const rpg_check_options options = { .unused_assets = true };
    assert_ok(
        rpg_game_open(path_exists(scratch_path("ace")) ? scratch_path("ace") : scratch_path("data"),
                      &base, &err));
    if (game_path)
        assert_ok(rpg_game_open_mod(scratch_path(game_path), base, &mod, &err));
    assert_ok(rpg_check_game(mod ? mod : base, &options, &report, &err));
    struct buffer lines = { 0 };
    buffer_add_text(&lines, "");
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        if (strcmp(rpg_doc_text(finding, "rule"), rule) == 0 &&
            strstr(rpg_doc_text(finding, "message"), part))
            buffer_printf(&lines, "%s: %s\n", rpg_doc_text(finding, "severity"),
                          rpg_doc_text(finding, "message"));
    rpg_doc_free(report);
    rpg_game_free(mod);
    rpg_game_free(base);
    return keep_text(buffer_take(&lines));
}

TEST(assets, a_file_is_missed_only_where_its_kind_is_at_hand)
{
    scratch_sample("data");
    ck_assert_str_eq(found(NULL, "missing-asset", ""), "");
    touch("img/faces/Other.png");
    const char *faces = found(NULL, "missing-asset", "img/faces/Heroes.png");
    assert_contains(faces, "warning: actor 1 \"Ada\"");
    assert_contains(faces, "error: map ");
    ck_assert_str_eq(found(NULL, "missing-asset", "audio/"), "");
    touch("img/faces/Heroes.png");
    ck_assert_str_eq(found(NULL, "missing-asset", "img/faces/Heroes"), "");
}

TEST(assets, a_name_in_another_encoding_may_be_the_one)
{
    scratch_sample("data");
    replace_in_file(scratch_path("data/Actors.json"), "\"faceName\":\"Heroes",
                    "\"faceName\":\"ガイド");
    touch("img/faces/Other.png");
    assert_contains(found(NULL, "missing-asset", "ガイド"), "does not exist");
    if (!names_are_bytes)
        return;
    touch("img/faces/\x83K\x83\x43\x83h.png");
    ck_assert_str_eq(found(NULL, "missing-asset", "ガイド"), "");
    assert_contains(found(NULL, "missing-asset", "faces/Heroes"), "does not exist");
}

TEST(assets, letter_case_is_told_apart_from_absence)
{
    scratch_sample("data");
    touch("img/faces/heroes.PNG");
    assert_contains(found(NULL, "asset-case", ""), "is spelt img/faces/heroes.PNG");
    ck_assert_str_eq(found(NULL, "missing-asset", "img/faces/Heroes"), "");
    if (!names_are_bytes)
        remove(scratch_path("img/faces/heroes.PNG"));
    touch("img/faces/Heroes.png");
    ck_assert_str_eq(found(NULL, "asset-case", ""), "");
}

TEST(assets, encryption_changes_the_extension)
{
    scratch_sample("data");
    touch("img/faces/Heroes.png_");
    assert_contains(found(NULL, "missing-asset", "faces/Heroes"), "encryption setting");
    replace_in_file(scratch_path("data/System.json"), "{", "{\"hasEncryptedImages\":true,");
    ck_assert_str_eq(found(NULL, "missing-asset", "faces/Heroes"), "");
}

TEST(assets, an_enabled_plugin_needs_its_file)
{
    scratch_sample("data");
    write_whole_file(scratch_path("js/plugins.js"),
                     slice_of("var $plugins = [{\"name\":\"On\",\"status\":true},"
                              "{\"name\":\"Off\",\"status\":false}];"));
    touch("js/plugins/Other.js");
    ck_assert_str_eq(found(NULL, "missing-plugin", ""),
                     "error: plugin \"On\" is on, but js/plugins/On.js does not exist, so the game "
                     "does not start\n");
    touch("js/plugins/On.js");
    ck_assert_str_eq(found(NULL, "missing-plugin", ""), "");
}

TEST(assets, what_only_a_plugin_names_is_used)
{
    scratch_sample("data");
    touch("img/faces/Heroes.png");
    touch("img/pictures/Overlay.png");
    touch("img/pictures/Leftover.png");
    touch("img/pictures/Leftover.psd");
    write_whole_file(scratch_path("js/plugins/Fog.js"), slice_of("loadPicture('overlay')"));
    ck_assert_str_eq(found(NULL, "unused-asset", ""),
                     "note: nothing in the data or the plugins names img/pictures/Leftover.png\n");
}

TEST(assets, a_name_that_may_be_built_is_used)
{
    static const char *const pictures[] = {
        "Heroes_1", "Heroes_blink", "Foe12",         "Card-3",   "Bust7",
        "mist2",    "moods/glad",   "\u00e9t\u00e9", "Nobody_1", "Foehn",
    };
    scratch_sample("data");
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        char path[64];
        snprintf(path, sizeof path, "img/pictures/%s.png", pictures[i]);
        touch(path);
    }
    write_whole_file(scratch_path("js/plugins/Show.js"),
                     slice_of("loadPicture(face + '_' + n); load(face + \"_blink.png\");"
                              "load('Foe' + id, `Card-${n}`, 'Bust%1', 'moods/' + mood);"
                              "var frames = 'mist', season = '\\u00e9t\\u00e9';"));
    write_whole_file(scratch_path("js/plugins/Music.js"), slice_of("playBgm('Nobody_' + n)"));
    ck_assert_str_eq(found(NULL, "unused-asset", ""),
                     "note: nothing in the data or the plugins names img/pictures/Foehn.png\n"
                     "note: nothing in the data or the plugins names img/pictures/Nobody_1.png\n");
}

static void ship(const char *name, const char *old_text, const char *new_text)
{
    char base[64];
    char mod[64];
    snprintf(base, sizeof base, "data/%s", name);
    snprintf(mod, sizeof mod, "mod/data/%s", name);
    write_whole_file(scratch_path(mod), read_whole_file(scratch_path(base)));
    replace_in_file(scratch_path(mod), old_text, new_text);
}

TEST(assets, a_translated_file_name_is_found_unless_the_mod_ships_it)
{
    scratch_sample("data");
    ship("Actors.json", "\"faceName\":\"Heroes\"", "\"faceName\":\"Helden\"");
    assert_contains(found("mod", "translated-asset", ""), "img/faces/Helden.png");
    touch("mod/img/faces/Helden.png");
    ck_assert_str_eq(found("mod", "translated-asset", ""), "");
    ck_assert_str_eq(found("mod", "missing-asset", ""), "");
}

static const struct {
    const char *formula;
    bool damaged;
} formulas[] = {
    { "math.min(b.mhp", true },
    { "Math.min（b.mhp", true },
    { "Math.min( b.mhp", false },
    { "Math.max(b.mhp", false },
};

TEST_ROWS(assets, translated_code_is_told_apart_from_a_change, COUNT_OF(formulas))
{
    scratch_sample("data");
    ship("Items.json", "Math.min(b.mhp", formulas[_i].formula);
    ck_assert_int_eq(found("mod", "translated-script", "Moon Tea")[0] != '\0',
                     formulas[_i].damaged);
}

static void set_ini(const char *text)
{
    write_whole_file(scratch_path("ace/Game.ini"), slice_of(text));
}

static const struct {
    const char *ini;
    bool is_missed;
} inis[] = {
    { "[Game]\r\nRTP=RPGVXAce\r\n", false },
    { "[game]\n rtp = Mine", false },
    { "\xFF\xFE[", false }, /* UTF-16 */
    { "[Game]\r\nRTP=\r\nTitle=RTP=1\r\n", true },
    { "\xEF\xBB\xBF[Game]\r\n;RTP=RPGVXAce\r\n", true },
};

TEST_ROWS(assets, a_file_is_missed_only_where_there_is_no_rtp, COUNT_OF(inis))
{
    scratch_sample("ace");
    touch("ace/Graphics/Faces/Other.png");
    set_ini(inis[_i].ini);
    const char *faces = found(NULL, "missing-asset", "Graphics/Faces/Heroes does not exist");
    ck_assert_int_eq(strstr(faces, "error: map ") != NULL, inis[_i].is_missed);
    ck_assert_int_eq(*found(NULL, "missing-asset", "") != '\0', inis[_i].is_missed);
    remove(scratch_path("ace/Game.ini"));
    ck_assert_str_eq(found(NULL, "missing-asset", ""), "");
}

TEST(assets, rgss_takes_any_letter_case_and_extension)
{
    scratch_sample("ace");
    set_ini("[Game]");
    touch("ace/Graphics/faces/HEROES.jpg");
    touch("ace/Graphics/Battlers/Bat.png");
    touch("ace/Audio/BGM/Reedwick.mid");
    ck_assert_str_eq(found(NULL, "asset-case", ""), "");
    ck_assert_str_eq(found(NULL, "missing-asset", "Faces/Heroes"), "");
    ck_assert_str_eq(found(NULL, "missing-asset", "Battlers/Bat "), "");
    ck_assert_str_eq(found(NULL, "missing-asset", "BGM/Reedwick"), "");
    assert_contains(found(NULL, "missing-asset", "Audio/BGM/Lantern"), "does not exist");
}

/* A Scripts file of one section, which must pack into a length that Marshal spells in one byte. */
static void set_script(const char *source)
{
    enum { LENGTH_OFFSET = 5 };
    unsigned char packed[INT8_MAX - LENGTH_OFFSET];
    uLongf size = sizeof packed;
    ck_assert_int_eq(compress(packed, &size, (const Bytef *)source, strlen(source)), Z_OK);
    struct buffer file = { 0 };
    buffer_printf(&file, "\4\10[\6[\10i\6\"\6A\"%c", (int)size + LENGTH_OFFSET);
    buffer_add(&file, (struct slice){ (const char *)packed, size });
    write_whole_file(scratch_path("ace/Data/Scripts.rvdata2"), buffer_slice(&file));
    buffer_free(&file);
}

TEST(assets, a_name_in_a_packed_script_is_used)
{
    scratch_sample("ace");
    touch("ace/Graphics/Faces/Heroes.png");
    touch("ace/Graphics/Pictures/Compass.bmp");
    touch("ace/Graphics/Pictures/Card_3.png");
    touch("ace/Graphics/System/Window.png");
    touch("ace/Audio/SE/Leftover.wav");
    struct buffer source = { 0 };
    buffer_printf(&source, "%*sCache.picture('Compass'); Cache.picture(\"Card_#{n}\")", 20000, "");
    set_script(buffer_text(&source));
    buffer_free(&source);
    ck_assert_str_eq(found(NULL, "unused-asset", ""),
                     "note: nothing in the data or the scripts names Audio/SE/Leftover.wav\n");
    /* Scripts that cannot be read may name anything. */
    write_whole_file(scratch_path("ace/Data/Scripts.rvdata2"),
                     slice_of("\4\10[\6[\10i\6\"\6A\"\6x"));
    ck_assert_str_eq(found(NULL, "unused-asset", ""), "");
}
