core_sources += \
	lib/json/index.c \
	lib/json/index.h \
	lib/json/jsonex.c \
	lib/json/jsonex.h \
	lib/json/jsonex_print.c \
	lib/json/locate.c \
	lib/json/locate.h \
	lib/json/numeric.h \
	lib/json/patch.c \
	lib/json/patch.h \
	lib/json/print.c \
	lib/json/print.h \
	lib/json/ruby_keys.c \
	lib/json/ruby_keys.h \
	lib/json/tree.c \
	lib/json/tree.h \
	lib/json/value.c \
	lib/json/value.h
