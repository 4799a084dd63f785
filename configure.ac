AC_INIT([dotd], [1.0.0])
AC_CONFIG_SRCDIR([harness/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_CANONICAL_HOST

AC_PROG_CC
AC_MSG_CHECKING([whether $CC compiles C23])
given_CFLAGS=$CFLAGS
CFLAGS="$CFLAGS -std=gnu23"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#include <stdckdint.h>
static const unsigned char start[] = {
#embed __FILE__ limit(1)
};
enum small : unsigned char { ONE = 1 };
constexpr int two = 2;
[[nodiscard]] bool adds(int *sum, int) { return sum != nullptr && !ckd_add(sum, *start, two); }
]])], [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])
  AC_MSG_ERROR([dotd is written in C23 and needs GCC 16, or clang 22: name one with CC=.
$CC lacks some of it. Debian has clang-22, and conda-forge has GCC 16 as gcc=16.])])
CFLAGS=$given_CFLAGS
AC_PROG_RANLIB
AM_PROG_AR
AC_PROG_AWK

PKG_CHECK_MODULES([CORE], [glib-2.0 >= 2.72 libpcre2-8 >= 10.34])
# Other people's headers are not held to our warnings.
CORE_CFLAGS=`echo " $CORE_CFLAGS" | sed 's/ -I/ -isystem /g'`

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARN_CFLAGS="-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
WARN_CFLAGS="$WARN_CFLAGS -Wold-style-definition -Wformat=2 -Wwrite-strings -Wundef -Wvla"
AS_IF([test "$enable_werror" = yes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

m4_include([harness/runtest/tcl.m4])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
