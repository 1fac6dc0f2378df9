# Parameters by operator. `--set smooth.weight=0.9` overrides one.
smooth:
  weight: 0.2
