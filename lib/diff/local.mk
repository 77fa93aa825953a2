core_sources += \
	lib/diff/saves.c \
	lib/diff/saves.h
