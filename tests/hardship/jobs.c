#include "hardship/jobs.h"

#include <rpgkit/battle.h>
#include <rpgkit/check.h>
#include <rpgkit/compare.h>
#include <rpgkit/damage.h>
#include <rpgkit/edit.h>
#include <rpgkit/findings.h>
#include <rpgkit/info.h>
#include <rpgkit/merge.h>
#include <rpgkit/troop.h>
#include <stdlib.h>
#include <unistd.h>
#include <utime.h>

#include "fuzz/rgss_scripts.h"
#include "fuzz/seeds.h"
#include "hardship/setups.h"
#include "io/file.h"
#include "save/fixture.h"

/* A report may give a save's time, which must not depend on when the samples were copied. */
static void fix_times(const char *folder)
{
    struct utimbuf times = { .actime = 1600000000, .modtime = 1600000000 };
    struct arena arena = { 0 };
    struct paths files = { 0 };
    ck_assert_int_eq(folder_split(folder, &arena, &files, &files, NULL), RPG_OK);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = path_join(&arena, folder, files.items[i]);
        ck_assert(path_is_folder(path) || utime(path, &times) == 0);
    }
    arena_free(&arena);
}

void job_prepare(const struct job *job)
{
    static const char *const samples[] = {
        "data", "broken", "save", "save-mv", "bugfables", "ace"
    };
    scratch_remove();
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        scratch_sample(samples[i]);
    struct buffer scripts = { 0 };
    seed_rgss_scripts(0, &scripts);
    write_whole_file(scratch_path("ace/Data/Scripts.rvdata2"), buffer_slice(&scripts));
    buffer_free(&scripts);
    write_whole_file(scratch_path("ours.json"), read_whole_file(scratch_path("data/Actors.json")));
    replace_in_file(scratch_path("ours.json"), "\"Ada\"", "\"Ida\"");
    write_whole_file(scratch_path("config.json"),
                     slice_of("{\"rules\":{\"missing-item\":\"note\"},"
                              "\"suppress\":[{\"rule\":\"missing-enemy\",\"reason\":\"known\"}]}"));
    ck_assert_int_eq(chdir(scratch_path("")), 0);
    if (job->set_up)
        job->set_up();
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        fix_times(samples[i]);
    if (job->engine)
        install_engine(job->engine, "PassiveStates StatCache IndependentItems SharedBanner");
}

char *job_log(const struct job *job, bool *out_of_memory)
{
    struct tour tour = { .log = log_open() };
    job->run(&tour);
    *out_of_memory = tour.out_of_memory;
    return log_close(tour.log);
}

typedef void save_job(struct tour *tour, rpg_game *game, rpg_save *save);

static void with_save(struct tour *tour, const char *path, save_job *job)
{
    const char *data = strstr(path, ".rvdata2") ? "ace" : strstr(path, ".rxdata") ? "xp" : "data";
    rpg_save_options options = { 0 };
    rpg_save *save = NULL;
    if (VISIT(tour, rpg_game_open(data, &options.game, &tour->err)) &&
        VISIT(tour, rpg_save_open(path, &options, &save, &tour->err)))
        job(tour, strstr(path, "bugfables") ? NULL : options.game, save);
    rpg_save_free(save);
    rpg_game_free(options.game);
}

static void edit(struct tour *tour, rpg_game *game, rpg_save *save)
{
    tour_edits(tour, save, game ? rpg_maker_edits : bug_fables_edits, 0);
}

static void diff(struct tour *tour, rpg_game *game, rpg_save *save)
{
    const rpg_save_options options = { .game = game };
    rpg_save *later = NULL;
    if (VISIT(tour, rpg_save_open("save/file2.rmmzsave", &options, &later, &tour->err)))
        tour_diff(tour, save, later);
    rpg_save_free(later);
}

static void edit_and_write(struct tour *tour, rpg_game *game, rpg_save *save)
{
    if (VISIT(tour, rpg_edit(save, game ? "leader Bram" : "gold 7", 0, &tour->err)))
        VISIT(tour, rpg_save_write(save, NULL, &tour->err));
}

