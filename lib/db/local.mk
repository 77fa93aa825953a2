core_sources += \
	lib/db/game.c \
	lib/db/game.h \
	lib/db/records.c \
	lib/db/records.h \
	lib/db/tables.c \
	lib/db/tables.h
