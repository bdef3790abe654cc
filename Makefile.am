SUBDIRS = tigerc runtime man testsuite

EXTRA_DIST = \
	.clang-format \
	bootstrap
