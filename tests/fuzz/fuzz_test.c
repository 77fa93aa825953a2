/* A short, seeded run of each fuzz target. */
#include "fuzz/fake_host.h"
#include "fuzz/mutate.h"
#include "fuzz/targets.h"
#include "save/fixture.h"

enum { MUTANTS_PER_TARGET = 100 };

TEST_ROWS(fuzz, a_target_keeps_its_promises, FUZZ_TARGET_COUNT)
{
    const struct fuzz_target *target = &fuzz_targets[_i];
    uint64_t state = 1;
    struct buffer input = { 0 };
    scratch_sample("data");
    size_t seeds = 0;
    for (; target->seed(seeds, &input); seeds++) {
        target->run(buffer_slice(&input), scratch_path(""));
        buffer_free(&input);
    }
    ck_assert_uint_gt(seeds, 1);
    for (size_t i = 0; i < MUTANTS_PER_TARGET; i++) {
        target->seed(i % seeds, &input);
        if (!mutate_json(&input, &state))
            input.data[random_below(&state, (uint32_t)input.size)] =
                (char)random_below(&state, 128);
        target->run(buffer_slice(&input), scratch_path(""));
        buffer_free(&input);
    }
}

/* Were they out of date, their mutants would all be rejected early. */
TEST(fuzz, the_sample_answers_are_accepted)
{
    write_whole_file(scratch_path(FAKE_HOST FAKE_SCRIPT_SUFFIX),
                     read_whole_file(SAMPLES_DIR "/../tests/fuzz/answers.json"));
    use_fake_host(scratch_path(""));
    rpg_save *save = open_sample("save-mv/file1.rpgsave");
    assert_shown(save, "rules", "\"game\"");
    assert_shown(save, "party/1/params/atk", "41");
    apply(save, "gold 9");
    assert_raw(save, "/party/_gold", "7");
}
