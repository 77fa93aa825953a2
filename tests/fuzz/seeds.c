#include "fuzz/seeds.h"

#include <stdio.h>
#include <stdlib.h>

#include "bugfables/family.h"
#include "io/file.h"
#include "rpgmaker/db/tables.h"
#include "rpgmaker/family.h"

enum { SAMPLE_MAPS = 4 };

const char rpg_maker_edits[] =
    "gold +500\nitem Potion 20\nkeyitem all 1\nweapon \"Long Sword\" 2\narmor 1 max\njoin Esme\n"
    "swap Ada Bram\nleader Cleo\norder Dov Ada\nequip Bram Greatsword\nunequip Ada all\n"
    "optimize Ada\nlevel Ada +3\nexp Bram 5000\nclass Cleo Scout\nlearn Ada 5\nforget Ada 5\n"
    "afflict Bram 4\ncure Bram 4\nhp Dov 0\nrevive\nuse Potion Dov\nheal all\nmp Ada 3\ntp Ada 9\n"
    "bonus Ada atk 5\nrename Ada 'Ada \xC3\xA9'\nbuy Potion 2\nsell Potion\ntake Dagger all\n"
    "steps 7\nmenuactor Bram\ntargetactor Ada\nlastitem Potion\nswitch 14 on\n"
    "variable 2 {\"a\":[1,null]}\nselfswitch 1 2 A on\nevent stop\nteleport 2 3 4\n"
    "set /player/_x 3\nset /system/extra [1]\nunset /system/extra\nleave Esme # a comment\n";

const char bug_fables_edits[] =
    "gold max\nitem 1 2\nkeyitem 27 1\nstorage 2 +1\nmedal \"HP Plus\" 3\n"
    "equip Kabbu \"HP Plus\" 3\nunequip all\nhp Vi 1\ntp 3\nheal all\nbonus party tp 6\nrank 7\n"
    "exp 3\nleave Leif\nswap Vi Kabbu\nleader Vi\njoin Leif\norder Vi Kabbu\nswitch 11 on\n"
    "variable bank 40\nrename file Test\nset /lines/0/0 \"1\"\n";

const char database_edits[] =
    "set item Potion price +5\nset weapon all where type = Sword atk *1.1\nparty Ada Bram\n"
    "start 2 3 4\nunequip Ada 1\nequip Ada Dagger\naddmember 1 Bat 10 20\nremovemember 1 1\n"
    "clone item Potion \"Big Potion\"\nclear item \"Big Potion\"\n"
    "set enemy 1 exp expr:(mhp+params.2)/10\nset class 1 atk *1.5\nset map 1 displayName Town\n"
    "set event 1 Chest pages/0/list/- {\"code\":230,\"indent\":0,\"parameters\":[7]}\n"
    "addgoods 2 Shop weapon:Dagger 90\n";

static const char renumbering[] = "renumber switch 14 40\nrenumber map 2 9\nrenumber actor 1 20\n";

const char item_sheet[] =
    "\xEF\xBB\xBFItems\r\n\r\nid;Name;price\r\n1;\"Potion\";75,0\r\n2;'=1;9\r\n13;Tonic;5\r\n";

const char text_sheet[] = "id,source,text\nActors/1/name,Ada,Ida\nItems/1/name,Potion,Trank\n";

void add_sample(const char *name, struct buffer *out)
{
    char path[sizeof SAMPLES_DIR + 64];
    snprintf(path, sizeof path, "%s/%s", SAMPLES_DIR, name);
    struct buffer bytes = { 0 };
    if (file_read(path, &bytes, NULL) != RPG_OK)
        abort();
    buffer_add(out, buffer_slice(&bytes));
    buffer_free(&bytes);
}

struct conversion {
    const char *sample;
    const struct codec *codec;
};

static bool add_converted(const struct conversion *list, size_t count, size_t number,
                          struct buffer *out)
{
    if (number >= count)
        return false;
    struct buffer bytes = { 0 };
    struct buffer text = { 0 };
    const struct codec *found;
    add_sample(list[number].sample, &bytes);
    if (decode_any(buffer_slice(&bytes), &(int){ NO_SLOT }, &found, &text, NULL) != RPG_OK ||
        codec_encode(list[number].codec, buffer_slice(&text), 0, slice_of(""), out, NULL) != RPG_OK)
        abort();
    buffer_free(&bytes);
    buffer_free(&text);
    return true;
}

static bool add_text(const char *const *texts, size_t count, size_t number, struct buffer *out)
{
    if (number < count)
        buffer_add_text(out, texts[number]);
    return number < count;
}

bool seed_json(size_t number, struct buffer *out)
{
    static const char *const names[] = { "data/MapInfos.json", "data/Actors.json",
                                         "data/CommonEvents.json", "broken/data/States.json" };
    if (number < COUNT_OF(names))
        add_sample(names[number], out);
    return number < COUNT_OF(names);
}

