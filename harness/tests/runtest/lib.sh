# shellcheck shell=bash
# What the tests of dotd-runtest share: a small suite in the style of binutils', for a tool "toy".
# shellcheck source=../lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# toy_suite: writes the suite's library. Its "check NAME COMMAND PATTERN" passes if the shell
# command's output matches, and "check_rows" does the same for each row of a table.
toy_suite() {
    mkdir -p src/testsuite/{lib,config,toy.a}
    : >src/testsuite/config/default.exp
    cat >src/testsuite/lib/toy.exp <<'END'
file mkdir tmpdir
proc shell {line} {
    remote_exec host [concat sh -c [list "$line 2>&1"]] "" /dev/null toy.tmp
    set file [open toy.tmp]
    set text [read -nonewline $file]
    close $file
    remote_file host delete toy.tmp
    return $text
}
proc check {name line pattern} {
    set text [shell $line]
    if {[string match $pattern $text]} { pass $name } else { fail "$name: $text" }
}
# A test whose name holds what SCRIPT gave.
proc show {name script} {
    pass "$name: [catch {uplevel #0 $script} text] <[string map {\n \\n \r \\r} $text]>"
}
proc check_rows {rows} {
    foreach row $rows {
        lassign $row name line pattern
        if {[string match $pattern [shell $line]]} { pass $name } else { fail $name }
    }
}
END
}

# toy_file NAME: saves standard input as an .exp file of the suite.
toy_file() {
    cat >"src/testsuite/toy.a/$1.exp"
}

# toy RUNTEST [ARGUMENT...]: runs the suite in a new folder "run", beside an empty "outside".
toy() {
    rm -rf run outside trace
    mkdir run outside
    (cd run && DOTD_TRACE=${toy_trace-$OLDPWD/trace} exec "$1" --tool toy --srcdir "$OLDPWD/src/testsuite" "${@:2}")
}

# check_like_stock [ARGUMENT...]: the .sum file and the exit status are stock runtest's, in order
# and in parallel. The last run's output is left in ./stdout.
check_like_stock() {
    local wanted=0 jobs
    toy runtest "$@" >stock.out 2>&1 </dev/null || wanted=$?
    sed 1d run/toy.sum >stock.sum
    for jobs in 1 4; do
        check_status "$wanted" toy dotd-runtest -j "$jobs" --statistics "$@"
        check diff stock.sum <(sed 1d run/toy.sum)
    done
}

# check_ahead N: at least N commands of the last run were done by scouts.
check_ahead() {
    check test "$(sed -n 's/ commands and comparisons done ahead.*//p' stdout)" -ge "$1"
}

# check_refused REGEX: in the last run a scout tried a command, and gave up for such a reason.
check_refused() {
    check_has trace "^void: .*$1"
}

# check_in_order N: the lead ran at least N commands of the last run itself.
check_in_order() {
    check test "$(sed -n 's/.*done ahead, \([0-9]*\) commands run.*/\1/p' stdout)" -ge "$1"
}

# arm_tree SUITE DIR...: makes ./tree, with its own copy of a part of the suite under ./src.
arm_tree() {
    local built sources suite=$1
    built=$(binutils_tree arm-none-eabi)
    sources=$(binutils_source)
    shift
    mkdir -p tree/ld/.libs tree/gas tree/binutils src/{"$suite",binutils}/testsuite src/bfd
    ln -s "$built"/gas/as-new tree/gas
    ln -s "$built"/binutils/{objdump,nm-new,readelf,objcopy,ar,size,strip-new} tree/binutils
    ln -s "$built"/ld/{ld-new,ldscripts} tree/ld
    cp -r "$sources"/binutils/testsuite/lib src/binutils/testsuite
    cp "$sources"/bfd/config.bfd src/bfd
    [[ $suite != ld ]] || cp "$sources"/ld/configure.tgt src/ld
    for folder in lib config "$@"; do
        mkdir -p "$(dirname "src/$suite/testsuite/$folder")"
        cp -r "$sources/$suite/testsuite/$folder" "src/$suite/testsuite/$folder"
    done
    cat >"tree/$suite/site.exp" <<END
set srcdir "$PWD/src/$suite/testsuite"
set target_triplet arm-none-eabi
set target_alias arm-none-eabi
set experimental false
set CC_FOR_TARGET no-such-compiler
END
}

# ld_suite RUNTEST [ARGUMENT...]: runs the ld suite of arm_tree.
ld_suite() {
    (cd tree/ld && exec "$1" --tool ld "${@:2}")
}