static void report_and_check(struct tour *tour, rpg_game *game, rpg_save *save)
{
    VISIT(tour, rpg_report_save(save, 0, &tour->doc, &tour->err));
    VISIT(tour, rpg_info_troop(game, save, "4", NULL, &tour->doc, &tour->err));
    VISIT(tour, rpg_check_save(save, &tour->doc, &tour->err));
}

static void recruit_and_write(struct tour *tour, rpg_game *game, rpg_save *save)
{
    static const char script[] = "weapon Sabre +1\njoin Esme\nleader Esme\nuse Potion Ada";
    (void)game;
    if (VISIT(tour, rpg_edit(save, script, 0, &tour->err)))
        VISIT(tour, rpg_save_write(save, NULL, &tour->err));
}

static void fight(struct tour *tour, rpg_game *game, rpg_save *save)
{
    const rpg_battle_options options = { .runs = 2, .turns = 2, .jobs = 1 };
    VISIT(tour, rpg_info_damage(game, save, "1", &tour->doc, &tour->err));
    VISIT(tour, rpg_info_battle(game, save, "1", &options, &tour->doc, &tour->err));
}

static void edit_in_memory(struct tour *tour, rpg_game *game, rpg_save *save)
{
    const rpg_save_options options = { .game = game };
    rpg_save *copy = NULL;
    char *bytes = NULL;
    size_t size = 0;
    if (VISIT(tour, rpg_edit(save, "gold 7\nitem 1 3\nswitch 1 on", 0, &tour->err)) &&
        VISIT(tour, rpg_save_write_memory(save, &bytes, &size, &tour->err)) &&
        VISIT(tour, rpg_save_open_memory(bytes, size, &options, &copy, &tour->err))) {
        VISIT(tour, rpg_report_save(copy, 0, &tour->doc, &tour->err));
        VISIT(tour, rpg_report_find(copy, "gold", 0, &tour->doc, &tour->err));
        tour_diff(tour, save, copy);
    }
    rpg_save_free(copy);
    free(bytes);
}

#define SAVE_JOB(name, path, job)                                                                  \
    static void name(struct tour *tour)                                                            \
    {                                                                                              \
        with_save(tour, path, job);                                                                \
    }

SAVE_JOB(read_mz, "save/file2.rmmzsave", tour_save)
SAVE_JOB(read_mv, "save-mv/file1.rpgsave", tour_save)
SAVE_JOB(read_ace, "ace/Save02.rvdata2", report_and_check)
SAVE_JOB(read_bug_fables, "bugfables/save0.dat", tour_save)
SAVE_JOB(edit_mz, "save/file1.rmmzsave", edit)
SAVE_JOB(edit_mv, "save-mv/file1.rpgsave", edit)
SAVE_JOB(edit_ace, "ace/Save01.rvdata2", edit)
SAVE_JOB(edit_xp, "xp/Save1.rxdata", edit_in_memory)
SAVE_JOB(edit_bug_fables, "bugfables/save0.dat", edit)
SAVE_JOB(diff_saves, "save/file1.rmmzsave", diff)
SAVE_JOB(read_live, "save/file1.rmmzsave", report_and_check)
SAVE_JOB(fight_live, "save/file1.rmmzsave", fight)
SAVE_JOB(write_live, "save-mv/file1.rpgsave", recruit_and_write)
SAVE_JOB(write_mz, "save/file1.rmmzsave", edit_and_write)
SAVE_JOB(write_mv, "save-mv/file1.rpgsave", edit_and_write)
SAVE_JOB(write_ace, "ace/Save01.rvdata2", recruit_and_write)
SAVE_JOB(write_bug_fables, "bugfables/save0.dat", edit_and_write)

static void with_game(struct tour *tour, const char *path,
                      void (*job)(struct tour *tour, rpg_game *game, int threads))
{
    rpg_game *game = NULL;
    if (VISIT(tour, rpg_game_open(path, &game, &tour->err)))
        job(tour, game, 2);
    rpg_game_free(game);
}

static void check_game(struct tour *tour)
{
    with_game(tour, "broken", tour_check);
}

static void ask_game(struct tour *tour)
{
    with_game(tour, "data", tour_game);
}

