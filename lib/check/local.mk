core_sources += \
	lib/check/assets.c \
	lib/check/assets.h \
	lib/check/blocks.c \
	lib/check/checker.c \
	lib/check/checker.h \
	lib/check/files.c \
	lib/check/findings.c \
	lib/check/findings.h \
	lib/check/game.c \
	lib/check/labels.c \
	lib/check/maps.c \
	lib/check/records.c \
	lib/check/references.c \
	lib/check/rules.c \
	lib/check/rules.h \
	lib/check/save.c \
	lib/check/save_actors.c \
	lib/check/save_checker.h \
	lib/check/save_party.c \
	lib/check/save_place.c \
	lib/check/save_shapes.c \
	lib/check/shapes.c \
	lib/check/start.c \
	lib/check/topics.c \
	lib/check/topics.h \
	lib/check/translation.c \
	lib/check/unused_assets.c
	lib/check/transfers.c
