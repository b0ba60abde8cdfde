# run, site, cli and install need only Go. The other targets set up what they need.

PREFIX ?= /usr/local
VERSION = $(or $(shell test -e .git && git describe --tags --always --dirty 2>/dev/null),unversioned)

GO_BUILD = go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
LINTER_VERSION = v2.15.0
LINTER = build/tools/$(LINTER_VERSION)/golangci-lint
NODE_MODULES = web/node_modules/.package-lock.json
SINGLE_FILE = build/perceptron-lab.html
# Importing Ebiten needs a display, and the tests should not use the real one.
# A display that resets when its last client leaves would refuse the next one for a moment.
XVFB = $(if $(shell command -v xvfb-run),xvfb-run -a -s '-screen 0 1600x1000x24 -noreset')

DESKTOP_PACKAGES = gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri libxcursor-dev libxi-dev \
	libxinerama-dev libxrandr-dev libxxf86vm-dev
TEST_PACKAGES = $(DESKTOP_PACKAGES) xvfb xauth xdotool imagemagick chromium-headless-shell firefox-esr \
	webkit2gtk-driver fonts-dejavu-core git nodejs npm python3 texlive-latex-recommended unzip

.PHONY: run site single-file cli desktop install install-desktop dist bench demo clean desktop-packages test-packages \
	test test-setup lint lint-go lint-web test-go test-fused test-wasm test-window test-chromium test-firefox \
	test-webkit test-handover
.NOTPARALLEL:

run: cli
	build/perceptron serve $(if $(PORT),--port $(PORT))

site:
	CGO_ENABLED=0 go run ./cmd/buildsite

single-file:
	CGO_ENABLED=0 go run ./cmd/buildsite -single $(SINGLE_FILE)

cli: site
	CGO_ENABLED=0 $(GO_BUILD) -o build/ ./cmd/perceptron

desktop: desktop-packages
	$(GO_BUILD) -o build/ ./cmd/perceptron-lab

install: cli
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install build/perceptron "$(DESTDIR)$(PREFIX)/bin/"

install-desktop: desktop
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install build/perceptron-lab "$(DESTDIR)$(PREFIX)/bin/"

dist: desktop-packages single-file
	go run ./cmd/dist -version $(VERSION) $(DIST_FLAGS)

bench: site $(NODE_MODULES)
	@.ci/system-packages chromium python3-sklearn time
	go run ./cmd/bench $(BENCH)

demo: site $(NODE_MODULES)
	@.ci/system-packages chromium-headless-shell imagemagick fonts-dejavu-core
	cd web && node demo/record.js

clean:
	rm -rf build web/node_modules web/test-results web/site/*

test: test-setup lint test-go test-fused test-wasm test-window test-chromium test-firefox test-webkit test-handover

# Installing packages mostly waits for the network and the disk, so what needs only Go is built meanwhile.
test-setup:
	$(MAKE) test-packages & $(MAKE) $(LINTER) site; built=$$?; wait $$! && exit $$built

lint: lint-go lint-web

lint-go: test-packages $(LINTER)
	$(LINTER) run --allow-parallel-runners --build-tags window,handover ./...
	export GOOS=js GOARCH=wasm; $(LINTER) run --allow-parallel-runners ./sim/... \
		$$(go list -deps -f '{{if and .Module .Module.Main}}{{.Dir}}{{end}}' ./cmd/perceptron-lab)

lint-web: $(NODE_MODULES)
	CGO_ENABLED=0 go run ./cmd/buildsite -types
	cd web && npx biome check --error-on-warnings && npx tsc && npx tsc -p tsconfig.worker.json
	cd web && node --test compat/compat.test.js

test-go: test-packages site
	$(XVFB) go test ./...

test-fused:
	.ci/test-fused ./sim/... ./cmd/released

# Go's wasm takes only about 8 KB of environment.
test-wasm: test-packages
	GOOS=js GOARCH=wasm go test -exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./sim/...

test-window: test-packages
	$(XVFB) go test -count=1 -tags window ./cmd/perceptron-lab/...

test-chromium: test-packages $(NODE_MODULES) single-file
	cd web && npx playwright test --project chromium

# Firefox has WebGL2 only with a display, and WebKit does not start without one.
test-firefox test-webkit: test-packages $(NODE_MODULES) single-file
	cd web && $(XVFB) npx playwright test --project $(@:test-%=%)

# Compiling for the other platforms takes over three minutes, and their programs cannot run here.
test-handover: DIST_FLAGS = -native
test-handover: test-packages dist
	go test -count=1 -tags handover ./cmd/dist

desktop-packages:
	@.ci/system-packages $(DESKTOP_PACKAGES)

test-packages:
	@.ci/system-packages $(TEST_PACKAGES)

$(LINTER):
	CGO_ENABLED=0 GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

$(NODE_MODULES): web/package-lock.json
	@.ci/system-packages nodejs npm
	cd web && npm ci --no-audit --no-fund
