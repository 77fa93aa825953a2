core_sources += \
	lib/diff/actors.c \
	lib/diff/align.c \
	lib/diff/align.h \
	lib/diff/bugfables.c \
	lib/diff/bugfables.h \
	lib/diff/bugfables_lists.c \
	lib/diff/comparison.c \
	lib/diff/comparison.h \
	lib/diff/data.c \
	lib/diff/data.h \
	lib/diff/files.c \
	lib/diff/files.h \
	lib/diff/node_map.c \
	lib/diff/node_map.h \
	lib/diff/party.c \
	lib/diff/saves.c \
	lib/diff/saves.h \
	lib/diff/tiles.c \
	lib/diff/values.c \
	lib/diff/values.h \
	lib/diff/world.c
