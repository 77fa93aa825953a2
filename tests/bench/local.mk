EXTRA_DIST += tests/bench/bench.py tests/bench/editor.py tests/bench/generate.py

# make bench [GAMES=folder] [ONLY=word] [RUNS=n]
# It times installed programs, because those in bin/ are libtool's shell scripts.
bench_root = $(abs_top_builddir)/tests/bench/installed
.PHONY: bench
bench: all
	@log=$$($(MAKE) $(AM_MAKEFLAGS) install-exec DESTDIR='$(bench_root)' 2>&1) || \
		{ echo "$$log"; exit 1; }
	@status=0; \
	LD_LIBRARY_PATH='$(bench_root)$(libdir)' python3 -B '$(srcdir)/tests/bench/bench.py' \
		--bin '$(bench_root)$(bindir)' $${GAMES:+--games "$$GAMES"} \
		$${ONLY:+--only "$$ONLY"} $${RUNS:+--runs "$$RUNS"} || status=$$?; \
	rm -rf '$(bench_root)'; exit $$status
