"""The printable case, which docs/case.md describes. `make case` writes its files.

`bought_parts` has the parts' sizes and `layout` their places. From those `front`, `deck_plate`,
`back`, `door`, `caps` and `trial_piece` make what is printed, and `placed_parts` and `wires` what
goes inside. `model` gathers them. `fit_checks`, `print_checks` and `slicer` judge it, and
`output_files` makes its files, with `stl` and `pictures`. `template` is for a bought box instead.
"""
