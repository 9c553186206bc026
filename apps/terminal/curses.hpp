// Curses with wide characters, and without the macros that take names such as `move`, `erase` and `clear`.
#pragma once

#define NCURSES_NOMACROS
#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
#include <curses.h>
