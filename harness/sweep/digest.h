// Knows files by their content. A file's digest is the name that git would give it as a blob.
#pragma once

#include <glib.h>
#include <sys/stat.h>

// Remembers digests from one sweep to the next, by each file's inode, size and times.
// Safe to use from several threads.
typedef struct Digests Digests;

// A missing or damaged file at PATH is an empty memory.
Digests *digests_load(const char *path, GChecksumType type);

// Saves what has changed, if it can: a loss costs only time.
void digests_free(Digests *digests);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digests, digests_free)

// Each digest returned lasts as long as DIGESTS.
const char *digest_of_bytes(Digests *digests, GBytes *bytes);

// STATUS is that of PATH: a file, or a link, whose content is its text.
const char *digest_of_file(Digests *digests, const char *path, const struct stat *status,
                           GError **error);

// Returns the digest that is remembered for PATH as STATUS shows it, or nullptr.
const char *digests_recall(Digests *digests, const char *path, const struct stat *status);

// Notes a file that we have just written, and that nobody else writes.
void digests_note(Digests *digests, const char *path, const struct stat *status,
                  const char *digest);

// Returns the content of PATH, as digest_of_file sees it.
GBytes *content_read(const char *path, mode_t mode, GError **error);

// Calls VISIT for all that is below ROOT, in order of name, with paths relative to ROOT. Follows
// no link, and enters a folder only if VISIT returns true for it.
typedef bool (*Visitor)(const char *path, const struct stat *status, gpointer data);
bool folder_walk(const char *root, Visitor visit, gpointer data, GError **error);

// A key names a record by all that it depends on.
GChecksum *key_new(void);
void key_add(GChecksum *key, const char *text);
char *key_finish(GChecksum *key);
char *key_of_list(const char *const *texts);
#define key_of(...) key_of_list((const char *const[]){__VA_ARGS__, nullptr})

// Sets ERROR to "cannot VERB PATH" with errno's cause, and returns false.
bool file_fail(GError **error, const char *verb, const char *path);
