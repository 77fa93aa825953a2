noinst_LTLIBRARIES += cmd/libcommon.la
cmd_libcommon_la_SOURCES = \
	cmd/common/cli.c \
	cmd/common/cli.h \
	cmd/common/editing.c \
	cmd/common/editing.h \
	cmd/common/findings.c \
	cmd/common/findings.h \
	cmd/common/grid.c \
	cmd/common/grid.h \
	cmd/common/heap.c \
	cmd/common/heap.h \
	cmd/common/hits.c \
	cmd/common/hits.h \
	cmd/common/labels.c \
	cmd/common/labels.h \
	cmd/common/outcome.c \
	cmd/common/outcome.h \
	cmd/common/platform.h \
	cmd/common/print.c \
	cmd/common/print.h \
	cmd/common/progress.c \
	cmd/common/progress.h \
	cmd/common/rules.c \
	cmd/common/rules.h \
	cmd/common/saves.c \
	cmd/common/saves.h
if WINDOWS
cmd_libcommon_la_SOURCES += \
	cmd/common/arguments_windows.c \
	cmd/common/console_windows.c \
	cmd/common/files_windows.c \
	cmd/common/wide_windows.c \
	cmd/common/wide_windows.h \
	cmd/common/wildcards_windows.c
else
cmd_libcommon_la_SOURCES += \
	cmd/common/platform_posix.c
endif
cmd_libcommon_la_CPPFLAGS = $(AM_CPPFLAGS) $(UTF8PROC_CFLAGS)
cmd_libcommon_la_LIBADD = lib/librpgkit.la $(UTF8PROC_LIBS)

# What a command links, unless it names more.
LDADD = cmd/libcommon.la

bin_PROGRAMS += bin/dbdiff bin/dbedit bin/dbmerge
bin_PROGRAMS += bin/savecheck bin/saveconv bin/savediff bin/saveedit
bin_dbdiff_SOURCES = cmd/dbdiff.c
bin_dbedit_SOURCES = cmd/dbedit.c
bin_dbmerge_SOURCES = cmd/dbmerge.c
bin_savecheck_SOURCES = cmd/savecheck.c
bin_saveconv_SOURCES = cmd/saveconv.c
bin_savediff_SOURCES = cmd/savediff.c
bin_saveedit_SOURCES = cmd/saveedit.c

bin_PROGRAMS += bin/dbcheck
bin_dbcheck_SOURCES = \
	cmd/dbcheck/main.c \
	cmd/dbcheck/targets.c \
	cmd/dbcheck/targets.h

bin_PROGRAMS += bin/dbinfo
bin_dbinfo_SOURCES = \
	cmd/dbinfo/battle.c \
	cmd/dbinfo/damage.c \
	cmd/dbinfo/event.c \
	cmd/dbinfo/event.h \
	cmd/dbinfo/graph.c \
	cmd/dbinfo/list.c \
	cmd/dbinfo/main.c \
	cmd/dbinfo/map.c \
	cmd/dbinfo/query.h \
	cmd/dbinfo/search.c \
	cmd/dbinfo/show.c \
	cmd/dbinfo/sources.c \
	cmd/dbinfo/troop.c \
	cmd/dbinfo/turns.c \
	cmd/dbinfo/uses.c

bin_PROGRAMS += bin/saveinfo
bin_saveinfo_SOURCES = \
	cmd/saveinfo/main.c \
	cmd/saveinfo/text.c \
	cmd/saveinfo/text.h

include cmd/host/local.mk
include cmd/partyedit/local.mk
