#!/usr/bin/env bash
# A tool that scouts fork from a loaded copy does what it does when started afresh.
# shellcheck disable=SC2016,SC2119 # the quoted variables are Tcl's, and no run takes arguments

# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# make_tool [LOAD-CODE]: builds ./tool, whose library runs LOAD-CODE as it is loaded.
make_tool() {
    toy_suite
    echo '#define _GNU_SOURCE' >all.h
    printf '#include <%s.h>\n' fcntl sched signal stdio stdlib string unistd >>all.h
    cat >tool.c <<'END'
const char *version(void);
static int runs;
int main(int argc, char **argv, char **environment)
{
    char parent[64], name[4096] = "";
    sprintf(parent, "/proc/%d/comm", getppid());
    if (!strcmp(argv[1], "parent"))
        return fscanf(fopen(parent, "r"), "%s", name) < 1 || printf("%s", name) < 0;
    if (!strcmp(argv[1], "heap"))
        return printf("%p", malloc(8)) < 0;
    if (!strcmp(argv[1], "crash"))
        raise(SIGSEGV);
    if (!strcmp(argv[1], "hang"))
        pause();
    if (!strcmp(argv[1], "cmdline"))
        return fgets(name, sizeof name, fopen("/proc/self/cmdline", "r")) &&
               printf("%s", name + strlen(name) + 1) < 0;
    fprintf(stderr, "%s run %d, %s, %s:", version(), ++runs, getenv("WORD"), getenv("LD_PRELOAD"));
    for (int i = 1; i < argc; i++)
        printf("<%s>", argv[i]);
    printf(" input %d, same %d", getchar(), !strcmp(argv[argc + 1], *environment));
    cpu_set_t cores;
    printf(", cores %d", sched_getaffinity(0, sizeof cores, &cores) ? 0 : CPU_COUNT(&cores));
    return argc;
}
END
    make_library libversion.so one "${1:-}"
    cc -include all.h -o tool tool.c -L. -lversion -Wl,-rpath,"$PWD"
    # So that the files are older than the run, by the clock of any file system.
    sleep 0.05
}

# make_library FILE VERSION [LOAD-CODE]
make_library() {
    cc -include all.h -shared -fPIC -o "$1" -xc - <<END
const char *version(void) { return "$2"; }
__attribute__((constructor)) static void load(void) { ${3:-}; }
END
}

# repeat_file LINE...: a file that passes 30 times with the tool's answer as the test's name, and
# then runs each LINE.
repeat_file() {
    {
        echo "set tool_path $PWD/tool"
        echo 'proc say {line} { pass [shell $line] }'
        echo 'for {set i 0} {$i < 30} {incr i} { say "$tool_path $i" }'
        printf '%s\n' "$@"
    } | toy_file a
}

test_an_often_run_tool_is_forked_from_a_loaded_copy() {
    make_tool
    repeat_file 'for {set i 0} {$i < 20} {incr i} { say "$tool_path parent"; say "$tool_path heap" }'
    check_status 0 toy dotd-runtest -j 2
    check_has run/toy.sum '^PASS: tool$'
    check test "$(grep '^PASS: 0x' run/toy.sum | sort -u | wc -l)" -ge 12
    check_status 0 toy dotd-runtest -j 1
    check_lacks run/toy.sum '^PASS: tool$'
}

test_each_copy_has_its_own_words_environment_streams_and_status() {
    make_tool
    repeat_file \
        'foreach word {a b} { set env(WORD) $word; foreach i {1 2 3 4 5 6 7 8 9} { say "$tool_path {} '"'x  y'"'" } }' \
        'say "$tool_path out >tmpdir/out 2>tmpdir/err"; say "cat tmpdir/err tmpdir/out"' \
        'say "$tool_path more >>tmpdir/out"; say "cat tmpdir/out"' \
        'say "$tool_path input <tmpdir/out"' \
        'say "$tool_path [string repeat x 20000]"' \
        'for {set i 0} {$i < 30} {incr i} { say "$tool_path cmdline" }' \
        'catch {exec $tool_path 1 2 3} text; pass "$text [lindex $errorCode 2]"'
    check_like_stock
    check_ahead 50
}

