# Unit tests link the core, whose symbols they can all see; commands link the real library.
noinst_LTLIBRARIES += lib/libcore.la
core_sources = lib/families.c lib/frames.h
lib_libcore_la_SOURCES = $(core_sources)
lib_libcore_la_CPPFLAGS = $(AM_CPPFLAGS) -DPKGLIBDIR='"$(pkglibdir)"'
lib_libcore_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden $(CJSON_CFLAGS) $(ARCHIVE_CFLAGS) \
	$(UTF8PROC_CFLAGS) $(ZLIB_CFLAGS) $(QUICKJS_CFLAGS)
lib_libcore_la_LIBADD = $(CJSON_LIBS) $(UTF8PROC_LIBS) $(ZLIB_LIBS) $(CSV_LIBS) $(QUICKJS_LIBS)
# Elsewhere libarchive is loaded when it is first needed.
if WINDOWS
lib_libcore_la_CPPFLAGS += -DRPG_BUILDING_DLL
lib_libcore_la_LIBADD += $(ARCHIVE_LIBS)
endif

lib_LTLIBRARIES = lib/librpgkit.la
lib_librpgkit_la_SOURCES =
lib_librpgkit_la_LIBADD = lib/libcore.la
lib_librpgkit_la_LDFLAGS = -no-undefined -version-info 1:0:0 -Wl,--exclude-libs,libquickjs.a

pkginclude_HEADERS = \
	lib/rpgkit/backup.h \
	lib/rpgkit/battle.h \
	lib/rpgkit/check.h \
	lib/rpgkit/compare.h \
	lib/rpgkit/damage.h \
	lib/rpgkit/doc.h \
	lib/rpgkit/draft.h \
	lib/rpgkit/edit.h \
	lib/rpgkit/error.h \
	lib/rpgkit/findings.h \
	lib/rpgkit/formation.h \
	lib/rpgkit/game.h \
	lib/rpgkit/info.h \
	lib/rpgkit/map.h \
	lib/rpgkit/member.h \
	lib/rpgkit/merge.h \
	lib/rpgkit/report.h \
	lib/rpgkit/save.h \
	lib/rpgkit/text.h \
	lib/rpgkit/troop.h \
	lib/rpgkit/turns.h \
	lib/rpgkit/version.h

include lib/base/local.mk
include lib/os/local.mk
include lib/json/local.mk
include lib/codec/local.mk
include lib/io/local.mk
include lib/core/local.mk
include lib/schema/local.mk
include lib/rpgmaker/local.mk
include lib/bugfables/local.mk
