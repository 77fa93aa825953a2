EXTRA_DIST += \
	tests/bench/bench.py \
	tests/bench/editor.py \
	tests/bench/generate.py \
	tests/bench/inputs.py \
	tests/bench/jobs.py \
	tests/bench/marshal.rb

EXTRA_PROGRAMS += tests/bench/library
tests_bench_library_SOURCES = tests/bench/library.c
tests_bench_library_LDADD = lib/librpgkit.la

# make bench [GAMES=folder] [ONLY=word] [RUNS=n]
# It times installed programs, because those in bin/ are libtool's shell scripts.
bench_root = $(abs_top_builddir)/tests/bench/installed
.PHONY: bench
bench: all tests/bench/library$(EXEEXT)
	@log=$$($(MAKE) $(AM_MAKEFLAGS) install-exec DESTDIR='$(bench_root)' 2>&1) || \
		{ echo "$$log"; exit 1; }
	@status=0; \
	LD_LIBRARY_PATH='$(bench_root)$(libdir)' python3 -B '$(srcdir)/tests/bench/bench.py' \
		--bin '$(bench_root)$(bindir)' --library '$(abs_top_builddir)/tests/bench/library' \
		$${GAMES:+--games "$$GAMES"} \
		$${ONLY:+--only "$$ONLY"} $${RUNS:+--runs "$$RUNS"} || status=$$?; \
	rm -rf '$(bench_root)'; exit $$status
