unit_sources += tests/hardship/jobs.c tests/hardship/jobs.h tests/hardship/setups.c \
	tests/hardship/setups.h tests/hardship/threads_test.c

if HAVE_LD_WRAP
unit_sources += tests/hardship/hardship_test.c tests/hardship/inject.c tests/hardship/inject.h
tests_unit_LDFLAGS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup
if WINDOWS
unit_sources += tests/hardship/inject_windows.c
tests_unit_LDFLAGS += -Wl,--wrap=__imp_WriteFile,--wrap=__imp_FlushFileBuffers \
	-Wl,--wrap=__imp_MoveFileExW
# See windows/dependencies.mk.
tests_unit_LDFLAGS += -Wl,--whole-archive,-larchive-unwrapped,--no-whole-archive
else
unit_sources += tests/hardship/inject_posix.c
tests_unit_LDFLAGS += -Wl,--wrap=strndup,--wrap=write,--wrap=fsync,--wrap=rename
endif
endif
