PYTHON ?= python3
BIN := .venv/bin
BENCH := PYTHON_DOTENV_DISABLED=1 $(BIN)/python -m ops.bench
COLYSEUS := ops/bench/versus/colyseus
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
# Each is a program, or program:package where Debian's package has another name.
PROGRAMS := redis-server chromium prometheus caddy node:nodejs npm WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb
FIELD_PROGRAMS := ip:iproute2 nginx firefox-esr dbus-daemon
FIELD_PROGRAMS += podman runc catatonit iptables mmdebstrap /usr/lib/podman/netavark:netavark /usr/lib/podman/aardvark-dns:aardvark-dns

.PHONY: run demo test lint test-faults test-field bench versus programs

run: .venv/.run
	$(BIN)/hellowin serve $(ARGS)

demo: .venv/.run
	$(BIN)/hellowin serve --demo $(ARGS)

test: lint programs
	npm test --silent
	$(BIN)/python -m compileall -q src  # the tests start hundreds of servers
	$(BIN)/pytest -q -n 4 --dist loadfile

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	printf '%s\n' linux darwin win32 | xargs -P 3 -I{} $(BIN)/mypy --platform {} --cache-dir .mypy_cache/{}
	cd .mypy_cache && rm -rf knock && ../$(BIN)/hellowin mechanic new knock >/dev/null
	$(BIN)/mypy --cache-dir .mypy_cache/linux examples/*/ .mypy_cache/knock/
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent typecheck

test-faults: .venv/.dev programs
	$(BIN)/pytest -q -m slow -n 3 --timeout 900

test-field: .venv/.dev programs
	@$(call install,$(FIELD_PROGRAMS))
	$(BIN)/pytest -q -m field --timeout 900

bench: .venv/.dev programs
	$(BENCH).crowd latency --plot docs/images/latency.svg
	for part in rates scenes span beside; do $(BENCH).crowd $$part || exit; done
	for part in start migrate join calls simulate; do $(BENCH).wide $$part || exit; done
	$(BENCH).stalls
	$(BENCH).pictures
	$(BENCH).overload
	$(BENCH).overload --no-rest
	$(BENCH).ticker --players 100000
	$(BENCH).versus.share
	$(BENCH).rules
	$(BENCH).garden traffic
	$(BENCH).garden settle
	$(BENCH).garden settle --redis
	$(BENCH).first
	$(BENCH).render --seconds 30

versus: .venv/.dev programs $(COLYSEUS)/node_modules/.installed
	$(BENCH).versus $(ARGS)

programs:
	@$(call install,$(PROGRAMS))

install = missing=$$(for each in $(1); do command -v $${each%:*} >/dev/null || echo $${each\#*:}; done); \
	if [ -n "$$missing" ]; then \
	  $(SUDO) apt-get update -qq && $(SUDO) env DEBIAN_FRONTEND=noninteractive \
	    apt-get install -y -qq --no-install-recommends $$missing fonts-noto-color-emoji >/dev/null; \
	fi

# Naming another Python, as in `make test PYTHON=python3.14`, makes .venv anew with that one.
ifeq ($(origin PYTHON),command line)
ifneq ($(shell $(PYTHON) -VV),$(shell $(BIN)/python -VV 2>/dev/null))
.PHONY: $(BIN)/uv
ANEW := --clear
endif
endif

$(BIN)/uv:
	$(PYTHON) -m venv $(ANEW) .venv
	$(BIN)/pip install -q uv

.venv/.run: pyproject.toml $(BIN)/uv
	$(BIN)/uv pip install -q --python $(BIN)/python --compile-bytecode -e .
	touch $@

.venv/.dev: pyproject.toml $(BIN)/uv
	$(BIN)/uv pip install -q --python $(BIN)/python --compile-bytecode -e '.[dev]'
	touch $@ .venv/.run

node_modules/.installed: package.json | programs
	npm install --silent --no-audit --no-fund
	touch $@

$(COLYSEUS)/node_modules/.installed: $(COLYSEUS)/package.json | programs
	cd $(COLYSEUS) && npm install --silent --no-audit --no-fund --no-package-lock --legacy-peer-deps
	touch $@
