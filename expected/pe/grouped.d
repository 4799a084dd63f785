#name: PE grouped sections join in the order of their suffixes
#ld: -e start
#objdump: -s -j .list

#...
 [0-9a-f]+000( 41414141){4} .*
 [0-9a-f]+010( 42424242){4} .*
 [0-9a-f]+020( 43434343){4} .*
