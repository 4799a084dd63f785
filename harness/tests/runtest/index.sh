#!/bin/bash
# The index that --filter keeps: it spares the search, and never hides a test or changes a result.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# again [ARGUMENT...]: runs the suite in "run" as it is, with a filter, and lists the passes.
again() {
    mkdir -p run
    rm -f trace
    # A file that has only just changed is not indexed.
    sleep 0.05
    (cd run && DOTD_TRACE=$OLDPWD/trace exec dotd-runtest --tool toy --srcdir "$OLDPWD/src/testsuite" \
        --filter 'new*' "$@") >out 2>&1 || true
    sed -n 's/^PASS: //p' run/toy.sum | xargs
}

# check_found NAMES: they pass now, and again from the index alone.
check_found() {
    check_equal "$1" "$(again)"
    check_equal "$1" "$(again)"
    check_lacks trace '^rehearsed'
}

three_files() {
    toy_suite
    toy_file a <<<'check "old a" "echo a" a'
    toy_file c <<<'check "new c" "echo c" c'
    toy_file b
}

test_an_edited_or_added_file_is_seen() {
    three_files <<<'check "old b" "echo b" b'
    check_found 'new c'
    sed -i s/old/new/ src/testsuite/toy.a/b.exp
    check_equal 'new b new c' "$(again)"
    check_has trace '^rehearsed: .*/b.exp'
    check_lacks trace '^rehearsed: .*/a.exp'
    toy_file d <<<'check "new d" "echo d" d'
    check_found 'new b new c new d'
    rm src/testsuite/toy.a/c.exp
    check_found 'new b new d'
}

test_tests_that_come_from_data_files_are_seen() {
    three_files <<'END'
proc run_file {path} {
    set file [open $path]
    pass [gets $file]
    close $file
}
foreach path [lsort [glob -nocomplain $srcdir/$subdir/data/*/*.d]] { run_file $path }
if {[file exists $srcdir/switch]} { check "new switch" "echo b" b }
END
    local data=src/testsuite/toy.a/data
    mkdir -p $data/deep
    echo old 1 >$data/deep/1.d
    check_found 'new c'
    echo new 2 >$data/deep/2.d
    check_found 'new 2 new c'
    # With the same size and time.
    cp -p $data/deep/1.d before
    echo new 1 >$data/deep/1.d
    touch -r before $data/deep/1.d
    check_found 'new 1 new 2 new c'
    touch src/testsuite/switch
    check_found 'new 1 new 2 new switch new c'
}

test_a_new_tool_setting_or_library_is_seen() {
    three_files <<'END'
if {[exec ../probe] eq "yes"} { check "new tool" "echo b" b }
if {[info exists env(WANTED)]} { check "new variable" "echo b" b }
if {[info exists ASKED]} { check "new argument" "echo b" b }
if {[is_ready]} { check "new library" "echo b" b }
END
    echo 'proc is_ready {} { return 0 }' >>src/testsuite/lib/toy.exp
    printf '#!/bin/sh\necho no\n' >probe
    chmod +x probe
    check_found 'new c'
    check_equal 'new variable new c' "$(WANTED=1 again)"
    check_equal 'new argument new c' "$(again ASKED=1)"
    check_found 'new c'
    sed -i s/no/yes/ probe
    check_found 'new tool new c'
    sed -i 's/return 0 }/return 1 }/' src/testsuite/lib/toy.exp
    check_found 'new tool new library new c'
}

test_a_newly_installed_program_is_seen() {
    three_files <<'END'
if {![catch {exec some-compiler}]} { check "new compiler" "echo b" b }
if {![catch {exec "../my tools/probe"}]} { check "new probe" "echo b" b }
END
    mkdir bin 'my tools'
    PATH=$PWD/bin:$PATH
    check_found 'new c'
    cp /bin/true bin/some-compiler
    check_found 'new compiler new c'
    cp /bin/true 'my tools/probe'
    check_found 'new compiler new probe new c'
}

test_a_tool_that_is_reached_through_a_testsuite_folder_really_runs() {
    three_files <<'END'
if {[exec $srcdir/../../probe] eq "yes"} { check "new tool" "echo b" b }
END
    printf '#!/bin/sh\necho yes\n' >probe
    chmod +x probe
    check_found 'new tool new c'
}

test_a_program_that_searches_the_suite_is_always_asked() {
    three_files <<'END'
foreach name [exec find $srcdir -name *.t -printf {%f }] { check $name "echo b" b }
END
    mkdir src/testsuite/toy.a/deep
    check_equal 'new c' "$(again)"
    touch src/testsuite/toy.a/deep/new.t
    check_equal 'new.t new c' "$(again)"
}

test_what_a_file_leaves_behind_is_restored() {
    toy_suite
    echo 'set gone 1; set table(gone) 1; proc helper {} { return first }' >>src/testsuite/lib/toy.exp
    toy_file a <<'END'
set flags {-a {b c}}
set table(added) 2
array set empty {}
set env(LEAKED) 3
unset gone table(gone)
rename helper inner
proc helper {{end !}} { return [inner]$end }
proc own_test {name} { pass $name }
set file [open tmpdir/made w]
puts $file made
close $file
END
    toy_file b <<'END'
own_test old
own_test "new $flags [array get table] [array exists empty] [info exists gone] [helper]"
check "new file" {echo $LEAKED; cat tmpdir/made} "3\nmade"
END
    local wanted='new -a {b c} added 2 1 0 first! new file'
    check_equal "$wanted" "$(again)"
    check_equal "$wanted" "$(again)"
    check_lacks trace '^rehearsed: .*/a.exp'
    echo other >run/tmpdir/made
    check_equal "$wanted" "$(again)"
    sed -i 's/set table(added) 2/set table(added) 4/' src/testsuite/toy.a/a.exp
    check_equal "${wanted/2/4}" "$(again)"
}

test_a_damaged_or_unwritable_index_is_done_without() {
    three_files <<<'check "new b" "echo b" b'
    check_found 'new b new c'
    sed -i 's/new b/old b/' "$XDG_CACHE_HOME"/dotd/index/*
    check_found 'new b new c'
    truncate -s 100 "$XDG_CACHE_HOME"/dotd/index/*
    check_found 'new b new c'
    check_equal 'new b new c' "$(XDG_CACHE_HOME=/dev/null/cache again)"
}

run_tests
