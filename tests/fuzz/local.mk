fuzz_sources = \
	tests/fuzz/data_view.c \
	tests/fuzz/data_view.h \
	tests/fuzz/fake_host.c \
	tests/fuzz/fake_host.h \
	tests/fuzz/marshal_targets.c \
	tests/fuzz/marshal_targets.h \
	tests/fuzz/mutate.c \
	tests/fuzz/mutate.h \
	tests/fuzz/rgss_scripts.c \
	tests/fuzz/rgss_scripts.h \
	tests/fuzz/rgssad.c \
	tests/fuzz/rgssad.h \
	tests/fuzz/seeds.c \
	tests/fuzz/seeds.h \
	tests/fuzz/targets.c \
	tests/fuzz/targets.h \
	tests/fuzz/tour.c \
	tests/fuzz/tour.h \
	tests/random.h

EXTRA_PROGRAMS += tests/fuzzer
tests_fuzzer_SOURCES = tests/fuzz/fuzzer.c tests/system.h tests/system_posix.c $(fuzz_sources)
tests_fuzzer_CPPFLAGS = $(test_cppflags)
tests_fuzzer_CFLAGS = $(test_cflags)
# libtool would drop the plain option from the link.
tests_fuzzer_LDFLAGS = -XCClinker -fsanitize=fuzzer
tests_fuzzer_LDADD = lib/libcore.la
EXTRA_DIST += tests/fuzz/answers.json tests/fuzz/run.sh

# make fuzz [ONLY='target...'] [FOR=seconds]
.PHONY: fuzz
fuzz:
	@bash '$(srcdir)/tests/fuzz/run.sh' '$(srcdir)' build-fuzz "$${FOR:-300}" $${ONLY-}
