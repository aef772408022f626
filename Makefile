# Every target sets up what it needs, in .venv or web/node_modules. Only the page's targets need Node.
# PYTHON picks the interpreter: make test PYTHON=python3.13
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint .ci/constraints.txt
SETUP := pyproject.toml .ci/constraints.txt
QUICK_TESTS := scenarios $(addprefix tests/,cli core golden pads records scenarios search skullking tichu test_answers.py)
NPM := npm --prefix web
NODE_MODULES := web/node_modules/.package-lock.json

.PHONY: help demo test test-quick lint test-install test-lowest docs goldens reports bench audit measure fit train \
	manual mutation fuzz web web-serve site lint-web test-web bench-web chromium

help:  ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{printf "  %-13s %s\n", $$1, $$2}'

demo: .venv/.base  ## Check the rulings and draw a Skull King bid-success report
	$(BIN)/skt skull-king trick pirate skull-king mermaid
	$(BIN)/skt check
	rm -rf out/demo
	$(BIN)/skt skull-king simulate --games 20000 --policy learned --seed 1 --out out/demo
	@echo "Open out/demo/report.html in a browser."

test: .venv/.dev  ## Run all tests
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

test-quick: .venv/.dev  ## Test the rules, sheets, pads and commands in about a minute, with no kernel
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 -p tests.no_kernel -m "not slow" $(QUICK_TESTS)

lint: .venv/.dev  ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-install: .venv/.base  ## Use a wheel and a git install of HEAD, each in a new environment
	$(BIN)/python tools/try_installs.py

test-lowest: .venv/.base  ## Run all but the slow tests with the lowest versions that we declare
	$(BIN)/python tools/try_lowest.py

web: $(NODE_MODULES) $(if $(SKT_NO_KERNEL),,.venv/.base)  ## Build the page into web/dist; SKT_NO_KERNEL=1 leaves play out
	$(NPM) run build

web-serve: web  ## Build the page and serve it
	$(NPM) run serve

site: export VITE_REPORTS := reports/
site: web manual .venv/.notebooks  ## Build the page with the manual, the reports and the notebooks beside it
	cp -R build/manual web/dist/
	$(BIN)/python tools/build_reports.py --site web/dist/reports

manual: .venv/.manual  ## Build the manual into build/manual; a broken link fails it
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build

lint-web: $(NODE_MODULES)  ## Check the page's style and types
	$(NPM) run lint

test-web: web chromium .venv/.base  ## Run the page's tests in Chromium
	PATH="$(CURDIR)/$(BIN):$$PATH" $(NPM) test

bench-web: web chromium .venv/.base  ## Measure the page's start, size and play, beside a bare Pyodide and native code
	PATH="$(CURDIR)/$(BIN):$$PATH" $(NPM) run bench

docs: .venv/.base  ## Regenerate the rulebooks, the reference pages and the schema
	$(BIN)/python -m tools.build_docs

goldens: .venv/.dev  ## Rewrite the golden playthroughs
	$(BIN)/python tools/build_goldens.py

reports: .venv/.notebooks  ## Rebuild reports/, the guides and the notebooks' results
	$(BIN)/python tools/build_reports.py
	$(BIN)/python tools/build_reports.py --notebooks

bench: .venv/.bench  ## Measure speed and memory, side by side with OpenSpiel
	$(BIN)/python tools/bench.py
	$(BIN)/python tools/bench_query.py
	$(BIN)/python tools/bench_tables.py

audit: .venv/.base  ## Replay a million Skull King tricks and 50,000 Tichu rounds on the specification
	$(BIN)/python tools/audit.py

measure: .venv/.base  ## Measure the players' strength and the calibration of advice
	$(BIN)/python tools/measure_skull_king.py
	$(BIN)/python tools/measure_tichu.py

fit: .venv/.base  ## Regenerate the players' fitted weights
	$(BIN)/python tools/fit_skull_king.py
	$(BIN)/python tools/fit_tichu.py

train: .venv/.train  ## Train the learned players
	$(BIN)/python tools/train.py skull-king
	$(BIN)/python tools/train.py tichu

mutation: .venv/.dev  ## Mutation-test the rule modules
	$(BIN)/python tools/mutate.py

fuzz: .venv/.dev  ## Fuzz the parsers for a minute
	$(BIN)/python tools/fuzz.py --seconds 60

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

.venv/.base: $(SETUP) | $(BIN)/pip
	@echo "Installing into .venv ..."
	$(INSTALL) --editable .
	@touch $@

.venv/.dev .venv/.bench .venv/.manual .venv/.notebooks .venv/.train: .venv/.%: $(SETUP) | $(BIN)/pip
	@echo "Installing the $* extra into .venv ..."
	$(INSTALL) --editable '.[$*]'
	@touch $@ .venv/.base

$(NODE_MODULES): web/package.json web/package-lock.json
	@command -v npm >/dev/null || { echo "The page needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	$(NPM) ci

chromium:
	@.ci/install-chromium
