PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --prefer-binary --constraint requirements.lock
# Without bytecode, each of the many processes that the site and its tests start takes seconds more.
unexport PYTHONDONTWRITEBYTECODE
# Many tests wait on a browser or a server, so three keep two cores busy.
PYTEST := $(BIN)/python -m pytest -n 3
# Some calls to a browser have no timeout, so a test that hangs is failed by name.
UNLESS_HUNG := -o faulthandler_timeout=600 -o faulthandler_exit_on_timeout=true

.PHONY: install run quick test exhaustive lint lock messages system

install: .venv/running

run: .venv/running
	@exec $(BIN)/python manage.py up $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

# No browser, no server, and none of the tests that are marked slow.
quick: .venv/developing node_modules/.package-lock.json
	npm --silent test
	$(PYTEST) --dist worksteal -m "not slow and not exhaustive" --ignore tests/browser --ignore tests/drills

# The tests on SQLite, and then the database tests again on a private PostgreSQL and Redis.
test: .venv/developing node_modules/.package-lock.json | system
	npm --silent test
	$(PYTEST) $(UNLESS_HUNG) --dist worksteal -m "not exhaustive"
	$(BIN)/python -m tests.servers $(PYTEST) $(UNLESS_HUNG) --dist worksteal -m "database and not exhaustive"

# The long sweeps, which CI has no time for. Run them before a release.
exhaustive: .venv/developing node_modules/.package-lock.json | system
	$(PYTEST) --dist worksteal -m exhaustive
	$(BIN)/python -m pytest -m exhaustive tests/installed.py

lint: .venv/developing node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --check --quiet
	! grep -rnE '.{161}' templates --include '*.html'
	$(BIN)/lint-imports --cache-dir .cache/imports
	NONOWEB_DATA=.cache/lint $(BIN)/mypy
	node_modules/.bin/biome ci --error-on-warnings
	npm --silent run types -- --check
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project types/tsconfig.worker.json

# After a change to the requirements. `make lock UPGRADE=numba` also takes a newer version.
lock: | $(BIN)/python
	$(INSTALL) uv
	$(BIN)/python -m tools.lock $(if $(UPGRADE),--upgrade-package $(UPGRADE))

# After a change to a sentence or a translation.
messages: .venv/developing
	$(BIN)/python -m tools.messages

system:
	@sh tools/require.sh chromium chromium-headless-shell firefox-esr webkit2gtk-driver \
		xvfb xauth redis-server postgresql poppler-utils nginx-light systemd \
		texlive-latex-base texlive-pictures

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Nonoweb needs Python 3.11 or later.")'
	@PYTHON=$(PYTHON) sh tools/require.sh python3-venv
	$(PYTHON) -m venv .venv

.venv/running: requirements.txt requirements.lock | $(BIN)/python
	$(INSTALL) -r requirements.txt
	@touch $@

.venv/developing: requirements.txt requirements-dev.txt requirements.lock | $(BIN)/python
	$(INSTALL) --no-compile -r requirements-dev.txt
	@touch $@ .venv/running

node_modules/.package-lock.json: package-lock.json
	@sh tools/require.sh npm
	npm ci --no-audit --no-fund
