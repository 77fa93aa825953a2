core_sources += \
	lib/edit/actor.c \
	lib/edit/arguments.c \
	lib/edit/bag.c \
	lib/edit/bugfables.c \
	lib/edit/bugfables.h \
	lib/edit/bugfables_flags.c \
	lib/edit/bugfables_goods.c \
	lib/edit/bugfables_medals.c \
	lib/edit/bugfables_party.c \
	lib/edit/bugfables_stats.c \
	lib/edit/edit.c \
	lib/edit/formation.c \
	lib/edit/gear.c \
	lib/edit/gear.h \
	lib/edit/menu.c \
	lib/edit/order.c \
	lib/edit/order.h \
	lib/edit/outcome.c \
	lib/edit/outcome.h \
	lib/edit/raw.c \
	lib/edit/repair.c \
	lib/edit/verb.h \
	lib/edit/words.c \
	lib/edit/words.h \
	lib/edit/world.c
