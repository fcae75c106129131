"""The printable case, which docs/build/case.md describes. `make case` writes its files.

`bought_parts` has the parts' sizes, and `layout` their places, which it takes from the board's
file. From those `front`, `back`, `caps` and `trial_piece` make what is printed, and `placed_parts`
what goes inside. `model` gathers them. `fit_checks`, `print_checks` and `slicer` judge it, and
`output_files` makes its files, with `stl` and `pictures`.
"""
