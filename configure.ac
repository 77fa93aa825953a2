AC_PREREQ([2.69])
AC_INIT([rpgkit], [0.2.0])
AC_CONFIG_SRCDIR([lib/rpgkit/save.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AC_PROG_LN_S
AM_PROG_AR
LT_INIT([disable-static win32-dll])
PKG_PROG_PKG_CONFIG

AS_CASE([$host_os], [mingw*], [windows=yes], [windows=no])
AM_CONDITIONAL([WINDOWS], [test "$windows" = yes])

AS_IF([test "$windows" = yes], [
    AC_DEFINE([_WIN32_WINNT], [0x0A00], [Windows 10 is the oldest that can confine scripts.])
    AC_DEFINE([__USE_MINGW_ANSI_STDIO], [1], [The printf of msvcrt is not that of C99.])
    dnl See windows/dependencies.mk.
    maths_libs=-lmaths
], [
    dnl What is not in POSIX 2008, and what some systems leave out of it.
    AC_CHECK_FUNCS([closefrom flock getopt_long secure_getenv strerror_l vasprintf], [],
        [AC_MSG_ERROR([the C library lacks $ac_func])])
    AC_CHECK_MEMBER([struct stat.st_mtim], [], [AC_MSG_ERROR([struct stat lacks st_mtim])],
        [#include <sys/stat.h>])
    AC_CHECK_DECL([_SC_NPROCESSORS_ONLN], [], [AC_MSG_ERROR([sysconf cannot count processors])],
        [#include <unistd.h>])
    AC_SEARCH_LIBS([dlopen], [dl], [], [AC_MSG_ERROR([the C library lacks dlopen])])
    PKG_CHECK_MODULES([NCURSES], [ncursesw])
    PKG_CHECK_MODULES([SECCOMP], [libseccomp])
    maths_libs=-lm
])

PKG_CHECK_MODULES([CJSON], [libcjson])
PKG_CHECK_MODULES([ARCHIVE], [libarchive])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc])
PKG_CHECK_MODULES([ZLIB], [zlib])
dnl libcsv has no pkg-config file.
AC_CHECK_HEADER([csv.h], [], [AC_MSG_ERROR([libcsv's header is missing])])
AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])], [AC_MSG_ERROR([libcsv is missing])])
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_INSTALLDIR

dnl QuickJS has no pkg-config file, and keeps its library in a folder of its own. The last place
dnl to look is where ./bootstrap builds it.
AC_ARG_WITH([quickjs],
    [AS_HELP_STRING([--with-quickjs=PREFIX], [use the QuickJS that is installed there])],
    [set -- "$withval"], [set -- "$prefix" /usr/local /usr "$srcdir/build/quickjs"])
AC_MSG_CHECKING([for QuickJS])
triplet=$($CC -print-multiarch 2>/dev/null)
for root in "$[@]"; do
    for folder in "$root/lib/$triplet/quickjs" "$root/lib64/quickjs" "$root/lib/quickjs"; do
        test -f "$root/include/quickjs/quickjs.h" && test -f "$folder/libquickjs.a" && break 2
    done
    root=
done
AC_MSG_RESULT([${root:-no}])
AS_IF([test -z "$root"],
    [AC_MSG_ERROR([QuickJS is missing: run ./bootstrap packages, or give --with-quickjs=PREFIX])])
AS_IF([test "$root" != /usr], [QUICKJS_CFLAGS="-isystem $root/include"])
AC_SUBST([QUICKJS_CFLAGS])
AC_SUBST([QUICKJS_LIBS], ["-L$(cd "$folder" && pwd) -lquickjs $maths_libs"])
AC_SUBST([QUICKJS_PREFIX], ["$(cd "$root" && pwd)"])

dnl Tests make calls to the C library fail through this.
AC_CACHE_CHECK([whether the linker can wrap a function], [rpg_cv_ld_wrap], [
    given_ldflags=$LDFLAGS
    LDFLAGS="$LDFLAGS -Wl,--wrap=rpg_absent"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([], [])], [rpg_cv_ld_wrap=yes], [rpg_cv_ld_wrap=no])
    LDFLAGS=$given_ldflags])
AM_CONDITIONAL([HAVE_LD_WRAP], [test "$rpg_cv_ld_wrap" = yes])

AC_ARG_ENABLE([werror],
    [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WERROR_CFLAGS=-Werror])
AC_SUBST([WERROR_CFLAGS])

AC_CONFIG_FILES([Makefile rpgkit.pc])
AC_OUTPUT