test_a_library_that_changes_is_loaded_again() {
    make_tool
    make_library second.so two
    repeat_file "say {mv $PWD/second.so $PWD/libversion.so}" \
        'for {set i 0} {$i < 30} {incr i} { say "$tool_path later $i" }'
    check_status 0 toy dotd-runtest -j 3
    check_equal '30 30' "$(grep -c '^PASS: one ' run/toy.sum) $(grep -c '^PASS: two .*later' run/toy.sum)"
}

test_what_a_library_does_as_it_is_loaded_is_not_lost_or_shared() {
    local code
    for code in 'write(2, "loaded ", 7)' 'printf("buffered ")' \
        'dup2(open("/etc/passwd", O_RDONLY), 0); dup(0)'; do
        make_tool "$code"
        repeat_file
        check_like_stock
        check_ahead 25
    done
}

test_a_script_or_a_static_wrapper_runs_each_time() {
    make_tool
    mv tool real-tool
    printf '#!/bin/sh\n[ $# = 0 ] || set -- wrapped "$@"\nexec %s "$@"\n' "$PWD/real-tool" >tool
    chmod +x tool
    repeat_file
    check_like_stock
    check_equal 30 "$(grep -c '<wrapped>' run/toy.sum)"

    cc -include all.h -static -o tool -xc - <<END
int main(int argc, char **argv)
{
    return execl("$PWD/real-tool", "tool", argc > 1 ? "wrapped" : NULL, argv[1], NULL);
}
END
    sleep 0.05
    check_like_stock
    check_equal 30 "$(grep -c '<wrapped>' run/toy.sum)"
}

# libtool_tool SETTING: makes ./tool a script, with the libtool of a real tree.
libtool_tool() {
    sed -e 's/^build_libtool_libs=no/build_libtool_libs=yes/' -e "s/^$1=.*/$1=yes/" \
        "$(binutils_tree powerpc-ibm-aix7.2)/bfd/libtool" >libtool
    local libtool=(bash libtool --quiet --tag=CC)
    rm -rf tool libversion.so .libs
    echo 'const char *version(void) { return "shared"; }' >version.c
    "${libtool[@]}" --mode=compile gcc -c version.c
    "${libtool[@]}" --mode=link gcc -o libversion.la version.lo -rpath /nowhere
    gcc -include all.h -c tool.c
    "${libtool[@]}" --mode=link gcc -o tool tool.o libversion.la
    check_has tool '^# Generated by libtool'
    sleep 0.05
}

test_the_program_behind_a_libtool_script_is_started_directly() {
    make_tool
    local setting
    # One kind of script sets LD_LIBRARY_PATH, and the other links its program on first use.
    for setting in shlibpath_overrides_runpath fast_install; do
        libtool_tool "$setting"
        repeat_file 'for {set i 0} {$i < 9} {incr i} { say "../tool parent" }'
        check_status 0 toy dotd-runtest -j 2 --statistics
        check_ahead 30
        check_has run/toy.sum '^PASS: (lt-)?tool$'
    done
    repeat_file
    check_like_stock

    sed -i 's/^relink_command=.*/&\nexport WORD="$1"/' tool
    check_like_stock
    check_has run/toy.sum 'shared run 1, 29,'
}

test_a_copy_that_crashes_or_hangs_is_reported() {
    make_tool
    repeat_file 'check crash "$tool_path crash" *' 'check hang "$tool_path hang" ?*'
    check_status 1 toy dotd-runtest -j 2 --timeout 1
    check_has stderr 'crash: .*tool was killed by SIGSEGV'
    check_has run/toy.sum '^WARNING: program timed out'
    check_has run/toy.sum '^FAIL: hang'
    check_status 1 pgrep -f "^$PWD/tool"
}

run_tests
