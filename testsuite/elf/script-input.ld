/* Like glibc's libc.so: a text file that stands for libraries. */
GROUP(-lends -lmiddle)
