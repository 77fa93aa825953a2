core_sources += \
	lib/rules/actor.c \
	lib/rules/actor.h \
	lib/rules/catalog.c \
	lib/rules/catalog.h \
	lib/rules/gear.c \
	lib/rules/gear.h
