/* Finding what is wrong with a game. */
#ifndef RPGKIT_CHECK_H
#define RPGKIT_CHECK_H

#include <rpgkit/doc.h>
#include <rpgkit/game.h>

#endif
