# Finds Tcl and Expect, which only dotd-runtest needs.
AC_ARG_WITH([tcl],
  [AS_HELP_STRING([--without-tcl], [do not build dotd-runtest, which needs Tcl 8.6 and Expect])])
have_tcl=no
AS_IF([test "$with_tcl" != no], [
  PKG_CHECK_MODULES([TCL], [tcl >= 8.6 tcl < 9], [have_tcl=yes], [:])])
AS_IF([test "$have_tcl" = yes], [
  TCL_CFLAGS=`echo " $TCL_CFLAGS" | sed 's/ -I/ -isystem /g'`
  AC_SEARCH_LIBS([dlsym], [dl])
  AC_CHECK_LIB([expect], [Expect_Init], [TCL_LIBS="-lexpect $TCL_LIBS"], [have_tcl=no],
    [$TCL_LIBS])])
AS_IF([test "$have_tcl" = no && test "$with_tcl" = yes],
  [AC_MSG_ERROR([dotd-runtest needs Tcl 8.6 and Expect (Debian: tcl-dev, tcl-expect-dev)])],
  [test "$have_tcl" = no && test "$with_tcl" != no],
  [AC_MSG_WARN([no dotd-runtest without Tcl 8.6 and Expect (Debian: tcl-dev, tcl-expect-dev)])])
AM_CONDITIONAL([HAVE_TCL], [test "$have_tcl" = yes])
