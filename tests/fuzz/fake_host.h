/* A stand-in for rpgkit-host that says what a file tells it to. */
#pragma once

#define FAKE_HOST "fake-host.exe" /* Windows needs the extension. */
#define FAKE_SCRIPT_SUFFIX ".script"

/* Gives the game in this folder an engine's file, and the stand-in to run it. The script goes there
 * too. */
void use_fake_host(const char *folder);
