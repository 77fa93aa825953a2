noinst_LTLIBRARIES += cmd/libcommon.la
cmd_libcommon_la_SOURCES = \
	cmd/common/cli.c \
	cmd/common/cli.h \
	cmd/common/findings.c \
	cmd/common/findings.h \
	cmd/common/print.c \
	cmd/common/print.h
cmd_libcommon_la_LIBADD = lib/librpgkit.la

# What a command links, unless it names more.
LDADD = cmd/libcommon.la

bin_PROGRAMS += bin/dbcheck
bin_dbcheck_SOURCES = cmd/dbcheck.c

include cmd/partyedit/local.mk
