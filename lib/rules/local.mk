core_sources += \
	lib/rules/actor.c \
	lib/rules/actor.h \
	lib/rules/bugfables_names.c \
	lib/rules/bugfables_names.h \
	lib/rules/catalog.c \
	lib/rules/catalog.h \
	lib/rules/equip.c \
	lib/rules/equip.h \
	lib/rules/formation.c \
	lib/rules/formation_judge.c \
	lib/rules/formation_moves.c \
	lib/rules/gear.c \
	lib/rules/gear.h \
	lib/rules/growth.c \
	lib/rules/growth.h \
	lib/rules/party.c \
	lib/rules/party.h \
	lib/rules/refresh.c \
	lib/rules/refresh.h \
	lib/rules/troop.c \
	lib/rules/troop.h \
	lib/rules/turn_order.c \
	lib/rules/turn_order.h \
	lib/rules/turn_queue.c \
	lib/rules/turn_queue.h \
	lib/rules/use.c \
	lib/rules/use.h
