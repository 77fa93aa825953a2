TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = \
	PATH='$(abs_top_builddir)/bin':"$$PATH" \
	SOURCE_DIR='$(abs_top_srcdir)' \
	BUILD_DIR='$(abs_top_builddir)' \
	BINDIR='$(bindir)' LIBDIR='$(libdir)' INCLUDEDIR='$(includedir)' \
	MAKE='$(MAKE)' CC='$(CC)' CFLAGS='$(CFLAGS)'; \
	export PATH SOURCE_DIR BUILD_DIR BINDIR LIBDIR INCLUDEDIR MAKE CC CFLAGS;

test_cppflags = $(AM_CPPFLAGS) -I$(top_srcdir)/tests -DSAMPLES_DIR='"$(abs_top_srcdir)/samples"'
test_cflags = -std=c11 -pthread -Wall $(WERROR_CFLAGS) $(CJSON_CFLAGS) $(ARCHIVE_CFLAGS) $(ZLIB_CFLAGS)
include tests/fuzz/local.mk

if HAVE_CHECK
# One program holds the Check suites: CK_RUN_SUITE=json tests/unit runs one of them.
check_PROGRAMS += tests/unit
TESTS += tests/unit
unit_sources = tests/main.c tests/support.c tests/support.h tests/system.h \
	tests/fuzz/fuzz_test.c $(fuzz_sources)
if WINDOWS
unit_sources += \
	tests/system_windows.c
else
unit_sources += \
	tests/system_posix.c
endif
tests_unit_SOURCES = $(unit_sources)
tests_unit_CPPFLAGS = $(test_cppflags)
tests_unit_CFLAGS = $(test_cflags) $(CHECK_CFLAGS)
tests_unit_LDFLAGS = $(AM_LDFLAGS)
tests_unit_LDADD = lib/libcore.la $(ARCHIVE_LIBS) $(CHECK_LIBS)

include tests/base/local.mk
include tests/json/local.mk
include tests/codec/local.mk
include tests/io/local.mk
include tests/rules/local.mk
include tests/db/local.mk
include tests/save/local.mk
include tests/check/local.mk
include tests/diff/local.mk
include tests/edit/local.mk
include tests/report/local.mk
include tests/hardship/local.mk
endif

TESTS += tests/keys.sh tests/layers.sh
EXTRA_DIST += tests/keys.sh tests/layers.sh

include tests/engine/local.mk
include tests/cmd/local.mk
include tests/tui/local.mk
include tests/install/local.mk
include tests/bench/local.mk
include tests/windows/local.mk
