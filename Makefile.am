ACLOCAL_AMFLAGS = -I build-aux/m4
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror --with-quickjs='$(QUICKJS_PREFIX)'

AM_CPPFLAGS = -include config.h -I$(top_srcdir)/lib -I$(top_srcdir)/cmd
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wwrite-strings -Wundef $(WERROR_CFLAGS)
# A fused multiply-add would round stats differently from the engine's JavaScript.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off $(WARNINGS)
if WINDOWS
# MinGW's isnan and isfinite set this one off.
WARNINGS += -Wno-float-conversion
# As much stack as on Linux, for every thread. The limits on nesting count on it.
AM_LDFLAGS = -Wl,--stack,8388608
endif

pkgconfig_DATA = rpgkit.pc
bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
dist_man_MANS =
noinst_LTLIBRARIES =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = HACKING.md NEWS.md bootstrap docs/performance.md
TESTS =

include lib/local.mk
include cmd/local.mk
include completions/local.mk
include debian/local.mk
include man/local.mk
include samples/local.mk
include tests/local.mk
include windows/local.mk
