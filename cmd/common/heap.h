#pragma once

/* Asks for a heap of huge pages. Faulting in a large file's memory one small page at a time can
 * take a third of a command's time. It is only advice, and does nothing without glibc. */
void heap_prepare(void);
