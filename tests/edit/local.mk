unit_sources += \
	tests/edit/ace_test.c \
	tests/edit/actor_test.c \
	tests/edit/bag_test.c \
	tests/edit/bugfables_test.c \
	tests/edit/complete_test.c \
	tests/edit/effects_test.c \
	tests/edit/formation_test.c \
	tests/edit/gear_test.c \
	tests/edit/history_test.c \
	tests/edit/menu_test.c \
	tests/edit/older_test.c \
	tests/edit/plugins_test.c \
	tests/edit/property_test.c \
	tests/edit/script_test.c \
	tests/edit/shared_object_test.c \
	tests/edit/splice_test.c \
	tests/edit/unsaved_test.c \
	tests/edit/world_test.c
