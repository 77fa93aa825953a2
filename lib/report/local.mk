core_sources += \
	lib/report/changes.c \
	lib/report/choices.c \
	lib/report/findings.c \
	lib/report/flags.c \
	lib/report/flags.h \
	lib/report/listing.c \
	lib/report/member.c \
	lib/report/member.h \
	lib/report/notes.c \
	lib/report/notes.h \
	lib/report/query.c \
	lib/report/record.c \
	lib/report/replay.c \
	lib/report/replay.h \
	lib/report/replay_actor.c \
	lib/report/replay_bugfables.c \
	lib/report/replay_world.c \
	lib/report/sarif.c \
	lib/report/slot.c \
	lib/report/summary.c \
	lib/report/uses.c \
	lib/report/wording.c \
	lib/report/wording.h \
	lib/report/wording_rows.c
