core_sources += \
	lib/db/assets.c \
	lib/db/assets.h \
	lib/db/fields.h \
	lib/db/game.c \
	lib/db/game.h \
	lib/db/map_fields.c \
	lib/db/names.c \
	lib/db/names.h \
	lib/db/plugins.c \
	lib/db/plugins.h \
	lib/db/record_fields.c \
	lib/db/records.c \
	lib/db/records.h \
	lib/db/rows.h \
	lib/db/system_fields.c \
	lib/db/tables.c \
	lib/db/tables.h \
	lib/db/variants.c \
	lib/db/walk.c \
	lib/db/walk.h
