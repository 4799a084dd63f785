/* pthread_exit unwinds the stack, which takes the search table, the FDEs, the personality
   routine and the exception tables. */
#include <pthread.h>
#include <stdio.h>

static void report(const char **name)
{
    puts(*name);
}

__attribute__((noinline)) static void inner(void)
{
    __attribute__((cleanup(report))) const char *name = "inner";
    pthread_exit(NULL);
}

int main(void)
{
    __attribute__((cleanup(report))) const char *name = "outer";
    inner();
    return 1;
}
