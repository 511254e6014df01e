# Every target first installs whatever it needs.
RUN := scripts/with-tools

.PHONY: serve dist test lint test-core test-browser test-engines test-orca test-wordpress bench bench-search fuzz format

serve:
	$(RUN) npx tsx scripts/serve.ts

dist:
	$(RUN) npx tsx scripts/dist.ts

test: lint test-core test-browser test-engines test-orca test-wordpress

lint:
	$(RUN) cargo fmt --all --check
	$(RUN) cargo clippy --locked --workspace --exclude castling-lab --all-targets -- -D warnings
	$(RUN) cargo clippy --locked -p castling-lab --target wasm32-unknown-unknown -- -D warnings
	$(RUN) cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
	$(RUN) cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml --target-dir target -- -D warnings
	$(RUN) npx biome ci --error-on-warnings
	$(RUN) npx tsx -e 'import("./scripts/wasm.ts").then((it) => it.buildDebug())'
	$(RUN) npx tsc
	scripts/need-python
	target/python/bin/ruff check scripts/pictures
	target/python/bin/ruff format --check scripts/pictures
	target/python/bin/mypy --config-file scripts/pictures/pyproject.toml scripts/pictures
	$(RUN) npm run languages check
	$(RUN) npx tsx scripts/compatibility.ts
	[ ! -e .git ] || git ls-files | diff scripts/source-files.txt - || { echo "Run make format."; false; }

test-core:
	$(RUN) cargo test --locked

test-browser: dist
	scripts/need-browsers
	$(RUN) npx playwright test -c tests/browser

test-engines: dist
	scripts/need-browsers
	$(RUN) npx playwright test -c tests/engines

test-orca: dist
	scripts/need-browsers
	$(RUN) npx playwright test -c tests/orca

test-wordpress: dist
	scripts/need-browsers
	scripts/need-wordpress
	phpcs --standard=PSR12 --exclude=PSR1.Files.SideEffects --extensions=php static/wordpress
	$(RUN) npx playwright test -c tests/wordpress

bench: dist
	scripts/need-browsers
	$(RUN) npx tsx scripts/bench/bench.ts $(ONLY)

bench-search:
	$(RUN) cargo bench --locked -p castling-think --bench search -- $(ONLY)

fuzz:
	$(RUN) scripts/fuzz $(ONLY)

format:
	$(RUN) cargo fmt --all
	$(RUN) npx biome check --write
	[ ! -e .git ] || git ls-files > scripts/source-files.txt
