packages:
  - packages/*
  - examples/*
  - tools/*

# Its install script downloads CUDA libraries; the CPU build is inside the package.
ignoredBuiltDependencies:
  - onnxruntime-node
  # Its binary is an optional dependency, which the script only checks.
  - esbuild