bool seed_lzstring(size_t number, struct buffer *out)
{
    static const struct conversion list[] = {
        { "save-mv/global.rpgsave", &codec_mv },
        { "save-mv/global.rpgsave", &codec_json },
        { "data/Actors.json", &codec_mv },
        { "save/global.rmmzsave", &codec_mz },
    };
    return add_converted(list, COUNT_OF(list), number, out);
}

bool seed_rpg_maker(size_t number, struct buffer *out)
{
    static const struct conversion list[] = {
        { "save/file1.rmmzsave", &codec_json },
        { "save/file2.rmmzsave", &codec_json },
        { "save-mv/file1.rpgsave", &codec_json },
    };
    return add_converted(list, COUNT_OF(list), number, out);
}

bool seed_ace(size_t number, struct buffer *out)
{
    static const struct conversion list[] = {
        { "ace/Save01.rvdata2", &codec_json },
        { "ace/Save02.rvdata2", &codec_json },
        { "ace/Save01.rvdata2", &codec_vxace },
    };
    return add_converted(list, COUNT_OF(list), number, out);
}

bool seed_bug_fables(size_t number, struct buffer *out)
{
    static const struct conversion list[] = {
        { "bugfables/save0.dat", &codec_bugfables_text },
        { "bugfables/save0.dat", &codec_bugfables_pc },
        { "bugfables/save0.dat", &codec_bugfables_switch },
        { "bugfables/save0.dat", &codec_bugfables_store },
    };
    return add_converted(list, COUNT_OF(list), number, out);
}

bool add_lines(const char *script, size_t first, size_t count, struct buffer *out)
{
    for (size_t line = 0; *script && line < first + count; line++) {
        const char *next = strchr(script, '\n') + 1;
        if (line >= first)
            buffer_add(out, slice_between(script, next));
        script = next;
    }
    return out->size > 0;
}

bool seed_edits(size_t number, struct buffer *out)
{
    return add_lines(bug_fables_edits, number / 2, number % 2, out) ||
           add_lines(rpg_maker_edits, number / 2, 1, out);
}

bool seed_draft(size_t number, struct buffer *out)
{
    static const char *const texts[] = { database_edits, item_sheet, renumbering, text_sheet };
    return add_text(texts, COUNT_OF(texts), number, out);
}

bool seed_script(size_t number, struct buffer *out)
{
    static const char *const texts[] = {
        "a.atk * 4 - b.def * 2 + v[3]",
        "$gameSwitches.setValue(14, !$gameVariables.value(2));\n// a comment\n/* another */",
        "const f = (x) => `a${x ? /[/]\\)/g.test('b') : { c: \"d\" }?.c ?? 0x1Fn}`;",
        "$gameSelfSwitches.setValue([1, 2, 'A'], true);\n$gamePlayer.reserveTransfer(2, 1.5e3)",
    };
    return add_text(texts, COUNT_OF(texts), number, out);
}

bool seed_patch(size_t number, struct buffer *out)
{
    static const char *const texts[] = {
        "[[\"put\",[\"b\",\"n\"],[{},[]]],[\"link\",[\"c\",\"1\"],[\"a\",\"n\",\"1\"]],[\"remove\","
        "[\"a\"]]]",
        "[[\"put\",[\"d\"],{\"a\":{}}],[\"link\",[\"a\"],[\"d\",\"a\"]],[\"put\",[\"d\"],0]]",
        "[[\"link\",[\"a\",\"n\"],[\"c\"]],[\"remove\",[\"c\",\"0\"]],[\"remove\",[\"c\"]]]",
    };
    return add_text(texts, COUNT_OF(texts), number, out);
}

bool seed_answers(size_t number, struct buffer *out)
{
    static const char frames[] = "P\10\0\0\0\1\0\0\0\2\0\0\0R\4\0\0\0\1\0\0\0";
    static const char last_words[] = "S\4\0\0\0gone";
    enum { FRAMES, LAST_WORDS, COUNT = 8 }; /* Most mutants should be of the answers. */
    if (number == FRAMES)
        buffer_add(out, (struct slice){ frames, sizeof frames - 1 });
    else if (number == LAST_WORDS)
        buffer_add(out, (struct slice){ last_words, sizeof last_words - 1 });
    else if (number < COUNT)
        add_sample("../tests/fuzz/answers.json", out);
    return number < COUNT;
}

bool seed_game_file(size_t number, struct buffer *out)
{
    if (number > TABLE_FILE_COUNT + SAMPLE_MAPS)
        return false;
    struct map_file map = schema_map_file(&json_schema, (int)number - TABLE_FILE_COUNT);
    const char *table =
        number < TABLE_FILE_COUNT ? json_schema.files[number] : json_schema.system_file;
    const char *name = number <= TABLE_FILE_COUNT ? table : map.name;
    char path[64];
    snprintf(path, sizeof path, "data/%s", name);
    buffer_printf(out, "%s\n", name);
    add_sample(path, out);
    return true;
}
