core_sources += \
	lib/check/checker.c \
	lib/check/checker.h \
	lib/check/files.c \
	lib/check/findings.c \
	lib/check/findings.h \
	lib/check/game.c \
	lib/check/records.c \
	lib/check/references.c \
	lib/check/rules.c \
	lib/check/rules.h \
	lib/check/shapes.c \
	lib/check/start.c
