SUBDIRS = tigerc runtime man testsuite

# The manual and the examples are installed in folders of the same names.
nobase_dist_doc_DATA = \
	docs/building.md \
	docs/testing.md

EXTRA_DIST = \
	.clang-format \
	.clang-tidy \
	bootstrap \
	build-aux/check-arm64 \
	build-aux/check-debian \
	build-aux/check-dist \
	build-aux/check-quickstart \
	build-aux/install-packages \
	build-aux/lint \
	build-aux/packages \
	build-aux/roots.sh \
	quickstart
