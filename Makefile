# `make help` lists the goals; docs/install.md explains them.
VERSION = 1.0.0

PREFIX ?= /usr/local
PROGRAM_PREFIX ?=
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

.DEFAULT_GOAL = all
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-print-directory

# What there is ------------------------------------------------------------------------------------

# A program is every .c file in its folder. Those that need libc alone come first.
PROGRAM_DIRS := gen solve $(patsubst %/main.c,%,$(wildcard tools/*/main.c render/main.c))
PROGRAMS = $(notdir $(PROGRAM_DIRS))
KATTIS_FILES := $(wildcard grid/games/*/kattis/*)
LIBRARY_SOURCES := $(filter-out $(KATTIS_FILES),$(sort $(shell find grid -name '*.c')))
LIBRARY = $(BUILD)/libgrid.a

# pack writes these out as they are, so each is also turned into the body of a C array.
EMBEDDED := $(patsubst %,$(BUILD)/embed/%.inc,$(KATTIS_FILES) $(wildcard grid/games/boxes/replay.[ch]))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1)))
binaries = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))
UNIT_TESTS := $(call binaries,tests/unit/*_test.c)
TEST_HELPERS := $(call binaries,tests/helpers/*.c)
FUZZERS := $(call binaries,tests/fuzz/*.c)
BENCH_PROGRAMS := $(call binaries,bench/*.c)
LINKED_ALONE = $(UNIT_TESTS) $(TEST_HELPERS) $(FUZZERS) $(BENCH_PROGRAMS)

# Flags. CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS are the user's -----------------------------------

# -Wno-psabi: the race engine passes vectors between static functions only, which have no ABI.
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wvla -Wstrict-prototypes \
           -Wmissing-prototypes -Wno-psabi
OWN_CPPFLAGS = -I. -I$(BUILD)/embed -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
               -DHAIRPIN_VERSION='"$(VERSION)"'
OWN_CFLAGS = -std=c11 -pthread
ifdef SANITIZE
OWN_CFLAGS += -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
OWN_CPPFLAGS += $(if $(findstring address,$(SANITIZE)),-DHAIRPIN_ASAN)
endif

# pkg-config is asked only as a recipe runs, and only about the packages that it needs.
DRAWING = pangocairo cairo libpng zlib
package_cflags = $(if $(1),$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1))))
package_libs = $(if $(1),$(shell $(PKG_CONFIG) --libs $(1)))

$(BUILD)/obj/render/%.o $(BUILD)/bin/render: private PACKAGES = $(DRAWING)
$(BUILD)/obj/bench/render_%.o $(BUILD)/bench/render_%: private PACKAGES = $(DRAWING)
$(BUILD)/obj/tools/trace/%.o $(BUILD)/bin/trace: private PACKAGES = libpng
$(BUILD)/obj/tests/helpers/%.o $(BUILD)/tests/helpers/%: private PACKAGES = libpng
$(BUILD)/obj/tests/unit/%.o $(BUILD)/tests/unit/%: private PACKAGES = cmocka
$(FUZZERS): private OWN_LDLIBS = -fsanitize=fuzzer
$(BUILD)/obj/tests/%.o: private WARNINGS = -Wall

# Building -----------------------------------------------------------------------------------------

all: $(PROGRAMS) ## build the programs in build/bin; or name some: make gen solve

define program_rules
$(notdir $(1)): $(BUILD)/bin/$(notdir $(1))
$(BUILD)/bin/$(notdir $(1)): $(call objects,$(1)/*.c $(1)/*/*.c) $(LIBRARY)
endef
$(foreach dir,$(PROGRAM_DIRS),$(eval $(call program_rules,$(dir))))

$(LINKED_ALONE): $(BUILD)/%: $(BUILD)/obj/%.o $(LIBRARY)
$(UNIT_TESTS): $(call objects,tests/unit/support/*.c)
$(call binaries,bench/render_*.c): $(filter-out %/main.o,$(call objects,render/*.c render/*/*.c))

$(addprefix $(BUILD)/bin/,$(notdir $(PROGRAM_DIRS))) $(LINKED_ALONE):
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY) \
	    $(call package_libs,$(PACKAGES)) $(OWN_LDLIBS) -lm $(LDLIBS)

$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
	@rm -f $@
	$(AR) qcs $@ $^

AFTER_DEPS = $(filter deps,$(MAKECMDGOALS))

$(BUILD)/obj/%.o: %.c Makefile | $(EMBEDDED) $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(call package_cflags,$(PACKAGES)) $(OWN_CFLAGS) \
	    $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(EMBEDDED): $(BUILD)/embed/%.inc: %
	@mkdir -p $(@D)
	scripts/embed $< > $@

