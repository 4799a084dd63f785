# shellcheck shell=bash
# shellcheck disable=SC2016 # Tcl has dollars of its own
# What the tests of "dotd sweep" share: a tiny stand-in for binutils' sources, in a git checkout.
#
# Its top level has the goals of binutils'. Each of gas, binutils and ld is one shell script, "tool",
# which is "compiled" from libiberty, bfd/version.h, bfd/common.h, the back end bfd/cpu-CPU.c and
# its own main.c. A test NAME.d has the patterns for what "tool NAME" prints. ./events gets a line
# for each thing that is configured, asked, built or tested.
# shellcheck source=../lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

write_top_level() {
    cat >configure <<'END'
#!/bin/sh
srcdir=${0%/*} target=host-native
for word; do
    test "$previous" != --target || target=$word
    previous=$word
done
case $target in
typo-*) echo "Invalid configuration '$target': machine not recognized" >&2; exit 1 ;;
*-nolinker) tools='gas binutils' ;;
*) tools='gas binutils ld' ;;
esac
{
    echo "srcdir = $srcdir"
    echo "target = $target"
    echo "tools = $tools"
    echo "flags = $* CC=$CC"
    cat "$srcdir/Makefile.in"
} >Makefile
END
    cat >Makefile.in <<END
events = $1/events
hooks = $1/hooks
END
    cat >>Makefile.in <<'END'
cpu = $(firstword $(subst -, ,$(target)))
hook = test ! -f $(hooks)/$1 || sh $(hooks)/$1 $(target)
maybe-all-zlib maybe-all-libsframe maybe-all-gas maybe-all-binutils maybe-all-ld:
maybe-all-libiberty: all-libiberty
$(tools:%=maybe-all-%): maybe-all-%: %/tool
.PHONY: all-libiberty configure-libiberty
all-libiberty: configure-libiberty
	$(MAKE) libiberty/lib.a building=yes
ifdef building
libiberty/lib.a: $(srcdir)/libiberty/lib.c
	echo build libiberty >>$(events); mkdir -p libiberty; cp $< $@
endif
bfd/config.h:
	mkdir -p bfd; cd bfd && sh $(srcdir)/bfd/configure $(srcdir)/bfd $(target) $(events)
parts = $(srcdir)/bfd/version.h $(srcdir)/bfd/common.h $(srcdir)/bfd/cpu-$(cpu).c
%/tool: bfd/config.h libiberty/lib.a $(parts) $(srcdir)/%/main.c | all-libiberty
	echo build $* $(target) >>$(events); mkdir -p $*/.deps; : >$*/Makefile
	! grep -H '^# error: ' $^
	case '$(CPPFLAGS)' in *-w*) ;; *) ! grep -H 'error: .*\[-Werror' $^ ;; esac
	echo '$@: $^' >$*/.deps/tool.Po
	{ echo '#!/bin/sh'; cat bfd/config.h; } >$@; chmod +x $@
	$(call hook,build)
	grep -hv '^# comment' $(filter-out bfd/config.h,$^) >>$@
check-%:
	@echo test $* $(target) >>$(events)
	$(call hook,check)
	cd $* && $(RUNTEST) --tool $* --srcdir $(srcdir)/$*/testsuite --target $(target)
END
    chmod +x configure
}

write_bfd() {
    mkdir bfd libiberty
    cat >bfd/configure <<'END'
srcdir=$1 target=$2 events=$3
echo configure $target >>$events
test -z "$CONFIG_SITE" || . "$CONFIG_SITE"
. $srcdir/config.bfd
test -n "$ac_cv_header_toy_h" || { echo ask host >>$events; ac_cv_header_toy_h=yes; }
test -n "$ac_cv_toy_format" || ac_cv_toy_format=${target##*-}
for name in ac_cv_header_toy_h ac_cv_toy_format; do
    eval "echo $name=\\\${$name=\$$name}"
done >config.cache
echo "format=$ac_cv_toy_format flavour=$flavour" >config.h
END
    cat >bfd/config.bfd <<'END'
case $target in
vax-*) echo "*** Configuration $target is obsolete." >&2; exit 1 ;;
mips-*) echo "*** Configuration $target is now obsolete" >&2; exit 1 ;;
esac
flavour=plain
END
    echo '#define BFD_VERSION_DATE 20270101' >bfd/version.h
    echo 'size=16' >bfd/common.h
    echo 'library=1' >libiberty/lib.c
    local cpu
    for cpu in arm sh mips vax host; do echo "cpu=$cpu plt=1000" >"bfd/cpu-$cpu.c"; done
}

write_suite() {
    mkdir -p "$1"/testsuite/{lib,config,"$1".all,"$1".arm}
    cat >"$1/main.c" <<'END'
case $1 in
size) echo "size $size" ;;
plt) echo "plt $plt" ;;
flavour) echo "$flavour $library" ;;
format) echo "$format" ;;
*) echo "$1" ;;
esac
END
    : >"$1/testsuite/config/default.exp"
    cat >"$1/testsuite/lib/$1.exp" <<'END'
load_file $srcdir/../../binutils/testsuite/lib/common.exp
END
    echo 'dump size; dump flavour' >"$1/testsuite/$1.all/all.exp"
    echo 'size 16' >"$1/testsuite/$1.all/size.d"
    echo 'plain 1' >"$1/testsuite/$1.all/flavour.d"
    echo 'if {[string match arm-* $target_triplet]} { dump plt }' >"$1/testsuite/$1.arm/arm.exp"
    echo 'plt 1000' >"$1/testsuite/$1.arm/plt.d"
}

# stand_in: makes the checkout ./src, and ./list with three targets.
stand_in() {
    local top=$PWD suite
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null XDG_CACHE_HOME=$top/cache \
        GIT_{AUTHOR,COMMITTER}_NAME=dotd GIT_{AUTHOR,COMMITTER}_EMAIL=dotd@example.invalid \
        CC=true CXX=true
    mkdir src hooks
    printf '%s\n' arm-none-elf arm-none-coff sh-none-elf >list
    cd src || exit
    write_top_level "$top"
    write_bfd
    for suite in gas binutils ld; do write_suite "$suite"; done
    cat >binutils/testsuite/lib/common.exp <<'END'
proc lines_of {path} {
    set file [open $path]
    set text [read -nonewline $file]
    close $file
    split $text \n
}
proc regexp_diff {output patterns} {
    foreach line [lines_of $output] pattern [lines_of $patterns] {
        if {![regexp "^$pattern$" $line]} { return 1 }
    }
    return 0
}
proc dump {name} {
    global srcdir subdir
    file mkdir tmpdir
    remote_exec host [concat sh -c [list "./tool $name"]] "" /dev/null tmpdir/$name.out
    if {[regexp_diff tmpdir/$name.out $srcdir/$subdir/$name.d]} { fail $name } else { pass $name }
}
END
    git init -q -b main
    cd "$top" || exit
    commit start
}

commit() {
    git -C src add -A
    git -C src commit -q --allow-empty -m "$1"
}

# sweep STATUS [ARGUMENT...]: sweeps the list's targets, and starts ./events anew.
sweep() {
    : >events
    check_status "$1" dotd sweep --work work --targets list -j 2 "${@:2}" src
}

# edit FILE SED-COMMAND
edit() {
    sed -i "$2" "src/$1"
}

# check_events KIND [EVENT...]: the last sweep's events of that kind were these, in any order.
check_events() {
    check_equal "$(printf '%s\n' "${@:2}" | sort)" "$(sed -n "s/^$1 //p" events | sort)"
}

# wait_for COMMAND...
wait_for() {
    until "$@"; do sleep 0.05; done
}
