/* libFuzzer's entry points. run.sh starts this in a folder that holds data/ and corpus/, with a
 * target's name in FUZZ_TARGET. Without one it lists the targets. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/mutate.h"
#include "fuzz/targets.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static const struct fuzz_target *target;

static void write_seeds(void)
{
    struct buffer seed = { 0 };
    for (size_t number = 0; target->seed(number, &seed); number++) {
        char path[64];
        snprintf(path, sizeof path, "corpus/seed-%zu", number);
        FILE *file = fopen(path, "wb");
        if (!file || fwrite(seed.data, 1, seed.size, file) != seed.size || fclose(file) != 0)
            abort();
        buffer_free(&seed);
    }
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        if (!name)
            puts(fuzz_targets[i].name);
        else if (strcmp(name, fuzz_targets[i].name) == 0)
            target = &fuzz_targets[i];
    }
    if (!target)
        exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    write_seeds();
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    uint64_t state = seed;
    struct buffer input = { 0 };
    buffer_add(&input, (struct slice){ (const char *)data, size });
    bool mutated = seed % 4 > 0 && mutate_json(&input, &state) && input.size <= capacity;
    if (mutated) {
        size = input.size;
        memcpy(data, input.data, size);
    }
    buffer_free(&input);
    return mutated ? size : LLVMFuzzerMutate(data, size, capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* No more room than the text and its NUL, so that ASan sees any read past them. */
    char *text = calloc(size + 1, 1);
    if (!text)
        abort();
    memcpy(text, data, size);
    target->run((struct slice){ text, size }, ".");
    free(text);
    return 0;
}
