# two comes from import file 2.
#...
 +[0-9]+ 00000000 +0 I +ER \w+ +2 +0 two
#pass