$(call objects,render/*.c render/*/*.c): | have-drawing
$(call objects,tools/trace/*.c): | have-libpng
have-drawing: private PACKAGES = $(DRAWING)
have-libpng: private PACKAGES = libpng
have-drawing have-libpng: | $(AFTER_DEPS)
	@$(PKG_CONFIG) --exists $(PACKAGES) 2>/dev/null || { \
	    echo "render needs cairo, Pango and libpng, and trace needs libpng, but pkg-config does"; \
	    echo "not find them all. Run 'make deps', or build what needs libc alone:"; \
	    echo "    make gen solve pick verify pack grade"; exit 1; } >&2

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

# Goals that may follow deps do their work in a sub-make, which starts once deps is done.
OTHER_GOALS = $(filter-out deps,$(MAKECMDGOALS))
deps: ## install the Debian packages that the other goals given need (alone: build and test)
	@scripts/deps build $(or $(OTHER_GOALS),test)

demo: | $(AFTER_DEPS) ## run gen | solve | render, and say where the pictures are
	@$(MAKE) -s gen solve render
	@scripts/demo $(BUILD)

clean: ## remove all that was built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' Makefile | expand -t 17

# Testing ------------------------------------------------------------------------------------------

comma = ,
SANITIZED = CFLAGS='-O1 -g' BUILD=$(BUILD)/$(1) SANITIZE=$(2)

# A shell starts its background jobs with Ctrl-C ignored, and some tests need it to work.
BATS = env --default-signal MAKEFLAGS= bats

test: | $(AFTER_DEPS) ## run the tests: plain, under ASan and UBSan, and the pool under TSan
	@$(MAKE) -s check
	@$(MAKE) -s check $(call SANITIZED,asan,address$(comma)undefined)
	@$(MAKE) -s $(BUILD)/tsan/tests/unit/pool_test $(call SANITIZED,tsan,thread)
	$(BUILD)/tsan/tests/unit/pool_test

test-programs: all $(UNIT_TESTS) $(TEST_HELPERS) $(BUILD)/tests/pcg_reference \
               $(BUILD)/tests/failing_malloc.so

check: test-programs ## run the tests in one build only
	set -e; for test in $(UNIT_TESTS) $(BUILD)/tests/pcg_reference; do $$test; done
	HAIRPIN_BUILD='$(abspath $(BUILD))' HAIRPIN_SANITIZE=$(SANITIZE) $(BATS) tests/cli

$(BUILD)/tests/pcg_reference: tests/pcg_reference.cpp grid/base/random.c grid/base/random.h | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -I. -O1 -c -o $@.o grid/base/random.c
	$(CXX) -I. -O1 -o $@ $< $@.o

$(BUILD)/tests/failing_malloc.so: tests/failing_malloc.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -O1 -shared -fPIC -o $@ $<

check-release: | $(AFTER_DEPS) ## test install, dist and deb, from a copy of the source
	$(BATS) tests/release

# Each compiler's strict warnings, and the same puzzles from each.
COMPILER_BUILDS = gcc-O0 gcc-O2 clang-O0 clang-O2
check-compilers: $(COMPILER_BUILDS) ## build with gcc and clang and -Werror; compare their puzzles
$(COMPILER_BUILDS): | $(AFTER_DEPS)
	@$(MAKE) -s all bench-programs BUILD=$(BUILD)/$@ CC=$(firstword $(subst -, ,$@)) \
	    CFLAGS='-$(lastword $(subst -, ,$@)) -Werror'
	tests/check-golden $(BUILD)/$@/bin/gen

check-cross: | $(AFTER_DEPS) ## compare the puzzles and answers of 32-bit and arm64 builds
	@$(MAKE) -s gen solve
	+scripts/check-cross $(BUILD)

FUZZ_FLAGS = -max_total_time=180
fuzz: | $(AFTER_DEPS) ## run libFuzzer on each parser, for three minutes each
	@$(MAKE) -s fuzzers CC=clang $(call SANITIZED,fuzz,fuzzer-no-link$(comma)address$(comma)undefined)
	scripts/fuzz $(BUILD)/fuzz $(FUZZ_FLAGS)
fuzzers: $(FUZZERS)

FILES = $(shell find $(wildcard bench gen grid render solve tests tools) -name '*.c')
lint: tidy ## run clang-format, clang-tidy, shellcheck, flake8 and mypy
	scripts/lint
tidy: $(addprefix tidy/,$(FILES))
tidy/%: $(EMBEDDED) | $(AFTER_DEPS)
	@clang-tidy --quiet $* -- $(OWN_CPPFLAGS) $(call package_cflags,$(DRAWING)) -std=c11 \
	    -fno-caret-diagnostics

bench-programs: $(BENCH_PROGRAMS)
bench: | $(AFTER_DEPS) ## measure the figures in docs/performance.md; PARTS='solve car' picks some
	@$(MAKE) -s all bench-programs
	python3 -B bench/run.py --build $(BUILD) $(PARTS)

# Shipping -----------------------------------------------------------------------------------------

install uninstall: export DESTDIR := $(DESTDIR)
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export PROGRAM_PREFIX := $(PROGRAM_PREFIX)

install: all ## install under PREFIX; DESTDIR, PROGRAM_PREFIX and PROGRAMS are honoured
	scripts/install install $(BUILD) $(VERSION) $(PROGRAMS)

uninstall: ## remove what install put there, given the same variables
	scripts/install uninstall $(BUILD) $(VERSION) $(PROGRAMS)

dist: ## make a source tarball in build/
	scripts/make-dist $(BUILD) $(VERSION)

deb: | $(AFTER_DEPS) ## make a Debian package in build/, with programs named hairpin-gen and so on
	+scripts/make-deb $(BUILD) $(VERSION)

.PHONY: all $(notdir $(PROGRAM_DIRS)) have-drawing have-libpng deps demo clean help test \
        test-programs check check-release check-compilers $(COMPILER_BUILDS) check-cross fuzz \
        fuzzers lint tidy bench-programs bench install uninstall dist deb
