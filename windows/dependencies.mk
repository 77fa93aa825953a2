# Cross-builds the static libraries that rpgkit needs on Windows. ./bootstrap runs it in their
# prefix, with Debian's source packages unpacked in source/.
#
# Most are compiled straight from their sources, since their configure scripts would take longer
# than the code, only to find what is known of MinGW-w64.

HOST = x86_64-w64-mingw32
CC = $(HOST)-gcc-posix
AR = $(HOST)-ar
# msvcrt's printf is not C99's.
CFLAGS = -O2 -w -D__USE_MINGW_ANSI_STDIO=1

libraries = quickjs archive cjson csv utf8proc lzma bz2 zstd maths check
.PHONY: all licenses $(libraries)
.DELETE_ON_ERROR:
all: $(libraries) lib/libz.a lib/libpthread.a licenses

source_of = $(wildcard source/$(1)-*/)
objects = $(patsubst %.c,%.o,$(wildcard $(addprefix $(1),$(2))))

# $(call describe,NAME,CFLAGS,LIBS) writes a pkg-config file.
describe = printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: $(1)' 'Description: $(1)' \
	'Version: 0' 'Cflags: -I$${prefix}/include $(2)' 'Libs: -L$${prefix}/lib $(3)' \
	>lib/pkgconfig/$(1).pc

folders = include/quickjs lib/pkgconfig lib/quickjs
$(folders):
	mkdir -p $@

%.o: %.c
	$(CC) $(CFLAGS) $(CPPFLAGS) -c -o $@ $<

%.a: | $(folders)
	$(AR) rcs $@ $^

# Debian has these two built. Here the linker finds them before their DLLs.
lib/libz.a: | $(folders)
	cp /usr/$(HOST)/lib/libz.a lib
	cp /usr/$(HOST)/include/zlib.h /usr/$(HOST)/include/zconf.h include
	$(call describe,zlib,,-lz)
lib/libpthread.a: | $(folders)
	cp /usr/$(HOST)/lib/libwinpthread.a $@

quickjs := $(call source_of,quickjs)
lib/quickjs/libquickjs.a: CPPFLAGS = -fwrapv -D_GNU_SOURCE \
	-DCONFIG_VERSION='"$(file <$(quickjs)VERSION)"'
lib/quickjs/libquickjs.a: $(call objects,$(quickjs),quickjs.c cutils.c dtoa.c lib*.c)
quickjs: lib/quickjs/libquickjs.a
	cp $(quickjs)quickjs.h include/quickjs

cjson := $(call source_of,cjson)
lib/libcjson.a: CPPFLAGS = -DCJSON_HIDE_SYMBOLS -DENABLE_LOCALES
lib/libcjson.a: $(cjson)cJSON.o
cjson: lib/libcjson.a
	install -D -m 644 -t include/cjson $(cjson)cJSON.h
	$(call describe,libcjson,-I$${prefix}/include/cjson -DCJSON_HIDE_SYMBOLS,-lcjson)

csv := $(call source_of,libcsv)
lib/libcsv.a: $(csv)libcsv.o
csv: lib/libcsv.a
	cp $(csv)csv.h include

utf8proc := $(call source_of,utf8proc)
lib/libutf8proc.a: CPPFLAGS = -DUTF8PROC_STATIC
lib/libutf8proc.a: $(utf8proc)utf8proc.o
utf8proc: lib/libutf8proc.a
	cp $(utf8proc)utf8proc.h include
	$(call describe,libutf8proc,-DUTF8PROC_STATIC,-lutf8proc)

bz2 := $(call source_of,bzip2)
lib/libbz2.a: $(call objects,$(bz2),blocksort.c bzlib.c *compress.c *table.c huffman.c)
bz2: lib/libbz2.a

# Only the decoder.
zstd := $(call source_of,libzstd)lib/
lib/libzstd.a: CPPFLAGS = -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_NO_INTRINSICS -DZSTD_TRACE=0
lib/libzstd.a: $(call objects,$(zstd),common/*.c decompress/*.c)
zstd: lib/libzstd.a

# The encoders are for the tests, which pack what they then read.
xz := $(call source_of,xz-utils)src/
lzma_filters = LZMA1 LZMA2 DELTA X86 ARM ARM64 ARMTHUMB IA64 POWERPC RISCV SPARC
lzma_features = STDBOOL_H STDINT_H INTTYPES_H CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 \
	MF_HC3 MF_HC4 MF_BT2 MF_BT3 MF_BT4 DECODERS ENCODERS \
	$(lzma_filters:%=DECODER_%) $(lzma_filters:%=ENCODER_%)
lzma_objects := $(call objects,$(xz)liblzma/,check/check.c check/crc*_fast.c check/sha256.c \
	common/*.c delta/*.c lz/*.c lzma/*.c rangecoder/*.c simple/*.c)
lzma_unused = %_mt.o %gen.o %threads.o %outqueue.o %physmem.o %string_conversion.o \
	%file_info.o %_buffer_decoder.o %easy_buffer_encoder.o %stream_buffer_encoder.o \
	$(xz)liblzma/common/microlzma% %lzip_decoder.o
lib/liblzma.a: CPPFLAGS = -DLZMA_API_STATIC -DTUKLIB_FAST_UNALIGNED_ACCESS \
	$(lzma_features:%=-DHAVE_%) -I$(xz)common $(addprefix -I,$(wildcard $(xz)liblzma/*/))
lib/liblzma.a: $(filter-out $(lzma_unused),$(lzma_objects))
lzma: lib/liblzma.a

# Zip, 7z and tar. The other writers are here only because libarchive's tables refer to them.
archive := $(call source_of,libarchive)
archive_writers = 7zip ar cpio cpio_binary cpio_newc cpio_odc filter_by_ext gnutar iso9660 mtree \
	pax raw shar ustar warc xar zip
