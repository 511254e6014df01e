# Every target first installs whatever it needs.
RUN := scripts/with-tools

.PHONY: serve dist test lint test-core test-browser test-engines bench bench-search fuzz format

serve:
	$(RUN) scripts/small-wasm trunk serve

dist:
	$(RUN) scripts/small-wasm trunk build
	$(RUN) npx tsx scripts/size.ts

test: lint test-core test-browser test-engines

lint:
	$(RUN) cargo fmt --check
	$(RUN) cargo clippy --locked --all-targets --all-features -- -D warnings
	$(RUN) cargo clippy --locked --target wasm32-unknown-unknown --all-features -- -D warnings
	$(RUN) cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
	RUSTFLAGS='--cfg fuzzing' $(RUN) cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml --target-dir target/fuzz -- -D warnings
	$(RUN) npx biome ci --error-on-warnings
	$(RUN) npx tsc
	$(RUN) npm run languages check
	$(RUN) npx tsx scripts/compatibility.ts
	[ ! -e .git ] || git ls-files | diff scripts/source-files.txt - || { echo "Run make format."; false; }

test-core:
	$(RUN) cargo test --locked --lib --all-features

test-browser: dist
	scripts/need-browsers
	$(RUN) npx playwright test -c tests/browser

test-engines: dist
	scripts/need-browsers
	$(RUN) npx playwright test -c tests/engines

bench: dist
	scripts/need-browsers
	$(RUN) npx tsx scripts/bench/bench.ts $(ONLY)

bench-search:
	$(RUN) cargo bench --locked --bench search -- $(ONLY)

fuzz:
	$(RUN) scripts/fuzz $(ONLY)

format:
	$(RUN) cargo fmt
	$(RUN) npx biome check --write
	[ ! -e .git ] || git ls-files > scripts/source-files.txt
