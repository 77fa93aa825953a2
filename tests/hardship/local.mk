unit_sources += tests/hardship/jobs.c tests/hardship/jobs.h tests/hardship/threads_test.c

if HAVE_LD_WRAP
unit_sources += tests/hardship/hardship_test.c tests/hardship/inject.c tests/hardship/inject.h
tests_unit_LDFLAGS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup \
	-Wl,--wrap=strndup,--wrap=write,--wrap=fsync,--wrap=rename
endif
