/* What the tests ask of the operating system, beyond os/os.h. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct arena;

/* On Windows a file's name is Unicode, and its letter case makes no difference. */
extern const bool names_are_bytes;

/* Makes an empty one, and gives its absolute path. NULL on failure. */
const char *make_temporary_folder(struct arena *arena);
/* Even if it holds read-only files, or is the working directory. */
void remove_folder(const char *path);
FILE *open_to_write(const char *path);
bool resize_file(const char *path, int64_t size);

/* NULL takes it out of the environment. */
bool set_variable(const char *name, const char *value);
/* A locale in which numbers have a decimal comma. It may have to be built in the folder. */
bool use_decimal_commas(const char *folder);
/* Runs a bash script on a folder. The arguments after that are separated by spaces. */
bool run_script(const char *script, const char *folder, const char *arguments);

/* One per thread. Neither allocates in a way that hardship/ can fail. The caller frees the text. */
FILE *log_open(void);
char *log_close(FILE *log);

/* The path by which this program was started. */
const char *own_path(void);
/* Lets it be started by another path. */
bool link_own_program(const char *path);
void use_binary_streams(void);

/* Runs a function in a process of its own, with the same working directory. It can rely on nothing
 * else of the test's. */
typedef bool process_fn(const char *argument);
intptr_t process_start(process_fn *run, const char *argument);
enum process_end { PROCESS_SUCCEEDED, PROCESS_FAILED, PROCESS_KILLED };
enum process_end process_await(intptr_t process);
/* Ends this one, with no chance to clean up. */
void process_kill_self(void);
/* For main. It returns unless process_start started the program. */
void process_run_if_asked(void);
