#include <pthread.h>
#include <stdio.h>

extern __thread int counter;
int advance(void);

static void *work(void *unused)
{
    advance();
    printf("thread %d\n", counter);
    return unused;
}

int main(void)
{
    pthread_t thread;

    advance();
    advance();
    if (pthread_create(&thread, NULL, work, NULL) != 0 || pthread_join(thread, NULL) != 0)
        return 1;
    printf("main %d\n", counter);
    return 0;
}
