"""The judge problems. `catalogue` lists them, and `kits` what checking each of them needs."""
