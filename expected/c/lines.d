#name: C debug information follows a function to its final address
#source: counter.c
#source: lines.c
#cc: -O1 -g -fPIC -ffunction-sections
#ld: -shared
#nm: -l --defined-only

# The second object's offsets into the merged debug sections are right.
#...
[0-9a-f]+ T second	.*lines\.c:[67]
#pass
