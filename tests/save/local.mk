unit_sources += \
	tests/save/bugfables_test.c \
	tests/save/fixture.c \
	tests/save/fixture.h \
	tests/save/jsonex_test.c \
	tests/save/older_games.c \
	tests/save/older_games.h \
	tests/save/write_test.c
EXTRA_DIST += tests/save/vx-data.json tests/save/vx-save.json
EXTRA_DIST += tests/save/xp-data.json tests/save/xp-save.json
