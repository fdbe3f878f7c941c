"""One module per judge problem, behind the interface in `base`; `catalogue` lists them."""
