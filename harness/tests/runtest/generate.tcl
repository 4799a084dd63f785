# tclsh generate.tcl SEED FOLDER: writes the .exp files of a small suite whose results are the same
# on every serial run. Its tests do all kinds of things to a few files, inside the working folder
# and outside it, and have what they saw in their names.
lassign $argv seed folder
expr {srand($seed * 7919 + 1)}
foreach _ {1 2 3} { expr {rand()} }

proc pick {args} { lindex $args [expr {int(rand() * [llength $args])}] }

# The capitals are filled in when the suite runs.
proc path {} {
    pick a a a b b c c d d/a d/a d/b d/e d/e/a ./a d/../b ROOT/a ROOT/d/b ../run/c old old.d/f \
        ../outside/x OUTSIDE/y OUTSIDE/z/f SHARED_TMP /dev/null
}
proc victim {} { while {[set name [path]] eq "/dev/null"} {}; return $name }
proc word {} { pick one two three nop nop "" }

proc shell_step {} {
    set p [path]
    set v [victim]
    set w [victim]
    pick "echo [word] >$p" "echo [word] >$p" "echo [word] >$p" "echo [word] >>$p" ": >$p" \
        "cat $p" "cat $p" "cat $p" "wc -c <$p" "cat $p >$v.n; cat $v.n" "cmp $p $w" "read x <$p; echo \$x" \
        "cp $v $w" "cp -p $v $w" "mv $v $w" "ln $v $w" "ln -s [pick a d b ../a OUTSIDE/y ROOT/c] $v" \
        "rm -f $v" "rm -r $v" "unlink $v" "mkdir $v" "mkdir d" "mkdir -p d/e" "rmdir $v" \
        "mkdir -m [pick 700 777 555 2755] $v" "chmod [pick 600 644 755 444] $v" \
        "(umask [pick 0 077]; echo >$v)" "touch $v" "touch -d @[pick 1000 2000] $v" \
        "truncate -s 3 $v" "test -e $p" "test -[pick f d x w s L] $p" "test $v -ef $w" \
        "stat -c '%a %F %u' $v" "test -f $v && stat -c '%h %s' $v" "find $v -mtime +9 | sort" \
        "ls -A $v" "echo d/*" "readlink $v" "realpath $v" "cd $v && /bin/pwd && cat a" \
        "cat $p | sort | tr a-z A-Z" "echo [word] | tee $v" "echo late >/dev/stderr" \
        "as -o $v $p" "as -o $v /dev/null" "as -o $v /dev/null" "ld -r -o $v $p" "size $p" "nm $p" \
        "objcopy $v $w" "strip $v" "ar rcD $v $w" "cc -c -xc /dev/null -o $v" "od -An -N8 -tx1 $p" \
        "t=\$(mktemp); echo x >\$t; cat \$t; rm \$t" "printf '#!/bin/sh\\necho run\\n' >$v" "env $v" \
        "exit [pick 1 2 126 129 143]" "kill -[pick TERM HUP PIPE] \$\$" \
        "trap 'echo caught' USR1; kill -USR1 \$\$" "(sleep 0.01; echo [word] >$v) & wait" \
        "{ (sleep 0.02; echo late) & }" "yes | head -n 2" "sed -i s/o/0/ $v" "dd if=$p of=$v conv=notrunc status=none"
}

proc command {} {
    set line [shell_step]
    if {rand() < 0.25 && ![string match "*& \}" $line]} { append line [pick "; " " && "] [shell_step] }
    set v [victim]
    set w [victim]
    set marker done[incr ::jobs]
    pick [list exec sh -c $line] [list exec sh -c $line] [list exec sh -c $line] \
        [list exec sh -c $line 2>@1] [list piped $line] [list piped $line] [list spawned $line] \
        [list logged $line] [list logged $line] [list exec cat $v] [list exec echo [word] > $v] \
        [list exec wc -c < $v] [list exec rm -f $v] \
        [pick [list file delete $v] [list file mkdir $v] [list file rename -force $v $w] \
            [list file copy -force $v $w] [list file exists $v] [list file type $v] \
            [list file attributes $v -permissions] [list file attributes $v -permissions 0700] \
            [list remote_file host delete $v] [list write $v [word]] [list contents $v] \
            [list hold $v] release [list set ::env(WORD) [word]] [list exp_system "echo x >>$v || :"] \
            [list background "sleep 0.01; echo [word] >$v" $marker]]
}

proc script {} { join [lmap _ [lrepeat [pick 1 1 2 3] 0] { list attempt [command] }] {; } }

foreach name {a b} {
    set out [open $folder/$name.exp w]
    for {set i 0} {$i < 25} {incr i} {
        switch [pick test test test test table plain] {
            test { puts $out [list one $name$i [script]] }
            table { puts $out [list table [lmap row {1 2 3} { list $name$i.$row [script] }]] }
            plain { puts $out "[script]; pass \"$name$i \[seen\]\"" }
        }
    }
    puts $out release
    close $out
}
