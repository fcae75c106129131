"""The printable case, which docs/case.md describes. `make case` writes its files.

`bought` has the parts' sizes and `layout` their places. From those `front`, `deck`, `back`, `door`,
`caps` and `trial_piece` make what is printed, and `fitted` and `wires` what goes inside. `model`
gathers them. `fit`, `printable` and `slicer` judge it, and `published` makes its files, with
`stl` and `pictures`. `template` is for a bought box instead.
"""
