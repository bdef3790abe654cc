SUBDIRS = tigerc runtime check editors man testsuite

# The manual and the examples are installed in folders of the same names.
nobase_dist_doc_DATA = \
	COPYING \
	NEWS \
	README.md \
	docs/architecture.md \
	docs/building.md \
	docs/checking.md \
	docs/course.md \
	docs/debugging.md \
	docs/diagnostics.md \
	docs/dialects.md \
	docs/editors.md \
	docs/fuzzing.md \
	docs/inspecting.md \
	docs/language.md \
	docs/listings.md \
	docs/lowering.md \
	docs/machines.md \
	docs/mistakes.md \
	docs/nesting.md \
	docs/optimiser.md \
	docs/performance.md \
	docs/playground.md \
	docs/profiles.md \
	docs/random-testing.md \
	docs/report.png \
	docs/runtime.md \
	docs/server.md \
	docs/testing.md \
	docs/tiles.md \
	docs/tour.md \
	docs/trees.md \
	docs/vectors.md \
	examples/calculator.tig \
	examples/dialects/primes.tig \
	examples/dialects/reaction.c \
	examples/dialects/reaction.tig \
	examples/dialects/shapes.tig \
	examples/dot.tac \
	examples/factorial.tree \
	examples/gcd.tac \
	examples/hello.tig \
	examples/mandelbrot.tig \
	examples/maze.tig \
	examples/pi.tig \
	examples/queens.tig

EXTRA_DIST = \
	.clang-format \
	.clang-tidy \
	bootstrap \
	build-aux/check-arm64 \
	build-aux/check-debian \
	build-aux/check-dist \
	build-aux/check-quickstart \
	build-aux/coverage \
	build-aux/install-packages \
	build-aux/lint \
	build-aux/packages \
	build-aux/roots.sh \
	quickstart

# In EXTRA_DIST, this folder's name would stand for the target that runs the benchmarks.
dist-hook:
	cp -fpR $(srcdir)/bench $(distdir)

built_tigerc = $(abs_builddir)/tigerc/tigerc -B $(abs_builddir)/runtime
include $(top_srcdir)/bench/bench.am
include $(top_srcdir)/check/soak.am

CLEANFILES = playground.html
.PHONY: playground
playground:
	cd tigerc && $(MAKE) $(AM_MAKEFLAGS) playground
	cp tigerc/playground/playground.html playground.html

.PHONY: fuzz
fuzz:
	cd tigerc && $(MAKE) $(AM_MAKEFLAGS) fuzz
