unit_sources += \
	tests/rules/formation_test.c \
	tests/rules/param_test.c \
	tests/rules/seam_test.c \
	tests/rules/troop_test.c \
	tests/rules/turns_test.c
