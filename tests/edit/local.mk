unit_sources += \
	tests/edit/bag_test.c \
	tests/edit/formation_test.c \
	tests/edit/gear_test.c
