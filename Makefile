# Each target is `python tools/tasks.py TARGET`, which works without make too.
PYTHON ?= python3
TASK = @$(PYTHON) tools/tasks.py

.PHONY: help play flash demo test test-all test-chip lint bench site pictures board case

help:      ; @sed -n 's/^\([a-z-]*\): .*[#][#] /\1: /p' Makefile
play:      ; $(TASK) play $(ARGS) ## play on a simulated gadget in your browser
flash:     ; $(TASK) flash $(ARGS) ## install or update a Pico, as in ARGS="my-deck.xlsx"
demo:      ; $(TASK) demo ## play a scripted game, pull it and tell it
test:      ; $(TASK) test $(ARGS) ## run the quick tests, which need only Python
test-all:  ; $(TASK) test-all $(ARGS) ## add the browser, the site, the case and the slow ones
test-chip: ; $(TASK) test-chip $(ARGS) ## test the UF2 on an emulated RP2040
lint:      ; $(TASK) lint ## run ruff, Biome, import-linter and mypy
bench:     ; $(TASK) bench $(ARGS) ## measure what docs/internals/performance.md reports
site:      ; $(TASK) site $(ARGS) ## write the simulator as a static web site, in build/site
pictures:  ; $(TASK) pictures $(ARGS) ## redraw the pictures in docs/
board:     ; $(TASK) board ## check the circuit board in KiCad and export its files
case:      ; $(TASK) case $(ARGS) ## check the printable case and write its files
