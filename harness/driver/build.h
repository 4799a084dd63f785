// The steps that make the file that a test looks at: compile, assemble, link and transform.
#pragma once

#include "driver/attempt.h"

typedef struct {
    char *path;        // in the scratch folder
    char *map;         // the linker's map file, if the test checks one
    GString *messages; // what the tools said, less a final newline
    Tool last_tool;    // the last that ran
    int status;        // and its exit status
} Product;

// Runs the steps until one exits with an error, which the test may expect. A crash, or an error
// in a prerequisite, fails the attempt.
void build_product(Attempt *attempt, Product *product);

void product_clear(Product *product);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Product, product_clear)

// Asks the linker, ahead of the first link, which of the usual options it takes.
void build_prepare(Toolchain *toolchain);
