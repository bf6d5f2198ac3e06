// Runs one function on several threads.
#pragma once

#include <stddef.h>

enum { MOST_THREADS = 16 };

// The processors this process may use, at most MOST_THREADS.
size_t threads_available(void);

// Calls `work(data, i)` for each i below `count` (at most MOST_THREADS) and waits for all. The
// calls run at once where threads can be had, and one after another where they cannot.
void threads_run(size_t count, void (*work)(void *data, size_t thread), void *data);