static void check_against_config(struct tour *tour, rpg_game *game, int threads)
{
    const rpg_check_options options = { .jobs = threads };
    rpg_filter *filter = NULL;
    if (VISIT(tour, rpg_filter_new(&filter, &tour->err)) &&
        VISIT(tour, rpg_filter_read_config(filter, "config.json", &tour->err))) {
        rpg_doc *report = NULL;
        if (VISIT(tour, rpg_check_game(game, &options, &report, &tour->err)) &&
            VISIT(tour, rpg_filter_apply(filter, &report, &tour->err))) {
            tour->doc = report;
            tour_note(tour, "report", RPG_OK);
        }
    }
    rpg_filter_free(filter);
}

static void filter_findings(struct tour *tour)
{
    with_game(tour, "broken", check_against_config);
}

static void check_and_find_uses(struct tour *tour, rpg_game *game, int threads)
{
    const rpg_check_options options = { .jobs = threads };
    VISIT(tour, rpg_info_uses(game, RPG_SWITCHES, "14", threads, &tour->doc, &tour->err));
    VISIT(tour, rpg_check_game(game, &options, &tour->doc, &tour->err));
}

static void check_plugins(struct tour *tour)
{
    with_game(tour, "data", check_and_find_uses);
}

static void search(struct tour *tour, rpg_game *game, int threads)
{
    VISIT(tour, rpg_info_search(game, "plank", threads, &tour->doc, &tour->err));
    VISIT(tour, rpg_info_sources(game, RPG_ITEMS, "1", threads, &tour->doc, &tour->err));
}

static void search_packed_game(struct tour *tour)
{
    with_game(tour, "packed", search);
}

static void run_scripts(struct tour *tour, rpg_game *game, int threads)
{
    const rpg_check_options options = { .jobs = threads, .run_scripts = true };
    VISIT(tour, rpg_check_game(game, &options, &tour->doc, &tour->err));
}

static void check_live(struct tour *tour)
{
    with_game(tour, "data", run_scripts);
}

static void compare_ace(struct tour *tour)
{
    VISIT(tour, rpg_compare_files("ace/Data/Map001.rvdata2", "ace/Data/Map002.rvdata2", NULL,
                                  &tour->doc, &tour->err));
}

static void compare_games(struct tour *tour)
{
    VISIT(tour, rpg_compare("data", "broken", &tour->doc, &tour->err));
}

static void compare_mod(struct tour *tour)
{
    VISIT(tour, rpg_compare("base", "theirs", &tour->doc, &tour->err));
}

static void list_slots(struct tour *tour)
{
    VISIT(tour, rpg_game_locate("save", &tour->text, &tour->err));
    VISIT(tour, rpg_save_list("save", &tour->doc, &tour->err));
    VISIT(tour, rpg_save_backups("save/file1.rmmzsave", &tour->doc, &tour->err));
    VISIT(tour, rpg_edit_verbs(NULL, &tour->doc, &tour->err));
}

static void write_database(struct tour *tour)
{
    rpg_draft *draft = NULL;
    if (VISIT(tour, rpg_draft_open("data", &draft, &tour->err)) &&
        VISIT(tour, rpg_draft_import(draft, RPG_ITEMS, item_sheet, &tour->err)) &&
        VISIT(tour, rpg_draft_edit(draft, database_edits, &tour->err)))
        VISIT(tour, rpg_draft_write(draft, false, &tour->err));
    rpg_draft_free(draft);
}

static void check_ace(struct tour *tour)
{
    with_game(tour, "ace", tour_check);
}

static void ask_ace(struct tour *tour)
{
    with_game(tour, "ace", tour_game);
    tour_data_file(tour, "ace/Data/Scripts.rvdata2");
}

typedef rpg_status draft_change(rpg_draft *draft, const char *text, rpg_error *err);

static void write_draft(struct tour *tour, const char *path, draft_change *change, const char *text)
{
    rpg_draft *draft = NULL;
    if (VISIT(tour, rpg_draft_open(path, &draft, &tour->err)) &&
        VISIT(tour, change(draft, text, &tour->err)))
        VISIT(tour, rpg_draft_write(draft, false, &tour->err));
    rpg_draft_free(draft);
}

static void write_ace_database(struct tour *tour)
{
    write_draft(tour, "ace", rpg_draft_edit, "set item Potion price 7\nclone item Potion Tonic");
}

static void renumber(struct tour *tour)
{
    write_draft(tour, "data", rpg_draft_edit, "renumber switch 14 40\nrenumber map 2 9");
}