archive_parts = acl check_magic cmdline cryptor digest entry entry_sparse entry_strmode \
	entry_xattr hmac options ppmd7 ppmd8 random rb string string_sprintf util version_details \
	virtual windows read read_add_passphrase read_open_filename read_open_memory read_set_options \
	$(addprefix read_support_filter_,bzip2 gzip program xz zstd) \
	$(addprefix read_support_format_,7zip tar zip) \
	write write_open_fd write_open_filename write_open_memory write_set_options \
	write_set_passphrase write_set_format $(archive_writers:%=write_set_format_%) \
	$(addprefix write_add_filter_,bzip2 gzip none xz)
archive_objects = $(archive_parts:%=$(archive)libarchive/archive_%.o) \
	$(archive)libarchive/filter_fork_windows.o
archive_features = CONFIG_H ZLIB_H LIBZ BZLIB_H LIBBZ2 LZMA_H LIBLZMA ZSTD_H LIBZSTD
# It comes with settings for MinGW, which are for Windows 2000.
$(archive)config.h:
	grep -Ev 'define (ARCHIVE_CRYPTO_|WINVER|_WIN32_WINNT)' \
		$(archive)contrib/android/config/windows_host.h >$@
$(archive_objects): $(archive)config.h
lib/libarchive.a: CPPFLAGS = -DLIBARCHIVE_STATIC -DLZMA_API_STATIC -DWIN32_LEAN_AND_MEAN \
	-D__LIBARCHIVE_CONFIG_H_INCLUDED $(archive_features:%=-DHAVE_%) \
	-I$(archive) -I$(bz2) -I$(xz)liblzma/api -I$(zstd)
lib/libarchive.a: $(archive_objects)
# libarchive aborts without memory, so the tests that make allocations fail must spare its own.
lib/libarchive-unwrapped.a: lib/libarchive.a
	$(HOST)-objcopy $(foreach name,malloc calloc realloc strdup,\
		--redefine-sym $(name)=__real_$(name)) $< $@
archive: lib/libarchive.a lib/libarchive-unwrapped.a
	cp $(archive)libarchive/archive.h $(archive)libarchive/archive_entry.h include
	$(call describe,libarchive,-DLIBARCHIVE_STATIC,-larchive -llzma -lbz2 -lzstd -lz -lbcrypt)

# MinGW-w64's maths is far from Linux's: pow(1.1, 100) and sin(M_PI) are wrong in several digits.
# musl's takes its place, under another name, since libtool drops -lm for Windows.
musl := $(call source_of,musl)
maths_parts = acos acosh asin asinh atan atanh cbrt cos cosh exp expm1 log log10 log1p log2 pow \
	sin sinh sqrt tan tanh __cos __sin __tan __rem_pio2 __rem_pio2_large __expo2 exp_data log_data \
	log2_data pow_data sqrt_data $(addprefix __math_,divzero invalid oflow uflow xflow)
maths_objects = $(maths_parts:%=$(musl)src/math/%.o)
$(musl)src/internal/endian.h:
	printf '#define %s 1234\n' __BYTE_ORDER __LITTLE_ENDIAN >$@
	touch $(@D)/features.h
$(maths_objects): $(musl)src/internal/endian.h
lib/libmaths.a: CPPFLAGS = -fno-builtin -Dhidden= -I$(musl)src/internal -I$(musl)arch/generic
lib/libmaths.a: $(maths_objects)
maths: lib/libmaths.a

# Without fork, Check runs the tests in one process.
check := $(call source_of,check)
check_features = STDINT_H UNISTD_H SYS_TIME_H WINDOWS_H MALLOC REALLOC GETTIMEOFDAY MKSTEMP=0 \
	DECL_SNPRINTF DECL_VSNPRINTF SNPRINTF VSNPRINTF DECL_STRDUP DECL_FILENO DECL_PUTENV \
	DECL_ALARM FORK=0 PTHREAD
lib/libcheck.a: CPPFLAGS = -O0 $(check_features:%=-DHAVE_%) -I$(check) -I$(check)src \
	-Dtimer_t=int -DENABLE_SUBUNIT=0
lib/libcheck.a: $(call objects,$(check),src/*.c lib/libcompat.c lib/getline.c lib/localtime_r.c \
	lib/strsignal.c lib/timer_*.c)
$(check)src/check_pack.o: $(check)config.h
$(check)config.h:
	touch $@
check: lib/libcheck.a
	cp $(check)src/check.h $(check)check_stdint.h include
	$(call describe,check,,-lcheck)

# Of what is linked into the programs. libcsv is under the LGPL, so its source goes with them.
licenses:
	mkdir -p $@/libcsv
	cp $(csv)COPYING $(csv)COPYING.LESSER $(csv)csv.h $(csv)libcsv.c $@/libcsv
	cp $(archive)debian/copyright $@/libarchive.txt
	cp $(bz2)LICENSE $@/bzip2.txt
	cp $(cjson)LICENSE $@/cJSON.txt
	cp $(musl)COPYRIGHT $@/musl.txt
	cp $(quickjs)LICENSE $@/QuickJS.txt
	cp $(utf8proc)LICENSE.md $@/utf8proc.txt
	cp $(xz)../COPYING.0BSD $@/liblzma.txt
	cp $(zstd)../LICENSE $@/zstd.txt
	cp /usr/share/doc/libz-mingw-w64-dev/copyright $@/zlib.txt
	cp /usr/share/doc/mingw-w64-common/copyright $@/MinGW-w64.txt
	cp /usr/share/doc/gcc-mingw-w64-base/copyright $@/libgcc.txt
