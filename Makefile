VERSION = 1.0.0

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Each program is every .c file in its folder.
PROGRAM_DIRS := $(patsubst %/main.c,%,$(wildcard gen/main.c solve/main.c render/main.c tools/*/main.c))
PROGRAMS := $(notdir $(PROGRAM_DIRS))
EMBEDDED := $(wildcard grid/*/kattis/*) $(wildcard grid/*/replay.[ch])
LIBRARY_SOURCES := $(filter-out $(wildcard grid/*/kattis/*),$(wildcard grid/*.c grid/*/*.c grid/*/*/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
TEST_HELPERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/helpers/*.c))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard bench/*.c))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
package_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
package_libs = $(shell $(PKG_CONFIG) --libs $(1))

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes -Wmissing-prototypes -Wvla
OWN_CPPFLAGS = -I. -I$(BUILD)/embed -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -DHAIRPIN_VERSION='"$(VERSION)"'
OWN_CFLAGS = -std=c11 -pthread
ifdef SANITIZE
OWN_CFLAGS += -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
OWN_CPPFLAGS += $(if $(findstring address,$(SANITIZE)),-DHAIRPIN_ASAN)
endif
DRAWING = pangocairo cairo libpng fontconfig

all: $(PROGRAMS)

define program
.PHONY: $(notdir $(1))
$(notdir $(1)): $(BUILD)/bin/$(notdir $(1))
$(BUILD)/bin/$(notdir $(1)): $(call objects,$(wildcard $(1)/*.c)) $(BUILD)/libgrid.a
endef
$(foreach dir,$(PROGRAM_DIRS),$(eval $(call program,$(dir))))

$(BUILD)/obj/render/%.o $(BUILD)/obj/bench/%.o: private PACKAGES = $(DRAWING)
$(BUILD)/bin/render $(BUILD)/bench/render_%: private PACKAGES = $(DRAWING)
$(BUILD)/bin/render $(BUILD)/bench/% $(BUILD)/tests/%: private MATH = -lm
$(BUILD)/obj/tools/trace/%.o $(BUILD)/bin/trace: private PACKAGES = libpng
$(BUILD)/obj/tests/helpers/%.o $(BUILD)/tests/helpers/%: private PACKAGES = libpng
$(BUILD)/obj/tests/unit/%.o $(BUILD)/tests/unit/%: private PACKAGES = cmocka
$(BUILD)/obj/tests/%.o: private WARNINGS = -Wall

$(UNIT_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(call objects,$(wildcard tests/unit/support/*.c)) $(BUILD)/libgrid.a
$(TEST_HELPERS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libgrid.a
$(BENCH_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libgrid.a
$(filter $(BUILD)/bench/render_%,$(BENCH_PROGRAMS)): $(call objects,$(filter-out render/main.c,$(wildcard render/*.c)))

$(PROGRAMS:%=$(BUILD)/bin/%) $(UNIT_TESTS) $(TEST_HELPERS) $(BENCH_PROGRAMS):
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(if $(PACKAGES),$(call package_libs,$(PACKAGES))) $(MATH) $(LDLIBS)

$(BUILD)/libgrid.a: $(call objects,$(LIBRARY_SOURCES))
	rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c | $(EMBEDDED:%=$(BUILD)/embed/%.inc)
	@mkdir -p $(@D)
	$(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(if $(PACKAGES),$(call package_cflags,$(PACKAGES))) $(OWN_CFLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(EMBEDDED:%=$(BUILD)/embed/%.inc): $(BUILD)/embed/%.inc: %
	@mkdir -p $(@D)
	scripts/embed $< > $@

test-programs: all $(UNIT_TESTS) $(TEST_HELPERS)

check: test-programs
	set -e; for test in $(UNIT_TESTS); do $$test; done
	HAIRPIN_BUILD=$(abspath $(BUILD)) HAIRPIN_SANITIZE=$(SANITIZE) bats tests/cli

# make tidy FILES='grid/pool.c'
tidy: $(EMBEDDED:%=$(BUILD)/embed/%.inc)
	clang-tidy --quiet $(FILES) -- $(OWN_CPPFLAGS) $(call package_cflags,$(DRAWING)) -std=c11

clean:
	rm -rf $(BUILD)

.PHONY: all test-programs check tidy clean
.DELETE_ON_ERROR:
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
