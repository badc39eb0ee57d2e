"""Pictures of the objects that the sequences count. No Django.

A *figure* is what gets drawn, and `text` and `svg` are its two renderings. A *diagram* is one
counted object: it knows its figures and the code that stands in its permanent address.
"""
