/* Preloaded into the game. It lists each sync in the file `synced`, and a sync of a path
   that ends in what the file `stall` holds does not return while that file is there. */
#define _GNU_SOURCE
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void list(const char *path) {
    FILE *synced = fopen("synced", "a");
    fprintf(synced, "%s\n", path);
    fclose(synced);
}

static int stalls(const char *path) {
    char ending[64] = "";
    FILE *stall = fopen("stall", "r");
    if (!stall) return 0;
    size_t length = fread(ending, 1, sizeof ending - 1, stall);
    fclose(stall);
    return !strcmp(path + strlen(path) - length, ending);
}

int fsync(int file) {
    char link[32], path[4096] = "";
    sprintf(link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0) return -1;
    list(path);
    while (stalls(path)) usleep(1000);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}
