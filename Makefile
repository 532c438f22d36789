LINT_VERSION := v2.15.0
LINT := .tools/lint-$(LINT_VERSION)/golangci-lint

# .tools/go exists only where the installed Go is too old.
export PATH := $(CURDIR)/.tools/go/bin:$(PATH)
GO := env go

.PHONY: run build test lint unit smoke soak bench setup-run setup-test
.NOTPARALLEL:

run: build ## Install what is missing, build, and open the window. FILE=x.muster opens that campaign.
	@bin/muster $(if $(FILE),"$(FILE)")

build: setup-run ## Build bin/muster and bin/musterctl.
	@echo "Building; the first build takes a few minutes."
	CGO_ENABLED=0 $(GO) build -o bin/ ./cmd/musterctl
	$(GO) build -tags migrated_fynedo -o bin/ ./cmd/muster

test: lint unit smoke ## Everything that CI runs.

lint: setup-test $(LINT)
	$(GO) vet -tags ci,smoke ./...
	$(LINT) run

# The "ci" tag gives Fyne a driver that needs no display.
unit: setup-test
	$(GO) test -race -timeout 30m -tags ci ./...
	$(GO) test -tags ci ./persistence

# The real window, built without migrated_fynedo so that Fyne reports calls from the wrong thread.
# Without -noreset, Xvfb restarts whenever its last client leaves, and meanwhile refuses the window.
# -r turns off key repeat, which on a busy machine would play a step twice.
smoke: setup-test
	$(if $(filter Linux,$(shell uname)),xvfb-run -a -s "-noreset -r -screen 0 1366x768x24" $(GO) test -count=1 -tags ci$(comma)smoke -run Smoke ./cmd/muster,@echo "The smoke test needs Xvfb and runs only on Linux.")

soak: setup-test ## The tests that nothing is lost, at length: 1,000 kills and 20 long games of random play.
	$(GO) test -count=1 -timeout 60m -v -run 'Killed|RandomPlay|Restarted' ./persistence -kills 1000 -seeds 20 -moves 1000

bench: setup-test ## The figures of docs/performance.md, on Linux. BENCH="-reuse -only start" passes flags.
	$(GO) build -tags migrated_fynedo -o .tools/bench/ ./cmd/musterbench ./cmd/musterbench/bare
	LC_ALL=en_US.UTF-8 xvfb-run -a -s "-noreset -screen 0 1366x768x24" .tools/bench/musterbench -in .tools/bench $(BENCH)

comma := ,

setup-run setup-test: setup-%:
	@.ci/packages $*
	@.ci/toolchain

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