static void translate(struct tour *tour)
{
    write_draft(tour, "data", rpg_draft_import_text, text_sheet);
}

static void undo_save(struct tour *tour)
{
    VISIT(tour, rpg_save_use_backups("save/file1.rmmzsave", RPG_BACKUP_UNDO, 0, &tour->err));
}

static void redo_save(struct tour *tour)
{
    VISIT(tour, rpg_save_use_backups("save/file1.rmmzsave", RPG_BACKUP_REDO, 0, &tour->err));
}

static void restore_database(struct tour *tour)
{
    rpg_draft *draft = NULL;
    if (VISIT(tour, rpg_draft_open("data", &draft, &tour->err)))
        VISIT(tour, rpg_draft_use_backups(draft, RPG_BACKUP_RESTORE, 1, &tour->err));
    rpg_draft_free(draft);
}

static void merge_games(struct tour *tour)
{
    VISIT(tour, rpg_merge("base", "data", "theirs", &tour->doc, &tour->err));
}

static void merge_files(struct tour *tour)
{
    VISIT(tour, rpg_merge_files("data/Actors.json", "ours.json", "broken/data/Actors.json", NULL,
                                &tour->doc, &tour->err));
}

static void convert_save(struct tour *tour)
{
    const rpg_convert_options options = { .format = "json", .pretty = true, .path = "ours.json" };
    size_t size;
    VISIT(tour, rpg_save_convert("save/file1.rmmzsave", &options, &tour->text, &size, &tour->err));
}

#define JOB(function, ...)                                                                         \
    {                                                                                              \
#function, function,                                                                       \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

const struct job jobs[JOB_COUNT] = {
    JOB(read_mz, NULL),
    JOB(read_mv, NULL),
    JOB(read_ace, NULL),
    JOB(read_bug_fables, NULL),
    JOB(edit_mz, NULL),
    JOB(edit_mv, NULL),
    JOB(edit_ace, NULL),
    { "edit_xp", edit_xp, .set_up = set_up_xp },
    JOB(edit_bug_fables, NULL),
    JOB(diff_saves, NULL),
    JOB(check_game, NULL),
    JOB(check_ace, NULL),
    JOB(ask_game, NULL),
    JOB(ask_ace, NULL),
    { "check_plugins", check_plugins, .set_up = set_up_plugins },
    { "search_packed_game", search_packed_game, .set_up = set_up_packed_game },
    JOB(filter_findings, NULL),
    JOB(compare_games, NULL),
    JOB(compare_ace, NULL),
    { "compare_mod", compare_mod, .set_up = set_up_merge },
    JOB(list_slots, NULL),
    { "read_live", read_live, .engine = "mz" },
    { "fight_live", fight_live, .engine = "mz" },
    { "check_live", check_live, .engine = "mz" },
    { "write_live", write_live, { "save-mv/file1.rpgsave", "save-mv/global.rpgsave" }, "mv" },
    JOB(write_mz, "save/file1.rmmzsave", "save/global.rmmzsave"),
    JOB(write_mv, "save-mv/file1.rpgsave", "save-mv/global.rpgsave"),
    JOB(write_ace, "ace/Save01.rvdata2"),
    JOB(write_bug_fables, "bugfables/save0.dat"),
    JOB(write_database, "data/Items.json", "data/System.json"),
    JOB(write_ace_database, "ace/Data/Items.rvdata2"),
    { "renumber", renumber, { "data/MapInfos.json", "js/plugins.js" }, .set_up = set_up_plugins },
    JOB(translate, "data/Actors.json", "data/Items.json"),
    { "undo_save",
      undo_save,
      { "save/file1.rmmzsave", "save/global.rmmzsave" },
      .set_up = set_up_save_backups },
    { "redo_save",
      redo_save,
      { "save/file1.rmmzsave", "save/global.rmmzsave" },
      .set_up = set_up_save_backups },
    { "restore_database",
      restore_database,
      { "data/Items.json", "data/Weapons.json" },
      .set_up = set_up_database_backups },
    { "merge_games", merge_games, { "data/Items.json", "js/plugins.js" }, .set_up = set_up_merge },
    JOB(merge_files, "ours.json"),
    JOB(convert_save, "ours.json"),
};
