#name: PE undefined symbol is an error that names it
#source: import.s
#ld: -e start
#error: undefined (reference to `|symbol: )apple
