unit_sources += \
	tests/check/ace_test.c \
	tests/check/assets_test.c \
	tests/check/commands_test.c \
	tests/check/fingerprint_test.c \
	tests/check/flow_test.c \
	tests/check/reach_test.c \
	tests/check/rules_test.c \
	tests/check/sample_game.c \
	tests/check/sample_game.h \
	tests/check/save_test.c \
	tests/check/scene_test.c
