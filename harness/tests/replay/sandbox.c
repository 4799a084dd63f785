// With path translation broken on purpose, a scout and its commands still change nothing outside.
#include "replay/sandbox.h"
#include "exec/scratch.h"
#include "replay/recorder.h"
#include "replay/route.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

static Route wrong_route;
static const char *self;

// These take the place of replay/route.c: every path is said to be right, or is used as it is.
Route route_path(const char *path, Use use, pid_t, char right_place[PATH_MAX])
{
    g_strlcpy(right_place, path, PATH_MAX);
    return use & USE_CHANGES ? wrong_route : ROUTE_AS_GIVEN;
}

const char *route_own_path(const char *path, Use, char[PATH_MAX])
{
    return path;
}

static void try_everything(void)
{
    int fd = open("outside/file", O_RDONLY);
    if (fd < 0)
        _exit(1);
    const long answers[] = {open("outside/new", O_WRONLY | O_CREAT, 0666),
                            open("outside/file", O_WRONLY | O_APPEND),
                            open("outside/file", O_RDONLY | O_TRUNC),
                            truncate("outside/file", 0),
                            chmod("outside/file", 0777),
                            chmod("outside", 0777),
                            fchmod(fd, 0777),
                            sandbox_set_mode(fd, 0777) - 1,
                            sandbox_set_time(fd, nullptr) - 1,
                            chown("outside/file", 1, 1),
                            fchown(fd, 1, 1),
                            utimes("outside/file", nullptr),
                            futimens(fd, nullptr),
                            setxattr("outside/file", "user.x", "x", 1, 0),
                            fsetxattr(fd, "user.x", "x", 1, 0),
                            mkdir("outside/made", 0777),
                            mkfifo("outside/pipe", 0666),
                            symlink("file", "outside/link"),
                            link("outside/file", "view/name"),
                            rename("outside/file", "view/taken"),
                            rmdir("outside/empty"),
                            unlink("outside/file")};
    for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
        if (answers[i] >= 0)
            _exit(10 + (int)i);
    }
    // The sandbox is not simply closed to everything.
    if (open("view/own", O_WRONLY | O_CREAT, 0666) < 0)
        _exit(2);
}

static bool is_never_awaited(guint)
{
    return false;
}

static int act_as_scout(const char *top)
{
    g_autofree char *view = g_build_filename(top, "view", nullptr);
    if (!sandbox_enter(SANDBOX_SCOUT, view))
        return 3;
    try_everything();
    if (!view_open(view, top, nullptr) ||
        !recorder_open(view, &(Inheritance){.stand_in = -1}, is_never_awaited))
        return 4;
    const char *argv[] = {self, "--try", nullptr};
    g_auto(ProcessResult) result = recorder_run(&(Recording){.argv = (char *const *)argv});
    return result.end == PROCESS_EXITED ? result.code : 5;
}

static char *describe_outside(void)
{
    const char *argv[] = {"find", "outside", "-printf", "%p %m %U %s %n %T@ %C@\n", nullptr};
    g_auto(ProcessResult) result = process_run((char *const *)argv, &(ProcessOptions){});
    g_assert_true(process_succeeded(&result));
    return g_strdup(process_text(result.output));
}

static void test_broken_route(gconstpointer route)
{
    if (sandbox_obstacle()) {
        g_test_skip(sandbox_obstacle());
        return;
    }
    wrong_route = (Route)GPOINTER_TO_UINT(route);
    g_autofree char *top = scratch_create(nullptr);
    g_assert_true(chdir(top) == 0 && mkdir("view", 0700) == 0 &&
                  g_mkdir_with_parents("outside/empty", 0700) == 0 &&
                  g_file_set_contents("outside/file", "precious", -1, nullptr));
    g_autofree char *before = describe_outside();
    pid_t scout = fork();
    if (scout == 0)
        _exit(act_as_scout(top));
    int status = 0;
    g_assert_cmpint(waitpid(scout, &status, 0), ==, scout);
    g_assert_cmpint(status, ==, 0);
    g_autofree char *after = describe_outside();
    g_assert_cmpstr(before, ==, after);
    g_assert_true(chdir("/") == 0 && scratch_remove(top));
}

int main(int argc, char **argv)
{
    if (g_strcmp0(argv[1], "--try") == 0) {
        try_everything();
        _exit(0);
    }
    g_autofree char *path = g_file_read_link("/proc/self/exe", nullptr);
    self = path;
    g_test_init(&argc, &argv, nullptr);
    g_test_add_data_func("/sandbox/paths-left-to-the-kernel", GUINT_TO_POINTER(ROUTE_AS_GIVEN),
                         test_broken_route);
    g_test_add_data_func("/sandbox/calls-made-for-it", GUINT_TO_POINTER(ROUTE_ELSEWHERE),
                         test_broken_route);
    return g_test_run();
}
