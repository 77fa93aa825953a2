core_sources += \
	lib/save/actors.c \
	lib/save/actors.h \
	lib/save/blank_actor.c \
	lib/save/convert.c \
	lib/save/event.c \
	lib/save/event.h \
	lib/save/goods.c \
	lib/save/goods.h \
	lib/save/independent.c \
	lib/save/independent.h \
	lib/save/jsonex.c \
	lib/save/jsonex.h \
	lib/save/limits.c \
	lib/save/limits.h \
	lib/save/model.c \
	lib/save/model.h \
	lib/save/new_game.c \
	lib/save/party.c \
	lib/save/party.h \
	lib/save/restore.c \
	lib/save/save.c \
	lib/save/save.h \
	lib/save/slots.c \
	lib/save/slots.h \
	lib/save/write.c \
	lib/save/write.h
